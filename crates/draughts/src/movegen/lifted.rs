//! What the two fast searches for captures share.

use super::collector::{CaptureGroup, Collector};
use super::generator::Generator;
use super::spec::{Set, Spec};
use crate::geometry::{Bits, Lines};
use crate::rules::Rank;

/// One piece, lifted from its square to capture.
pub struct Lifted<'a, F, S: Spec> {
    pub spec: S,
    pub collector: &'a mut F,
    pub from: u8,
    /// The empty squares and the origin.
    pub empty: Set<S>,
    /// By axis, the enemy pieces with one of those on either side.
    pub exposed: [Set<S>; 4],
}

impl<L: Lines, S: Spec<Lines = L>> Generator<S> {
    #[inline(always)]
    pub(super) fn lift<F>(self, from: u8, collector: &mut F) -> Lifted<'_, F, S> {
        let exposed = |axis| if axis < L::AXES { self.exposed(from, axis) } else { L::Set::EMPTY };
        let exposed = [exposed(0), exposed(1), exposed(2), exposed(3)];
        Lifted { spec: self.spec, collector, from, empty: self.empty().with(from), exposed }
    }
}

impl<L: Lines, F: Collector<L::Set>, S: Spec<Lines = L>> Lifted<'_, F, S> {
    /// Only the number of pieces counts: the caller has made sure that nothing else can.
    #[inline(always)]
    pub fn finish(&mut self, captured: L::Set, destinations: L::Set) {
        let counts = self.spec.movement().priority.counts_pieces();
        let rank = if counts { Rank::from(captured.len()) } else { 0 };
        // One or two pieces can be taken in one order only.
        let group = CaptureGroup { from: self.from, captured, destinations };
        self.collector.add(group, rank, captured.len() <= 2);
    }
}
