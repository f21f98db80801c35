//! What a legal move does, in words.

use alloc::{vec, vec::Vec};

use game_core::{Argument, Explain, Notation, Position as _, Remark};

use crate::{Game, Move, Position, Role, say};

impl Explain for Position {
    fn explain(game: &Game, mv: Move) -> Vec<Remark> {
        let position = game.position();
        let Some(route) = position.route(mv) else { return Vec::new() };
        let label = |square| position.rules.label(square);
        let role = if position.kings.contains(mv.from().index()) { Role::King } else { Role::Man };
        let (side, from) = (position.turn, label(mv.from()));

        let mut facts = vec![if mv.is_capture() {
            let taken = Argument::list(route.captured().map(label));
            say::capture(side, role, from, taken, Argument::list(route.landings().map(label)))
        } else {
            say::step(side, role, from, label(mv.to()))
        }];
        facts.extend(position.crowns(mv).then(say::crowning));
        facts.extend((position.legal_moves().len() == 1).then(say::forced));
        let mut next = *position;
        next.play_unchecked(mv);
        if let Some(&reply) = next.captures().first() {
            facts.push(say::forces_capture(next.turn, next.write_move(reply)));
        }
        facts.into_iter().map(Remark::from).collect()
    }
}
