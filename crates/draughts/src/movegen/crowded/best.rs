//! What each of the searches gives.

use hashbrown::HashMap;

use crate::geometry::Bits;
use crate::rules::Rank;

/// A piece's captures of its highest rank.
#[derive(Default)]
pub struct Best<Set> {
    pub rank: Rank,
    /// The destinations, by the pieces taken.
    pub ends: HashMap<Set, Set>,
}

impl<Set: Bits> Best<Set> {
    pub fn add(&mut self, rank: Rank, captured: Set, destinations: Set) {
        if rank > self.rank {
            self.rank = rank;
            self.ends.clear();
        }
        if rank == self.rank {
            *self.ends.entry(captured).or_default() |= destinations;
        }
    }
}
