//! Finding the latest ply whose position has a hash.

use alloc::{vec, vec::Vec};

/// Few, since a tree or a server may keep many short games.
const FIRST_BUCKETS: usize = 128;

/// A hash table with chaining. Plies leave it in the reverse order of their coming, so the one that
/// leaves is always at the head of its chain.
#[derive(Clone, Debug)]
pub(super) struct Index {
    /// For each ply, its hash and the latest earlier ply in its bucket.
    plies: Vec<(u64, Link)>,
    /// The latest ply in each. Their number is a power of two, and most are empty.
    buckets: Vec<Link>,
}

/// A ply's number plus one, or 0 for none.
type Link = u32;

impl Index {
    pub fn new() -> Self {
        Self { plies: Vec::new(), buckets: vec![0; FIRST_BUCKETS] }
    }

    /// Forgets every ply, and keeps the room that they took.
    pub fn clear(&mut self) {
        self.plies.clear();
        self.buckets.fill(0);
    }

    /// The plies with this hash, the latest first.
    #[inline]
    pub fn plies_with(&self, hash: u64) -> impl Iterator<Item = usize> {
        let follow = |link: Link| (link as usize).checked_sub(1);
        let latest = follow(self.buckets[self.bucket_of(hash)]);
        let chain = core::iter::successors(latest, move |&ply| follow(self.plies[ply].1));
        chain.filter(move |&ply| self.plies[ply].0 == hash)
    }

    #[inline]
    pub fn push(&mut self, hash: u64) {
        if 2 * self.plies.len() == self.buckets.len() {
            self.grow();
        }
        self.plies.push((hash, 0));
        self.link(self.plies.len() - 1);
    }

    pub fn pop(&mut self) {
        if let Some((hash, earlier)) = self.plies.pop() {
            let bucket = self.bucket_of(hash);
            self.buckets[bucket] = earlier;
        }
    }

    #[inline]
    fn link(&mut self, ply: usize) {
        let bucket = self.bucket_of(self.plies[ply].0);
        let link = Link::try_from(ply + 1).expect("no memory holds four billion plies");
        self.plies[ply].1 = core::mem::replace(&mut self.buckets[bucket], link);
    }

    #[inline]
    fn bucket_of(&self, hash: u64) -> usize {
        // The top bits of the product depend on all of the hash, even if a game mixes it poorly.
        let mixed = hash.wrapping_mul(0x9e37_79b9_7f4a_7c15);
        (mixed >> (64 - self.buckets.len().trailing_zeros())) as usize
    }

    #[cold]
    fn grow(&mut self) {
        self.buckets = vec![0; 4 * self.buckets.len()];
        (0..self.plies.len()).for_each(|ply| self.link(ply));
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
