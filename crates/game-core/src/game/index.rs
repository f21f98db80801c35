//! Finding the latest ply whose position has a hash.

use alloc::{vec, vec::Vec};

/// Few, since a tree or a server may keep many short games.
const FIRST_SLOTS: usize = 32;

/// A hash table with linear probing. Plies leave it in the reverse order of their coming, so a
/// slot can simply be given its former content again.
#[derive(Clone, Debug)]
pub(super) struct Index {
    /// For each ply, its hash and the latest earlier ply with the same.
    plies: Vec<(u64, Link)>,
    /// Their number is a power of two, and at least half are empty.
    slots: Vec<Link>,
    taken_slots: usize,
}

/// A ply's number plus one, or 0 for none.
type Link = usize;

impl Index {
    pub fn new() -> Self {
        Self { plies: Vec::new(), slots: vec![0; FIRST_SLOTS], taken_slots: 0 }
    }

    /// Forgets every ply, and keeps the room that they took.
    pub fn clear(&mut self) {
        self.plies.clear();
        self.slots.fill(0);
        self.taken_slots = 0;
    }

    /// The plies with this hash, the latest first.
    #[inline]
    pub fn plies_with(&self, hash: u64) -> impl Iterator<Item = usize> {
        let latest = self.slots[self.slot_of(hash)].checked_sub(1);
        core::iter::successors(latest, |&ply| self.plies[ply].1.checked_sub(1))
    }

    #[inline]
    pub fn push(&mut self, hash: u64) {
        if 2 * self.taken_slots == self.slots.len() {
            self.grow();
        }
        let slot = self.slot_of(hash);
        self.taken_slots += usize::from(self.slots[slot] == 0);
        self.plies.push((hash, self.slots[slot]));
        self.slots[slot] = self.plies.len();
    }

    pub fn pop(&mut self) {
        if let Some(&(hash, earlier)) = self.plies.last() {
            let slot = self.slot_of(hash);
            self.slots[slot] = earlier;
            self.taken_slots -= usize::from(earlier == 0);
            self.plies.pop();
        }
    }

    /// The slot that holds `hash`, or the empty one that would.
    #[inline]
    fn slot_of(&self, hash: u64) -> usize {
        // The top bits of the product depend on all of the hash, even if a game mixes it poorly.
        let mixed = hash.wrapping_mul(0x9e37_79b9_7f4a_7c15);
        let mut slot = (mixed >> (64 - self.slots.len().trailing_zeros())) as usize;
        while self.slots[slot].checked_sub(1).is_some_and(|ply| self.plies[ply].0 != hash) {
            slot = (slot + 1) & (self.slots.len() - 1);
        }
        slot
    }

    #[cold]
    fn grow(&mut self) {
        self.slots = vec![0; 4 * self.slots.len()];
        for (ply, &(hash, _)) in self.plies.iter().enumerate() {
            let slot = self.slot_of(hash);
            self.slots[slot] = ply + 1;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Rng;

    #[test]
    fn it_finds_what_a_scan_finds_as_it_grows_and_shrinks() {
        let (mut index, mut hashes, mut rng) = (Index::new(), Vec::new(), Rng::new(1));
        let pool: Vec<_> = (0..700).map(|_| rng.next_u64()).collect();
        for step in 0..8000 {
            let pushes_in_four = if step < 4000 { 3 } else { 1 };
            if rng.below(4) < pushes_in_four {
                hashes.push(pool[rng.below(pool.len())]);
                index.push(hashes[hashes.len() - 1]);
            } else {
                hashes.pop();
                index.pop();
            }
            let sought = pool[rng.below(pool.len())];
            let scanned = (0..hashes.len()).rev().filter(|&ply| hashes[ply] == sought);
            assert!(index.plies_with(sought).eq(scanned), "at step {step}");
        }
    }
}
