//! The generator's knowledge of values, for one route at a time.

use alloc::vec::Vec;

use expr_solver::Value;

use super::digits::Digits;
use super::values::{FLAGS, ValueTable, Values, reaches, solver};
use crate::{Digit, Rules};

/// A value that all the segments make: the first listed one, if there is any.
pub(crate) fn common_value<'a>(
    rules: Rules,
    segments: impl Iterator<Item = &'a [Digit]> + Clone,
) -> Option<Value> {
    let each = segments.clone().map(|digits| Values::of(rules, digits));
    let shared = each.fold(Values::ALL, |shared, values| shared & values);
    if let Some(bit) = shared.first_listed() {
        return ValueTable::of(rules).listed().nth(bit - FLAGS);
    }
    shared.any().then_some(())?;
    let mut segments: Vec<_> = segments.map(|digits| (digits.len(), Digits::of(digits))).collect();
    segments.sort_unstable();
    segments.dedup();
    let solver =
        |(_, digits): (_, Digits)| solver(&digits.iter().collect::<Vec<_>>(), rules.level());
    let mut solvers: Vec<_> = segments.into_iter().map(solver).collect();
    let (smallest, others) = solvers.split_first_mut()?;
    let mut candidates = smallest.values().ok()?.into_iter();
    candidates.find(|&value| others.iter_mut().all(|other| reaches(other, value)))
}
