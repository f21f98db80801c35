//! The positions with one number of villagers, and the moves between them.

use alloc::vec::Vec;

use boardgeom::Set32;

use super::index::{Ranking, slice_len};
use super::placement::{JackalMove, PLACEMENT_COUNT, PLACEMENTS, Placement};

/// A position in a layer, with either side to move.
#[derive(Clone, Copy)]
pub struct Node {
    pub placement: &'static Placement,
    /// The villagers, [packed](Placement::pack).
    packed: u32,
}

/// The two ends of a step.
#[derive(Clone, Copy)]
pub struct Step {
    pub from: Set32,
    pub to: Set32,
}

impl Node {
    #[inline]
    pub fn villagers(self) -> Set32 {
        self.placement.unpack(self.packed)
    }

    /// The position after each step of a villager, and so also before each.
    #[inline]
    pub fn villager_steps(self) -> impl ExactSizeIterator<Item = Self> {
        self.placement.villager_steps(self.packed).map(move |packed| Self { packed, ..self })
    }

    /// The villager's step that leads to `next`.
    #[inline]
    pub fn step_to(self, next: Self) -> Step {
        let (before, after) = (self.villagers(), next.villagers());
        Step { from: before - after, to: after - before }
    }

    #[inline]
    pub fn after(self, villagers_step: Step) -> Self {
        let ends = self.placement.pack(villagers_step.from | villagers_step.to);
        Self { packed: self.packed ^ ends, ..self }
    }

    #[inline]
    pub fn jackal_steps(self) -> impl Iterator<Item = &'static JackalMove> {
        let villagers = self.villagers();
        self.placement.steps.iter().filter(move |step| !villagers.intersects(step.to))
    }

    /// The jackals' steps that can have led here.
    #[inline]
    pub fn arrivals(self) -> impl Iterator<Item = &'static JackalMove> {
        let villagers = self.villagers();
        self.placement.arrivals.iter().filter(move |step| !villagers.intersects(step.from))
    }

    #[inline]
    pub fn captures(self) -> impl Iterator<Item = &'static JackalMove> {
        let villagers = self.villagers();
        self.placement.captures.iter().filter(move |capture| capture.captures_one_of(villagers))
    }
}

/// The order of a layer's positions for one side to move.
pub struct Layer {
    slice_len: u32,
    ranking: Ranking,
    placements: &'static [Placement],
}

impl Layer {
    pub fn new(villagers: u8) -> Self {
        let ranking = Ranking::new(villagers);
        Self { slice_len: slice_len(villagers), ranking, placements: &PLACEMENTS }
    }

    #[inline]
    pub fn len(&self) -> u32 {
        PLACEMENT_COUNT * self.slice_len
    }

    /// The position at an index of either side.
    #[inline]
    pub fn node(&self, index: u32) -> Node {
        let (slice, rank) = (index / self.slice_len, index % self.slice_len);
        let placement = &self.placements[(slice % PLACEMENT_COUNT) as usize];
        Node { placement, packed: self.ranking.sets[rank as usize] }
    }

    #[inline]
    pub fn index(&self, node: Node) -> u32 {
        node.placement.number * self.slice_len + self.ranking.rank(node.packed)
    }

    /// The position at the other end of a jackal's move.
    #[inline]
    pub fn across(&self, node: Node, mv: &JackalMove) -> Node {
        let placement = &self.placements[mv.other];
        Node { placement, packed: placement.pack(mv.map.apply(node.villagers() - mv.to)) }
    }

    /// Adds the index before each villager's step that leads to `node`, counting from `start`.
    #[inline]
    pub fn before_villagers(&self, node: Node, start: u32, parents: &mut Vec<u32>) {
        parents.extend(node.villager_steps().map(|parent| start + self.index(parent)));
    }

    /// The same for the jackals' steps that `is_wanted`.
    #[inline]
    pub fn before_jackals(
        &self,
        node: Node,
        start: u32,
        is_wanted: impl Fn(Step) -> bool,
        parents: &mut Vec<u32>,
    ) {
        let villagers = node.villagers();
        // A branch on whether the origin is free would be mispredicted half the time.
        for arrival in &node.placement.arrivals {
            let is_parent = !villagers.intersects(arrival.from) && is_wanted(arrival.step());
            parents.push(start + self.index(self.across(node, arrival)));
            parents.truncate(parents.len() - usize::from(!is_parent));
        }
    }
}
