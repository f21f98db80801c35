//! The seven variants of lichess. The rules for material that cannot win are lichess's too.

mod antichess;
mod atomic;
mod crazyhouse;
mod horde;
mod king_of_the_hill;
mod racing_kings;
mod three_check;

pub use antichess::ANTICHESS;
pub use atomic::ATOMIC;
pub use crazyhouse::CRAZYHOUSE;
use game_core::Color;
pub use horde::HORDE;
pub use king_of_the_hill::KING_OF_THE_HILL;
pub use racing_kings::RACING_KINGS;
pub use three_check::THREE_CHECK;

use super::{Position, Variant};
use crate::{Bitboard, Role, Symmetry::*, attacks, regions::DARK_SQUARES};

const COLORS: [Color; 2] = [Color::White, Color::Black];

/// For a game in which both sides play alike.
const EVEN: Variant =
    Variant { symmetries: &[Identity, SwapSides, MirrorFiles, HalfTurn], ..Variant::CHESS };

const UNEVEN: Variant = Variant { symmetries: &[Identity, MirrorFiles], ..Variant::CHESS };

fn usual_standing(position: &Position, color: Color) -> i32 {
    (Variant::CHESS.standing)(position, color)
}

/// On a board that lacks a king, for teaching, no material is too little.
fn has_bare_king(position: &Position, color: Color) -> bool {
    !position.chess.lacks_a_king() && position.pieces(color).len() == 1
}

/// The squares of the colour that all these pieces stand on.
fn shade_of(pieces: Bitboard) -> Option<Bitboard> {
    [DARK_SQUARES, !DARK_SQUARES].into_iter().find(|&shade| pieces.any() && pieces.is_subset(shade))
}

/// Whether each pawn stands behind another, with nothing to capture.
fn are_pawns_locked(position: &Position) -> bool {
    let is_locked = |color| {
        let (board, shifts) = (position.board(), attacks::pawn_shifts(color));
        let pawns = board.pieces(color, Role::Pawn);
        let attacked = shifts.rising.apply(pawns) | shifts.falling.apply(pawns);
        shifts.forward.apply(pawns).is_subset(board.pawns)
            && !attacked.intersects(board.by_color(!color))
    };
    position.en_passant().is_none() && COLORS.into_iter().all(is_locked)
}
