//! The squares that each piece attacks. Every table is built at compile time.
//!
//! ```
//! use chess::{Color, Square, attacks};
//!
//! assert!(Square::all_in(attacks::knight(Square::A1)).eq([Square::C2, Square::B3]));
//! assert_eq!(attacks::pawn(Color::Black, Square::A7), Square::B6.to_set());
//! ```

mod lines;

use boardgeom::{
    Shift, Step,
    square::{self, DIAGONAL, ORTHOGONAL},
};
use game_core::Color;

use crate::{Bitboard, Piece, Role, Square, square::GEOMETRY};

type Table = [Bitboard; 64];

/// The last entry is for no king.
static KING: [Bitboard; 65] = {
    let mut table = [Bitboard::EMPTY; 65];
    *table.first_chunk_mut::<64>().unwrap() = GEOMETRY.leap_table(&square::ALL);
    table
};
static KNIGHT: Table = GEOMETRY.leap_table(&Step::new(1, 2).reflections());
static PAWN: [Table; 2] = [
    GEOMETRY.leap_table(&[square::NORTH_WEST, square::NORTH_EAST]),
    GEOMETRY.leap_table(&[square::SOUTH_WEST, square::SOUTH_EAST]),
];
static BETWEEN: [Table; 64] = GEOMETRY.between_table();
static LINE: [Table; 64] = GEOMETRY.line_table();
static SURROUNDINGS: [Surroundings; 64] = {
    let (mut all, mut king) = ([surroundings(0); 64], 1);
    while king < 64 {
        all[king] = surroundings(king);
        king += 1;
    }
    all
};

/// What a king attacks.
#[inline(always)]
pub const fn king(from: Square) -> Bitboard {
    KING[from.slot()]
}

/// What the first of `kings` attacks, if there is one.
#[inline(always)]
pub(crate) fn any_king(kings: Bitboard) -> Bitboard {
    KING[kings.0.trailing_zeros() as usize]
}

/// What a knight attacks.
#[inline(always)]
pub const fn knight(from: Square) -> Bitboard {
    KNIGHT[from.slot()]
}

/// What a pawn of `color` attacks.
#[inline(always)]
pub const fn pawn(color: Color, from: Square) -> Bitboard {
    PAWN[color as usize][from.slot()]
}

/// What a bishop attacks, up to and including the first occupied square each way.
#[inline(always)]
pub fn bishop(from: Square, occupied: Bitboard) -> Bitboard {
    lines::bishop(from, occupied)
}

/// What a rook attacks, up to and including the first occupied square each way.
///
/// ```
/// # use chess::{Square, attacks};
/// let occupied = Square::B1.to_set() | Square::A3.to_set();
/// let attacked = attacks::rook(Square::A1, occupied);
/// assert!(Square::all_in(attacked).eq([Square::B1, Square::A2, Square::A3]));
/// ```
#[inline(always)]
pub fn rook(from: Square, occupied: Bitboard) -> Bitboard {
    lines::rook(from, occupied)
}

/// What any piece attacks.
#[inline(always)]
pub fn of(piece: Piece, from: Square, occupied: Bitboard) -> Bitboard {
    match piece.role {
        Role::Pawn => pawn(piece.color, from),
        Role::Knight => knight(from),
        Role::Bishop => bishop(from, occupied),
        Role::Rook => rook(from, occupied),
        Role::Queen => bishop(from, occupied) | rook(from, occupied),
        Role::King => king(from),
    }
}

/// The squares strictly between two on one line. There are none if they share no line.
///
/// ```
/// # use chess::{Square, attacks};
/// assert_eq!(attacks::between(Square::C1, Square::E3), Square::D2.to_set());
/// assert!(attacks::between(Square::G1, Square::F3).is_empty());
/// ```
#[inline(always)]
pub const fn between(from: Square, to: Square) -> Bitboard {
    BETWEEN[from.slot()][to.slot()]
}

/// The whole line through two squares. It is empty if they share none.
#[inline(always)]
pub const fn line(from: Square, to: Square) -> Bitboard {
    LINE[from.slot()][to.slot()]
}

/// What the generator asks about a king's square, in one cache line.
#[derive(Clone, Copy)]
#[repr(align(64))]
pub(crate) struct Surroundings {
    /// The diagonal that runs from south-west to north-east.
    pub rising: Bitboard,
    /// The other diagonal.
    pub falling: Bitboard,
    pub diagonals: Bitboard,
    pub straights: Bitboard,
    /// The squares from which a knight attacks a neighbour of the king.
    pub near_knights: Bitboard,
    /// The same for a bishop on an empty board.
    pub near_diagonals: Bitboard,
    /// The same for a rook.
    pub near_straights: Bitboard,
}

#[inline(always)]
pub(crate) const fn around(king: Square) -> &'static Surroundings {
    &SURROUNDINGS[king.slot()]
}

const fn surroundings(king: usize) -> Surroundings {
    const fn from_neighbours(table: &Table, king: usize) -> Bitboard {
        let (mut neighbours, mut union) = (KING[king], Bitboard::EMPTY);
        while let Some(neighbour) = neighbours.pop_first() {
            union = union.union(table[neighbour as usize]);
        }
        union
    }
    const RISING: &Table = &GEOMETRY.ray_table(&[square::NORTH_EAST, square::SOUTH_WEST]);
    const DIAGONALS: &Table = &GEOMETRY.ray_table(&DIAGONAL);
    const STRAIGHTS: &Table = &GEOMETRY.ray_table(&ORTHOGONAL);
    Surroundings {
        rising: RISING[king],
        falling: DIAGONALS[king].difference(RISING[king]),
        diagonals: DIAGONALS[king],
        straights: STRAIGHTS[king],
        near_knights: from_neighbours(&KNIGHT, king),
        near_diagonals: from_neighbours(DIAGONALS, king),
        near_straights: from_neighbours(STRAIGHTS, king),
    }
}

/// How all of a side's pawns move at once.
#[derive(Clone, Copy)]
pub(crate) struct PawnShifts {
    pub forward: Shift<u64>,
    /// The capture along a rising diagonal.
    pub rising: Shift<u64>,
    /// The capture along a falling diagonal.
    pub falling: Shift<u64>,
}

#[inline(always)]
pub(crate) const fn pawn_shifts(color: Color) -> PawnShifts {
    const fn shifts(forward: Step, rising: Step, falling: Step) -> PawnShifts {
        let (forward, rising) = (GEOMETRY.shift(forward).unwrap(), GEOMETRY.shift(rising).unwrap());
        PawnShifts { forward, rising, falling: GEOMETRY.shift(falling).unwrap() }
    }
    match color {
        Color::White => const { shifts(square::NORTH, square::NORTH_EAST, square::NORTH_WEST) },
        Color::Black => const { shifts(square::SOUTH, square::SOUTH_WEST, square::SOUTH_EAST) },
    }
}
