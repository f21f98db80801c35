//! What whole sets of pieces attack, in four lanes, with no table and no branch.

use boardgeom::{Shift, Step, square};
use game_core::cpu::{Avx2, Lanes};

use crate::{Bitboard, Square, attacks, regions, square::GEOMETRY};

const fn shift(step: Step) -> Shift<u64> {
    GEOMETRY.shift(step).unwrap()
}

#[inline(always)]
pub fn step(shift: Shift<u64>, set: Lanes) -> Lanes {
    let (set, by) = (set & shift.origins().0, u64::from(shift.offset().unsigned_abs()));
    if shift.offset() < 0 { set >> by } else { set << by }
}

/// The squares this many files to either side.
#[inline(always)]
pub fn beside<const BY: i8>(set: Lanes) -> Lanes {
    step(const { shift(Step::new(BY, 0)) }, set) | step(const { shift(Step::new(-BY, 0)) }, set)
}

#[inline(always)]
pub fn knight_leaps(knights: Lanes) -> Lanes {
    let (near, far) = (beside::<1>(knights), beside::<2>(knights));
    near << 16 | near >> 16 | far << 8 | far >> 8
}

/// With the kings' own squares.
#[inline(always)]
pub fn king_steps(kings: Lanes) -> Lanes {
    let row = kings | beside::<1>(kings);
    row | row << 8 | row >> 8
}

/// The four axes, as their places in [`lines_through`].
pub const RANK: usize = 0;
pub const FILE: usize = 1;
pub const RISING: usize = 2;
pub const FALLING: usize = 3;

#[inline(always)]
pub fn lines_through(square: Square) -> [Bitboard; 4] {
    let (rank, file) = (usize::from(square.rank()), usize::from(square.file()));
    let around = attacks::around(square);
    [regions::RANKS[rank], regions::FILES[file], around.rising, around.falling]
}

/// Sliding along an axis in each lane, by Kogge and Stone's doubling. *Up* leads to higher squares.
pub struct Slides {
    by: Lanes,
    can_go_up: Lanes,
    can_go_down: Lanes,
    /// The highest squares of the runs of one, two and four empty squares.
    runs: [Lanes; 3],
}

impl Slides {
    #[inline(always)]
    pub fn new(avx2: Avx2, [a, b, c, d]: [usize; 4], empty: Lanes) -> Self {
        const fn both_ways(up: Step) -> [u64; 3] {
            [shift(up).offset() as u64, shift(up).origins().0, shift(up.opposite()).origins().0]
        }
        const AXES: [[u64; 3]; 4] = [
            both_ways(square::EAST),
            both_ways(square::NORTH),
            both_ways(square::NORTH_EAST),
            both_ways(square::NORTH_WEST),
        ];
        let part =
            |at: usize| Lanes::new(avx2, [AXES[a][at], AXES[b][at], AXES[c][at], AXES[d][at]]);
        let (by, can_go_up, can_go_down) = (part(0), part(1), part(2));
        // Without the ends of the lines, nothing slides round the board's edge.
        let one = empty & (can_go_up & can_go_down);
        let two = one & one << by;
        Self { by, can_go_up, can_go_down, runs: [one, two, two & two << (by + by)] }
    }

    /// What the sliders attack upwards.
    #[inline(always)]
    pub fn up(&self, mut reached: Lanes) -> Lanes {
        let ([one, two, four], by) = (self.runs, self.by);
        reached = reached | one & reached << by;
        reached = reached | two & reached << (by << 1);
        reached = reached | four & reached << (by << 2);
        (reached & self.can_go_up) << by
    }

    #[inline(always)]
    pub fn down(&self, mut reached: Lanes) -> Lanes {
        let ([one, two, four], by) = (self.runs, self.by);
        reached = reached | one & reached >> by;
        reached = reached | two >> by & reached >> (by << 1);
        reached = reached | four >> (by + by + by) & reached >> (by << 2);
        (reached & self.can_go_down) >> by
    }
}
