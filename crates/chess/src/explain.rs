//! What a legal move does.

use alloc::{vec, vec::Vec};

use game_core::{Explain, Position as _, Remark};

use crate::{
    Game, Move, Position, Square, Style, chesslike::Chesslike, messages, notation::write::write,
};

impl Explain for Position {
    fn explain(game: &Game, mv: Move) -> Vec<Remark> {
        let before = game.position();
        before.after(mv).map_or(Vec::new(), |after| remarks(before, mv, &after))
    }
}

pub(crate) fn remarks(position: &dyn Chesslike, mv: Move, child: &dyn Chesslike) -> Vec<Remark> {
    let (before, after, from, to) = (position.chess(), child.chess(), mv.from(), mv.to());
    let (us, san) = (before.turn, write(position, mv, Style::San));
    let mut facts = vec![match (before.castling_wing(mv), mv.dropped()) {
        (Some(wing), _) => messages::castling(san, us, wing),
        (_, Some(role)) => messages::drop(san, us, role, to),
        _ => messages::moves(san, us, before.board.role_on(from), from, to),
    }];
    facts.extend(before.captured_by(mv).map(|(square, victim)| match square == to {
        true => messages::capture(victim, square),
        false => messages::en_passant(square),
    }));
    facts.extend(mv.promotion().map(|promotion| messages::promotion(promotion.role())));
    let checkers = Square::all_in(child.checkers());
    facts.extend(checkers.map(|checker| messages::check(after.board.role_on(checker), checker)));
    let lost_rights = before.castling_rooks - after.castling_rooks;
    facts.extend(Square::all_in(lost_rights).map(messages::castling_right));
    facts.extend(after.en_passant.map(messages::allows_en_passant));
    facts.into_iter().map(Remark::from).collect()
}
