//! The search for whole captures.
//!
//! It branches on the pieces taken, not on the squares landed on: all the squares behind a victim
//! are one set, from which the next victims are found together.

use core::hint::select_unpredictable;

use boardgeom::Set64;

use super::found::{Found, Group};
use super::{ByDiagonal, Generator, each_direction, union};
use crate::geometry::{Direction, sight, sight_of_all, south_of, step};

impl<const VARIANT: usize, const WHITE: bool> Generator<VARIANT, WHITE> {
    /// Hands `found` every finished capture.
    #[inline(always)]
    pub(super) fn search(self, found: &mut impl Found) {
        for from in self.capturing_men() {
            let mut search = self.lift(from, found);
            search.jump::<false>(from, search.next_to::<false>(from, Set64::EMPTY), Set64::EMPTY);
        }
        for from in self.own_kings() {
            let mut search = self.lift(from, found);
            if Self::RULES.kings_fly() {
                search.fly(search.in_sight_of(from, Set64::EMPTY), Set64::EMPTY);
            } else {
                search.jump::<true>(from, search.next_to::<true>(from, Set64::EMPTY), Set64::EMPTY);
            }
        }
    }

    #[inline(always)]
    fn lift<F>(self, from: u8, found: &mut F) -> Search<'_, F, VARIANT, WHITE> {
        Search { found, from, empty: self.empty().with(from), exposed: self.exposed(from) }
    }
}

/// The captures of one piece.
struct Search<'a, F, const VARIANT: usize, const WHITE: bool> {
    found: &'a mut F,
    from: u8,
    /// The empty squares and the origin. Taken pieces stay until the move ends.
    empty: Set64,
    exposed: ByDiagonal,
}

/// The pieces that a flying king can take next. Each can be reached in one direction only, whose
/// two bits say whether the piece is in `odd` and in `southwards`.
#[derive(Clone, Copy)]
struct Victims {
    all: Set64,
    odd: Set64,
    southwards: Set64,
}

impl<F: Found, const VARIANT: usize, const WHITE: bool> Search<'_, F, VARIANT, WHITE> {
    /// The pieces that can be taken from the squares right in front of them.
    #[inline(always)]
    fn victims(&self, takeoffs: Set64, direction: Direction, captured: Set64) -> Set64 {
        step(takeoffs, direction) & (self.exposed[direction % 2] - captured)
    }

    /// What a man, or a king that does not fly, can take next.
    #[inline(always)]
    fn next_to<const KING: bool>(&self, at: u8, captured: Set64) -> Set64 {
        union(each_direction(|direction| {
            let may = KING || Generator::<VARIANT, WHITE>::man_captures_towards(direction);
            if may { self.victims(Set64::single(at), direction, captured) } else { Set64::EMPTY }
        }))
    }

    /// What a flying king on one square can take next.
    #[inline(always)]
    fn in_sight_of(&self, at: u8, captured: Set64) -> Victims {
        let [first, second] = Generator::<VARIANT, WHITE>::reach(at, self.empty);
        let (even, odd) = (first & self.exposed[0], second & self.exposed[1]);
        Victims { all: (even | odd) - captured, odd, southwards: south_of(at) }
    }

    /// Takes each of `victims` with a man, or with a king that does not fly, and goes on.
    #[inline(always)]
    fn jump<const KING: bool>(&mut self, at: u8, victims: Set64, captured: Set64) {
        for victim in victims {
            let (landing, captured) = (2 * victim - at, captured.with(victim));
            if Generator::<VARIANT, WHITE>::CROWNS_IN_PASSING.contains(landing) {
                self.land(Set64::single(landing), self.in_sight_of(landing, captured), captured);
                continue;
            }
            match self.next_to::<KING>(landing, captured) {
                Set64::EMPTY => self.finish(captured, Set64::single(landing)),
                next => self.jump_again::<KING>(landing, next, captured),
            }
        }
    }

    /// Takes each of `victims` with a flying king, and goes on.
    #[inline(always)]
    fn fly(&mut self, victims: Victims, captured: Set64) {
        for victim in victims.all {
            let (is_odd, captured) = (victims.odd.contains(victim), captured.with(victim));
            let (along, across) = (usize::from(is_odd), usize::from(!is_odd));
            let south = south_of(victim);
            let side = select_unpredictable(victims.southwards.contains(victim), south, !south);
            let ahead = sight(victim, along, self.empty) & side;
            let landings = ahead & self.empty;

            let [northern, southern] = sight_of_all(landings, across, self.empty);
            let straight = ahead & self.exposed[along];
            let turning = (northern | southern) & self.exposed[across];
            let next = Victims {
                all: (straight | turning) - captured,
                odd: select_unpredictable(is_odd, straight, turning),
                southwards: straight & south | southern,
            };
            self.land(landings, next, captured);
        }
    }

    /// A flying king may stop only if no landing square lets it go on.
    #[inline(always)]
    fn land(&mut self, landings: Set64, next: Victims, captured: Set64) {
        if next.all.is_empty() {
            self.finish(captured, landings);
        } else {
            self.fly_again(next.all, next.odd, next.southwards, captured);
        }
    }

    // Most captures are short, so the first hop is inlined and only these two recurse.
    #[inline(never)]
    fn jump_again<const KING: bool>(&mut self, at: u8, victims: Set64, captured: Set64) {
        self.jump::<KING>(at, victims, captured);
    }

    #[inline(never)]
    fn fly_again(&mut self, all: Set64, odd: Set64, southwards: Set64, captured: Set64) {
        self.fly(Victims { all, odd, southwards }, captured);
    }

    #[inline(always)]
    fn finish(&mut self, captured: Set64, destinations: Set64) {
        let must_take_most = Generator::<VARIANT, WHITE>::RULES.must_take_most();
        self.found.add(Group { from: self.from, captured, destinations }, must_take_most);
    }
}
