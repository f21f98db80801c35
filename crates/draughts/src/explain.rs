//! What a legal move does, in words.

use alloc::{vec, vec::Vec};

use game_core::{Argument, Explain, Notation, Position as _, Remark};

use crate::{Game, Move, Position, Role, messages};

impl Explain for Position {
    fn explain(game: &Game, mv: Move) -> Vec<Remark> {
        let before = game.position();
        let Some(route) = before.route(mv) else { return Vec::new() };
        let label = |square| before.label(square);
        let role = if before.is_king(mv.from()) { Role::King } else { Role::Man };
        let (side, from) = (before.turn, label(mv.from()));

        let mut facts = vec![if mv.is_capture() {
            let taken = Argument::list(route.captured().map(label));
            messages::capture(side, role, from, taken, Argument::list(route.landings().map(label)))
        } else {
            messages::step(side, role, from, label(mv.to()))
        }];
        facts.extend(before.crowns(mv).then(messages::crowning));
        facts.extend((game.legal_moves().len() == 1).then(messages::forced));
        let next = before.after_unchecked(mv);
        if let Some(&reply) = next.captures().first() {
            facts.push(messages::forces_capture(next.turn, next.write_move(reply)));
        }
        facts.into_iter().map(Remark::from).collect()
    }
}
