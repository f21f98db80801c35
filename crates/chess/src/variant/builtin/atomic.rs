//! Atomic: a capture explodes, and blowing up the king wins.

use game_core::{Color, Outcome};

use super::{COLORS, EVEN, Position, Variant, are_pawns_locked, has_bare_king, shade_of};
use crate::{Reason, Role, attacks, variant::Ending};

pub const ATOMIC: Variant = Variant { blast: Some(attacks::king), goal, cannot_win, ..EVEN };

fn goal(position: &Position) -> Option<Ending> {
    match COLORS.map(|color| position.board().has_king(color)) {
        [true, false] => Some(Outcome::win(Color::White, Reason::Explosion)),
        [false, true] => Some(Outcome::win(Color::Black, Reason::Explosion)),
        _ => None,
    }
}

fn cannot_win(position: &Position, color: Color) -> bool {
    has_bare_king(position, color)
        || !position.chess.lacks_a_king() && (is_too_little(position) || is_locked(position))
}

/// A king cannot help to mate, since the other may touch it.
fn is_too_little(position: &Position) -> bool {
    let board = position.board();
    let (pieces, bishops) =
        (board.occupied() - board.by_role(Role::King), board.by_role(Role::Bishop));
    match pieces.len() {
        1 => !pieces.intersects(board.pawns | board.by_role(Role::Queen)),
        2 if COLORS.iter().any(|&color| has_bare_king(position, color)) => pieces == board.knights,
        2 => pieces == bishops && shade_of(bishops).is_none(),
        _ => false,
    }
}

/// A king cannot capture, so locked pawns stay, unless a bishop can reach one.
fn is_locked(position: &Position) -> bool {
    let board = position.board();
    let bishops = board.by_role(Role::Bishop);
    let is_harmless = |color: Color| {
        let prey = board.pieces(!color, Role::Pawn);
        bishops.is_subset(position.pieces(color))
            && shade_of(bishops).is_some_and(|it| !it.intersects(prey))
    };
    (board.knights | board.straight).is_empty()
        && (bishops.is_empty() || COLORS.into_iter().any(is_harmless))
        && are_pawns_locked(position)
}
