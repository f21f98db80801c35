//! The key of a position.

use game_core::{Color, Position as _};

use super::random64::RANDOM64;
use crate::{
    Bitboard, Move, Position, Role, Rules, Setup, Square, Wing, attacks, play::en_passant_takers,
    regions::own_rank,
};

const CASTLING: usize = 768;
const EN_PASSANT: usize = 772;
const WHITE_TO_MOVE: usize = 780;

/// The Polyglot key of a [`Setup`], or of a `&Position`.
///
/// The key counts an en passant square whenever a pawn stands ready to take, even if a pin or a
/// check forbids it. A [`Position`] has dropped such a square. To match other programs there too,
/// read the FEN as a `Setup`, or use [`key_after`]. [`Book::moves`](super::Book::moves) needs
/// neither.
///
/// ```
/// use chess::{Position, Setup, polyglot};
///
/// assert_eq!(polyglot::key(&Position::default()), 0x463b_9618_1691_fc9c);
///
/// let pinned = "8/8/8/8/k2Pp2Q/8/8/3K4 b - d3";
/// assert_eq!(polyglot::key(pinned.parse::<Setup>()?), 0xecba_303c_d610_b817);
/// assert_ne!(polyglot::key(&pinned.parse::<Position>()?), 0xecba_303c_d610_b817);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn key(setup: impl Into<Setup>) -> u64 {
    let setup = setup.into();
    let mut key = if setup.turn == Color::White { RANDOM64[WHITE_TO_MOVE] } else { 0 };
    for (square, piece) in setup.board.iter() {
        let kind = 2 * piece.role as usize + usize::from(piece.color == Color::White);
        key ^= RANDOM64[64 * kind + square.slot()];
    }
    let rooks = setup.sound_castling_rooks(Rules::Chess960);
    for color in [Color::White, Color::Black] {
        for rook in Square::all_in(rooks & setup.board.by_color(color)) {
            let is_queenside = Wing::of(setup.board.king(color), rook) == Wing::Queen;
            key ^= RANDOM64[CASTLING + 2 * color as usize + usize::from(is_queenside)];
        }
    }
    let pawns = setup.board.pieces(setup.turn, Role::Pawn);
    let is_flanked = |&passed: &Square| attacks::pawn(!setup.turn, passed).intersects(pawns);
    key ^ setup.en_passant.filter(is_flanked).map_or(0, en_passant_part)
}

/// The key after a legal move, with any en passant square that the next position drops.
///
/// ```
/// let before: chess::Position = "8/8/8/8/k3p2Q/8/3P4/3K4 w".parse()?;
/// assert_eq!(chess::polyglot::key_after(&before, "d2d4".parse()?), 0xecba_303c_d610_b817);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn key_after(position: &Position, mv: Move) -> u64 {
    let (from, to) = (mv.from().index(), mv.to().index());
    let is_double_step = mv.from().is_in(position.board.pawns) && from.abs_diff(to) == 16;
    let en_passant = is_double_step.then(|| Square::wrapping(from.midpoint(to)));
    key(Setup { en_passant, ..Setup::from(&position.after_unchecked(mv)) })
}

/// Every key that a position may be filed under: its own, and one for each en passant square that
/// it may have dropped.
pub fn keys_of(position: &Position) -> impl Iterator<Item = u64> {
    let (own, us, board) = (key(position), position.turn, position.board);
    let (shifts, pawns) = (attacks::pawn_shifts(us), board.pieces(us, Role::Pawn));
    let flanked = (shifts.rising.apply(pawns) | shifts.falling.apply(pawns)) & own_rank(us, 5);
    let is_dropped = move |&passed: &Square| {
        let setup = Setup { en_passant: Some(passed), ..Setup::from(position) };
        position.en_passant.is_none()
            && setup.sound_en_passant().is_some()
            && en_passant_takers(board, us, passed, Bitboard::EMPTY).is_empty()
    };
    let dropped = Square::all_in(flanked).filter(is_dropped);
    core::iter::once(own).chain(dropped.map(move |passed| own ^ en_passant_part(passed)))
}

fn en_passant_part(passed: Square) -> u64 {
    RANDOM64[EN_PASSANT + usize::from(passed.file())]
}
