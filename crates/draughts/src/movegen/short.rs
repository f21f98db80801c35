//! A faster search for the captures of pieces that do not fly.
//!
//! Such a piece stands on one square, so each victim shows the direction of its jump, and all of
//! them fit in one set. It never lands where a victim stood, so lifting does not matter.

use super::collector::Collector;
use super::lifted::Lifted;
use super::spec::Spec;
use crate::geometry::{Bits, Lines};

impl<L: Lines, F: Collector<L::Set>, S: Spec<Lines = L>> Lifted<'_, F, S> {
    #[inline(always)]
    pub fn jump_from_origin<const KING: bool>(&mut self) {
        let none = L::Set::EMPTY;
        self.jump::<KING>(self.from, self.next_to::<KING>(self.from, none), none);
    }

    /// The same for a man, without the captures of one piece.
    #[inline(always)]
    pub fn jump_twice_from_origin(&mut self) {
        for victim in self.next_to::<false>(self.from, L::Set::EMPTY) {
            let (landing, captured) = (2 * victim - self.from, L::Set::single(victim));
            self.jump::<false>(landing, self.next_to::<false>(landing, captured), captured);
        }
    }

    /// What the piece can take next.
    #[inline(always)]
    fn next_to<const KING: bool>(&self, at: u8, captured: L::Set) -> L::Set {
        let goes_back = KING || self.spec.movement().men_capture_backwards;
        let mut victims = L::Set::EMPTY;
        for axis in 0..L::AXES {
            let is_open = |way| goes_back || !L::is_backwards(way, S::SIDE);
            victims |= L::beside(at, axis, [is_open(2 * axis), is_open(2 * axis + 1)])
                & self.exposed[axis];
        }
        victims - captured
    }

    /// Takes each of `victims`, and goes on.
    #[inline(always)]
    fn jump<const KING: bool>(&mut self, at: u8, victims: L::Set, captured: L::Set) {
        for victim in victims {
            let (landing, captured) = (2 * victim - at, captured.with(victim));
            if S::IS_PLAIN && self.go_on_crowned(landing, captured) {
                continue;
            }
            match self.next_to::<KING>(landing, captured) {
                next if next.any() => self.jump_again::<KING>(landing, next, captured),
                _ => self.finish(captured, L::Set::single(landing)),
            }
        }
    }

    // Most captures are short, so the first hop is inlined and only this recurses.
    #[inline(never)]
    fn jump_again<const KING: bool>(&mut self, at: u8, victims: L::Set, captured: L::Set) {
        if !self.collector.is_over_limit() {
            self.jump::<KING>(at, victims, captured);
        }
    }
}
