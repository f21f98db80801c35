//! Finding where a side can hold out for ever, when some of its replies may not recur.
//!
//! The positions start in the lowest tier that they might have, and rise until each agrees with
//! those that it leads to. Even rounds review the attacker's turns. Odd rounds pass the news of
//! those that rose through the defender's turns. So the order of a round's tasks does not matter.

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

    /// The tier that it needs, given those of the others. It may not be below its present one.
    fn tier(&self, index: u32, tiers: &Tiers, exits: &Tables<M>) -> Result<u8, Error>;

    /// Adds the position before each move of this material that leads to `index`.
    fn parents(&self, index: u32, parents: &mut Vec<u32>);
}

/// The tiers of an [`Erosion`] so far.
#[derive(Debug)]
pub struct Tiers(Vec<AtomicU8>);

impl Tiers {
    /// The tier of a position that the defender wins. It never rises.
    pub const WON: u8 = 0;
    /// That of one that the defender is not known to hold.
    pub const OUT: u8 = QUEUED - 1;

    /// The tier at an index.
    #[inline]
    pub fn get(&self, index: u32) -> u8 {
        self.0[index as usize].load(Relaxed) % QUEUED
    }

    /// Sets a tier, and takes its index off the agenda.
    #[inline]
    fn set(&self, index: u32, tier: u8) {
        self.0[index as usize].store(tier, Relaxed);
    }

    /// Whether an index is to be put on the agenda. Two threads may both be told so, which only
    /// costs time.
    #[inline]
    fn queue(&self, index: u32) -> bool {
        let cell = self.0[index as usize].load(Relaxed);
        let is_due = (Self::WON + 1..Self::OUT).contains(&cell);
        if is_due {
            self.0[index as usize].store(cell | QUEUED, Relaxed);
        }
        is_due
    }
}

impl Solver {
    /// Finds the tiers of a defence, instead of distances.
    pub fn eroding<M: Material>(material: M, erosion: impl Erosion<M>, exits: Tables<M>) -> Self {
        let half = material.indices() as u32;
        let tiers = Tiers((0..2 * half).map(|_| AtomicU8::new(Tiers::WON + 1)).collect());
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
        let mut found = Found::new();
        for index in indices.start..indices.end.min(self.half) {
            self.tiers.set(index, self.erosion.first_tier(index, &self.exits)?);
            found.extend(self.tiers.queue(index).then_some((0, News::at(index))));
        }
        Ok(found)
    }

    fn review(&self, round: u16, news: &[News]) -> Result<Found, Error> {
        let (mut found, mut parents) = (Found::new(), Vec::new());
        for index in news.iter().map(|news| news.index()) {
            let (before, is_stored) = (self.tiers.get(index), index < self.half);
            let tier = match is_stored {
                true => self.erosion.tier(index, &self.tiers, &self.exits)?,
                false => before,
            };
            self.tiers.set(index, tier);
            if tier > before || !is_stored {
                self.erosion.parents(index, &mut parents);
                let due = parents.drain(..).filter(|&parent| self.tiers.queue(parent));
                found.extend(due.map(|parent| (round + 1, News::at(parent))));
            }
        }
        Ok(found)
    }
}

impl<M: Material, E: Erosion<M>> Work for Eroder<M, E> {
    fn run(&self, task: Task) -> Result<Found, Error> {
        match task {
            Task::Open(indices) => self.open(indices),
            Task::Tell(round, news) => self.review(round, &news),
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
