//! Sliding attacks on any processor, a line at a time.
//!
//! A line has at most six squares that can block. One multiplication gathers them into an index.

use boardgeom::{PointSet, Step, square};

use crate::{Bitboard, Square, square::GEOMETRY};

const RANK: usize = 0;
const FILE: usize = 1;
const RISING: usize = 2;
const FALLING: usize = 3;

const DIRECTIONS: [Step; 4] = [square::EAST, square::NORTH, square::NORTH_EAST, square::NORTH_WEST];

/// Stacks the ranks on the eighth, where files b to g become the top six bits.
const GATHER_FILES: u64 = 0x0202_0202_0202_0202;
/// Turns ranks 2 to 7 of the a-file into the top six bits.
const GATHER_RANKS: u64 = 0x0080_4020_1008_0400;

/// For each square and line, the squares that can block. The ends of a line hide nothing.
static BLOCKERS: [[u64; 4]; 64] = {
    let mut blockers = [[0; 4]; 64];
    let mut index = 0;
    while index < 64 * 4 {
        let (from, line) = (index / 4, index % 4);
        let up = GEOMETRY.ray(from as u8, DIRECTIONS[line]);
        let down = GEOMETRY.ray(from as u8, DIRECTIONS[line].opposite());
        let inner_up = if let Some(end) = up.last() { up.without(end) } else { up };
        blockers[from][line] = inner_up.union(down.without_first()).0;
        index += 1;
    }
    blockers
};

#[allow(long_running_const_eval)]
static ATTACKS: [[[u64; 64]; 4]; 64] = {
    let mut attacks = [[[0; 64]; 4]; 64];
    let mut index = 0;
    while index < 64 * 4 {
        let (from, line) = (index / 4, index % 4);
        let both_ways = [DIRECTIONS[line], DIRECTIONS[line].opposite()];
        let mut subset = 0;
        loop {
            let slot = &mut attacks[from][line][gather(from, line, subset)];
            assert!(*slot == 0, "two sets of blockers share an index");
            *slot = GEOMETRY.slides(from as u8, &both_ways, PointSet(subset)).0;
            subset = next_subset(subset, BLOCKERS[from][line]);
            if subset == 0 {
                break;
            }
        }
        index += 1;
    }
    attacks
};

/// The subset of `set` after `subset` in counting order, and 0 after the last.
const fn next_subset(subset: u64, set: u64) -> u64 {
    subset.wrapping_sub(set) & set
}

#[inline(always)]
const fn gather(from: usize, line: usize, blockers: u64) -> usize {
    let gathered = match line {
        FILE => (blockers >> (from % 8)).wrapping_mul(GATHER_RANKS),
        _ => blockers.wrapping_mul(GATHER_FILES),
    };
    (gathered >> 58) as usize
}

#[inline(always)]
const fn along(from: usize, line: usize, occupied: u64) -> u64 {
    ATTACKS[from][line][gather(from, line, occupied & BLOCKERS[from][line])]
}

#[inline(always)]
pub const fn bishop(from: Square, occupied: Bitboard) -> Bitboard {
    PointSet(along(from.slot(), RISING, occupied.0) | along(from.slot(), FALLING, occupied.0))
}

#[inline(always)]
pub const fn rook(from: Square, occupied: Bitboard) -> Bitboard {
    PointSet(along(from.slot(), RANK, occupied.0) | along(from.slot(), FILE, occupied.0))
}
