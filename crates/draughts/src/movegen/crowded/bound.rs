//! Upper bounds on what a capture can still take. They may be too high, but never too low.

use smallvec::SmallVec;

use super::euler::{self, Bound, Edge};
use crate::geometry::{Bits, Bitwise, Lines, opposite};
use crate::movegen::directions::union;
use crate::movegen::jump::{Capturer, PartialCapture};
use crate::rules::{Lifting, Rank};

impl<Set: Bits> Bound<Set> {
    /// The highest rank that the capture can have.
    pub fn ceiling<L: Lines<Set = Set>>(
        self,
        capturer: &Capturer<'_, L>,
        partial: &PartialCapture<Set>,
    ) -> Rank {
        let mut score = capturer.score(partial.captured | self.reach, u32::MAX);
        score.pieces -= self.missed;
        score.kings -= self.missed.saturating_sub((self.reach - capturer.kings).len());
        capturer.movement.priority.rank(score)
    }
}

/// Gives the bounds of one piece.
pub struct Bounder<'a, L: Lines> {
    capturer: Capturer<'a, L>,
    /// Every jump that there is, unless lifted pieces open new ones.
    edges: Option<SmallVec<[Edge<L::Set>; 48]>>,
}

impl<'a, L: Lines> Bounder<'a, L> {
    pub fn new(capturer: Capturer<'a, L>) -> Self {
        let (movement, empty) = (capturer.movement, capturer.empty);
        let may_be_king = capturer.start().is_king || movement.crowns_in_passing;
        let flies = may_be_king && movement.kings.fly();
        let edge = |victim, axis: usize| {
            let side =
                |way| L::sight_of_all(L::Set::single(victim), way, empty.only_if(flies)) & empty;
            Edge { victim, sides: [side(2 * axis), side(2 * axis + 1)] }
        };
        let edges = capturer
            .targets
            .into_iter()
            .flat_map(|it| (0..L::AXES).map(move |axis| edge(it, axis)));
        let edges = edges.filter(|edge| edge.sides.iter().all(|side| side.any()));
        let is_fixed = !flies || movement.lifting == Lifting::AtEnd;
        Self { capturer, edges: is_fixed.then(|| edges.collect()) }
    }

    pub fn edges(&self) -> Option<&[Edge<L::Set>]> {
        self.edges.as_deref()
    }

    /// The bound if only `targets` is taken from now on.
    pub fn bound(&self, partial: &PartialCapture<L::Set>, targets: L::Set) -> Bound<L::Set> {
        match &self.edges {
            Some(edges) => euler::bound(edges, partial.at, targets),
            None => self.bound_while_lifting(partial, targets),
        }
    }

    /// Whether the capture may yet take all of `targets`, and end on `goal`.
    pub fn may_take_all(
        &self,
        partial: &PartialCapture<L::Set>,
        targets: L::Set,
        goal: u8,
    ) -> bool {
        let Bound { reach, missed, ends } = self.bound(partial, targets);
        reach == targets && missed == 0 && ends.contains(goal)
    }

    /// Lets each piece in reach be both there and lifted, until no more come in reach.
    fn bound_while_lifting(
        &self,
        partial: &PartialCapture<L::Set>,
        targets: L::Set,
    ) -> Bound<L::Set> {
        let turns_back = self.capturer.movement.lifting == Lifting::AtOnce;
        let (mut reach, mut landings) = (L::Set::EMPTY, [L::Set::EMPTY; 8]);
        loop {
            let before = (reach, landings);
            for way in 0..L::DIRECTIONS {
                let clear = self.capturer.clear(partial.captured | reach);
                let mut takeoffs = partial.at.only_if(partial.ways >> way & 1 == 1);
                for last in (0..L::DIRECTIONS).filter(|&last| turns_back || last != opposite(way)) {
                    takeoffs |= landings[last];
                }
                let victims =
                    L::sight_of_all(takeoffs, way, clear) & targets & L::step_back(clear, way);
                landings[way] = L::sight_of_all(victims, way, clear) & clear;
                reach |= victims;
            }
            if before == (reach, landings) {
                return Bound { reach, missed: 0, ends: union(landings) };
            }
        }
    }
}
