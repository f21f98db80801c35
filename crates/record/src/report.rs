//! What a check of a record found.

use game_core::{Coded, DrawPolicy, Ending, Game, GameOutcome, History, Outcome, Settings, Side};

use crate::Fault;

/// How a game ended, by its board or by what its record states.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(concrete(S = &'static str, R = &'static str)))]
pub struct GameResult<S = &'static str, R = &'static str> {
    /// The winner, or `None` for a draw.
    pub winner: Option<S>,
    /// What ended the game. A bare result such as `1-0` does not say.
    pub reason: Option<R>,
}

impl<S: Side, R: Coded> GameResult<S, R> {
    /// The same by the side's name and the reason's code.
    pub fn by_name(self) -> GameResult {
        GameResult { winner: self.winner.map(S::name), reason: self.reason.map(|it| it.code()) }
    }
}

impl<S, R> From<Outcome<S, R>> for GameResult<S, R> {
    fn from(Outcome { winner, reason }: Outcome<S, R>) -> Self {
        Self { winner, reason: Some(reason) }
    }
}

pub(crate) type ResultOf<P> =
    GameResult<<P as game_core::Position>::Side, Ending<<P as game_core::Position>::Reason>>;

/// The one reading of a record: how far it is sound, who played each move, and how it ended.
///
/// ```
/// use game_core::Color;
/// use record::{Format, Options, Source};
///
/// let pgn = "1. e4 e5 2. Ke3 Nc6 {White resigns}";
/// let record = chess::Position::records(Source::new(pgn.as_bytes())).next().unwrap()?;
/// let report = chess::Position::check(&record, &Options::default());
/// assert_eq!((report.sound_plies, report.is_whole), (2, false));
/// assert_eq!(report.movers, [Color::White, Color::Black, Color::White]);
/// assert_eq!(report.result.unwrap().by_name().reason, Some("resignation"));
/// # Ok::<(), std::io::Error>(())
/// ```
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Report<P: History> {
    /// The main line as far as it is legal, from its last null move or set-up. `None` if the start
    /// could not be read. It applies no draws, since real games play on past them.
    pub game: Option<Game<P>>,
    /// The main line's legal plies, null moves included.
    pub plies: usize,
    /// Those of them before the first [gap](Fault::is_gap), which are the game as it was played.
    pub sound_plies: usize,
    /// Whether the sound plies are all of the game, so that the last position is its end.
    pub is_whole: bool,
    /// Who played each move of the main line, with one that is refused, as far as that is known.
    pub movers: Vec<P::Side>,
    /// How the game ended: on the board, or else as the tags, the result or the last words state.
    /// A record that is not whole may still state it.
    pub result: Option<GameResult<P::Side, Ending<P::Reason>>>,
    /// What breaks a rule or cannot be read, in the order of the file.
    pub faults: Vec<Fault>,
    /// What is odd but happens in real games.
    pub notices: Vec<Fault>,
}

impl<P: History> Report<P> {
    /// The report before any move. A record whose start cannot be read has no game.
    pub(crate) fn of(game: Option<Game<P>>) -> Self {
        Self {
            is_whole: game.is_some(),
            game,
            plies: 0,
            sound_plies: 0,
            movers: Vec::new(),
            result: None,
            faults: Vec::new(),
            notices: Vec::new(),
        }
    }

    /// The position after the legal plies.
    pub fn position(&self) -> Option<&P> {
        self.game.as_ref().map(Game::position)
    }

    /// The outcome there by the official rules. One that is only stated is in [`result`](Self::result).
    pub fn outcome(&self) -> Option<GameOutcome<P>> {
        let game = self.game.as_ref()?;
        game.automatic_draw().map(|draw| Outcome::draw(Ending::Rules(draw))).or(game.outcome())
    }
}

pub(crate) fn without_draws<P: History>(start: P) -> Game<P> {
    Game::with_settings(start, Settings::default().with_draws(DrawPolicy::None))
}
