//! What a legal move does, in words.

use alloc::{vec, vec::Vec};

use game_core::{Argument, Explain, Notation, Position as _, Remark};

use crate::{Game, Move, Position, Role, messages};

impl Explain for Position {
    fn explain(game: &Game, mv: Move) -> Vec<Remark> {
        game.position().remarks(mv, game.legal_moves().len() == 1)
    }
}

impl Position {
    fn remarks(&self, mv: Move, is_forced: bool) -> Vec<Remark> {
        let Some(route) = self.route(mv) else { return Vec::new() };
        let label = |square| self.label(square);
        let role = if self.is_king(mv.from()) { Role::King } else { Role::Man };
        let (side, from) = (self.turn, label(mv.from()));

        let mut facts = vec![if mv.is_capture() {
            let taken = Argument::list(route.captured().map(label));
            messages::capture(side, role, from, taken, Argument::list(route.landings().map(label)))
        } else {
            messages::step(side, role, from, label(mv.to()))
        }];
        facts.extend(self.crowns(mv).then(messages::crowning));
        facts.extend(is_forced.then(messages::forced));
        let next = self.after_unchecked(mv);
        if let Some(&reply) = next.captures().first() {
            facts.push(messages::forces_capture(next.turn, next.write_move(reply)));
        }
        facts.into_iter().map(Remark::from).collect()
    }
}
