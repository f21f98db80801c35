//! Entering a move one hop at a time.

use alloc::vec::Vec;

use crate::widening::Narrow;
use crate::{Move, Position, Refusal, Route, Square, variants};

/// A move that a player enters by clicking on each landing square in turn.
///
/// ```
/// # use draughts::{BoardSize, MoveEntry, Position, Rules, Square, prelude::*};
/// let position = Position::read_position(Rules::International, "W:W32:B28,19")?;
/// let square = |number| Square::from_number(BoardSize::Ten, number).unwrap();
///
/// let mut entry = MoveEntry::new(&position, square(32))?;
/// assert_eq!(entry.next_squares(), [square(23)]);
/// assert_eq!(entry.hop(square(23))?, None);
/// assert_eq!(entry.hop(square(14))?, Some(position.read_move("32x14")?));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct MoveEntry {
    entry: variants::MoveEntry,
    entered: Route,
}

impl MoveEntry {
    /// Picks up the piece on `from`, or says why it cannot move.
    pub fn new(position: &Position, from: Square) -> Result<Self, Refusal> {
        let entry = variants::MoveEntry::new(&position.widen(), from.into());
        Ok(Self { entry: entry.map_err(Narrow::narrow)?, entered: Route::starting_at(from) })
    }

    /// The hops so far.
    pub fn entered(&self) -> &Route {
        &self.entered
    }

    /// Where the piece may land next, ascending. There is nowhere once the move is whole.
    pub fn next_squares(&self) -> Vec<Square> {
        self.entry.next_squares().into_iter().map(Narrow::narrow).collect()
    }

    /// Lands on `square`, and gives the move if that completes it. A refusal changes nothing.
    pub fn hop(&mut self, square: Square) -> Result<Option<Move>, Refusal> {
        let whole = self.entry.hop(square.into()).map_err(Narrow::narrow)?;
        self.entered = self.entry.entered().narrow();
        Ok(whole.map(Narrow::narrow))
    }

    /// Takes back the last hop, and says whether there was one.
    pub fn back(&mut self) -> bool {
        self.entered.pop();
        self.entry.back()
    }
}
