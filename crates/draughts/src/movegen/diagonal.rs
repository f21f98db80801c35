//! A faster search for the [plain](crate::variants::Movement::is_plain) movements, on up to 10 × 10.
//!
//! There a flying king can reach each victim in one direction only, so all of them fit in one set.

use core::hint::select_unpredictable;

use boardgeom::{PointSet, Set64};

use super::found::Found;
use super::short::Search;
use super::{Generator, Spec};
use crate::geometry::{Diagonals, Lines, low};

impl<S: Spec<Lines = Diagonals>> Generator<S> {
    #[inline(always)]
    pub(super) fn search_diagonals(self, found: &mut impl Found<Set64>) {
        for from in self.capturing_men() {
            self.lift(from, found).jump_from_origin::<false>();
        }
        for from in self.own_kings() {
            let mut search = self.lift(from, found);
            match self.spec.movement().kings.fly() {
                true => search.fly(search.in_sight_of(from, Set64::EMPTY), Set64::EMPTY),
                false => search.jump_from_origin::<true>(),
            }
        }
    }
}

/// The pieces that a flying king can take next. The two bits of a piece's direction say whether it
/// is in `odd` and in `southwards`.
#[derive(Clone, Copy)]
struct Victims {
    all: Set64,
    odd: Set64,
    southwards: Set64,
}

/// The bits after a square's: on its diagonals, the squares to the south.
#[inline(always)]
const fn south_of(square: u8) -> Set64 {
    PointSet(!1 << square)
}

impl<F: Found<Set64>, S: Spec<Lines = Diagonals>> Search<'_, F, S> {
    /// Goes on as a king, if a man that lands here is crowned in passing.
    #[inline(always)]
    pub(super) fn go_on_crowned(&mut self, landing: u8, captured: Set64) -> bool {
        let last_row = low(self.spec.geometry().crowning_row[S::SIDE as usize]);
        let is_crowned = self.spec.movement().crowns_in_passing && last_row.contains(landing);
        if is_crowned {
            self.land(Set64::single(landing), self.in_sight_of(landing, captured), captured);
        }
        is_crowned
    }

    /// What a flying king on one square can take next.
    #[inline(always)]
    fn in_sight_of(&self, at: u8, captured: Set64) -> Victims {
        let even = Diagonals::sight(at, 0, self.empty) & self.exposed[0];
        let odd = Diagonals::sight(at, 1, self.empty) & self.exposed[1];
        Victims { all: (even | odd) - captured, odd, southwards: south_of(at) }
    }

    /// Takes each of `victims` with a flying king, and goes on.
    #[inline(always)]
    fn fly(&mut self, victims: Victims, captured: Set64) {
        for victim in victims.all {
            let (is_odd, captured) = (victims.odd.contains(victim), captured.with(victim));
            let (along, across) = (usize::from(is_odd), usize::from(!is_odd));
            let south = south_of(victim);
            let side = select_unpredictable(victims.southwards.contains(victim), south, !south);
            let ahead = Diagonals::sight(victim, along, self.empty) & side;
            let landings = ahead & self.empty;

            let northern = Diagonals::sight_of_all(landings, 2 * across, self.empty);
            let southern = Diagonals::sight_of_all(landings, 2 * across + 1, self.empty);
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

    #[inline(never)]
    fn fly_again(&mut self, all: Set64, odd: Set64, southwards: Set64, captured: Set64) {
        if !self.found.is_swamped() {
            self.fly(Victims { all, odd, southwards }, captured);
        }
    }
}
