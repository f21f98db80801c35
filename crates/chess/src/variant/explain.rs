//! What a legal move does.

use alloc::vec::Vec;

use game_core::{Argument, Explain, Named, Position as _, Remark};

use super::{Game, Position, messages};
use crate::{Move, Role, Square, explain::remarks};

impl Explain for Position {
    fn explain(game: &Game, mv: Move) -> Vec<Remark> {
        let (before, us) = (game.position(), game.position().turn());
        let Ok(after) = before.after(mv) else { return Vec::new() };
        let pocketed = Role::ALL.iter().find(|&&it| after.pocket(us, it) > before.pocket(us, it));
        let explosion = before.blown_up_by(mv).map(|it| Argument::list(Square::all_in(it)));
        let checks = after.remaining_checks.filter(|_| after.is_check());
        let facts = [
            pocketed.copied().map(messages::pocket),
            explosion.map(messages::explosion),
            checks.map(|checks| messages::checks_left(checks[us as usize])),
        ];
        let mut remarks = remarks(before, mv, &after);
        remarks.extend(facts.into_iter().flatten().map(Remark::from));
        remarks
    }
}
