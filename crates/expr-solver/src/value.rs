//! Exact fractions.

use core::cmp::Ordering;
use core::fmt;
use core::hash::{Hash, Hasher};
use core::str::FromStr;

use crate::{Error, Operator};

/// An exact fraction that is not negative, in lowest terms. It prints and parses as `7` or `8/9`.
///
/// ```
/// use expr_solver::Value;
///
/// assert_eq!("6/4".parse(), Ok(Value::new(3, 2).unwrap()));
/// assert!(Value::new(3, 2).unwrap() < Value::from(2));
/// ```
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Value {
    numerator: u128,
    denominator: u128,
}

message::shown_as_text!(Signed, Value);

impl Value {
    /// Zero.
    pub const ZERO: Self = Self::whole(0);
    /// One.
    pub const ONE: Self = Self::whole(1);

    /// A whole number.
    pub const fn whole(number: u128) -> Self {
        Self { numerator: number, denominator: 1 }
    }

    /// The fraction in lowest terms, or `None` if the denominator is zero.
    pub const fn new(numerator: u128, denominator: u128) -> Option<Self> {
        if denominator == 0 {
            return None;
        }
        let divisor = gcd(numerator, denominator);
        Some(Self { numerator: numerator / divisor, denominator: denominator / divisor })
    }

    /// The numerator.
    pub const fn numerator(self) -> u128 {
        self.numerator
    }

    /// The denominator, which is 1 for a whole number.
    pub const fn denominator(self) -> u128 {
        self.denominator
    }

    /// Whether this is a whole number.
    pub const fn is_whole(self) -> bool {
        self.denominator == 1
    }

    pub(crate) const fn is_zero(self) -> bool {
        self.numerator == 0
    }

    /// Numerator plus denominator. A result's height is at most the product of its operands'.
    pub(crate) const fn height(self) -> u128 {
        self.numerator.saturating_add(self.denominator)
    }

    /// `self operator other`.
    #[inline(always)]
    pub(crate) fn apply(self, operator: Operator, other: Self) -> Result<Self, Error> {
        if operator == Operator::Divide && other.is_zero() {
            return Err(Error::DivisionByZero);
        }
        let terms = [self.numerator, self.denominator, other.numerator, other.denominator];
        if (terms[0] | terms[1] | terms[2] | terms[3]) >> 31 != 0 {
            return self.apply_to_large(operator, other);
        }
        let [a, b, c, d] = terms.map(|term| term as u64);
        let (numerator, denominator) = match operator {
            Operator::Add => (a * d + c * b, b * d),
            Operator::Subtract => ((a * d).checked_sub(c * b).ok_or(Error::Negative)?, b * d),
            Operator::Multiply => (a * c, b * d),
            Operator::Divide => (a * d, b * c),
        };
        // Adding or subtracting a whole number leaves a fraction in lowest terms.
        if denominator == 1 || operator.is_additive() && (b == 1 || d == 1) {
            return Ok(Self { numerator: numerator.into(), denominator: denominator.into() });
        }
        let divisor = small_gcd(numerator, denominator);
        Ok(Self {
            numerator: (numerator / divisor).into(),
            denominator: (denominator / divisor).into(),
        })
    }

    /// Cancels before it multiplies, so that little overflows needlessly.
    fn apply_to_large(self, operator: Operator, other: Self) -> Result<Self, Error> {
        let times = |a: u128, b: u128| a.checked_mul(b).ok_or(Error::Overflow);
        let (a, b) = (self.numerator, self.denominator);
        let (c, d) = match operator {
            Operator::Divide => (other.denominator, other.numerator),
            _ => (other.numerator, other.denominator),
        };
        if !operator.is_additive() {
            let (first, second) = (gcd(a, d), gcd(c, b));
            return Ok(Self {
                numerator: times(a / first, c / second)?,
                denominator: times(b / second, d / first)?,
            });
        }
        let shared = gcd(b, d);
        let (left, right) = (times(a, d / shared)?, times(c, b / shared)?);
        let numerator = match operator {
            Operator::Add => left.checked_add(right).ok_or(Error::Overflow)?,
            _ => left.checked_sub(right).ok_or(Error::Negative)?,
        };
        let divisor = gcd(numerator, shared);
        Ok(Self { numerator: numerator / divisor, denominator: times(b / shared, d / divisor)? })
    }

    /// A well-mixed hash that is the same on every run.
    #[inline]
    pub(crate) fn digest(self) -> u64 {
        let fold = |wide: u128| wide as u64 ^ (wide >> 64) as u64;
        let word = fold(self.numerator) ^ fold(self.denominator).rotate_left(37);
        fold(u128::from(word) * 0x9e37_79b9_7f4a_7c15)
    }
}

const fn gcd(mut a: u128, mut b: u128) -> u128 {
    while (a | b) >> 64 != 0 && b != 0 {
        (a, b) = (b, a % b);
    }
    if b == 0 { a } else { small_gcd(a as u64, b as u64) as u128 }
}

#[inline]
const fn small_gcd(mut a: u64, mut b: u64) -> u64 {
    while b != 0 {
        (a, b) = (b, a % b);
    }
    a
}

impl From<u64> for Value {
    fn from(number: u64) -> Self {
        Self::whole(number.into())
    }
}

impl Hash for Value {
    fn hash<H: Hasher>(&self, state: &mut H) {
        state.write_u64(self.digest());
    }
}

impl Ord for Value {
    fn cmp(&self, other: &Self) -> Ordering {
        // Both halves of each 256-bit cross product, the high one first.
        let cross = |a: &Self, b: &Self| {
            let (low, high) = a.numerator.carrying_mul(b.denominator, 0);
            (high, low)
        };
        cross(self, other).cmp(&cross(other, self))
    }
}

impl PartialOrd for Value {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl fmt::Display for Value {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.denominator {
            1 => write!(f, "{}", self.numerator),
            denominator => write!(f, "{}/{denominator}", self.numerator),
        }
    }
}

impl fmt::Debug for Value {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

/// The text is not a [`Value`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.to_message())]
#[non_exhaustive]
pub struct ParseValueError;

impl ParseValueError {
    /// The same as data.
    pub fn to_message(&self) -> message::Message {
        crate::messages::a_value()
    }
}

impl FromStr for Value {
    type Err = ParseValueError;

    fn from_str(text: &str) -> Result<Self, ParseValueError> {
        let text: alloc::string::String = text.chars().map(crate::text::plain).collect();
        let whole = |digits: &str| digits.trim().parse::<u128>().ok();
        let decimal = |units: &str, places: &str| {
            let scale = 10u128.checked_pow(places.len().try_into().ok()?)?;
            places.bytes().all(|byte| byte.is_ascii_digit()).then_some(())?;
            Self::new(whole(units)?.checked_mul(scale)?.checked_add(whole(places)?)?, scale)
        };
        let value = match (text.split_once('/'), text.trim().split_once('.')) {
            (Some((above, below)), _) => {
                whole(above).zip(whole(below)).and_then(|(a, b)| Self::new(a, b))
            }
            (None, Some((units, places))) => decimal(units, places),
            (None, None) => whole(&text).map(Self::whole),
        };
        value.ok_or(ParseValueError)
    }
}

/// A value with a sign, for arithmetic that passes below zero. Zero is never negative.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Signed {
    pub(crate) negative: bool,
    pub(crate) size: Value,
}

impl Signed {
    /// Whether it is below zero.
    pub const fn is_negative(self) -> bool {
        self.negative
    }

    /// The value without its sign.
    pub const fn size(self) -> Value {
        self.size
    }

    pub(crate) fn negated(self) -> Self {
        Self { negative: !self.negative && !self.size.is_zero(), ..self }
    }

    pub(crate) fn apply(self, operator: Operator, other: Self) -> Result<Self, Error> {
        let (negative, size) = match operator {
            Operator::Subtract => return self.apply(Operator::Add, other.negated()),
            Operator::Add if self.negative == other.negative => {
                (self.negative, self.size.apply(operator, other.size)?)
            }
            Operator::Add if self.size >= other.size => {
                (self.negative, self.size.apply(Operator::Subtract, other.size)?)
            }
            Operator::Add => (other.negative, other.size.apply(Operator::Subtract, self.size)?),
            _ => (self.negative != other.negative, self.size.apply(operator, other.size)?),
        };
        Ok(Self { negative: negative && !size.is_zero(), size })
    }
}

impl From<Value> for Signed {
    fn from(size: Value) -> Self {
        Self { negative: false, size }
    }
}

impl fmt::Display for Signed {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", if self.negative { "-" } else { "" }, self.size)
    }
}
