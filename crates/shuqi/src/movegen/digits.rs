//! The digits that a segment jumps.

use crate::Digit;

/// A multiset of digits. Each occurs at most twice, so its count is one place of a base-3 number.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Digits(pub(super) u16);

const WEIGHTS: [u16; 10] = [1, 3, 9, 27, 81, 243, 729, 2187, 6561, 19683];

impl Digits {
    pub(super) fn of(digits: &[Digit]) -> Self {
        Self(digits.iter().map(|&digit| Self::single(digit).0).sum())
    }

    #[inline(always)]
    pub(super) const fn single(digit: Digit) -> Self {
        Self(WEIGHTS[digit.index()])
    }

    pub(super) fn iter(self) -> impl Iterator<Item = u64> {
        (0..).zip(WEIGHTS).flat_map(move |(digit, weight)| {
            core::iter::repeat_n(digit, usize::from(self.0 / weight % 3))
        })
    }

    pub(super) fn len(self) -> usize {
        self.iter().count()
    }
}
