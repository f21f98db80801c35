//! Draws by repetition and by claim, which are chess's.

use alloc::vec::Vec;

use game_core::{Color, History, Past};

use super::Position;
use crate::{
    Reason,
    history::{fifty_moves, fivefold, threefold},
};

impl History for Position {
    type Tally = ();

    fn repeats(&self, other: &Self) -> bool {
        self.chess.repeats(&other.chess) && *self == Self { chess: self.chess, ..*other }
    }

    fn automatic_draw_in(game: &impl Past<Self>) -> Option<Reason> {
        fivefold(game)
    }

    fn claimable_draws_in(game: &impl Past<Self>) -> Vec<Reason> {
        let fifty_moves = fifty_moves(game).filter(|_| !game.position().variant.has_drops);
        [threefold(game), fifty_moves].into_iter().flatten().collect()
    }

    fn may_agree_draw_in(game: &impl Past<Self>) -> bool {
        game.position().fullmove_number() > 1
    }

    fn can_win(&self, side: Color) -> bool {
        !self.has_insufficient_material(side)
    }
}
