//! Hops, spans, and the chains whose common value is a digit.
//!
//! Once a route has become a chain, every segment that keeps its value makes a longer one. So the
//! chains of one value are a flood fill over the segments that make it. A fill starts from each first
//! segment with each of its digits, and they take turns, so that none waits for its own loads.

use core::hint::select_unpredictable;

use arrayvec::ArrayVec;
use boardgeom::{PointSet, Set128};

use super::graph::{Graph, NO_POINT, single};
use super::set::{Segments, Set};
use super::values::ValueTable;

/// What is known about one of the pieces that may move.
#[derive(Clone, Copy)]
#[repr(align(64))]
pub(super) struct Mover<const N: usize> {
    pub(super) usable: Segments<N>,
    /// The segments of its chains.
    pub(super) chains: Segments<N>,
    /// Those over several pieces that start where one of them ends.
    pub(super) border: Set<N>,
    pub(super) origin: u8,
    /// Where it can go, and perhaps some points that are occupied.
    pub(super) points: Set128,
}

impl<const N: usize> Mover<N> {
    pub(super) const ABSENT: Self = Self {
        usable: Segments::EMPTY,
        chains: Segments::EMPTY,
        border: Set::EMPTY,
        origin: 0,
        points: Set128::EMPTY,
    };

    /// Turns the chains into points.
    #[inline(always)]
    fn land(&mut self, graph: &Graph<N>) {
        let mut left = self.chains;
        while left.any() {
            let several = left.several.pop();
            self.points |= graph.lone.ends(left.lone.pop()) | graph.several.ends(several);
            self.border |= graph.several.next(several).several;
        }
    }
}

/// Finds the movers' hops, spans and chains. It returns the first segments over several pieces that
/// another such segment can follow.
#[inline(always)]
pub(super) fn flood<const N: usize>(
    graph: &Graph<N>,
    table: &ValueTable,
    movers: &mut [Mover<N>; 10],
) -> Set<N> {
    let (mut list, mut onward) = (ArrayVec::new(), Set::EMPTY);
    let mut fills = Fills { graph, list: &mut list, live: 0 };
    for first in graph.lone.firsts() {
        let run = graph.lone.run(first);
        let (mover, [low, high]) = (&mut movers[run.mover()], run.ends());
        let usable = mover.usable & graph.making[run.digit()];
        let is_hop = (mover.origin == low) | (mover.origin == high);
        mover.points |= single(select_unpredictable(is_hop, low ^ high ^ mover.origin, NO_POINT));
        // A route over lone pieces becomes a chain only with a segment of several.
        let (mut next, mut unseen) = (graph.lone.next(first), usable.lone - Set::single(first));
        while (next.lone & unseen).any() {
            let segment = (next.lone & unseen).pop();
            unseen -= Set::single(segment);
            next |= graph.lone.next(segment);
        }
        fills.start(movers, run.mover(), Segments { lone: Set::EMPTY, ..next }, usable);
    }
    for first in graph.several.firsts() {
        let run = graph.several.run(first);
        let (mover, [low, high]) = (&mut movers[run.mover()], run.ends());
        let (usable, seconds) = (mover.usable, graph.seconds(first) & mover.usable);
        let mut made = table.digits_made(run.digits());
        let far = select_unpredictable(mover.origin <= low, high, low);
        mover.points |= single(select_unpredictable(made >> run.mover() & 1 != 0, far, NO_POINT));
        onward |= Set::single(first).only_if(seconds.several.any());
        made = select_unpredictable(seconds.any(), made, 0);
        while made != 0 {
            let making = graph.making[made.trailing_zeros() as usize];
            fills.start(movers, run.mover(), seconds, usable & making);
            made &= made - 1;
        }
    }
    fills.finish(movers);
    for mover in movers {
        mover.land(graph);
    }
    onward
}

/// The chains of one mover with one value.
#[derive(Clone, Copy)]
struct Fill<const N: usize> {
    waiting: Segments<N>,
    unseen: Segments<N>,
    usable: Segments<N>,
    mover: usize,
}

struct Fills<'a, const N: usize> {
    graph: &'a Graph<'a, N>,
    list: &'a mut ArrayVec<Fill<N>, 64>,
    /// A bit for each that has a segment to start from.
    live: u64,
}

impl<const N: usize> Fills<'_, N> {
    #[inline(always)]
    fn start(
        &mut self,
        movers: &mut [Mover<N>; 10],
        mover: usize,
        seeds: Segments<N>,
        usable: Segments<N>,
    ) {
        if self.list.is_full() {
            self.finish(movers);
        }
        let waiting = seeds & usable;
        self.live |= u64::from(waiting.any()) << self.list.len();
        self.list.push(Fill { waiting, unseen: usable - seeds, usable, mover });
    }

    /// Each turn takes one segment of each kind.
    #[inline(always)]
    fn finish(&mut self, movers: &mut [Mover<N>; 10]) {
        let (Graph { lone, several, .. }, mut round) = (self.graph, self.live);
        while round != 0 {
            for index in PointSet(core::mem::take(&mut round)) {
                let Fill { waiting, unseen, .. } = &mut self.list[usize::from(index)];
                let next = lone.next(waiting.lone.pop()) | several.next(waiting.several.pop());
                *waiting |= next & *unseen;
                *unseen -= next;
                round |= u64::from(waiting.any()) << index;
            }
        }
        for index in PointSet(core::mem::take(&mut self.live)) {
            let Fill { usable, unseen, mover, .. } = self.list[usize::from(index)];
            movers[mover].chains |= usable - unseen;
        }
        self.list.clear();
    }
}
