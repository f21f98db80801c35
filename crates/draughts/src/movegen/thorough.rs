//! The search for captures in a crowded position.

use hashbrown::HashMap;

use super::found::{Found, Group, Groups};
use super::search::jumps;
use super::{Chase, Generator, Hunter, Spec, union};
use crate::geometry::{Bits, Lines};
use crate::variants::Rank;

impl<L: Lines, S: Spec<Lines = L>> Generator<S> {
    #[cold]
    pub(super) fn search_thoroughly(self) -> Groups<L::Set> {
        let mut groups = Groups::default();
        for hunter in self.hunters() {
            let mut search =
                Search { hunter, best: groups.best(), seen: HashMap::new(), ends: HashMap::new() };
            search.go_on(hunter.start());
            for (captured, destinations) in search.ends {
                groups.add(Group { from: hunter.from, captured, destinations }, search.best, true);
            }
        }
        groups
    }
}

struct Search<L: Lines> {
    hunter: Hunter<'static, L>,
    best: Rank,
    seen: HashMap<Chase<L::Set>, ()>,
    ends: HashMap<L::Set, L::Set>,
}

impl<L: Lines> Search<L> {
    fn go_on(&mut self, chase: Chase<L::Set>) {
        if self.seen.insert(chase, ()).is_some() {
            return;
        }
        let victims = self.hunter.victims(&chase);
        if union(victims).is_empty() && chase.captured.any() {
            let rank = self.hunter.rank(&chase);
            if rank > self.best {
                self.best = rank;
                self.ends.clear()
            }
            if rank == self.best {
                *self.ends.entry(chase.captured).or_default() |= chase.stops
            }
        }
        for (victim, way) in jumps::<L>(&victims) {
            self.go_on(self.hunter.jump(&chase, victim, way));
        }
    }
}
