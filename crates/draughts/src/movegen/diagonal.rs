//! A faster search for the [plain](crate::variants::Movement::is_plain) movements, on up to 10 × 10.
//!
//! There each victim can be reached in one direction only, so all of them fit in one set.

use core::hint::select_unpredictable;

use boardgeom::{PointSet, Set64};

use super::found::{Found, Group};
use super::{Generator, Spec, each_direction, union};
use crate::geometry::{Diagonals, Lines, low};
use crate::variants::Rank;

impl<S: Spec<Lines = Diagonals>> Generator<S> {
    #[inline(always)]
    pub(super) fn search_diagonals(self, found: &mut impl Found<Set64>) {
        for from in self.capturing_men() {
            let mut search = self.lift(from, found);
            search.jump::<false>(from, search.next_to::<false>(from, Set64::EMPTY), Set64::EMPTY);
        }
        for from in self.own_kings() {
            let mut search = self.lift(from, found);
            if self.spec.movement().kings.fly() {
                search.fly(search.in_sight_of(from, Set64::EMPTY), Set64::EMPTY);
            } else {
                search.jump::<true>(from, search.next_to::<true>(from, Set64::EMPTY), Set64::EMPTY);
            }
        }
    }

    #[inline(always)]
    fn lift<F>(self, from: u8, found: &mut F) -> Search<'_, F, S> {
        let exposed = [self.exposed(from, 0), self.exposed(from, 1)];
        Search { spec: self.spec, found, from, empty: self.empty().with(from), exposed }
    }
}

/// The captures of one piece.
struct Search<'a, F, S> {
    spec: S,
    found: &'a mut F,
    from: u8,
    /// The empty squares and the origin. Taken pieces stay until the move ends.
    empty: Set64,
    /// By axis.
    exposed: [Set64; 2],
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
    /// What a man, or a king that does not fly, can take next.
    #[inline(always)]
    fn next_to<const KING: bool>(&self, at: u8, captured: Set64) -> Set64 {
        let goes_back = KING || self.spec.movement().men_capture_backwards;
        union(each_direction::<Diagonals>(|way| {
            match goes_back || !Diagonals::is_backwards(way, S::SIDE) {
                true => {
                    Diagonals::step(Set64::single(at), way) & (self.exposed[way / 2] - captured)
                }
                false => Set64::EMPTY,
            }
        }))
    }

    /// What a flying king on one square can take next.
    #[inline(always)]
    fn in_sight_of(&self, at: u8, captured: Set64) -> Victims {
        let even = Diagonals::sight(at, 0, self.empty) & self.exposed[0];
        let odd = Diagonals::sight(at, 1, self.empty) & self.exposed[1];
        Victims { all: (even | odd) - captured, odd, southwards: south_of(at) }
    }

    /// Takes each of `victims` with a man, or with a king that does not fly, and goes on.
    #[inline(always)]
    fn jump<const KING: bool>(&mut self, at: u8, victims: Set64, captured: Set64) {
        let last_row = self.spec.geometry().crowning_row[S::SIDE as usize];
        for victim in victims {
            let (landing, captured) = (2 * victim - at, captured.with(victim));
            if self.spec.movement().crowns_in_passing && low(last_row).contains(landing) {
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
        let counts = self.spec.movement().priority.counts_pieces();
        let rank = if counts { Rank::from(captured.len()) } else { 0 };
        // One or two pieces can be taken in one order only.
        self.found.add(
            Group { from: self.from, captured, destinations },
            rank,
            captured.len() <= 2,
        );
    }
}
