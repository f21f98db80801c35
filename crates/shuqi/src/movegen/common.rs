//! The generator's knowledge of values, for one route at a time.

use alloc::vec::Vec;

use expr_solver::Value;

use super::lines::Digits;
use super::values::{Values, WIDE, reaches, solver};
use crate::{Digit, Rules};

/// Values at any level. An empty set is certain; one with only unlisted values is a "perhaps".
pub(crate) type ValueSet = Values<{ 3 * WIDE }>;

impl ValueSet {
    /// What the digits of one segment make.
    pub(crate) fn of(rules: Rules, digits: &[Digit]) -> Self {
        let digits = Digits::of(digits);
        with_table!(rules, |table| table.values(digits).carried().widened())
    }
}

/// A value that all the segments make: the first listed one, if there is any.
pub(crate) fn common_value<'a>(
    rules: Rules,
    segments: impl Iterator<Item = &'a [Digit]> + Clone,
) -> Option<Value> {
    let each = segments.clone().map(|digits| ValueSet::of(rules, digits));
    let shared = each.fold(ValueSet::ALL, |shared, values| shared & values);
    if let Some(place) = shared.first_listed() {
        return with_table!(rules, |table| table.listed().nth(place));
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
