//! Counting moves without listing them.
//!
//! The rarer cases are functions of their own, which take the sets one by one so that they stay in
//! registers.

use core::hint::select_unpredictable;

use boardgeom::Set64;

use super::found::{Count, Groups};
use super::{ByDirection, Generator, each_direction, union};
use crate::geometry::{opposite, step_back};

#[inline(always)]
fn total([first, second, third, fourth]: ByDirection) -> u32 {
    first.len() + second.len() + third.len() + fourth.len()
}

impl<const VARIANT: usize, const WHITE: bool> Generator<VARIANT, WHITE> {
    #[inline(always)]
    pub fn count(self) -> u32 {
        match self.own_kings() {
            Set64::EMPTY => self.count_beside(0),
            _ => Self::count_with_kings(self.own, self.enemy, self.kings),
        }
    }

    #[inline(never)]
    fn count_with_kings(own: Set64, enemy: Set64, kings: Set64) -> u32 {
        let generator = Self { own, enemy, kings };
        let mut steps = 0;
        for king in generator.own_kings() {
            if generator.king_can_capture(king) {
                return Self::count_by_search(own, enemy, kings);
            }
            steps += generator.king_targets(king).len();
        }
        generator.count_beside(steps)
    }

    /// The count, given that the kings have these `steps` and no capture.
    #[inline(always)]
    fn count_beside(self, steps: u32) -> u32 {
        let open = self.open_to_men(self.empty());
        let victims = Self::victims(self.men(), open);
        if Self::may_go_on(victims, open) {
            return Self::count_long_captures(self.own, self.enemy, self.kings);
        }
        // No piece can be jumped from both ends of a diagonal, so two sets hold all the captures.
        let captures = [victims[0] | victims[2], victims[1] | victims[3]];
        let movers =
            Self::FORWARDS.map(|direction| self.men() & step_back(self.empty(), direction));
        let is_quiet = union(victims).is_empty();
        let [first, second] =
            [0, 1].map(|axis| select_unpredictable(is_quiet, movers[axis], captures[axis]));
        select_unpredictable(is_quiet, steps, 0) + first.len() + second.len()
    }

    /// Follows the captures of all men at once, a jump at a time. While no two of them land on one
    /// square, each jump is a move of its own. Only a fourth jump could close a circle.
    #[inline(never)]
    fn count_long_captures(own: Set64, enemy: Set64, kings: Set64) -> u32 {
        let generator = Self { own, enemy, kings };
        let mut open = generator.open_to_men(generator.empty());
        let (mut victims, mut shorter) = (Self::victims(generator.men(), open), 0);
        for taken in 1..=3 {
            let (landings, count) = (Self::landings(victims), total(victims));
            if landings.len() != count || landings.intersects(Self::CROWNS_IN_PASSING) {
                break;
            }
            if taken == 3 {
                open = generator.open_to_men(generator.empty() | generator.men());
            }
            let next = Self::victims(landings, open);
            victims = each_direction(|direction| next[direction] - victims[opposite(direction)]);
            if taken > 1 && union(victims).is_empty() {
                return shorter + count;
            }
            if !Self::RULES.must_take_most() {
                shorter += (landings - Self::takeoffs(victims)).len();
            }
        }
        Self::count_by_search(own, enemy, kings)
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
