//! Euler's bound on a capture during which nothing is lifted.
//!
//! A jump links the free squares on one side of its victim with those on the other. Sides that
//! share a square make up a *room*. A capture leaves every room as often as it enters it, but for
//! the first and the last. So if the jumps of all victims leave more rooms odd than those two, some
//! victim must be spared; and else the odd one is where the capture ends.

use smallvec::SmallVec;

use super::outlook::Outlook;
use crate::geometry::Bits;

/// A line over a victim, with the free squares on either side.
#[derive(Clone, Copy)]
pub struct Link<Set> {
    pub victim: u8,
    pub sides: [Set; 2],
}

/// The outlook of a piece on one of the squares `at`. The links of one victim come together.
pub fn outlook<Set: Bits>(links: &[Link<Set>], at: Set, prey: Set) -> Outlook<Set> {
    let live = || links.iter().filter(|link| prey.contains(link.victim));
    // Any other room is one square.
    let mut halls = Partition::default();
    halls.join(at);
    live().flat_map(|link| link.sides).filter(|side| side.has_many()).for_each(|it| halls.join(it));
    let mut doors = SmallVec::<[Link<Set>; 48]>::new();
    for link in live() {
        doors.push(Link { sides: link.sides.map(|side| halls.around(side)), ..*link });
    }
    let start = halls.around(at);
    let reached = reached(start, &doors);

    // From here on, a room goes by its first square.
    let (mut reach, mut odd, mut toggled) = (Set::EMPTY, start.first(), Set::EMPTY);
    let (mut choices, mut flexible) = (Span::default(), Partition::default());
    for &Link { victim, sides: [one, other] } in
        doors.iter().filter(|it| reached.intersects(it.sides[0]))
    {
        let toggles = one.first() ^ other.first();
        if reach.contains(victim) {
            // The victim may be taken along this link in place of its first.
            choices.add(toggled ^ toggles);
            flexible.join(toggled ^ toggles);
        } else {
            (reach, odd, toggled) = (reach.with(victim), odd ^ toggles, toggles);
        }
    }
    let (last, mut ends) = (choices.reduce(odd), Set::EMPTY);
    for room in (last | flexible.around(last)).into_iter().map(Set::single) {
        ends |= halls.around(room).only_if(choices.reduce(room) == last);
    }
    let missed = (flexible.count_odd(odd) / 2).max(ends.is_empty().into());
    Outlook { reach, missed, ends }
}

/// The squares of the rooms to which doors lead from the first.
fn reached<Set: Bits>(first: Set, doors: &[Link<Set>]) -> Set {
    let (mut before, mut reached) = (Set::EMPTY, first);
    while reached != before {
        before = reached;
        for both in doors.iter().map(|door| door.sides[0] | door.sides[1]) {
            reached |= both.only_if(both.intersects(reached));
        }
    }
    reached
}

/// Disjoint sets.
#[derive(Default)]
struct Partition<Set>(SmallVec<[Set; 32]>);

impl<Set: Bits> Partition<Set> {
    /// Adds a set, as one with all that it meets.
    #[inline]
    fn join(&mut self, set: Set) {
        let (mut joined, mut kept, parts) = (set, 0, &mut self.0[..]);
        for index in 0..parts.len() {
            let (part, meets) = (parts[index], parts[index].intersects(set));
            joined |= part.only_if(meets);
            parts[kept] = part;
            kept += usize::from(!meets);
        }
        self.0.truncate(kept);
        self.0.push(joined);
    }

    /// A set with the parts that it meets.
    #[inline]
    fn around(&self, set: Set) -> Set {
        self.0.iter().fold(set, |found, &part| found | part.only_if(part.intersects(set)))
    }

    /// How many parts have an odd number of `points`. A point outside them all is a part too.
    fn count_odd(&self, points: Set) -> u32 {
        let outside = self.0.iter().fold(points, |rest, &part| rest - part);
        outside.len() + self.0.iter().map(|&part| (points & part).len() % 2).sum::<u32>()
    }
}

/// All that some sets add up to, where adding is `^`. Each of the basis has a first point that the
/// later ones lack.
#[derive(Default)]
struct Span<Set>(SmallVec<[Set; 32]>);

impl<Set: Bits> Span<Set> {
    fn add(&mut self, set: Set) {
        let new = self.reduce(set);
        self.0.extend(new.any().then_some(new));
    }

    /// The same for any two sets that differ by a sum.
    #[inline]
    fn reduce(&self, set: Set) -> Set {
        self.0.iter().fold(set, |set, &base| set ^ base.only_if(set.intersects(base.first())))
    }
}
