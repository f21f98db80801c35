//! Any game behind one object-safe trait.

use alloc::{
    boxed::Box,
    string::{String, ToString},
    vec::Vec,
};
use core::fmt::{self, Debug, Display};

use game_core::{
    Coded, DrawPolicy, Explain, Game, Message, Named, Notation, Outcome, Remark, Settings, Side,
    Way, Working,
};

use crate::{Error, messages};

/// How a game ended, by the names of its side and its reason.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
pub struct Verdict {
    /// The winner, or `None` for a draw.
    pub winner: Option<&'static str>,
    /// The stable code of what ended the game.
    pub reason: &'static str,
}

impl<S: Side, R: Coded> From<Outcome<S, R>> for Verdict {
    fn from(outcome: Outcome<S, R>) -> Self {
        Self { winner: outcome.winner.map(S::name), reason: outcome.reason.code() }
    }
}

impl Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.winner {
            Some(winner) => write!(f, "a win for {winner} ({})", self.reason),
            None => write!(f, "a draw ({})", self.reason),
        }
    }
}

/// What happens in a game besides a move, with the name of its side. [`Game`] has a method for
/// each, and says what it does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[allow(missing_docs)]
pub enum Request<'a> {
    Resign(&'a str),
    TimeOut(&'a str),
    Forfeit(&'a str),
    Adjudicate(Option<&'a str>),
    OfferDraw(&'a str),
    AcceptDraw(&'a str),
    DeclineDraw(&'a str),
    ClaimDraw,
    TakeBack(&'a str),
    TakeBackByConsent(&'a str),
    /// It holds the move that brings the draw about.
    ClaimDrawWith(&'a str),
    CallTime,
}

/// A game that is spoken to in text, so that it can be chosen at run time.
///
/// Every [`Game`] whose position has a [`Notation`] and can [`Explain`] its moves is one. Moves are
/// read in any of the game's notations, and given in plain form unless a notation is named.
///
/// ```
/// use qilu::{DynGame, Request, draughts};
///
/// let game: &mut dyn DynGame = &mut draughts::Game::default();
/// assert_eq!(game.play("32 - 28")?, "32-28");
/// game.request(Request::OfferDraw("white"))?;
/// assert_eq!((game.turn(), game.draw_offer()), ("black", Some("white")));
/// game.request(Request::TakeBackByConsent("white"))?;
/// assert_eq!(game.plies(), 0);
/// # Ok::<(), qilu::Error>(())
/// ```
pub trait DynGame: Debug + Send + Sync + private::Sealed {
    /// The name of the rules, such as `chess960`.
    fn name(&self) -> &'static str;

    /// The names of the two sides.
    fn sides(&self) -> [&'static str; 2];

    /// The names of the notations, `plain` among them.
    fn notations(&self) -> Vec<&'static str>;

    /// The position before the first move.
    fn start(&self) -> String;

    /// The position now, with a Frisian king's run if there is one.
    fn position(&self) -> String;

    /// The [hash](game_core::Position::hash64) of the position now, which leaves out the move counters.
    fn hash64(&self) -> u64;

    /// The board with its coordinates, as lines of text.
    fn board_text(&self) -> String;

    /// The side to move.
    fn turn(&self) -> &'static str;

    /// The number of moves played.
    fn plies(&self) -> usize;

    /// The moves played, in a notation.
    fn history(&self, notation: &str) -> Result<Vec<String>, Error>;

    /// The moves that can be played now. A finished game has none.
    fn legal_moves(&self) -> Vec<String>;

    /// The same, one by one, for a caller that keeps them in a form of its own.
    fn for_each_legal_move(&self, visit: &mut dyn FnMut(&str));

    /// The same, in a notation.
    fn legal_moves_as(&self, notation: &str) -> Result<Vec<String>, Error>;

    /// A move that can be played now, rewritten in a notation. A spoken Shuqi move keeps its route
    /// and its equations.
    fn write_move(&self, text: &str, notation: &str) -> Result<String, Error>;

    /// The proof or the effects of a move that can be played now, with the end that it brings.
    ///
    /// ```
    /// let game = qilu::AnyGame::new("shuqi".parse()?);
    /// let remarks = game.explain("0右斜进跨871（7+1-8=0）")?;
    /// assert_eq!(remarks[1].to_string(), "leg 1, a1 to e8 over 8 7 1: 7+1-8 = 0");
    /// # Ok::<(), qilu::Error>(())
    /// ```
    fn explain(&self, text: &str) -> Result<Vec<Remark>, Error>;

    /// The [ways](Explain::ways) to make a move that can be played now. Only Shuqi has any.
    fn ways(&self, text: &str) -> Result<Vec<Way>, Error>;

    /// Whether a move that can be played now [needs answers](Explain::lacks_proof) that its text
    /// does not give.
    fn lacks_proof(&self, text: &str) -> Result<bool, Error>;

    /// Some [right answers](Explain::workings) for one of those ways.
    fn workings(&self, text: &str, way: usize) -> Result<Vec<Working>, Error>;

    /// [Judges](Explain::prove) a player's answers for one of those ways. Gives the move written
    /// with them, to be played, or every mistake.
    ///
    /// ```
    /// let game = qilu::AnyGame::new("shuqi".parse()?);
    /// assert_eq!(game.ways("a1-e8")?[0].legs, [[8, 7, 1]]);
    /// assert_eq!(game.prove("a1-e8", 0, &["8-(7+1)=0"]).unwrap(), "◎右斜进跨⑧⑦①（8－（7＋1）＝0）");
    /// assert_eq!(game.prove("a1-e8", 0, &["8+7+1"]).unwrap_err()[0].key(), "shuqi.refusal.wrong-value");
    /// # Ok::<(), qilu::Error>(())
    /// ```
    fn prove(&self, text: &str, way: usize, answers: &[&str]) -> Result<String, Vec<Message>>;

    /// Plays a move, and gives its plain form.
    fn play(&mut self, text: &str) -> Result<String, Error>;

    /// Undoes the last move. `false` says that there was none.
    fn undo(&mut self) -> bool;

    /// Resigns, claims a draw, and so on.
    fn request(&mut self, request: Request<'_>) -> Result<(), Error>;

    /// The outcome, once the game has ended.
    fn outcome(&self) -> Option<Verdict>;

    /// The draws that the side to move can claim.
    fn claims(&self) -> Vec<&'static str>;

    /// The side whose draw offer stands.
    fn draw_offer(&self) -> Option<&'static str>;

    /// The draw policy and the ply limit.
    fn settings(&self) -> Settings;

    /// [Changes them](Game::set_settings), and keeps the moves.
    fn set_settings(&mut self, settings: Settings);

    /// The outcome, if the position alone decides it.
    fn position_outcome(&self) -> Option<Verdict>;

    /// Forgets the moves played and turns the draws off, so that the next move is judged by the
    /// rules of the position alone, as perft judges it.
    fn forget_history(&mut self);

    /// The position's [`perft`](crate::perft).
    fn perft(&self, depth: u8) -> u64;

    /// The position's [`divide`](crate::divide).
    fn divide(&self, depth: u8) -> Vec<(String, u64)>;

    /// The same, unless `should_stop` says so first. It is asked three plies above the leaves.
    fn divide_unless(
        &self,
        depth: u8,
        should_stop: &mut dyn FnMut() -> bool,
    ) -> Option<Vec<(String, u64)>>;

    /// A copy.
    fn boxed(&self) -> Box<dyn DynGame>;
}

mod private {
    pub trait Sealed {}
    impl<P: game_core::History> Sealed for game_core::Game<P> {}
}

impl<P: Notation + Explain> DynGame for Game<P> {
    fn name(&self) -> &'static str {
        self.position().rules().name()
    }

    fn sides(&self) -> [&'static str; 2] {
        [0, 1].map(|index| P::Side::ALL[index].name())
    }

    fn notations(&self) -> Vec<&'static str> {
        P::Style::ALL.iter().map(|style| style.name()).collect()
    }

    fn start(&self) -> String {
        self.start().to_string()
    }

    fn position(&self) -> String {
        self.position().with_bans(self.tally()).to_string()
    }

    fn hash64(&self) -> u64 {
        self.position().hash64()
    }

    fn board_text(&self) -> String {
        self.position().board_text()
    }

    fn turn(&self) -> &'static str {
        self.position().turn().name()
    }

    fn plies(&self) -> usize {
        self.moves().len()
    }

    fn history(&self, notation: &str) -> Result<Vec<String>, Error> {
        let (style, plies) = (P::Style::from_name(notation)?, self.positions().zip(self.moves()));
        Ok(plies.map(|(position, &mv)| position.write_move_as(mv, style)).collect())
    }

    fn legal_moves(&self) -> Vec<String> {
        self.position().write_moves_as(&self.legal_moves(), P::Style::default())
    }

    fn for_each_legal_move(&self, visit: &mut dyn FnMut(&str)) {
        self.position().for_each_move_text(&self.legal_moves(), visit);
    }

    fn legal_moves_as(&self, notation: &str) -> Result<Vec<String>, Error> {
        Ok(self.position().write_moves_as(&self.legal_moves(), P::Style::from_name(notation)?))
    }

    fn write_move(&self, text: &str, notation: &str) -> Result<String, Error> {
        let style = P::Style::from_name(notation)?;
        Ok(self.position().rewrite_move(self.read_move(text)?, text, style))
    }

    fn explain(&self, text: &str) -> Result<Vec<Remark>, Error> {
        let (mv, mut after) = (self.read_move(text)?, self.clone());
        let mut remarks = P::explain_written(self, mv, text);
        after.play(mv)?;
        remarks.extend(after.outcome().map(Remark::ending::<P>));
        Ok(remarks)
    }

    fn ways(&self, text: &str) -> Result<Vec<Way>, Error> {
        Ok(self.position().ways(self.read_move(text)?))
    }

    fn lacks_proof(&self, text: &str) -> Result<bool, Error> {
        Ok(self.position().lacks_proof(self.read_move(text)?, text))
    }

    fn workings(&self, text: &str, way: usize) -> Result<Vec<Working>, Error> {
        Ok(self.position().workings(self.read_move(text)?, way))
    }

    fn prove(&self, text: &str, way: usize, answers: &[&str]) -> Result<String, Vec<Message>> {
        let mv = self.read_move(text).map_err(|error| [error.to_message()])?;
        self.position().prove(mv, way, answers).ok_or_else(|| [messages::no_such_way(way)])?
    }

    fn play(&mut self, text: &str) -> Result<String, Error> {
        let before = Game::position(self).clone();
        Ok(before.write_move(self.play_text(text)?))
    }

    fn undo(&mut self) -> bool {
        self.undo().is_some()
    }

    fn request(&mut self, request: Request<'_>) -> Result<(), Error> {
        let side = P::Side::from_name;
        Ok(match request {
            Request::Resign(name) => self.resign(side(name)?),
            Request::TimeOut(name) => self.time_out(side(name)?),
            Request::Forfeit(name) => self.forfeit(side(name)?),
            Request::Adjudicate(winner) => self.adjudicate(winner.map(side).transpose()?),
            Request::OfferDraw(name) => self.offer_draw(side(name)?),
            Request::AcceptDraw(name) => self.accept_draw(side(name)?),
            Request::DeclineDraw(name) => self.decline_draw(side(name)?),
            Request::ClaimDraw => self.claim_draw().map(drop),
            Request::TakeBack(name) => self.take_back(side(name)?),
            Request::TakeBackByConsent(name) => self.take_back_by_consent(side(name)?),
            Request::ClaimDrawWith(text) => self.claim_draw_with(self.read_move(text)?).map(drop),
            Request::CallTime => self.call_time(),
        }?)
    }

    fn outcome(&self) -> Option<Verdict> {
        self.outcome().map(Verdict::from)
    }

    fn claims(&self) -> Vec<&'static str> {
        self.claims().into_iter().map(Named::name).collect()
    }

    fn draw_offer(&self) -> Option<&'static str> {
        self.draw_offer().map(Named::name)
    }

    fn settings(&self) -> Settings {
        self.settings()
    }

    fn set_settings(&mut self, settings: Settings) {
        self.set_settings(settings);
    }

    fn position_outcome(&self) -> Option<Verdict> {
        self.position().outcome().map(Verdict::from)
    }

    fn forget_history(&mut self) {
        let settings = Settings::default().with_draws(DrawPolicy::None);
        *self = Self::with_settings(Game::position(self).with_bans(&Default::default()), settings);
    }

    fn perft(&self, depth: u8) -> u64 {
        game_core::perft(self.position(), depth)
    }

    fn divide(&self, depth: u8) -> Vec<(String, u64)> {
        by_text(self.position(), game_core::divide(self.position(), depth))
    }

    fn divide_unless(
        &self,
        depth: u8,
        should_stop: &mut dyn FnMut() -> bool,
    ) -> Option<Vec<(String, u64)>> {
        Some(by_text(self.position(), divide_unless(self.position(), depth, should_stop)?))
    }

    fn boxed(&self) -> Box<dyn DynGame> {
        Box::new(self.clone())
    }
}

fn divide_unless<P: game_core::Position>(
    position: &P,
    depth: u8,
    should_stop: &mut dyn FnMut() -> bool,
) -> Option<Vec<(P::Move, u64)>> {
    if depth <= 3 {
        return (!should_stop()).then(|| game_core::divide(position, depth));
    }
    let count = |mv| {
        let mut child = position.clone();
        child.play_unchecked(mv);
        let counts = divide_unless(&child, depth - 1, should_stop)?;
        Some((mv, counts.iter().map(|(_, leaves)| leaves).sum()))
    };
    position.legal_moves().into_iter().map(count).collect()
}

/// Counts by move, with each move in plain form.
pub(crate) fn by_text<P: game_core::Notation>(
    position: &P,
    counts: Vec<(P::Move, u64)>,
) -> Vec<(String, u64)> {
    let (moves, counts): (Vec<_>, Vec<_>) = counts.into_iter().unzip();
    position.write_moves_as(&moves, P::Style::default()).into_iter().zip(counts).collect()
}
