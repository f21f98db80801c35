//! The leading pieces of a table. The board is turned to put them in a standard place, so that
//! mirror images share an index. Squares are numbers here, from 0 for a1 to 63 for h8.

use std::{cmp::Reverse, sync::LazyLock};

use crate::counting::{binomial, combination, number_in};

/// From a1 to h8.
const DIAGONAL: u64 = 0x8040_2010_0804_0201;
const BELOW_DIAGONAL: u64 = 0x0080_c0e0_f0f8_fcfe;
/// The part of that in the first quarter of the board: b1, c1, d1, c2, d2 and d3.
const TRIANGLE: u64 = BELOW_DIAGONAL & 0x0f0f_0f0f;

/// The places of two kings, in the order of their indices.
static KINGS: LazyLock<Vec<[u8; 2]>> = LazyLock::new(|| {
    let firsts: [u8; _] = [1, 2, 3, 10, 11, 19, 0, 9, 18, 27];
    let mut pairs: Vec<[u8; 2]> = (firsts.into_iter())
        .flat_map(|first| (0..64).map(move |second| [first, second]))
        .filter(|&[a, b]| (a % 8).abs_diff(b % 8) > 1 || (a / 8).abs_diff(b / 8) > 1)
        .filter(|pair| !is_above_diagonal(pair))
        .collect();
    pairs.sort_by_key(|pair| pair.iter().all(|&square| is_on_diagonal(square)));
    pairs
});

#[derive(Clone, Copy)]
pub enum Lead {
    /// The kings, where every other piece has a twin.
    Kings,
    /// Three pieces that have no twins.
    Three,
    /// The pawns of one side. The outermost is on `file`, from a to d, or on its mirror image.
    Pawns { count: usize, file: u8 },
}

impl Lead {
    pub fn len(self) -> usize {
        match self {
            Self::Kings => 2,
            Self::Three => 3,
            Self::Pawns { count, .. } => count,
        }
    }

    /// The number of indices.
    pub fn size(self) -> u64 {
        match self {
            Self::Kings => KINGS.len() as u64,
            Self::Three => THREE_STARTS[4],
            Self::Pawns { count, file } => pawn_placements_below(count, file, 7),
        }
    }

    /// Turns all the `squares`, which start with those of the leading pieces, and returns the index
    /// of the leading pieces.
    pub fn index(self, squares: &mut [u8]) -> Option<u64> {
        let len = self.len();
        let has_pawns = matches!(self, Self::Pawns { .. });
        if has_pawns {
            squares[..len].sort_by_key(|&pawn| Reverse(pawn_number(pawn)));
        }
        if squares[0] % 8 > 3 {
            squares.iter_mut().for_each(|square| *square ^= 7);
        }
        if !has_pawns && squares[0] / 8 > 3 {
            squares.iter_mut().for_each(|square| *square ^= 56);
        }
        if !has_pawns && is_above_diagonal(&squares[..len]) {
            squares.iter_mut().for_each(|square| *square = *square % 8 * 8 + *square / 8);
        }
        Some(match self {
            Self::Kings => KINGS.iter().position(|pair| squares.starts_with(pair))? as u64,
            Self::Three => index_of_three(*squares.first_chunk()?),
            Self::Pawns { .. } => {
                let others = squares[1..len].iter().map(|&pawn| pawn_number(pawn));
                pawn_placements_below(len, squares[0] % 8, squares[0] / 8) + combination(others)
            }
        })
    }
}

/// The first index at which none, one, two and all of three pieces are on the diagonal, and the end.
const THREE_STARTS: [u64; 5] = {
    let [none, one, two, all] = [6 * 63 * 62, 4 * 28 * 62, 4 * 7 * 28, 4 * 7 * 6];
    [0, none, none + one, none + one + two, none + one + two + all]
};

fn index_of_three(squares: [u8; 3]) -> u64 {
    let on_diagonal = squares.into_iter().take_while(|&square| is_on_diagonal(square)).count();
    let regions = [
        [TRIANGLE, !0, !0],
        [DIAGONAL, BELOW_DIAGONAL, !0],
        [DIAGONAL, DIAGONAL, BELOW_DIAGONAL],
        [DIAGONAL; 3],
    ];
    let (mut index, mut free) = (0, !0);
    for (square, region) in squares.into_iter().zip(regions[on_diagonal]) {
        index = index * u64::from((region & free).count_ones()) + number_in(region & free, square);
        free &= !(1 << square);
    }
    THREE_STARTS[on_diagonal] + index
}

fn is_on_diagonal(square: u8) -> bool {
    square % 8 == square / 8
}

/// Whether the first square that is off the diagonal is above it.
fn is_above_diagonal(squares: &[u8]) -> bool {
    squares.iter().find(|&&square| !is_on_diagonal(square)).is_some_and(|it| it / 8 > it % 8)
}

/// How far a square is from the nearer of the a-file and the h-file.
pub fn edge_distance(square: u8) -> u8 {
    (square % 8).min(7 - square % 8)
}

/// Numbers the squares of pawns downwards from 47: a2, h2, a3, h3 and so on, to d7 and e7.
fn pawn_number(square: u8) -> u64 {
    (47 - 12 * edge_distance(square) - 2 * (square / 8 - 1) - square % 8 / 4).into()
}

/// In how many ways `count` pawns can stand with the outermost on `file` and below `rank`.
fn pawn_placements_below(count: usize, file: u8, rank: u8) -> u64 {
    (1..rank).map(|rank| binomial(pawn_number(rank * 8 + file), count - 1)).sum()
}
