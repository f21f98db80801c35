//! Sliding attacks in one look-up, where the build may use BMI2.
#![allow(unsafe_code)]

use boardgeom::PointSet;

use super::lines::{BLOCKERS, FALLING, FILE, RANK, RISING, along, next_subset};
use crate::{Bitboard, Square};

/// One piece on one square. `attacks` has an entry for each subset of `blockers`.
#[derive(Clone, Copy)]
struct Slider {
    blockers: u64,
    attacks: &'static [u64],
}

const DIAGONALS: [usize; 2] = [RISING, FALLING];
const STRAIGHTS: [usize; 2] = [RANK, FILE];

static BISHOP_ATTACKS: [u64; 5248] = attacks(DIAGONALS);
#[allow(long_running_const_eval)]
static ROOK_ATTACKS: [u64; 102_400] = attacks(STRAIGHTS);
static BISHOPS: [Slider; 64] = sliders(DIAGONALS, &BISHOP_ATTACKS);
static ROOKS: [Slider; 64] = sliders(STRAIGHTS, &ROOK_ATTACKS);

const fn blockers(from: usize, [first, second]: [usize; 2]) -> u64 {
    BLOCKERS[from][first] | BLOCKERS[from][second]
}

/// Subsets in counting order are in the order of their PEXT indices.
const fn attacks<const N: usize>(lines: [usize; 2]) -> [u64; N] {
    let mut table = [0; N];
    let (mut from, mut index) = (0, 0);
    while from < 64 {
        let (blockers, mut subset) = (blockers(from, lines), 0);
        loop {
            table[index] = along(from, lines[0], subset) | along(from, lines[1], subset);
            index += 1;
            subset = next_subset(subset, blockers);
            if subset == 0 {
                break;
            }
        }
        from += 1;
    }
    table
}

const fn sliders(lines: [usize; 2], mut table: &'static [u64]) -> [Slider; 64] {
    let mut sliders = [Slider { blockers: 0, attacks: &[] }; 64];
    let mut from = 0;
    while from < 64 {
        let blockers = blockers(from, lines);
        let (attacks, rest) = table.split_at(1 << blockers.count_ones());
        (sliders[from], table) = (Slider { blockers, attacks }, rest);
        from += 1;
    }
    sliders
}

impl Slider {
    #[inline(always)]
    fn attacks(&self, occupied: Bitboard) -> Bitboard {
        // SAFETY: this module is compiled only for targets that have BMI2.
        let index = unsafe { core::arch::x86_64::_pext_u64(occupied.0, self.blockers) };
        // SAFETY: PEXT gives as many bits as `blockers` has, and `sliders` cut `attacks` to two to
        // that power. Nothing else makes a `Slider`.
        PointSet(unsafe { *self.attacks.get_unchecked(index as usize) })
    }
}

#[inline(always)]
pub fn bishop(from: Square, occupied: Bitboard) -> Bitboard {
    BISHOPS[from.slot()].attacks(occupied)
}

#[inline(always)]
pub fn rook(from: Square, occupied: Bitboard) -> Bitboard {
    ROOKS[from.slot()].attacks(occupied)
}
