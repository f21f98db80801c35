//! The named parts of the board.

use alloc::{format, string::String};

use boardgeom::square::{NORTH_EAST, NORTH_WEST};
use game_core::Color;

use crate::{Bitboard, Square, attacks, square::GEOMETRY};

/// The files, from a to h.
pub const FILES: [Bitboard; 8] = strips(true);

/// The ranks, from the first to the eighth.
pub const RANKS: [Bitboard; 8] = strips(false);

/// The queenside (后翼): files a to d.
pub const QUEENSIDE: Bitboard = FILES[0].union(FILES[1]).union(FILES[2]).union(FILES[3]);

/// The kingside (王翼): files e to h.
pub const KINGSIDE: Bitboard = Bitboard::FULL.difference(QUEENSIDE);

/// The d and e files (中路).
pub const CENTRE_FILES: Bitboard = FILES[3].union(FILES[4]);

/// The centre (中心): d4, d5, e4 and e5.
pub const CENTRE: Bitboard = CENTRE_FILES.intersection(RANKS[3].union(RANKS[4]));

/// The twelve squares around the centre (中心的延伸).
pub const EXTENDED_CENTRE: Bitboard = attacks::king(Square::D4)
    .union(attacks::king(Square::D5))
    .union(attacks::king(Square::E4))
    .union(attacks::king(Square::E5))
    .difference(CENTRE);

/// The two long diagonals (大斜线): a1 to h8, and a8 to h1.
pub const LONG_DIAGONALS: [Bitboard; 2] = [GEOMETRY.line(0, 63), GEOMETRY.line(7, 56)];

/// The dark squares, a1 among them.
pub const DARK_SQUARES: Bitboard = boardgeom::PointSet(0xaa55_aa55_aa55_aa55);

/// The rank on which a side's pieces start (底线).
#[inline(always)]
pub const fn back_rank(color: Color) -> Bitboard {
    own_rank(color, 0)
}

/// A rank, counted from a side's own edge.
#[inline(always)]
pub(crate) const fn own_rank(color: Color, rank: usize) -> Bitboard {
    match color {
        Color::White => RANKS[rank],
        Color::Black => RANKS[7 - rank],
    }
}

/// The 26 diagonals of two squares or more, each named by its ends from left to right: `d1～h5`.
pub fn diagonals() -> impl Iterator<Item = (String, Bitboard)> {
    [NORTH_EAST, NORTH_WEST].into_iter().flat_map(|direction| {
        let is_start = move |&point: &u8| GEOMETRY.step(point, direction.opposite()).is_none();
        (0..64).filter(is_start).filter_map(move |start| {
            let ray = GEOMETRY.ray(start, direction);
            let mut ends = [start, ray.last()?].map(Square::wrapping);
            ends.sort_by_key(|end| end.file());
            Some((format!("{}～{}", ends[0], ends[1]), ray.with(start)))
        })
    })
}

const fn strips(are_files: bool) -> [Bitboard; 8] {
    let mut strips = [Bitboard::EMPTY; 8];
    let mut index = 0;
    while index < 8 {
        let at = index as i8;
        strips[index] = if are_files { GEOMETRY.column(at) } else { GEOMETRY.row(at) };
        index += 1;
    }
    strips
}
