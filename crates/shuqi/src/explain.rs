//! A legal move in words.

use alloc::{format, vec::Vec};

use game_core::{Explain, Remark};

use crate::{Game, Move, Position};

impl Explain for Position {
    fn explain(game: &Game, mv: Move) -> Vec<Remark> {
        let side = game.position().turn;
        let mut remarks = Vec::new();
        remarks
            .extend(mv.ends().map(|(from, to)| {
                Remark::new("move", format!("{side} moves from {from} to {to}"))
            }));
        remarks.extend(
            (mv == Move::Pass)
                .then(|| Remark::new("pass", format!("{side} can move no piece, and passes"))),
        );
        remarks.extend(mv.calls_stop().then(|| Remark::new("stop", format!("{side} calls stop"))));
        remarks
    }
}
