//! Chains whose every common value is unlisted.
//!
//! Each segment of such a chain has three pieces or more. Its common value is one of the values of
//! its smallest segment, so the segments supply candidates from the smallest up, and each is then
//! left out. The doubt ends long before a large segment's millions of values are needed.

use alloc::collections::BTreeMap;
use alloc::vec::Vec;

use boardgeom::Set128;
use expr_solver::Solver;

use super::digits::Digits;
use super::graph::Graph;
use super::set::Set;
use super::values::{ValueTable, reaches};

/// What is learnt about segments for one piece serves the next.
pub(super) type Solvers = BTreeMap<Digits, Solver>;

/// The points of `doubtful` that a chain with an unlisted value reaches. It starts with
/// `first`, and keeps to `usable`.
#[cold]
#[inline(never)]
pub(super) fn settle<const N: usize>(
    table: &ValueTable,
    solvers: &mut Solvers,
    graph: &Graph<N>,
    first: usize,
    mut usable: Set<N>,
    mut doubtful: Set128,
) -> Set128 {
    let digits = |segment: usize| graph.several.run(segment).digits();
    // Only the segments that a route meets are asked about.
    let chains_over = |usable: Set<N>, is_usable: &mut dyn FnMut(Digits) -> bool| {
        let mut passes = |segment| is_usable(digits(segment));
        let is_open = (usable & Set::single(first)).any() && passes(first);
        if is_open {
            graph.reach_while(graph.seconds(first).several, usable, passes).1
        } else {
            Set128::EMPTY
        }
    };
    usable |= Set::single(first);
    let mut by_size: Vec<Digits> = usable.iter().map(digits).collect();
    by_size.sort_unstable_by_key(|&digits| (digits.len(), digits));
    by_size.dedup();

    let mut settled = Set128::EMPTY;
    for smallest in by_size {
        let solver = solvers.entry(smallest).or_insert_with(|| table.solver(smallest));
        let candidates = solver.values().expect("nine digits do not overflow");
        for value in candidates.into_iter().filter(|&value| table.bit_of(value).is_none()) {
            // A "no" from a large segment is dear, so it is asked only if the smaller ones all agree.
            let mut points = doubtful;
            for largest_asked in smallest.len()..=9 {
                points &= chains_over(usable, &mut |digits| {
                    let solver = || table.solver(digits);
                    digits.len() > largest_asked
                        || reaches(solvers.entry(digits).or_insert_with(solver), value)
                });
                if points.is_empty() {
                    break;
                }
            }
            settled |= points;
            doubtful -= points;
        }
        for segment in usable.iter().filter(|&segment| digits(segment) == smallest) {
            usable -= Set::single(segment);
        }
        doubtful &= chains_over(usable, &mut |_| true);
        if doubtful.is_empty() {
            break;
        }
    }
    settled
}
