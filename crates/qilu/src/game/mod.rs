//! A game in play, chosen at run time.

#[cfg(feature = "chess")]
mod book;
mod details;
#[cfg(feature = "chess")]
mod epd;
mod erased;
mod line;
#[cfg(feature = "shuqi")]
mod proofs;
mod queries;
mod request;
mod symmetry;
#[cfg(feature = "chess-variants")]
mod variants;
#[cfg(feature = "chess")]
mod winnable;
pub(crate) mod written;

use alloc::{
    boxed::Box,
    string::{String, ToString},
    vec::Vec,
};
use core::any::Any;

#[cfg(feature = "chess")]
pub use book::BookMove;
pub use details::{Destinations, MoveDetails};
use game_core::{Game, GameOptions, History, SyntaxError};
pub use request::Request;

use crate::{Error, GameKind, messages, playable::Playable};

/// A game that is chosen at run time. Its moves, points and sides are text.
///
/// Moves are read in any of the game's notations, and given in plain form unless a notation is
/// named. [`typed`](Self::typed) gives the typed game, and `From` takes one.
///
/// ```
/// use qilu::{AnyGame, Request};
///
/// let mut game = AnyGame::new("draughts".parse()?);
/// assert_eq!(game.play("32 - 28")?, "32-28");
/// game.request(Request::OfferDraw("white"))?;
/// assert_eq!((game.turn(), game.draw_offer()), ("black", Some("white")));
/// assert_eq!(game.destinations("16")?, ["21"]);
/// # Ok::<(), qilu::Error>(())
/// ```
#[derive(Debug)]
pub struct AnyGame(Box<dyn erased::ErasedGame>);

impl AnyGame {
    pub(crate) fn erase<P: Playable>(game: Game<P>) -> Self {
        Self(Box::new(game))
    }

    /// A game from the usual start.
    pub fn new(kind: GameKind) -> Self {
        kind.start()
    }

    /// A game as a user asks for it. Options that exclude each other are refused with the code
    /// `conflicting-options`.
    pub fn with_options(kind: GameKind, options: &GameOptions) -> Result<Self, Error> {
        let settings =
            options.settings().map_err(|it| Error::refused("conflicting-options", it))?;
        let mut game = match (&options.position, options.number) {
            (Some(text), _) => Self::from_position_waiving(kind, text, |_| options.lenient)?,
            (None, Some(number)) => Self::from_number(kind, number)?,
            (None, None) => Self::new(kind),
        };
        game.set_settings(settings);
        Ok(game)
    }

    /// A game from the usual start, if the rules let `side` move first.
    pub fn started_by(kind: GameKind, side: &str) -> Option<Self> {
        kind.started_by(side)
    }

    /// A game from a numbered start.
    ///
    /// ```
    /// let game = qilu::AnyGame::from_number("chess960".parse()?, 0)?;
    /// assert!(game.position().starts_with("bbqnnrkr/"));
    /// # Ok::<(), qilu::Error>(())
    /// ```
    pub fn from_number(kind: GameKind, number: u32) -> Result<Self, Error> {
        kind.numbered_start(number).ok_or_else(|| {
            let expected = messages::no_such_start(kind.start_count().saturating_sub(1));
            SyntaxError::expecting("number", &number.to_string(), expected).into()
        })
    }

    /// A game from a position that has no fault.
    pub fn from_position(kind: GameKind, text: &str) -> Result<Self, Error> {
        Self::from_position_waiving(kind, text, |_| false)
    }

    /// A game from a position. `waive` is offered the code of each fault that move generation
    /// survives.
    pub fn from_position_waiving(
        kind: GameKind,
        text: &str,
        mut waive: impl FnMut(&'static str) -> bool,
    ) -> Result<Self, Error> {
        kind.read_start(text, &mut waive)
    }

    /// Any [`Playable`] game. For one of Qilu's own, `From` compiles faster.
    #[cfg(all(feature = "diagram", feature = "record", feature = "search"))]
    pub fn of<P: Playable>(game: Game<P>) -> Self {
        Self::erase(game)
    }

    /// The typed game, if it is one of `P`.
    pub fn typed<P: History>(&self) -> Option<&Game<P>> {
        (&*self.0 as &dyn Any).downcast_ref()
    }

    /// The same, to play typed moves on.
    pub fn typed_mut<P: History>(&mut self) -> Option<&mut Game<P>> {
        (&mut *self.0 as &mut dyn Any).downcast_mut()
    }

    /// The name of the rules, such as `chess960`.
    pub fn name(&self) -> &'static str {
        self.kind().name()
    }

    /// The [`perft`](Self::perft) below each legal move. `depth` includes that move.
    ///
    /// `should_stop` is asked three plies above the leaves. Once it says so, only the moves that
    /// have been counted in full are given.
    pub fn divide(&self, depth: u8, mut should_stop: impl FnMut() -> bool) -> Vec<(String, u64)> {
        self.divide_by(depth, &mut should_stop)
    }

    /// The best move found within `limits`, or before `should_stop` says so. `seed` chooses among
    /// equals. A finished game has none. A [`Computer`](crate::Computer) gives whole lines, and
    /// remembers between moves.
    ///
    /// ```
    /// let game = qilu::AnyGame::from_position("chess".parse()?, "k7/8/1K6/8/8/8/8/7R w")?;
    /// assert_eq!(game.search(qilu::search::Limits::depth(2), 0, || false).unwrap().best, "h1h8");
    /// # Ok::<(), qilu::Error>(())
    /// ```
    #[cfg(feature = "search")]
    pub fn search(
        &self,
        limits: search::Limits,
        seed: u64,
        should_stop: impl FnMut() -> bool,
    ) -> Option<search::Analysis<String>> {
        // Only a file or a candidate can fail, and there is neither.
        let found = crate::Computer::new(seed).analyse(self, &[], limits, should_stop, |_| {});
        Some(found.ok()??.map(|mut line| line.swap_remove(0)))
    }

    /// A score of the side to move as a record notes it, which is for the first side.
    #[cfg(all(feature = "record", feature = "search"))]
    pub fn eval_of(&self, score: search::Score) -> record::Eval {
        use search::Score::{Estimate, LossIn, WinIn};
        let sign = if self.turn() == self.sides()[0] { 1 } else { -1 };
        let moves = |plies: u32| (plies.div_ceil(2) as i32).saturating_mul(sign);
        match score {
            WinIn(plies) => record::Eval::mate(moves(plies)),
            LossIn(plies) => record::Eval::mate(moves(plies).saturating_neg()),
            Estimate(lead) => record::Eval::hundredths(lead.saturating_mul(sign)),
        }
    }

    /// The game as the text of a record: PGN, PDN, or the form of Shuqi or Chaigou.
    #[cfg(feature = "record")]
    pub fn write_record(&self) -> Result<String, record::Fault> {
        self.to_tree().write()
    }
}

impl Clone for AnyGame {
    fn clone(&self) -> Self {
        self.duplicate()
    }
}

/// The moves that these texts name, or all the legal ones if there are no texts.
#[cfg(any(feature = "search", feature = "std"))]
pub(crate) fn read_candidates<P: Playable>(
    game: &Game<P>,
    texts: &[String],
) -> Result<Vec<P::Move>, Error> {
    match texts {
        [] => Ok(game.legal_moves().to_vec()),
        _ => Ok(texts.iter().map(|text| game.read_move(text)).collect::<Result<_, _>>()?),
    }
}
