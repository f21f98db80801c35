//! Where a position stands in its layer: the positions with one number of villagers.
//!
//! A layer has a slice for each placement. In a slice, the villagers' sets ascend as numbers.

use boardgeom::{PointSet, Set32};

use crate::placement::{PLACEMENTS, locate};

const FREE_POINTS: u32 = 22;
const LOW_BITS: u32 = 13;
const HIGH_BITS: u32 = 12;

fn choose(from: u32, count: u32) -> usize {
    (0..count)
        .fold(1, |ways, taken| ways * from.saturating_sub(taken) as usize / (taken as usize + 1))
}

pub fn slice_len(villagers: u8) -> usize {
    choose(FREE_POINTS, villagers.into())
}

pub fn layer_len(villagers: u8) -> usize {
    PLACEMENTS.len() * slice_len(villagers)
}

/// The index of a position with three jackals.
pub fn index_of(jackals: Set32, villagers: Set32) -> usize {
    let (placement, map) = locate(jackals);
    let free = PLACEMENTS[placement].free();
    let lower_sets = map.apply(villagers).iter().zip(1..).map(|(point, count)| {
        let free_below = free & PointSet((1 << point) - 1);
        choose(free_below.len(), count)
    });
    placement * slice_len(villagers.len() as u8) + lower_sets.sum::<usize>()
}

/// The order of one slice as two tables, for the solver's billions of look-ups.
pub struct Ranking {
    /// For the high points of a set, how many sets have lower ones.
    high: [u32; 1 << HIGH_BITS],
    /// For its low points, how many lower choices there are of as many points.
    low: [u16; 1 << LOW_BITS],
    /// The choices of low points, by their number.
    lows: [Vec<u16>; LOW_BITS as usize + 1],
    free: Set32,
    villagers: u32,
}

impl Ranking {
    pub fn new(free: Set32, villagers: u8) -> Self {
        let (high, low, lows) = ([0; _], [0; _], Default::default());
        let mut ranking = Self { high, low, lows, free, villagers: villagers.into() };
        for low in (0..1u16 << LOW_BITS).filter(|&low| u32::from(low) & !free.0 == 0) {
            let peers = &mut ranking.lows[low.count_ones() as usize];
            ranking.low[usize::from(low)] = peers.len() as u16;
            peers.push(low);
        }
        let mut below = 0;
        for high in 0..1 << HIGH_BITS {
            ranking.high[high as usize] = below;
            below += ranking.lows_beside(high).len() as u32;
        }
        ranking
    }

    #[inline]
    pub fn rank(&self, villagers: Set32) -> usize {
        let (high, low) = (villagers.0 as usize >> LOW_BITS, villagers.0 as usize);
        self.high[high % self.high.len()] as usize + usize::from(self.low[low % self.low.len()])
    }

    /// Every set of villagers, in order.
    pub fn sets(&self) -> Vec<Set32> {
        let mut sets = Vec::with_capacity(slice_len(self.villagers as u8));
        for high in 0..1 << HIGH_BITS {
            let lows = self.lows_beside(high).iter();
            sets.extend(lows.map(|&low| PointSet(high << LOW_BITS | u32::from(low))));
        }
        sets
    }

    fn lows_beside(&self, high: u32) -> &[u16] {
        let is_free = PointSet(high << LOW_BITS).is_subset(self.free);
        let wanted = self.villagers.checked_sub(high.count_ones()).filter(|_| is_free);
        wanted.and_then(|wanted| self.lows.get(wanted as usize)).map_or(&[], Vec::as_slice)
    }
}
