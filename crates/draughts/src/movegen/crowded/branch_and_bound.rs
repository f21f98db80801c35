//! A search for the best captures that visits few of the others.
//!
//! Its goal is the highest rank that seems possible, and is lowered until a capture reaches it.
//! It does not go on from where it has been with the same pieces taken, nor where the
//! [bound](super::bound) shows nothing but lower ranks and moves that it knows.

use hashbrown::HashMap;
use smallvec::SmallVec;

use super::best::Best;
use super::bound::Bounder;
use super::euler::Bound;
use crate::geometry::{Bits, Lines};
use crate::movegen::directions::{jumps, union};
use crate::movegen::jump::{Capturer, PartialCapture};
use crate::rules::Rank;

/// So few pieces are searched as they come.
const FEW: u32 = 10;

/// A piece's best captures, or none if they rank below `floor`. It gives up after so many states.
/// The priority must count pieces, in any order.
pub fn search<L: Lines>(
    capturer: Capturer<'_, L>,
    floor: Rank,
    limit: usize,
) -> Option<Best<L::Set>> {
    let (bounder, best) = (Bounder::new(capturer), Best { rank: Rank::MAX, ends: HashMap::new() });
    let mut search = Search { capturer, bounder, best, limit, seen: HashMap::new() };
    while search.best.ends.is_empty() && search.best.rank >= floor {
        search.best.rank = search.go_on(&capturer.start(), capturer.targets)?;
    }
    Some(search.best)
}

/// A capture under way, and what it may still take.
type State<Set> = (PartialCapture<Set>, Set);

/// The captures of one piece.
struct Search<'a, L: Lines> {
    capturer: Capturer<'a, L>,
    bounder: Bounder<'a, L>,
    /// Its rank is the goal, which no capture exceeds.
    best: Best<L::Set>,
    limit: usize,
    /// What [`go_on`](Self::go_on) gave, and under which goal.
    seen: HashMap<State<L::Set>, (Rank, Rank)>,
}

impl<L: Lines> Search<'_, L> {
    /// The goal if a capture that takes only `targets` reaches it from here, and else a rank that no
    /// such capture exceeds.
    fn go_on(&mut self, partial: &PartialCapture<L::Set>, targets: L::Set) -> Option<Rank> {
        if let Some(&(top, goal)) = self.seen.get(&(*partial, targets))
            && (top < self.best.rank || goal == self.best.rank)
        {
            return Some(top);
        }
        self.limit = self.limit.checked_sub(1)?;
        let bound = self.bounder.bound(partial, targets);
        let ceiling = bound.ceiling(&self.capturer, partial);
        let top = if ceiling < self.best.rank {
            ceiling
        } else if ceiling == self.best.rank && bound.missed == 1 && bound.reach.len() > FEW {
            // Once it is settled which one is spared, the bound is much sharper.
            let mut top = 0;
            for spared in bound.reach {
                top = top.max(self.go_on(partial, bound.reach.without(spared))?);
            }
            top
        } else {
            self.try_jumps(partial, bound)?
        };
        self.seen.insert((*partial, targets), (top, self.best.rank));
        Some(top)
    }

    fn try_jumps(
        &mut self,
        partial: &PartialCapture<L::Set>,
        bound: Bound<L::Set>,
    ) -> Option<Rank> {
        let victims = self.capturer.victims(partial).map(|victims| victims & bound.reach);
        let with_choices = |(victim, way)| {
            let next = self.capturer.jump(partial, victim, way);
            (union(self.capturer.victims(&next)).len(), next)
        };
        // Warnsdorff's rule finds a long capture soonest.
        let mut jumps = SmallVec::<[_; 16]>::from_iter(jumps::<L>(&victims).map(with_choices));
        jumps.sort_by_key(|&(choices, _)| choices);
        let mut top = 0;
        for (choices, next) in jumps {
            if self.knows_every_end(partial, bound) {
                return Some(self.best.rank);
            }
            let targets = bound.reach - next.captured;
            top = top.max(if choices == 0 {
                self.finish(&next)
            } else {
                self.go_on(&next, targets)?
            });
        }
        Some(top)
    }

    fn finish(&mut self, partial: &PartialCapture<L::Set>) -> Rank {
        let rank = self.capturer.rank(partial);
        if rank == self.best.rank {
            *self.best.ends.entry(partial.captured).or_default() |= partial.stops;
        }
        rank
    }

    /// Whether only taking all in reach would do, and every such move is known.
    fn knows_every_end(&self, partial: &PartialCapture<L::Set>, bound: Bound<L::Set>) -> bool {
        let known = || self.best.ends.get(&(partial.captured | bound.reach));
        bound.missed == 0 && known().is_some_and(|&known| (bound.ends - known).is_empty())
    }
}
