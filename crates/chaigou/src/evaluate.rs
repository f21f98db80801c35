//! The villagers that are left, and the room that each side has.

use search::Evaluate;

use crate::{Move, MoveList, Position, Side, prelude::*};

/// With about this many villagers the game is level.
const LEVEL_VILLAGERS: i32 = 12;

impl Evaluate for Position {
    /// Two and a half villagers.
    const DECISIVE_LEAD: i32 = 250;

    fn evaluate(&self) -> i32 {
        let (board, villagers) = (self.geometry(), self.pieces(Side::Villagers));
        let jackals = || board.points(self.pieces(Side::Jackals));
        let room =
            |point: crate::Point| (board.layout().neighbours(point.index()) & self.empty()).len();
        let gap =
            |jackal| board.points(villagers).map(|prey| prey.distance(jackal)).min().unwrap_or(0);

        let mut value = 100 * (LEVEL_VILLAGERS - villagers.len() as i32);
        value -= 4 * jackals().map(gap).sum::<u32>() as i32;
        if villagers.has_many() {
            value += 12 * jackals().map(room).sum::<u32>() as i32;
        } else {
            // The last villager may have to be trapped.
            value -= 12 * board.points(villagers).map(room).sum::<u32>() as i32;
        }
        if self.turn() == Side::Jackals { value } else { -value }
    }

    fn order_score(&self, mv: Move) -> i32 {
        mv.is_capture().into()
    }

    fn forcing_moves(&self) -> MoveList {
        self.legal_moves().into_iter().filter(|mv| mv.is_capture()).collect()
    }
}
