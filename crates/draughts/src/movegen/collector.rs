//! What the search does with the captures that it finds: lists them, or only counts them.

use core::hint::select_unpredictable;

use smallvec::SmallVec;

use crate::geometry::Bits;
use crate::rules::Rank;

/// The captures that a search of every order may find before it gives up.
const MOST_SEEN: u32 = 256;

/// The moves of one piece that take the same pieces.
#[derive(Clone, Copy)]
pub struct CaptureGroup<Set> {
    pub from: u8,
    pub captured: Set,
    pub destinations: Set,
}

/// Takes a group for each order in which its pieces can be taken. One piece's come together.
pub trait Collector<Set> {
    /// `is_sole_order` says that the group's pieces can be taken in no other.
    fn add(&mut self, group: CaptureGroup<Set>, rank: Rank, is_sole_order: bool);

    /// Whether so many have come that the search should leave the rest to the [crowded](super::crowded) one.
    fn is_over_limit(&self) -> bool;
}

/// The legal captures, each once.
#[derive(Default)]
pub struct CaptureList<Set> {
    groups: SmallVec<[CaptureGroup<Set>; 32]>,
    best: Rank,
    seen: u32,
}

impl<Set> CaptureList<Set> {
    #[inline(always)]
    pub fn as_slice(&self) -> &[CaptureGroup<Set>] {
        &self.groups
    }

    /// The rank of the groups so far.
    pub fn best(&self) -> Rank {
        self.best
    }
}

impl<Set: Bits> Collector<Set> for CaptureList<Set> {
    #[inline(always)]
    fn add(&mut self, group: CaptureGroup<Set>, rank: Rank, is_sole_order: bool) {
        self.seen += 1;
        if rank != self.best {
            if rank < self.best {
                return;
            }
            self.best = rank;
            self.groups.clear();
        }
        if !is_sole_order {
            let mut own = self.groups.iter_mut().rev().take_while(|old| old.from == group.from);
            if let Some(old) = own.find(|old| old.captured == group.captured) {
                old.destinations |= group.destinations;
                return;
            }
        }
        self.groups.push(group);
    }

    #[inline(always)]
    fn is_over_limit(&self) -> bool {
        self.seen > MOST_SEEN
    }
}

/// The number of legal captures, kept without a list and without a branch.
#[derive(Default)]
pub struct CaptureCount {
    moves: u32,
    best: Rank,
    /// The groups counted that could be another's second route.
    possible_duplicates: u32,
    seen: u32,
}

impl CaptureCount {
    /// The number, unless a move may have been counted twice, or missed.
    #[inline(always)]
    pub fn moves(&self) -> Option<u32> {
        (self.possible_duplicates < 2 && self.seen <= MOST_SEEN).then_some(self.moves)
    }
}

impl<Set: Bits> Collector<Set> for CaptureCount {
    #[inline(always)]
    fn add(&mut self, group: CaptureGroup<Set>, rank: Rank, is_sole_order: bool) {
        let sum = |old, new| {
            select_unpredictable(rank > self.best, 0, old)
                + select_unpredictable(rank < self.best, 0, new)
        };
        *self = Self {
            moves: sum(self.moves, group.destinations.len()),
            possible_duplicates: sum(self.possible_duplicates, (!is_sole_order).into()),
            best: self.best.max(rank),
            seen: self.seen + 1,
        };
    }

    #[inline(always)]
    fn is_over_limit(&self) -> bool {
        self.seen > MOST_SEEN
    }
}
