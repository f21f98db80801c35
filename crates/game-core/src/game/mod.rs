//! A whole game: its history and its end.

mod clocks;
mod ending;
mod entry;
mod error;
mod index;
mod options;
mod requests;
#[cfg(feature = "serde")]
mod serialization;
mod settings;
mod timeline;

use alloc::{boxed::Box, vec::Vec};
use core::ops::ControlFlow::{Break, Continue};

pub use ending::{Ending, GameOutcome};
pub use entry::Entry;
pub use error::GameError;
pub use options::GameOptions;
pub use settings::{DrawPolicy, Settings};
use timeline::{Present, Timeline};

use crate::{Clock, History, MoveError, Notation, Outcome, Side};

/// A position with the moves that led to it.
///
/// It adds what a position cannot know: undo, repetition, draws by history, banned moves, and the
/// endings that players and referees bring about. Each ply costs about the same, however long the
/// game is.
///
/// ```
/// use game_core::{Color, Game};
///
/// let mut game = Game::<chess::Position>::default();
/// for text in ["f3", "e5", "g4", "Qh4#"] {
///     game.play_text(text)?;
/// }
/// assert_eq!(game.outcome().unwrap().winner, Some(Color::Black));
///
/// game.undo();
/// assert_eq!((game.moves().len(), game.outcome()), (3, None));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug)]
pub struct Game<P: History> {
    timeline: Timeline<P>,
    settings: Settings,
    /// The number of moves that had been played when the settings were given.
    settings_since: usize,
    /// An end that the moves alone do not show, such as a resignation or a claim.
    declared: Option<GameOutcome<P>>,
    /// Whether the moves and the settings are known not to end the game. `play` finds that out once,
    /// for the listing and the playing of the next move.
    is_known_open: bool,
    draw_offer: Option<P::Side>,
    take_backs_used: [u32; 2],
    clocks: Option<Box<[Clock; 2]>>,
}

impl<P: History> Clone for Game<P> {
    fn clone(&self) -> Self {
        Self { timeline: self.timeline.clone(), clocks: self.clocks.clone(), ..*self }
    }

    /// Reuses this game's memory, so that playouts from one start need not allocate.
    fn clone_from(&mut self, source: &Self) {
        let Self {
            timeline,
            settings,
            settings_since,
            declared,
            is_known_open,
            draw_offer,
            take_backs_used,
            clocks,
        } = self;
        timeline.copy_from(&source.timeline);
        (*settings, *declared) = (source.settings, source.declared);
        (*settings_since, *is_known_open) = (source.settings_since, source.is_known_open);
        (*draw_offer, *take_backs_used) = (source.draw_offer, source.take_backs_used);
        clocks.clone_from(&source.clocks);
    }
}

impl<P: History> Default for Game<P> {
    fn default() -> Self {
        Self::new(P::initial(P::Rules::default()))
    }
}

impl<P: History> Game<P> {
    /// A game from `start`, with the official draws and no ply limit.
    pub fn new(start: P) -> Self {
        Self::with_settings(start, Settings::default())
    }

    /// A game from `start`, with a draw policy and a ply limit of your choice.
    ///
    /// ```
    /// use game_core::{DrawPolicy, Game, Settings};
    ///
    /// let settings = Settings::default().with_draws(DrawPolicy::Automatic);
    /// let mut game = Game::with_settings(chess::Position::default(), settings);
    /// for text in ["Nf3", "Nf6", "Ng1", "Ng8"].repeat(2) {
    ///     game.play_text(text)?;
    /// }
    /// assert!(game.outcome().unwrap().is_draw()); // Nobody had to claim.
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn with_settings(start: P, settings: Settings) -> Self {
        let timeline = Timeline::new(start);
        Self {
            timeline,
            settings,
            settings_since: 0,
            declared: None,
            is_known_open: false,
            draw_offer: None,
            take_backs_used: [0; 2],
            clocks: None,
        }
    }

    /// The draw policy and the ply limit.
    pub fn settings(&self) -> Settings {
        self.settings
    }

    /// Changes the settings, and keeps the moves. They judge the present position, and those to
    /// come: a ply limit that has been passed ends the game here.
    ///
    /// ```
    /// use game_core::{Ending, Settings};
    ///
    /// let mut game = chess::Game::default();
    /// game.play_text("e4")?;
    /// game.set_settings(Settings::default().with_ply_limit(1));
    /// assert_eq!((game.moves().len(), game.outcome().unwrap().reason), (1, Ending::PlyLimit));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn set_settings(&mut self, settings: Settings) {
        (self.settings, self.settings_since) = (settings, self.moves().len());
        self.is_known_open = false;
    }

    /// The position now.
    pub fn position(&self) -> &P {
        &self.timeline.now().position
    }

    /// The position now, as the start of a new game or record. Where [`position`](Self::position)
    /// leaves a draw clock or a ban to the game, this holds it. Earlier positions are not counted
    /// for repetition there.
    ///
    /// ```
    /// let mut game = chess::Game::default();
    /// game.play_text("Nf3")?;
    /// let rest = chess::Game::new(game.restart_position());
    /// assert!(rest.start().to_string().ends_with(" 1 1"));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn restart_position(&self) -> P {
        P::restart_of(self)
    }

    /// The position before the first move.
    pub fn start(&self) -> &P {
        &self.timeline.plies()[0].position
    }

    /// The start, and the position after each move.
    pub fn positions(&self) -> impl DoubleEndedIterator<Item = &P> + ExactSizeIterator {
        self.timeline.plies().iter().map(|ply| &ply.position)
    }

    /// The moves played.
    pub fn moves(&self) -> &[P::Move] {
        self.timeline.moves()
    }

    /// The game's running counters.
    pub fn tally(&self) -> &P::Tally {
        &self.timeline.now().tally
    }

    /// How often the present position has stood, counting this time.
    pub fn repetitions(&self) -> usize {
        self.timeline.now().occurrence
    }

    /// How often `position` has stood.
    pub fn occurrences(&self, position: &P) -> usize {
        self.timeline.occurrences(position)
    }

    /// The position's moves, less those that history bans. A finished game has none.
    ///
    /// ```
    /// # use game_core::{Color, prelude::*};
    /// let mut game = chess::Game::default();
    /// assert_eq!(game.legal_moves().len(), 20);
    ///
    /// game.resign(Color::White)?;
    /// assert!(game.legal_moves().is_empty());
    /// assert_eq!(game.position().legal_moves().len(), 20);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn legal_moves(&self) -> P::MoveList {
        if self.outcome().is_some() {
            return P::MoveList::default();
        }
        if !self.position().has_bans() {
            return self.position().legal_moves();
        }
        let is_allowed = |&mv: &P::Move| P::ban_in(self, mv).is_none();
        let mut moves = self.position().legal_moves();
        // Bans are rare, so the position's own list mostly serves.
        if !moves.iter().all(is_allowed) {
            let listed = core::mem::take(&mut moves);
            moves.extend(listed.into_iter().filter(is_allowed));
        }
        moves
    }

    /// Accepts a move that can be played now, or says why it cannot.
    pub fn check_move(&self, mv: P::Move) -> Result<(), GameError<P>> {
        self.ensure_unfinished()?;
        self.position().check_move(mv).map_err(Self::illegal)?;
        self.ensure_unbanned(mv)
    }

    /// Plays a move. That declines the other side's draw offer.
    ///
    /// ```
    /// use chess::{Move, Square};
    ///
    /// let mut game = chess::Game::default();
    /// let mv = Move::new(Square::E2, Square::E4);
    /// game.play(mv)?;
    /// assert!(game.play(mv).is_err());
    /// assert_eq!(game.moves(), [mv]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn play(&mut self, mv: P::Move) -> Result<(), GameError<P>> {
        self.check_move(mv)?;
        self.play_unchecked(mv);
        self.is_known_open = self.outcome_by_moves().is_none();
        Ok(())
    }

    /// Plays one of the [`legal_moves`](Self::legal_moves) without checking it again. Any other move
    /// leaves a meaningless game, as it does [a position](crate::Position::play_unchecked).
    pub fn play_unchecked(&mut self, mv: P::Move) {
        let mover = self.position().turn();
        self.draw_offer = self.draw_offer.filter(|&offerer| offerer == mover);
        self.is_known_open = false;
        if let Some(clocks) = &mut self.clocks {
            clocks[mover.index()].press();
        }
        self.timeline.push(mv);
    }

    /// Undoes the last move, whatever the rules allow, and forgets any draw offer and any ending.
    /// With no move to undo, nothing changes.
    ///
    /// ```
    /// let mut game = chess::Game::default();
    /// let mv = game.play_text("e4")?;
    /// assert_eq!(game.undo(), Some(mv));
    /// assert_eq!(game.position(), game.start());
    /// assert_eq!(game.undo(), None);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn undo(&mut self) -> Option<P::Move> {
        let mv = self.timeline.pop()?;
        (self.declared, self.is_known_open) = (None, false);
        self.draw_offer = None;
        if let Some(clocks) = &mut self.clocks {
            clocks.iter_mut().for_each(Clock::restart_move);
            clocks[self.timeline.now().position.turn().index()].take_back();
        }
        Some(mv)
    }

    /// The game after its first `plies` moves, with the same settings, no declared end and no clocks.
    ///
    /// This takes the same time at any length: the games share their history, and one copies it
    /// only when it leaves it. `&mut` lets this game hand its history over, and changes nothing else.
    ///
    /// ```
    /// let mut game = chess::Game::default();
    /// let moves = [game.play_text("e4")?, game.play_text("e5")?];
    ///
    /// let mut sicilian = game.at_ply(1);
    /// sicilian.play_text("c5")?;
    /// assert_eq!((game.moves(), sicilian.moves()[0]), (&moves[..], moves[0]));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn at_ply(&mut self, plies: usize) -> Self {
        let timeline = self.timeline.share(plies);
        Self {
            timeline,
            declared: None,
            is_known_open: false,
            draw_offer: None,
            clocks: None,
            ..*self
        }
    }

    /// The outcome, once the game has ended. A win outranks a draw by the same move.
    ///
    /// ```
    /// # use game_core::{Color, Ending, Outcome};
    /// let mut game = chess::Game::new("6k1/5ppp/8/8/8/8/8/R3K3 w".parse()?);
    /// assert_eq!(game.outcome(), None);
    ///
    /// game.play_text("Ra8#")?;
    /// let mate = Ending::Rules(chess::Reason::Checkmate);
    /// assert_eq!(game.outcome(), Some(Outcome::win(Color::White, mate)));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline]
    pub fn outcome(&self) -> Option<GameOutcome<P>> {
        self.declared.or_else(|| if self.is_known_open { None } else { self.outcome_by_moves() })
    }

    fn outcome_by_moves(&self) -> Option<GameOutcome<P>> {
        let at_limit = self.settings.ply_limit().is_some_and(|n| self.moves().len() >= n);
        let is_time = at_limit && self.settings.calls_time();
        let called = || is_time.then(|| self.position().outcome_at_time_call()).flatten();
        match self.outcome_by_rules().or_else(called) {
            Some(Outcome { winner, reason }) => {
                Some(Outcome { winner, reason: Ending::Rules(reason) })
            }
            None => at_limit.then_some(Outcome::draw(Ending::PlyLimit)),
        }
    }

    /// The draw that would end the game here under the official rules, with moves still to play.
    /// It shows where a game under [`DrawPolicy::None`] runs past its official end.
    pub fn automatic_draw(&self) -> Option<P::Reason> {
        match self.timeline.now().outcome {
            Some(outcome) => self.is_playable_draw(outcome).then_some(outcome.reason),
            None => P::automatic_draw_in(self),
        }
    }

    /// The draws that the side to move can claim without moving, with those that it
    /// [foresees](History::foreseen_draws_in).
    ///
    /// ```
    /// let mut game = chess::Game::default();
    /// for text in ["Nf3", "Nf6", "Ng1", "Ng8"].repeat(2) {
    ///     game.play_text(text)?;
    /// }
    /// assert_eq!(game.claims(), [chess::Reason::ThreefoldRepetition]);
    /// assert_eq!(game.outcome(), None); // Play goes on until someone claims.
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn claims(&self) -> Vec<P::Reason> {
        if self.takes_claims() { self.claims_by_rules() } else { Vec::new() }
    }

    fn takes_claims(&self) -> bool {
        self.settings.draws() != DrawPolicy::None && self.outcome().is_none()
    }

    fn claims_by_rules(&self) -> Vec<P::Reason> {
        let (mut claims, standing) = (P::foreseen_draws_in(self), P::claimable_draws_in(self));
        claims.retain(|reason| !standing.contains(reason));
        claims.extend(standing);
        claims
    }

    fn outcome_by_rules(&self) -> Option<Outcome<P::Side, P::Reason>> {
        let (policy, now) = (self.settings.draws(), &self.timeline.present());
        if let Some(outcome) = now.ply.outcome {
            let is_ignored = policy == DrawPolicy::None && self.is_playable_draw(outcome);
            return (!is_ignored).then_some(outcome);
        }
        let draw = match policy {
            DrawPolicy::Official => P::automatic_draw_in(now),
            DrawPolicy::Automatic => P::automatic_draw_in(now).or_else(|| self.first_claim(now)),
            DrawPolicy::None => None,
        };
        // A draw comes with the move just played, before the next side finds its moves banned.
        draw.map(Outcome::draw).or_else(|| {
            let reason = P::ALL_MOVES_BANNED?;
            let is_stuck = self.position().has_bans() && !self.has_unbanned_move();
            is_stuck.then(|| Outcome::win(self.position().turn().opponent(), reason))
        })
    }

    /// A claim that stood before the last move would have ended the game, if these settings held.
    fn first_claim(&self, now: &Present<'_, P>) -> Option<P::Reason> {
        match self.moves().len() > self.settings_since {
            true => P::new_claim_in(now),
            false => P::claimable_draws_in(self).first().copied(),
        }
    }

    #[cold]
    fn is_playable_draw(&self, outcome: Outcome<P::Side, P::Reason>) -> bool {
        outcome.is_draw() && self.position().has_moves()
    }

    fn has_unbanned_move(&self) -> bool {
        let seek = |mv| if P::ban_in(self, mv).is_none() { Break(()) } else { Continue(()) };
        self.position().for_each_move(seek).is_break()
    }

    fn ensure_unfinished(&self) -> Result<(), GameError<P>> {
        self.outcome().map_or(Ok(()), |outcome| Err(GameError::Over(outcome)))
    }

    fn ensure_unbanned(&self, mv: P::Move) -> Result<(), GameError<P>> {
        P::ban_in(self, mv).map_or(Ok(()), |ban| Err(Self::illegal(ban)))
    }

    fn illegal(refusal: P::Refusal) -> GameError<P> {
        GameError::Move(MoveError::Illegal(refusal))
    }
}

impl<P: History + Notation> Game<P> {
    /// Reads a move that can be played now, in any of the game's notations.
    pub fn read_move(&self, text: &str) -> Result<P::Move, GameError<P>> {
        self.ensure_unfinished()?;
        let mv = self.position().read_move(text).map_err(GameError::Move)?;
        self.ensure_unbanned(mv)?;
        Ok(mv)
    }

    /// Reads a move and plays it.
    ///
    /// ```
    /// use chess::{Refusal, Square};
    ///
    /// let mut game = chess::Game::default();
    /// assert_eq!(game.play_text("Nf3")?.to(), Square::F3);
    ///
    /// let error = game.play_text("a8a6").unwrap_err();
    /// assert_eq!(error.refusal(), Some(&Refusal::Blocked { blocker: Square::A7 }));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn play_text(&mut self, text: &str) -> Result<P::Move, GameError<P>> {
        let mv = self.read_move(text)?;
        self.play_unchecked(mv);
        Ok(mv)
    }
}
