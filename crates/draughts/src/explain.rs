//! What a legal move does, in words.

use alloc::{format, string::ToString, vec, vec::Vec};

use game_core::{Explain, Notation, Position as _, Remark};

use crate::{Game, Move, Position, Square};

impl Explain for Position {
    fn explain(game: &Game, mv: Move) -> Vec<Remark> {
        let position = game.position();
        let Some(route) = position.route(mv) else { return Vec::new() };
        let label = |square| position.rules.label(square);
        let list = |squares: &mut dyn Iterator<Item = Square>| {
            squares.map(|square| label(square).to_string()).collect::<Vec<_>>().join(", ")
        };
        let role = if position.kings.contains(mv.from().index()) { "king" } else { "man" };
        let mover = format!("the {} {role} on {}", position.turn, label(mv.from()));

        let mut remarks = vec![if mv.is_capture() {
            let (taken, landings) = (list(&mut route.captured()), list(&mut route.landings()));
            Remark::new("capture", format!("{mover} takes {taken}, landing on {landings}"))
        } else {
            Remark::new("step", format!("{mover} moves to {}", label(mv.to())))
        }];
        if position.crowns(mv) {
            remarks.push(Remark::new("crowning", "the man reaches the last row and is crowned"));
        }
        if position.legal_moves().len() == 1 {
            remarks.push(Remark::new("forced", "it is the only legal move"));
        }
        let mut next = *position;
        next.play_unchecked(mv);
        if let Some(&reply) = next.captures().first() {
            let text = format!("{} must then capture, as by {}", next.turn, next.write_move(reply));
            remarks.push(Remark::new("forces-capture", text));
        }
        remarks
    }
}
