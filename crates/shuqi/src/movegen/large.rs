//! Chains whose every common value is unlisted.
//!
//! Each segment of such a chain has three pieces or more. Its common value is one of the values of
//! its smallest segment, so the segments supply candidates from the smallest up, and each is then
//! left out. The doubt ends long before a large segment's millions of values are needed.

use alloc::collections::{BTreeMap, BTreeSet};
use alloc::vec::Vec;

use boardgeom::Set128;
use expr_solver::Solver;

use super::flood::Flood;
use super::lines::{Digits, Lines};
use super::values::{ValueTable, Values, reaches};
use crate::{Digit, Point};

/// What is learnt about segments for one piece serves the next.
pub(super) type Solvers = BTreeMap<Digits, Solver>;

/// The points of `doubtful` that a chain with an unlisted value reaches.
#[cold]
#[inline(never)]
pub(super) fn settle<const WORDS: usize>(
    table: &ValueTable<WORDS>,
    solvers: &mut Solvers,
    lines: &Lines,
    origin: Point,
    mut doubtful: Set128,
) -> Set128 {
    let mut flood = Flood::<1>::new();
    let mut chains_over = |is_usable: &mut dyn FnMut(Digits) -> bool| {
        let values_of = |digits| if is_usable(digits) { Values::UNLISTED } else { Values::NONE };
        flood.jumps(lines, origin, Digit(0), values_of).possible
    };

    // The segments that are not yet left out, with their sizes.
    let mut sizes = BTreeMap::new();
    chains_over(&mut |digits| {
        let is_large = (table.values(digits) & Values::UNLISTED).any();
        sizes.extend(is_large.then(|| (digits, digits.len())));
        is_large
    });
    let mut by_size: Vec<Digits> = sizes.keys().copied().collect();
    by_size.sort_by_key(|digits| sizes[digits]);

    let listed: BTreeSet<_> = table.listed().collect();
    let mut settled = Set128::EMPTY;
    for smallest in by_size {
        let solver = solvers.entry(smallest).or_insert_with(|| table.solver(smallest));
        let candidates = solver.values().expect("nine digits do not overflow");
        for value in candidates.into_iter().filter(|value| !listed.contains(value)) {
            // A "no" from a large segment is dear, so it is asked only if the smaller ones all agree.
            let mut points = doubtful;
            for largest_asked in sizes[&smallest]..=9 {
                points &= chains_over(&mut |digits| {
                    let solver = || table.solver(digits);
                    sizes.get(&digits).is_some_and(|&size| {
                        size > largest_asked
                            || reaches(solvers.entry(digits).or_insert_with(solver), value)
                    })
                });
                if points.is_empty() {
                    break;
                }
            }
            settled |= points;
            doubtful -= points;
        }
        sizes.remove(&smallest);
        doubtful &= chains_over(&mut |digits| sizes.contains_key(&digits));
        if doubtful.is_empty() {
            break;
        }
    }
    settled
}
