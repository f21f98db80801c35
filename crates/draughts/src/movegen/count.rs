//! Counting moves without listing them.
//!
//! The rarer cases are functions of their own, which take the sets one by one so that they stay in
//! registers.

use core::hint::select_unpredictable;

use super::collector::{CaptureCount, CaptureList};
use super::crowded::CrowdedSearch;
use super::directions::{ByDirection, each_direction, union};
use super::generator::Generator;
use super::spec::Spec;
use crate::geometry::{Bits, Layout, opposite};

impl<L: CrowdedSearch, S: Spec<Lines = L>> Generator<S> {
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn count(self) -> u32 {
        match self.own_kings().is_empty() {
            true => self.count_beside(self.own, 0),
            false => Self::count_with_kings(self.own, self.enemy, self.kings, self.spec),
        }
    }

    #[inline(never)]
    fn count_with_kings(own: L::Set, enemy: L::Set, kings: L::Set, spec: S) -> u32 {
        let generator = Self { spec, own, enemy, kings };
        match generator.king_steps_unless_capturing() {
            Some(steps) => generator.count_beside(generator.men(), steps),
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

    /// The count with these `men`, given that the kings have these `steps` and no capture.
    #[inline(always)]
    fn count_beside(self, men: L::Set, steps: u32) -> u32 {
        let open = self.open_to_men(self.empty());
        let victims = Self::victims(men, open);
        if self.needs_search(victims, open) {
            let Self { own, enemy, kings, spec } = self;
            if L::AXES == 2 {
                return Self::count_long_captures(own, enemy, kings, spec);
            }
            let men = Self::jumping_twice(victims, open);
            return Self::count_eight_way_captures(own, enemy, kings, spec, men);
        }
        let is_quiet = union(victims).is_empty();
        let choose = |movers: L::Set, taken| select_unpredictable(is_quiet, movers, taken).len();
        // No piece can be jumped from both sides, so one set holds an axis's captures. One holds its
        // movers too, but along a rank, where men step both ways.
        let captures = |axis: usize| victims[2 * axis] | victims[2 * axis + 1];
        let movers = each_direction::<L, _>(|way| men & self.steps_from(way));
        let (first, second) = match L::LAYOUT {
            Layout::Full => (movers[0], choose(movers[1], L::Set::EMPTY)),
            Layout::Dark | Layout::WideDark => (movers[0] | movers[1], 0),
        };
        // In a loop, the compiler would make a branch of these choices.
        select_unpredictable(is_quiet, steps, 0)
            + choose(first, captures(0))
            + second
            + choose(movers[2] | movers[3], captures(1))
            + captures(2).len()
            + captures(3).len()
    }

    #[inline(always)]
    fn total(sets: ByDirection<L::Set>) -> u32 {
        sets[..L::DIRECTIONS].iter().map(|set| set.len()).sum()
    }

    /// Follows the captures of all men at once, a jump at a time. While no two of them land on one
    /// square, each jump is a move of its own. Along two axes, only a fourth could close a circle.
    #[inline(never)]
    fn count_long_captures(own: L::Set, enemy: L::Set, kings: L::Set, spec: S) -> u32 {
        let generator = Self { spec, own, enemy, kings };
        let mut open = generator.open_to_men(generator.empty());
        let (mut victims, mut shorter) = (Self::victims(generator.men(), open), 0);
        for taken in 1..=3 {
            let (landings, count) = (Self::landings(victims), Self::total(victims));
            let special =
                generator.crowning_in_passing(landings) | union(victims) & generator.ranked_kings();
            if landings.len() != count || special.any() {
                break;
            }
            if taken == 3 {
                open = generator.open_to_men(generator.empty() | generator.men());
            }
            let next = Self::victims(landings, open);
            victims = each_direction::<L, _>(|way| next[way] - victims[opposite(way)]);
            if taken > 1 && union(victims).is_empty() {
                return shorter + count;
            }
            if !spec.movement().priority.counts_pieces() {
                shorter += (landings - Self::takeoffs(victims)).len();
            }
        }
        Self::count_by_search(own, enemy, kings, spec)
    }

    /// Along four axes captures cross too often for that. Mostly it is enough to search those of
    /// the few `men` that can jump twice.
    #[inline(never)]
    fn count_eight_way_captures(
        own: L::Set,
        enemy: L::Set,
        kings: L::Set,
        spec: S,
        men: L::Set,
    ) -> u32 {
        if enemy.intersects(kings) || !spec.movement().priority.counts_pieces() {
            return Self::count_by_search(own, enemy, kings, spec);
        }
        let mut count = CaptureCount::default();
        for from in men {
            Self { spec, own, enemy, kings }.lift(from, &mut count).jump_twice_from_origin();
        }
        count.moves().unwrap_or_else(|| Self::count_by_listing(own, enemy, kings, spec))
    }

    #[inline(never)]
    pub(super) fn count_by_search(own: L::Set, enemy: L::Set, kings: L::Set, spec: S) -> u32 {
        let mut count = CaptureCount::default();
        Self { spec, own, enemy, kings }.search(&mut count);
        count.moves().unwrap_or_else(|| Self::count_by_listing(own, enemy, kings, spec))
    }

    #[cold]
    #[inline(never)]
    fn count_by_listing(own: L::Set, enemy: L::Set, kings: L::Set, spec: S) -> u32 {
        let mut groups = CaptureList::default();
        Self::list_captures(own, enemy, kings, spec, &mut groups);
        groups.as_slice().iter().map(|group| group.destinations.len()).sum()
    }
}
