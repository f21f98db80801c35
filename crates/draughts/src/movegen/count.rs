//! Counting moves without listing them.

use core::hint::select_unpredictable;

use boardgeom::Set64;

use super::{ByDirection, Generator, Search, each_direction, union};
use crate::geometry::{DIRECTIONS, opposite, step};

#[inline(always)]
fn total([first, second, third, fourth]: ByDirection) -> u32 {
    first.len() + second.len() + third.len() + fourth.len()
}

impl<const VARIANT: usize, const WHITE: bool> Generator<VARIANT, WHITE> {
    #[inline(always)]
    pub fn count(self) -> u32 {
        let mut steps = 0;
        if self.own_kings().any() {
            let targets = self.king_targets(self.own_kings());
            if self.kings_can_capture(targets) {
                return Self::count_by_search(self.own, self.enemy, self.kings);
            }
            steps = total(targets);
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
        let mut search = Search::new();
        search.run(Self { own, enemy, kings });
        search.groups().iter().map(|group| group.destinations.len()).sum()
    }
}
