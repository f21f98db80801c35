//! Entering a move one hop at a time.

use alloc::vec::Vec;

use game_core::Position as _;

use crate::{Move, Position, Refusal, Route, Square};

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
    position: Position,
    routes: Vec<Route>,
    entered: Route,
}

impl MoveEntry {
    /// Picks up the piece on `from`, or says why it cannot move.
    pub fn new(position: &Position, from: Square) -> Result<Self, Refusal> {
        let moves = position.legal_moves().into_iter().filter(|mv| mv.from() == from);
        let routes: Vec<_> = moves.flat_map(|mv| position.routes_unchecked(mv)).collect();
        if routes.is_empty() {
            return Err(position.refuse_piece(from));
        }
        Ok(Self { position: *position, routes, entered: Route::starting_at(from) })
    }

    /// The hops so far.
    pub fn entered(&self) -> &Route {
        &self.entered
    }

    /// Where the piece may land next, ascending. There is nowhere once the move is whole.
    pub fn next_squares(&self) -> Vec<Square> {
        let next = self.open_routes().filter_map(|route| route.landings().nth(self.depth()));
        let mut squares: Vec<_> = next.collect();
        squares.sort_unstable();
        squares.dedup();
        squares
    }

    /// Lands on `square`, and gives the move if that completes it. A refusal changes nothing.
    pub fn hop(&mut self, square: Square) -> Result<Option<Move>, Refusal> {
        let next = self.open_routes().filter_map(|route| route.hops().get(self.depth()));
        let Some(hop) = next.copied().find(|hop| hop.landing == square) else {
            let landings: Vec<_> = self.entered.landings().chain([square]).collect();
            return Err(self.position.refuse_hops(self.entered.from(), &landings));
        };
        self.entered.push(hop);
        Ok(self.routes.contains(&self.entered).then(|| self.entered.to_move()))
    }

    /// Takes back the last hop, and says whether there was one.
    pub fn back(&mut self) -> bool {
        self.entered.pop().is_some()
    }

    fn depth(&self) -> usize {
        self.entered.hops().len()
    }

    fn open_routes(&self) -> impl Iterator<Item = &Route> {
        self.routes.iter().filter(|route| route.hops().starts_with(self.entered.hops()))
    }
}
