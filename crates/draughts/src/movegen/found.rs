//! What the search for captures does with its finds: lists them, or only counts them.

use core::hint::select_unpredictable;

use smallvec::SmallVec;

use crate::geometry::Bits;
use crate::variants::Rank;

/// The finds that a search of every order may make.
const PATIENCE: u32 = 256;

/// The moves of one piece that take the same pieces.
#[derive(Clone, Copy)]
pub struct Group<Set> {
    pub from: u8,
    pub captured: Set,
    pub destinations: Set,
}

/// Takes a group for each order in which its pieces can be taken. One piece's come together.
pub trait Found<Set> {
    /// `is_sole_order` says that the group's pieces can be taken in no other.
    fn add(&mut self, group: Group<Set>, rank: Rank, is_sole_order: bool);

    /// Whether so many have come that the search should leave the rest to the thorough one.
    fn is_swamped(&self) -> bool;
}

/// The legal captures, each once.
#[derive(Default)]
pub struct Groups<Set> {
    groups: SmallVec<[Group<Set>; 32]>,
    best: Rank,
    finds: u32,
}

impl<Set> Groups<Set> {
    #[inline(always)]
    pub fn as_slice(&self) -> &[Group<Set>] {
        &self.groups
    }

    /// The rank of the groups so far.
    pub fn best(&self) -> Rank {
        self.best
    }
}

impl<Set: Bits> Found<Set> for Groups<Set> {
    #[inline(always)]
    fn add(&mut self, group: Group<Set>, rank: Rank, is_sole_order: bool) {
        self.finds += 1;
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
    fn is_swamped(&self) -> bool {
        self.finds > PATIENCE
    }
}

/// The number of legal captures, kept without a list and without a branch.
#[derive(Default)]
pub struct Count {
    moves: u32,
    best: Rank,
    /// The groups counted that could be another's second route.
    doubtful: u32,
    finds: u32,
}

impl Count {
    /// The number, unless a move may have been counted twice, or missed.
    #[inline(always)]
    pub fn moves(&self) -> Option<u32> {
        (self.doubtful < 2 && self.finds <= PATIENCE).then_some(self.moves)
    }
}

impl<Set: Bits> Found<Set> for Count {
    #[inline(always)]
    fn add(&mut self, group: Group<Set>, rank: Rank, is_sole_order: bool) {
        let sum = |old, new| {
            select_unpredictable(rank > self.best, 0, old)
                + select_unpredictable(rank < self.best, 0, new)
        };
        *self = Self {
            moves: sum(self.moves, group.destinations.len()),
            doubtful: sum(self.doubtful, (!is_sole_order).into()),
            best: self.best.max(rank),
            finds: self.finds + 1,
        };
    }

    #[inline(always)]
    fn is_swamped(&self) -> bool {
        self.finds > PATIENCE
    }
}
