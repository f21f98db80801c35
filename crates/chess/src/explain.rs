//! What a legal move does.

use alloc::{format, vec, vec::Vec};

use game_core::{Explain, Notation, Position as _, Remark};

use crate::{Game, Move, Position, Square, Style};

impl Explain for Position {
    fn explain(game: &Game, mv: Move) -> Vec<Remark> {
        let (before, from, to) = (game.position(), mv.from(), mv.to());
        let Ok(after) = before.after(mv) else { return Vec::new() };
        let (us, role) = (before.turn, before.board.role_on(from));
        let san = before.write_move_as(mv, Style::San);
        let mut remarks = vec![match before.castling_wing(mv) {
            Some(wing) => Remark::new("castling", format!("{san}: {us} castles {wing}")),
            None => Remark::new("move", format!("{san}: the {us} {role} goes from {from} to {to}")),
        }];
        remarks.extend(before.captured_by(mv).map(|(square, victim)| {
            if square == to {
                Remark::new("capture", format!("it captures the {victim} on {square}"))
            } else {
                Remark::new("en-passant", format!("it captures the pawn on {square} en passant"))
            }
        }));
        remarks.extend(mv.promotion().map(|promotion| {
            Remark::new("promotion", format!("the pawn is promoted to a {}", promotion.role()))
        }));
        remarks.extend(Square::all_in(after.checkers()).map(|checker| {
            let role = after.board.role_on(checker);
            Remark::new("check", format!("the {role} on {checker} gives check"))
        }));
        remarks.extend(Square::all_in(before.castling_rooks - after.castling_rooks).map(|rook| {
            Remark::new("castling-right", format!("the right to castle with {rook} ends"))
        }));
        remarks.extend(after.en_passant.map(|square| {
            Remark::new("allows-en-passant", format!("it can be taken en passant on {square}"))
        }));
        remarks
    }
}
