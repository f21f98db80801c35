//! The variant's own judgement, for the search.

use game_core::Position as _;
use search::Evaluate;

use super::{MoveList, Position, movegen};
use crate::{Move, Selection};

impl Evaluate for Position {
    fn evaluate(&self) -> i32 {
        let standing = self.variant.standing;
        standing(self, self.turn()) - standing(self, !self.turn())
    }

    fn order_score(&self, mv: Move) -> i32 {
        self.chess.order_score(mv)
    }

    fn forcing_moves(&self) -> MoveList {
        movegen::list(self, Selection::CAPTURES)
    }

    fn is_forced(&self) -> bool {
        self.variant.must_capture && !self.forcing_moves().is_empty()
    }
}
