//! Antichess: capturing is compulsory, and a side that cannot move wins.

use game_core::{Color, Outcome, Position as _};

use super::{COLORS, EVEN, Position, Variant, are_pawns_locked, shade_of};
use crate::{
    Reason, Role,
    variant::{Ending, KingSafety},
};

pub const ANTICHESS: Variant = Variant {
    king_safety: KingSafety::Neither,
    must_capture: true,
    goal,
    without_moves: |position| Outcome::win(position.turn(), Reason::NoMoves),
    cannot_win,
    standing: |position, color| -100 * position.pieces(color).len() as i32,
    ..EVEN
};

fn goal(position: &Position) -> Option<Ending> {
    let mut sides = [position.turn(), !position.turn()].into_iter();
    Some(Outcome::win(sides.find(|&it| position.pieces(it).is_empty())?, Reason::NoPieces))
}

fn cannot_win(position: &Position, color: Color) -> bool {
    let board = position.board();
    if board.occupied() == board.knights && COLORS.map(|it| position.pieces(it).len()) == [1, 1] {
        // A knight attacks only the other colour, so which of the two can be taken never changes.
        return shade_of(board.knights).is_some() != (color == position.turn());
    }
    // Each side keeps to its own colour, where the other can take nothing.
    let has_bishops = |color| board.pieces(color, Role::Bishop).any();
    board.occupied() == board.pawns | board.by_role(Role::Bishop)
        && COLORS.into_iter().all(has_bishops)
        && shade_of(position.pieces(color))
            .is_some_and(|it| !it.intersects(position.pieces(!color)))
        && are_pawns_locked(position)
}
