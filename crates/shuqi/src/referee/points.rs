//! Match points.

use game_core::{Ending, GameOutcome};

use crate::{Position, Side};

/// The match points for a round without an opponent.
pub const BYE_POINTS: u32 = 3;

/// 3 for a win and 1 for a draw. A loss earns nothing, nor does a game that both sides forfeit.
pub fn match_points(outcome: GameOutcome<Position>, side: Side) -> u32 {
    match outcome.winner {
        Some(winner) if winner == side => 3,
        None if outcome.reason != Ending::Forfeit => 1,
        _ => 0,
    }
}
