//! Draws by repetition and by claim.

use alloc::vec::Vec;

use game_core::{Color, History, Past};

use crate::{Position, Reason};

impl History for Position {
    type Tally = ();

    fn repeats(&self, other: &Self) -> bool {
        *self == Self { halfmoves: self.halfmoves, fullmoves: self.fullmoves, ..*other }
    }

    fn automatic_draw_in(game: &impl Past<Self>) -> Option<Reason> {
        (game.repetitions() >= 5).then_some(Reason::FivefoldRepetition)
    }

    fn claimable_draws_in(game: &impl Past<Self>) -> Vec<Reason> {
        let repetition = (game.repetitions() >= 3).then_some(Reason::ThreefoldRepetition);
        let fifty_moves = (game.position().halfmoves >= 100).then_some(Reason::FiftyMoves);
        repetition.into_iter().chain(fifty_moves).collect()
    }

    /// FIDE 5.2.3: both sides must have moved.
    fn may_agree_draw_in(game: &impl Past<Self>) -> bool {
        game.position().fullmoves > 1
    }

    fn can_win(&self, side: Color) -> bool {
        !self.has_insufficient_material(side)
    }
}
