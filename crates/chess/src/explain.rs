//! What a legal move does.

use alloc::{vec, vec::Vec};

use game_core::{Explain, Notation, Position as _, Remark};

use crate::{Game, Move, Position, Square, Style, messages};

impl Explain for Position {
    fn explain(game: &Game, mv: Move) -> Vec<Remark> {
        let (before, from, to) = (game.position(), mv.from(), mv.to());
        let Ok(after) = before.after(mv) else { return Vec::new() };
        let (us, role) = (before.turn, before.board.role_on(from));
        let san = before.write_move_as(mv, Style::San);
        let mut facts = vec![match before.castling_wing(mv) {
            Some(wing) => messages::castling(san, us, wing),
            None => messages::moves(san, us, role, from, to),
        }];
        facts.extend(before.captured_by(mv).map(|(square, victim)| match square == to {
            true => messages::capture(victim, square),
            false => messages::en_passant(square),
        }));
        facts.extend(mv.promotion().map(|promotion| messages::promotion(promotion.role())));
        let checkers = Square::all_in(after.checkers());
        facts
            .extend(checkers.map(|checker| messages::check(after.board.role_on(checker), checker)));
        let lost_rights = before.castling_rooks - after.castling_rooks;
        facts.extend(Square::all_in(lost_rights).map(messages::castling_right));
        facts.extend(after.en_passant.map(messages::allows_en_passant));
        facts.into_iter().map(Remark::from).collect()
    }
}
