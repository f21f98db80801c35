//! Counting moves without listing them.

use core::hint::select_unpredictable;

use boardgeom::Set64;

use super::found::{Count, Groups};
use super::{ByDirection, Generator, each_direction, union};
use crate::geometry::{DIRECTIONS, opposite, step};

#[inline(always)]
fn total([first, second, third, fourth]: ByDirection) -> u32 {
    first.len() + second.len() + third.len() + fourth.len()
}

impl<const VARIANT: usize, const WHITE: bool> Generator<VARIANT, WHITE> {
    #[inline(always)]
    pub fn count(self) -> u32 {
        let mut steps = 0;
        for king in self.own_kings() {
            let targets = self.king_targets(king);
            if self.king_can_capture(king, targets) {
                return Self::count_by_search(self.own, self.enemy, self.kings);
            }
            steps += union(targets).len();
        }
        let takeoffs = self.man_takeoffs();
        let landings = Self::landings(self.men(), takeoffs);
        if Self::may_go_on(landings, takeoffs) {
            return Self::count_long_captures(self.own, self.enemy, self.kings);
        }
        for direction in Self::FORWARDS {
            steps += (step(self.men(), direction) & self.empty()).len();
        }
        let captures = total(landings);
        select_unpredictable(captures == 0, steps, captures)
    }

    /// Counts the captures of men set-wise, unless one takes three pieces. Two jumps cannot meet
    /// the same piece or the origin again, so each pair of jumps is a move of its own.
    ///
    /// The sets come one by one so that they stay in registers.
    #[inline(never)]
    fn count_long_captures(own: Set64, enemy: Set64, kings: Set64) -> u32 {
        let generator = Self { own, enemy, kings };
        let takeoffs = generator.man_takeoffs();
        let first = Self::landings(generator.men(), takeoffs);
        let second = Self::landings(union(first), takeoffs);
        let onwards = |from| [takeoffs[from], takeoffs[from ^ 1], takeoffs[opposite(from) ^ 1]];
        let third = each_direction(|direction| {
            let [straight, left, right] = onwards(direction);
            second[direction] & (straight | left | right)
        });
        let crowned = (union(first) | union(second)) & Self::CROWNS_IN_PASSING;
        if (union(third) | crowned).any() {
            return Self::count_by_search(own, enemy, kings);
        }
        let mut count = 0;
        for direction in DIRECTIONS {
            for takeoffs in onwards(direction) {
                count += (first[direction] & takeoffs).len();
            }
            if !Self::RULES.must_take_most() {
                count += (first[direction] - union(takeoffs)).len();
            }
        }
        count
    }

    #[inline(never)]
    fn count_by_search(own: Set64, enemy: Set64, kings: Set64) -> u32 {
        let mut count = Count::default();
        Self { own, enemy, kings }.search(&mut count);
        count.moves().unwrap_or_else(|| Self::count_by_listing(own, enemy, kings))
    }

    #[cold]
    #[inline(never)]
    fn count_by_listing(own: Set64, enemy: Set64, kings: Set64) -> u32 {
        let mut groups = Groups::default();
        Self { own, enemy, kings }.search(&mut groups);
        groups.as_slice().iter().map(|group| group.destinations.len()).sum()
    }
}
