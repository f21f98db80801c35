//! Chains whose common value is no digit. Each of their segments has several pieces.

use boardgeom::Set128;

use super::graph::Graph;
use super::large::{self, Solvers};
use super::set::Set;
use super::values::{UNLISTED, ValueTable, Values};

#[inline(always)]
pub(super) fn reach<const N: usize>(
    graph: &Graph<N>,
    table: &ValueTable,
    solvers: &mut Solvers,
    first: usize,
    usable: Set<N>,
    chains: Set<N>,
    border: Set<N>,
    wanted: Set128,
) -> Set128 {
    let seconds = seconds(graph, first);
    let values = |segment| table.values(graph.several.run(segment).digits());
    let (mut beyond, mut found) = (Values::NONE, Set128::EMPTY);
    for segment in (((seconds | border) & usable) - chains).iter() {
        beyond = beyond | values(segment);
    }
    let mut left = (values(first) & beyond) - Values::DIGITS;
    while left.any() {
        let (bit, mut beyond) = (left.first_listed().unwrap_or(UNLISTED), Values::NONE);
        let (reached, points) = reach_while(
            graph,
            seconds,
            usable,
            #[inline(always)]
            |segment| {
                let values = values(segment);
                if !values.has(bit) {
                    beyond = beyond | values;
                }
                values.has(bit)
            },
        );
        let new = (points & wanted) - found;
        if bit != UNLISTED {
            found |= new;
        } else if new.any() {
            found |= large::settle(table, solvers, graph, first, reached, new);
        }
        left = left & beyond;
    }
    found
}

/// What can follow a first segment. Going to and fro over it makes no chain.
#[inline(always)]
pub(super) fn seconds<const N: usize>(graph: &Graph<N>, first: usize) -> Set<N> {
    graph.several.next(first).several - Set::single(first)
}

/// The segments that can be reached from `seeds` on, over usable ones that pass a test, and their ends.
#[inline(always)]
pub(super) fn reach_while<const N: usize>(
    graph: &Graph<N>,
    seeds: Set<N>,
    usable: Set<N>,
    mut passes: impl FnMut(usize) -> bool,
) -> (Set<N>, Set128) {
    let (mut waiting, mut unseen) = (seeds & usable, usable - seeds);
    let (mut reached, mut points) = (Set::EMPTY, Set128::EMPTY);
    while waiting.any() {
        let segment = waiting.pop();
        if passes(segment) {
            let next = graph.several.next(segment).several;
            waiting |= next & unseen;
            unseen -= next;
            reached |= Set::single(segment);
            points |= graph.several.ends(segment);
        }
    }
    (reached, points)
}
