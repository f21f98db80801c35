//! A search for the longest captures that visits few of the others.
//!
//! It aims at the highest rank that seems possible, and lowers its aim until a capture reaches it.
//! It does not go on from where it has been with the same pieces taken, nor where the
//! [outlook](super::outlook) shows nothing but lower ranks and moves that it knows.

use hashbrown::HashMap;
use smallvec::SmallVec;

use super::outlook::{Outlook, Scout};
use super::search::jumps;
use super::thorough::Best;
use super::{Chase, Hunter, union};
use crate::geometry::{Bits, Lines};
use crate::variants::Rank;

/// So few pieces are searched as they come.
const FEW: u32 = 10;

/// A piece's best captures, or none if they rank below `floor`. It gives up after so many states.
/// The priority must count pieces, in any order.
pub fn search<L: Lines>(
    hunter: Hunter<'_, L>,
    floor: Rank,
    patience: usize,
) -> Option<Best<L::Set>> {
    let (scout, best) = (Scout::new(hunter), Best { rank: Rank::MAX, ends: HashMap::new() });
    let mut search = Search { hunter, scout, best, patience, seen: HashMap::new() };
    while search.best.ends.is_empty() && search.best.rank >= floor {
        search.best.rank = search.go_on(&hunter.start(), hunter.prey)?;
    }
    Some(search.best)
}

/// A capture under way, and what it may still take.
type State<Set> = (Chase<Set>, Set);

/// The captures of one piece.
struct Search<'a, L: Lines> {
    hunter: Hunter<'a, L>,
    scout: Scout<'a, L>,
    /// Its rank is the aim, which no capture exceeds.
    best: Best<L::Set>,
    patience: usize,
    /// What [`go_on`](Self::go_on) gave, and under which aim.
    seen: HashMap<State<L::Set>, (Rank, Rank)>,
}

impl<L: Lines> Search<'_, L> {
    /// The aim if a capture that takes only `prey` reaches it from here, and else a rank that no
    /// such capture exceeds.
    fn go_on(&mut self, chase: &Chase<L::Set>, prey: L::Set) -> Option<Rank> {
        if let Some(&(top, aim)) = self.seen.get(&(*chase, prey))
            && (top < self.best.rank || aim == self.best.rank)
        {
            return Some(top);
        }
        self.patience = self.patience.checked_sub(1)?;
        let outlook = self.scout.outlook(chase, prey);
        let ceiling = outlook.ceiling(&self.hunter, chase);
        let top = if ceiling < self.best.rank {
            ceiling
        } else if ceiling == self.best.rank && outlook.missed == 1 && outlook.reach.len() > FEW {
            // Once it is settled which one is spared, the outlook is much sharper.
            let mut top = 0;
            for spared in outlook.reach {
                top = top.max(self.go_on(chase, outlook.reach.without(spared))?);
            }
            top
        } else {
            self.try_jumps(chase, outlook)?
        };
        self.seen.insert((*chase, prey), (top, self.best.rank));
        Some(top)
    }

    fn try_jumps(&mut self, chase: &Chase<L::Set>, outlook: Outlook<L::Set>) -> Option<Rank> {
        let victims = self.hunter.victims(chase).map(|victims| victims & outlook.reach);
        let with_choices = |(victim, way)| {
            let next = self.hunter.jump(chase, victim, way);
            (union(self.hunter.victims(&next)).len(), next)
        };
        // Warnsdorff's rule finds a long capture soonest.
        let mut jumps = SmallVec::<[_; 16]>::from_iter(jumps::<L>(&victims).map(with_choices));
        jumps.sort_by_key(|&(choices, _)| choices);
        let mut top = 0;
        for (choices, next) in jumps {
            if self.knows_every_end(chase, outlook) {
                return Some(self.best.rank);
            }
            let prey = outlook.reach - next.captured;
            top = top.max(if choices == 0 { self.finish(&next) } else { self.go_on(&next, prey)? });
        }
        Some(top)
    }

    fn finish(&mut self, chase: &Chase<L::Set>) -> Rank {
        let rank = self.hunter.rank(chase);
        if rank == self.best.rank {
            *self.best.ends.entry(chase.captured).or_default() |= chase.stops;
        }
        rank
    }

    /// Whether only taking all in reach would do, and every such move is known.
    fn knows_every_end(&self, chase: &Chase<L::Set>, outlook: Outlook<L::Set>) -> bool {
        let known = || self.best.ends.get(&(chase.captured | outlook.reach));
        outlook.missed == 0 && known().is_some_and(|&known| (outlook.ends - known).is_empty())
    }
}
