//! What the search for captures does with its finds: lists them, or only counts them.

use core::hint::select_unpredictable;

use boardgeom::Set64;
use smallvec::SmallVec;

/// The moves of one piece that take the same pieces.
#[derive(Clone, Copy)]
pub struct Group {
    pub from: u8,
    pub captured: Set64,
    pub destinations: Set64,
}

impl Group {
    /// One or two pieces can be taken in one order only.
    #[inline(always)]
    fn may_have_other_routes(self) -> bool {
        self.captured.len() > 2
    }
}

/// Takes a group for each order in which its pieces can be taken. One piece's come together.
pub trait Found {
    fn add(&mut self, group: Group, must_take_most: bool);
}

/// The legal captures, each once.
#[derive(Default)]
pub struct Groups {
    groups: SmallVec<[Group; 32]>,
    most_taken: u32,
}

impl Groups {
    #[inline(always)]
    pub fn as_slice(&self) -> &[Group] {
        &self.groups
    }
}

impl Found for Groups {
    #[inline(always)]
    fn add(&mut self, group: Group, must_take_most: bool) {
        let taken = group.captured.len();
        if must_take_most && taken != self.most_taken {
            if taken < self.most_taken {
                return;
            }
            self.most_taken = taken;
            self.groups.clear();
        }
        if group.may_have_other_routes() {
            let mut own = self.groups.iter_mut().rev().take_while(|old| old.from == group.from);
            if let Some(old) = own.find(|old| old.captured == group.captured) {
                old.destinations |= group.destinations;
                return;
            }
        }
        self.groups.push(group);
    }
}

/// The number of legal captures, kept without a list and without a branch.
#[derive(Default)]
pub struct Count {
    moves: u32,
    most_taken: u32,
    /// The groups counted that could be another's second route.
    doubtful: u32,
}

impl Count {
    /// The number, unless a move may have been counted twice.
    #[inline(always)]
    pub fn moves(&self) -> Option<u32> {
        (self.doubtful < 2).then_some(self.moves)
    }
}

impl Found for Count {
    #[inline(always)]
    fn add(&mut self, group: Group, must_take_most: bool) {
        let taken = if must_take_most { group.captured.len() } else { 0 };
        let sum = |old, new| {
            select_unpredictable(taken > self.most_taken, 0, old)
                + select_unpredictable(taken < self.most_taken, 0, new)
        };
        *self = Self {
            moves: sum(self.moves, group.destinations.len()),
            doubtful: sum(self.doubtful, group.may_have_other_routes().into()),
            most_taken: self.most_taken.max(taken),
        };
    }
}
