//! The transposition table.

use alloc::{vec, vec::Vec};

use crate::score::MOST_ESTIMATED;

const SLOTS: usize = 1 << 17;

/// What a search of one position found: its value lies in `lower..=upper`.
#[derive(Clone, Copy, Debug)]
pub struct Entry<M> {
    pub hash: u64,
    pub depth: u8,
    pub lower: i32,
    pub upper: i32,
    pub best: M,
}

impl<M> Entry<M> {
    /// Wins are stored by their distance from the position, and used by that from the root.
    fn shifted(self, plies: i32) -> Self {
        let shift = |value: i32| {
            if value.abs() > MOST_ESTIMATED { value + value.signum() * plies } else { value }
        };
        Self { lower: shift(self.lower), upper: shift(self.upper), ..self }
    }
}

#[derive(Clone, Debug)]
pub struct Table<M>(Vec<Option<Entry<M>>>);

impl<M: Copy> Table<M> {
    pub fn new() -> Self {
        Self(vec![None; SLOTS])
    }

    /// The most slots that fit in `bytes`, as a power of two.
    pub fn within(bytes: usize) -> Self {
        let slots = (bytes / size_of::<Option<Entry<M>>>()).max(1);
        Self(vec![None; 1 << slots.ilog2()])
    }

    fn slot(&self, hash: u64) -> usize {
        hash as usize & (self.0.len() - 1)
    }

    pub fn clear(&mut self) {
        self.0.fill(None);
    }

    pub fn get(&self, hash: u64, ply: i32) -> Option<Entry<M>> {
        let entry = self.0[self.slot(hash)].filter(|entry| entry.hash == hash)?;
        Some(entry.shifted(-ply))
    }

    pub fn put(&mut self, entry: Entry<M>, ply: i32) {
        let slot = self.slot(entry.hash);
        self.0[slot] = Some(entry.shifted(ply));
    }
}
