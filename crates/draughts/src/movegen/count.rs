//! Counting moves without listing them.
//!
//! The rarer cases are functions of their own, which take the sets one by one so that they stay in
//! registers.

use core::hint::select_unpredictable;

use super::found::{Count, Groups};
use super::{ByDirection, Generator, Spec, each_direction, union};
use crate::geometry::{Bits, Layout, Lines, opposite};

impl<L: Lines, S: Spec<Lines = L>> Generator<S> {
    /// A man needs one jump more than this to cross its own track.
    const UNTANGLED_JUMPS: u32 = if L::AXES == 2 { 3 } else { 2 };

    #[inline(always)]
    pub fn count(self) -> u32 {
        match self.own_kings().is_empty() {
            true => self.count_beside(0),
            false => Self::count_with_kings(self.own, self.enemy, self.kings, self.spec),
        }
    }

    #[inline(never)]
    fn count_with_kings(own: L::Set, enemy: L::Set, kings: L::Set, spec: S) -> u32 {
        let generator = Self { spec, own, enemy, kings };
        match generator.king_steps_unless_capturing() {
            Some(steps) => generator.count_beside(steps),
            None => Self::count_by_search(own, enemy, kings, spec),
        }
    }

    #[inline(always)]
    fn king_steps_unless_capturing(self) -> Option<u32> {
        let (empty, mut steps) = (self.empty(), 0);
        // A full board has room for many kings. They block one another, so no two of them see one
        // square in one direction.
        if L::LAYOUT == Layout::Full && self.spec.movement().kings.fly() {
            let mut victims = L::Set::EMPTY;
            for way in 0..L::DIRECTIONS {
                let seen = L::sight_of_all(self.own_kings(), way, empty);
                victims |= seen & L::step_back(empty, way);
                steps += (seen & empty).len();
            }
            return (!victims.intersects(self.enemy)).then_some(steps);
        }
        for king in self.own_kings() {
            if self.king_can_capture(king) {
                return None;
            }
            steps += self.king_targets(king).len();
        }
        Some(steps)
    }

    /// The count, given that the kings have these `steps` and no capture.
    #[inline(always)]
    fn count_beside(self, steps: u32) -> u32 {
        let open = self.open_to_men(self.empty());
        let victims = Self::victims(self.men(), open);
        if self.needs_search(victims, open) {
            return Self::count_long_captures(self.own, self.enemy, self.kings, self.spec);
        }
        let is_quiet = union(victims).is_empty();
        let mut count = select_unpredictable(is_quiet, steps, 0);
        for axis in 0..L::AXES {
            // No piece can be jumped from both sides, so one set holds an axis's captures.
            let captures = victims[2 * axis] | victims[2 * axis + 1];
            let (one_way, other_way) =
                (self.stepping_men(2 * axis), self.stepping_men(2 * axis + 1));
            let is_two_way = axis < 2 && L::LAYOUT.steps()[axis].1 == 0;
            let movers = if is_two_way { one_way } else { one_way | other_way };
            count += select_unpredictable(is_quiet, movers, captures).len();
            count += other_way.only_if(is_two_way && is_quiet).len();
        }
        count
    }

    #[inline(always)]
    fn total(sets: ByDirection<L::Set>) -> u32 {
        sets[..L::DIRECTIONS].iter().map(|set| set.len()).sum()
    }

    /// Follows the captures of all men at once, a jump at a time. While no two of them land on one
    /// square, each jump is a move of its own.
    #[inline(never)]
    fn count_long_captures(own: L::Set, enemy: L::Set, kings: L::Set, spec: S) -> u32 {
        let generator = Self { spec, own, enemy, kings };
        let mut open = generator.open_to_men(generator.empty());
        let (mut victims, mut shorter) = (Self::victims(generator.men(), open), 0);
        for taken in 1..=Self::UNTANGLED_JUMPS {
            let (landings, count) = (Self::landings(victims), Self::total(victims));
            let special =
                landings & generator.crowning_in_passing() | union(victims) & generator.weighty();
            if landings.len() != count || special.any() {
                break;
            }
            if taken == Self::UNTANGLED_JUMPS {
                open = generator.open_to_men(generator.empty() | generator.men());
            }
            let next = Self::victims(landings, open);
            victims =
                each_direction::<L>(|direction| next[direction] - victims[opposite(direction)]);
            if taken > 1 && union(victims).is_empty() {
                return shorter + count;
            }
            if !spec.movement().priority.counts_pieces() {
                shorter += (landings - Self::takeoffs(victims)).len();
            }
        }
        Self::count_by_search(own, enemy, kings, spec)
    }

    #[inline(never)]
    fn count_by_search(own: L::Set, enemy: L::Set, kings: L::Set, spec: S) -> u32 {
        let mut count = Count::default();
        S::search(Self { spec, own, enemy, kings }, &mut count);
        count.moves().unwrap_or_else(|| Self::count_by_listing(own, enemy, kings, spec))
    }

    #[cold]
    #[inline(never)]
    fn count_by_listing(own: L::Set, enemy: L::Set, kings: L::Set, spec: S) -> u32 {
        let mut groups = Groups::default();
        Self { spec, own, enemy, kings }.list_captures(&mut groups);
        groups.as_slice().iter().map(|group| group.destinations.len()).sum()
    }
}
