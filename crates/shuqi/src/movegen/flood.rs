//! Hops, spans, and the chains whose common value is a digit.
//!
//! Once a route has become a chain, every segment that keeps its value makes a longer one. So the
//! chains of one value are a flood fill over the segments that make it.

use core::hint::select_unpredictable;

use arrayvec::ArrayVec;
use boardgeom::{PointSet, Set128};

use super::graph::{Graph, NO_POINT, single};
use super::set::{Segments, Set};
use super::values::ValueTable;

pub(super) struct Flood<'a, const N: usize> {
    pub(super) graph: &'a Graph<'a, N>,
    pub(super) table: &'a ValueTable,
    pub(super) origins: &'a [u8; 10],
    pub(super) usable: &'a [Segments<N>; 10],
    pub(super) found: &'a mut [Set128; 10],
    pub(super) chains: &'a mut [Segments<N>; 10],
}

#[derive(Clone, Copy)]
struct Fill<const N: usize> {
    waiting: Segments<N>,
    unseen: Segments<N>,
    usable: Segments<N>,
    mover: usize,
}

impl<const N: usize> Flood<'_, N> {
    #[inline(always)]
    pub(super) fn run(mut self) -> Set<N> {
        let graph = self.graph;
        let (mut fills, mut live) = (ArrayVec::<Fill<N>, 64>::new(), 0u64);
        for first in graph.lone.firsts() {
            let (mover, run) = (graph.lone.run(first).mover(), graph.lone.run(first));
            let (origin, [low, high]) = (self.origins[mover], run.ends());
            let is_hop = (origin == low) | (origin == high);
            self.found[mover] |=
                single(select_unpredictable(is_hop, low ^ high ^ origin, NO_POINT));
            let usable = self.usable[mover] & graph.making[run.digit()];
            let (mut next, mut unseen) = (graph.lone.next(first), usable.lone - Set::single(first));
            while (next.lone & unseen).any() {
                let segment = (next.lone & unseen).pop();
                unseen -= Set::single(segment);
                next |= graph.lone.next(segment);
            }
            self.start(&mut fills, &mut live, mover, Segments { lone: Set::EMPTY, ..next }, usable); //>
        }
        let mut onward = Set::<N>::EMPTY;
        for first in graph.several.firsts() {
            let (mover, run) = (graph.several.run(first).mover(), graph.several.run(first));
            let (origin, [low, high]) = (self.origins[mover], run.ends());
            let mut made = self.table.digits_made(run.digits());
            let to = select_unpredictable(origin <= low, high, low);
            self.found[mover] |= single(select_unpredictable(made >> mover & 1 != 0, to, NO_POINT));
            let (mut seconds, usable) = (graph.several.next(first), self.usable[mover]);
            seconds.several -= Set::single(first);
            onward |= Set::single(first).only_if((seconds.several & usable.several).any());
            while made != 0 {
                let usable = usable & graph.making[made.trailing_zeros() as usize];
                self.start(&mut fills, &mut live, mover, seconds, usable); //>
                made &= made - 1;
            }
        }
        self.finish(&mut fills, live); //>
        onward
    }

    #[inline(always)]
    fn start(
        &mut self,
        fills: &mut ArrayVec<Fill<N>, 64>,
        live: &mut u64,
        mover: usize,
        seeds: Segments<N>,
        usable: Segments<N>,
    ) {
        if fills.is_full() {
            self.finish(fills, core::mem::take(live)); //>
            fills.clear();
        }
        let waiting = seeds & usable;
        *live |= u64::from(waiting.any()) << fills.len();
        fills.push(Fill { waiting, unseen: usable - seeds, usable, mover });
    }

    #[inline(always)]
    fn finish(&mut self, fills: &mut [Fill<N>], live: u64) {
        let (Graph { lone, several, .. }, mut round) = (self.graph, live);
        while round != 0 {
            for index in PointSet(core::mem::take(&mut round)) {
                let Fill { waiting, unseen, .. } = &mut fills[usize::from(index)];
                let next = lone.next(waiting.lone.pop()) | several.next(waiting.several.pop());
                *waiting |= next & *unseen;
                *unseen -= next;
                round |= u64::from(waiting.any()) << index;
            }
        }
        for index in PointSet(live) {
            let Fill { usable, unseen, mover, .. } = fills[usize::from(index)];
            self.chains[mover] |= usable - unseen;
        }
    }
}
