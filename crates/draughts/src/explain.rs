//! What a legal move does, in words.

use alloc::vec::Vec;

use game_core::{Explain, Position as _, Remark};

use crate::{Game, Move, Position};

impl Explain for Position {
    fn explain(game: &Game, mv: Move) -> Vec<Remark> {
        game.position().widen().remarks(mv.into(), game.position().count_moves() == 1)
    }
}
