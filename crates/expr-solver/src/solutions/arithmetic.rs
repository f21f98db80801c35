//! The two kinds of number that enumeration runs on.

use core::{fmt::Debug, num::Wrapping};

use super::sieve::Residue;
use crate::{Error, Operator, Value};

/// Exact arithmetic on values that are not negative.
pub(super) trait Number: Copy + Debug {
    const ZERO: Self;

    fn from_value(value: Value) -> Self;

    fn as_whole(self) -> Option<u128>;

    fn is_zero(self) -> bool;

    fn equals(self, other: Self) -> bool;

    /// The same for equal numbers. The high bits are the best mixed.
    fn digest(self) -> u64;

    fn residue(self) -> Residue;

    /// `true` only if the number's height is above `height`.
    fn exceeds(self, height: u128) -> bool;

    fn step(self, operator: Operator, other: Self, domain: &mut Domain) -> Option<Self>;
}

/// Where the result of a step must lie.
#[derive(Clone, Copy, Debug)]
pub(super) struct Domain {
    pub(super) fractions: bool,
    /// Whether a step was skipped for its size, so that solutions may be missing.
    pub(super) overflowed: bool,
}

impl Number for Value {
    const ZERO: Self = Self::ZERO;

    fn from_value(value: Value) -> Self {
        value
    }

    fn as_whole(self) -> Option<u128> {
        self.is_whole().then_some(self.numerator())
    }

    fn is_zero(self) -> bool {
        self.is_zero()
    }

    fn equals(self, other: Self) -> bool {
        self == other
    }

    fn digest(self) -> u64 {
        self.digest()
    }

    fn residue(self) -> Residue {
        [self.numerator() as u16, self.denominator() as u16].map(Wrapping)
    }

    fn exceeds(self, height: u128) -> bool {
        self.height() > height
    }

    #[inline(always)]
    fn step(self, operator: Operator, other: Self, domain: &mut Domain) -> Option<Self> {
        let result = self.apply(operator, other);
        domain.overflowed |= result == Err(Error::Overflow);
        result.ok().filter(|value| domain.fractions || value.is_whole())
    }
}

/// A fraction that is never reduced, which saves a gcd at every step.
#[derive(Clone, Copy, Debug)]
pub(super) struct Unreduced {
    above: u64,
    below: u64,
}

impl Unreduced {
    /// While the heights of the target and of all the numbers multiply to less than this, no term
    /// or cross product overflows, and each is exact as an `f64`.
    pub(super) const HEIGHT_LIMIT: u128 = 1 << f64::MANTISSA_DIGITS;

    #[inline(always)]
    pub(super) const fn terms(self) -> [u64; 2] {
        [self.above, self.below]
    }
}

impl Number for Unreduced {
    const ZERO: Self = Self { above: 0, below: 1 };

    #[inline]
    fn from_value(value: Value) -> Self {
        Self { above: value.numerator() as u64, below: value.denominator() as u64 }
    }

    fn as_whole(self) -> Option<u128> {
        self.above.is_multiple_of(self.below).then(|| (self.above / self.below).into())
    }

    #[inline(always)]
    fn is_zero(self) -> bool {
        self.above == 0
    }

    #[inline(always)]
    fn equals(self, other: Self) -> bool {
        self.above * other.below == other.above * self.below
    }

    /// Division rounds correctly, so equal fractions give the same bits.
    #[inline(always)]
    fn digest(self) -> u64 {
        let bits = (self.above as i64 as f64 / self.below as i64 as f64).to_bits();
        (bits ^ bits >> 32).wrapping_mul(0x9e37_79b9_7f4a_7c15)
    }

    #[inline(always)]
    fn residue(self) -> Residue {
        [Wrapping(self.above as u16), Wrapping(self.below as u16)]
    }

    #[inline(always)]
    fn exceeds(self, height: u128) -> bool {
        self.above > height as u64 * self.below
    }

    #[inline(always)]
    fn step(self, operator: Operator, other: Self, domain: &mut Domain) -> Option<Self> {
        let (Self { above: a, below: b }, Self { above: c, below: d }) = (self, other);
        let (above, below) = match operator {
            Operator::Add => (a * d + c * b, b * d),
            Operator::Subtract => ((a * d).checked_sub(c * b)?, b * d),
            Operator::Multiply => (a * c, b * d),
            Operator::Divide if domain.fractions => (c != 0).then_some((a * d, b * c))?,
            Operator::Divide => (a.checked_div(c).filter(|quotient| quotient * c == a)?, 1),
        };
        Some(Self { above, below })
    }
}
