//! A faster search for the captures of flying kings, in the [plain](Spec::IS_PLAIN) movements.
//!
//! There a king can reach each victim in one direction only, so all of them fit in one set.

use core::hint::select_unpredictable;

use super::collector::Collector;
use super::lifted::Lifted;
use super::spec::Spec;
use crate::geometry::{Bits, Lines};

/// The pieces that a flying king can take next. The two bits of a piece's direction say whether it
/// is in `odd` and in `southwards`.
#[derive(Clone, Copy)]
struct Victims<Set> {
    all: Set,
    odd: Set,
    southwards: Set,
}

/// The bits after a square's: on its diagonals, the squares to the south.
#[inline(always)]
fn south_of<Set: Bits>(square: u8) -> Set {
    !Set::single(0) << square.into()
}

impl<L: Lines, F: Collector<L::Set>, S: Spec<Lines = L>> Lifted<'_, F, S> {
    #[inline(always)]
    pub fn fly_from_origin(&mut self) {
        self.fly(self.in_sight_of(self.from, L::Set::EMPTY), L::Set::EMPTY);
    }

    /// Goes on as a king, if a man that lands here is crowned in passing.
    #[inline(always)]
    pub fn go_on_crowned(&mut self, landing: u8, captured: L::Set) -> bool {
        let last_row = L::Set::narrow(self.spec.masks().crowning_row[S::SIDE as usize]);
        let is_crowned = self.spec.movement().crowns_in_passing && last_row.contains(landing);
        if is_crowned {
            self.land(L::Set::single(landing), self.in_sight_of(landing, captured), captured);
        }
        is_crowned
    }

    /// What a flying king on one square can take next.
    #[inline(always)]
    fn in_sight_of(&self, at: u8, captured: L::Set) -> Victims<L::Set> {
        let even = L::sight(at, 0, self.empty) & self.exposed[0];
        let odd = L::sight(at, 1, self.empty) & self.exposed[1];
        Victims { all: (even | odd) - captured, odd, southwards: south_of(at) }
    }

    /// Takes each of `victims` with a flying king, and goes on.
    #[inline(always)]
    fn fly(&mut self, victims: Victims<L::Set>, captured: L::Set) {
        for victim in victims.all {
            let (is_odd, captured) = (victims.odd.contains(victim), captured.with(victim));
            let (along, across) = (usize::from(is_odd), usize::from(!is_odd));
            let south: L::Set = south_of(victim);
            let side = select_unpredictable(victims.southwards.contains(victim), south, !south);
            let ahead = L::sight(victim, along, self.empty) & side;
            let landings = ahead & self.empty;

            let northern = L::sight_of_all(landings, 2 * across, self.empty);
            let southern = L::sight_of_all(landings, 2 * across + 1, self.empty);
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
    fn land(&mut self, landings: L::Set, next: Victims<L::Set>, captured: L::Set) {
        if next.all.is_empty() {
            self.finish(captured, landings);
        } else {
            self.fly_again(next.all, next.odd, next.southwards, captured);
        }
    }

    #[inline(never)]
    fn fly_again(&mut self, all: L::Set, odd: L::Set, southwards: L::Set, captured: L::Set) {
        if !self.collector.is_over_limit() {
            self.fly(Victims { all, odd, southwards }, captured);
        }
    }
}
