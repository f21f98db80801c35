//! Entering a move one hop at a time.

use alloc::vec::Vec;

use boardgeom::Set128;
use game_core::Position as _;

use crate::route::walk::Via;
use crate::{Move, Position, Refusal, Route, Square};

/// A move that a player enters by clicking on each landing square in turn.
///
/// ```
/// # use draughts::{MoveEntry, Position, Rules, prelude::*};
/// let position = Position::read_position(Rules::Turkish, "W:Wa3:Ba4,b5")?;
/// let square = |name| Rules::Turkish.read_square(name).unwrap();
///
/// let mut entry = MoveEntry::new(&position, square("a3"))?;
/// assert_eq!(entry.next_squares(), [square("a5")]);
/// assert_eq!(entry.hop(square("a5"))?, None);
/// assert_eq!(entry.hop(square("c5"))?, Some(position.read_move("a3xc5")?));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct MoveEntry {
    position: Position,
    /// Those of the piece.
    moves: Vec<Move>,
    entered: Route,
}

impl MoveEntry {
    /// Picks up the piece on `from`, or says why it cannot move.
    pub fn new(position: &Position, from: Square) -> Result<Self, Refusal> {
        let moves =
            Vec::from_iter(position.legal_moves().into_iter().filter(|mv| mv.from() == from));
        if moves.is_empty() {
            return Err(position.refuse_piece(from));
        }
        Ok(Self { position: *position, moves, entered: Route::starting_at(from) })
    }

    /// The hops so far.
    pub fn entered(&self) -> &Route {
        &self.entered
    }

    /// Where the piece may land next, ascending. There is nowhere once the move is whole.
    pub fn next_squares(&self) -> Vec<Square> {
        let board = self.position.geometry();
        let is_open = |&square: &Square| self.route_on_to(square).is_some();
        board.squares(board.all()).filter(is_open).collect()
    }

    /// Lands on `square`, and gives the move if that completes it. A refusal changes nothing.
    pub fn hop(&mut self, square: Square) -> Result<Option<Move>, Refusal> {
        let landings = self.landings_with(square);
        let Some(route) = self.route_on_to(square) else {
            return Err(self.position.refuse_hops(self.entered.from(), &landings));
        };
        self.entered.push(route.hops()[landings.len() - 1]);
        Ok((route == self.entered).then(|| self.position.make_move(route.to_move().step())))
    }

    /// Takes back the last hop, and says whether there was one.
    pub fn back(&mut self) -> bool {
        self.entered.pop().is_some()
    }

    fn landings_with(&self, next: Square) -> Vec<Square> {
        self.entered.landings().chain([next]).collect()
    }

    /// The route of a legal move that starts with the hops so far, and then lands on `next`.
    fn route_on_to(&self, next: Square) -> Option<Route> {
        let crossed: Set128 = self.entered.to().between(next)?.map(Square::index).collect();
        let taken = self.entered.to_move().captured();
        // Searching for a route is slow, so the moves that cannot fit are ruled out first.
        let may_fit = |mv: &&Move| match mv.is_capture() {
            true => taken.is_subset(mv.captured()) && crossed.intersects(mv.captured() - taken),
            false => mv.to() == next,
        };
        let landings = self.landings_with(next);
        let route = |&mv| self.position.route_via(mv, Via::Starting(&landings));
        self.moves.iter().filter(may_fit).find_map(route)
    }
}
