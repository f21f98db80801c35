//! Where a position stands in its table.
//!
//! A table has a slice for each placement of the jackals. In a slice, the villagers' sets ascend as
//! numbers.

use alloc::{vec, vec::Vec};

use boardgeom::{PointSet, Set32};
use tablebase::choose;

use super::placement::{PLACEMENTS, locate};

const FREE_POINTS: u32 = 22;
const HALF: u32 = FREE_POINTS / 2;

#[inline]
pub fn slice_len(villagers: u8) -> u32 {
    const LENS: [u32; FREE_POINTS as usize + 1] = {
        let (mut lens, mut count) = ([0; _], 0);
        while count <= FREE_POINTS {
            lens[count as usize] = choose(FREE_POINTS, count) as u32;
            count += 1;
        }
        lens
    };
    LENS[usize::from(villagers)]
}

/// The index of a position with three jackals, and the villagers to move.
pub fn index_of(jackals: Set32, villagers: Set32) -> u32 {
    let (placement, map) = locate(jackals);
    let packed = PointSet(PLACEMENTS[placement].pack(map.apply(villagers)));
    let lower_sets =
        packed.iter().zip(1..).map(|(point, count)| choose(point.into(), count) as u32);
    placement as u32 * slice_len(villagers.len() as u8) + lower_sets.sum::<u32>()
}

/// The order of a slice as tables, for the solver's billions of look-ups. Its sets are
/// [packed](super::placement::Placement::pack).
pub struct Ranking {
    /// Every set, in order.
    pub sets: Vec<u32>,
    /// For the high points of a set, how many sets have lower ones.
    high: Vec<u32>,
    /// For its low points, how many lower choices there are of as many points.
    low: Vec<u16>,
}

impl Ranking {
    pub fn new(villagers: u8) -> Self {
        let (mut lows, mut low) = (vec![Vec::new(); HALF as usize + 1], Vec::new());
        for points in 0..1u32 << HALF {
            let peers = &mut lows[points.count_ones() as usize];
            low.push(peers.len() as u16);
            peers.push(points);
        }
        let (mut sets, mut high) = (Vec::new(), Vec::new());
        for points in 0..1u32 << HALF {
            high.push(sets.len() as u32);
            let wanted = u32::from(villagers).wrapping_sub(points.count_ones());
            sets.extend(
                lows.get(wanted as usize).into_iter().flatten().map(|low| points << HALF | low),
            );
        }
        Self { sets, high, low }
    }

    #[inline]
    pub fn rank(&self, set: u32) -> u32 {
        self.high[(set >> HALF) as usize] + u32::from(self.low[set as usize % (1 << HALF)])
    }
}
