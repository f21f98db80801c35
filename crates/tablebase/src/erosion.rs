//! Finding where a side can hold out for ever, when some of its replies may not recur.
//!
//! The attacker's turns start in the lowest tier that they might have. Even rounds review the
//! defender's turns, and raise the turns before them as far as the best reply needs. Odd rounds
//! pass the news of those that rose on to their parents. So no round both marks a cell and clears
//! it, and its tasks may run in any order.

use std::{
    ops::Range,
    sync::atomic::{AtomicU8, Ordering::Relaxed},
};

use crate::solver::{Found, News, Solver, Task, Work};
use crate::{Error, Material, Table, Tables, Value, table::Codes};

/// Marks a cell whose index is on the agenda.
const QUEUED: u8 = 1 << 7;

/// A defence with *suspect* replies, such as checks that might become perpetual. Each must lead to
/// a lower tier and no reply to a higher one, so that a suspect reply never repeats a position.
///
/// The attacker's turns come first, and only they are stored: tier `t` as `Value::Loss(2 * t)`,
/// and [`Tiers::OUT`] as a draw. The table has no totals.
pub trait Erosion<M: Material>: Send + Sync + 'static {
    /// The lowest tier that one of the attacker's turns might have.
    fn first_tier(&self, index: u32, exits: &Tables<M>) -> Result<u8, Error>;

    /// For one of the defender's turns, adds the parents that may rise, each with the tier that the
    /// best reply to its move needs.
    fn review(
        &self,
        index: u32,
        tiers: &Tiers,
        exits: &Tables<M>,
        needs: &mut Vec<(u32, u8)>,
    ) -> Result<(), Error>;

    /// Adds the defender's turns that one of the attacker's leads to, within this material.
    fn children(&self, index: u32, children: &mut Vec<u32>);

    /// Adds those that lead to it.
    fn parents(&self, index: u32, parents: &mut Vec<u32>);
}

/// The tiers of an [`Erosion`] so far.
#[derive(Debug)]
pub struct Tiers(Vec<AtomicU8>);

impl Tiers {
    /// The tier of a position that the defender wins. It may not rise.
    pub const WON: u8 = 0;
    /// That of one that the defender is not known to hold.
    pub const OUT: u8 = QUEUED - 1;

    /// The tier at an index.
    #[inline]
    pub fn get(&self, index: u32) -> u8 {
        self.cell(index).load(Relaxed) % QUEUED
    }

    /// The same, if it may still rise.
    #[inline]
    pub fn open(&self, index: u32) -> Option<u8> {
        Some(self.get(index)).filter(|tier| !matches!(*tier, Self::WON | Self::OUT))
    }

    #[inline]
    fn cell(&self, index: u32) -> &AtomicU8 {
        &self.0[index as usize]
    }

    /// Raises an index to a tier, and says whether that puts it on the agenda.
    #[inline]
    fn raise(&self, index: u32, tier: u8) -> bool {
        let raised = |cell| (cell % QUEUED < tier).then_some(tier | QUEUED);
        self.cell(index).fetch_update(Relaxed, Relaxed, raised).is_ok_and(|cell| cell < QUEUED)
    }

    /// Puts the defender's turns on a round's agenda, and empties their list. Two threads may both
    /// add one, which only costs time.
    fn queue(&self, indices: &mut Vec<u32>, round: u16, found: &mut Found) {
        for index in indices.drain(..) {
            if self.cell(index).load(Relaxed) < QUEUED {
                self.cell(index).store(QUEUED, Relaxed);
                found.push((round, News::at(index)));
            }
        }
    }
}

impl Solver {
    /// Finds the tiers of a defence, instead of distances.
    pub fn eroding<M: Material>(material: M, erosion: impl Erosion<M>, exits: Tables<M>) -> Self {
        let half = material.indices() as u32;
        let tiers = Tiers((0..2 * half).map(|_| AtomicU8::new(0)).collect());
        Self(Box::new(Eroder { erosion, exits, tiers, half }))
    }
}

struct Eroder<M, E> {
    erosion: E,
    exits: Tables<M>,
    tiers: Tiers,
    /// The first of the defender's turns.
    half: u32,
}

impl<M: Material, E: Erosion<M>> Eroder<M, E> {
    fn open(&self, indices: Range<u32>) -> Result<Found, Error> {
        let (mut found, mut children) = (Found::new(), Vec::new());
        for index in indices.start..indices.end.min(self.half) {
            self.tiers.cell(index).store(self.erosion.first_tier(index, &self.exits)?, Relaxed);
            if self.tiers.open(index).is_some() {
                self.erosion.children(index, &mut children);
                self.tiers.queue(&mut children, 0, &mut found);
            }
        }
        Ok(found)
    }

    fn spread(&self, round: u16, news: &[News]) -> Result<Found, Error> {
        let (mut found, mut parents, mut needs) = (Found::new(), Vec::new(), Vec::new());
        for index in news.iter().map(|news| news.index()) {
            self.tiers.cell(index).store(self.tiers.get(index), Relaxed);
            if index < self.half {
                self.erosion.parents(index, &mut parents);
                self.tiers.queue(&mut parents, round + 1, &mut found);
            } else {
                self.erosion.review(index, &self.tiers, &self.exits, &mut needs)?;
                let risen =
                    needs.drain(..).filter(|&(parent, tier)| self.tiers.raise(parent, tier));
                found.extend(risen.map(|(parent, _)| (round + 1, News::at(parent))));
            }
        }
        Ok(found)
    }
}

impl<M: Material, E: Erosion<M>> Work for Eroder<M, E> {
    fn run(&self, task: Task) -> Result<Found, Error> {
        match task {
            Task::Open(indices) => self.open(indices),
            Task::Tell(round, news) => self.spread(round, &news),
        }
    }

    fn finish(self: Box<Self>) -> Table {
        let values = (0..self.half).map(|index| match self.tiers.get(index) {
            Tiers::OUT => Value::Draw,
            tier => Value::Loss(2 * u16::from(tier)),
        });
        let codes = Codes::Narrow(values.map(|value| value.to_code() as u8).collect());
        Table { totals: Default::default(), codes }
    }
}
