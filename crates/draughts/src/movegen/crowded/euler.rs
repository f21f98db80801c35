//! Euler's bound on a capture during which nothing is lifted.
//!
//! Jumps are the edges of a graph. Each joins the free squares on one side of its victim with those
//! on the other, and sides that share a square make up one vertex. A capture leaves every vertex as
//! often as it enters it, but for the first and the last. So if the jumps over all victims leave
//! more vertices of odd degree than those two, some victim must be spared. Otherwise the odd vertex
//! is where the capture ends.

use smallvec::SmallVec;

use crate::geometry::Bits;

/// What a capture can take from now on.
#[derive(Clone, Copy)]
pub struct Bound<Set> {
    /// The pieces that it can reach.
    pub reach: Set,
    /// How many of those it must leave.
    pub missed: u32,
    /// Where it can end, if it takes them all.
    pub ends: Set,
}

/// A line over a victim, with the free squares on either side.
#[derive(Clone, Copy)]
pub struct Edge<Set> {
    pub victim: u8,
    pub sides: [Set; 2],
}

/// The bound of a piece on one of the squares `at`. The edges of one victim come together.
pub fn bound<Set: Bits>(edges: &[Edge<Set>], at: Set, targets: Set) -> Bound<Set> {
    let live = || edges.iter().filter(|edge| targets.contains(edge.victim));
    // Any other vertex is one square.
    let mut merged = Partition::default();
    merged.join(at);
    live()
        .flat_map(|edge| edge.sides)
        .filter(|side| side.has_many())
        .for_each(|it| merged.join(it));
    let mut joined = SmallVec::<[Edge<Set>; 48]>::new();
    for edge in live() {
        joined.push(Edge { sides: edge.sides.map(|side| merged.around(side)), ..*edge });
    }
    let start = merged.around(at);
    let reached = reached(start, &joined);

    // From here on, a vertex goes by its first square.
    let (mut reach, mut odd, mut toggled) = (Set::EMPTY, start.first(), Set::EMPTY);
    let (mut choices, mut flexible) = (Span::default(), Partition::default());
    for &Edge { victim, sides: [one, other] } in
        joined.iter().filter(|it| reached.intersects(it.sides[0]))
    {
        let toggles = one.first() ^ other.first();
        if reach.contains(victim) {
            // The victim may be taken along this edge in place of its first.
            choices.add(toggled ^ toggles);
            flexible.join(toggled ^ toggles);
        } else {
            (reach, odd, toggled) = (reach.with(victim), odd ^ toggles, toggles);
        }
    }
    let (last, mut ends) = (choices.reduce(odd), Set::EMPTY);
    for vertex in (last | flexible.around(last)).into_iter().map(Set::single) {
        ends |= merged.around(vertex).only_if(choices.reduce(vertex) == last);
    }
    let missed = (flexible.count_odd(odd) / 2).max(ends.is_empty().into());
    Bound { reach, missed, ends }
}

/// The squares of the vertices to which edges lead from the first.
fn reached<Set: Bits>(first: Set, edges: &[Edge<Set>]) -> Set {
    let (mut before, mut reached) = (Set::EMPTY, first);
    while reached != before {
        before = reached;
        for both in edges.iter().map(|edge| edge.sides[0] | edge.sides[1]) {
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
