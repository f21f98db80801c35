//! Difficulty with brackets, in one number that the search can make least.
//!
//! Whether an operand needs brackets depends on its shape. A cost is three times the difficulty plus
//! the shape, so the least cost of a value is also its least difficulty as any operand.

use crate::{Operator, Value};

/// The difficulty of joining a digit, of a power, and of a step that gives a fraction.
pub(crate) const ADVANCED: u8 = 3;

impl Operator {
    /// What a step with this operator adds to an expression's difficulty.
    #[inline]
    pub(crate) const fn difficulty(self, result: Value) -> u8 {
        let own = match self {
            Self::Add | Self::Subtract => 0,
            Self::Multiply => 1,
            Self::Divide => 2,
        };
        if result.is_whole() { own } else { own + ADVANCED }
    }
}

/// What an expression is at its root. The later the shape, the more often it needs brackets.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Shape {
    Leaf,
    Product,
    Sum,
}

impl Shape {
    #[inline]
    pub(crate) const fn made_by(operator: Operator) -> Self {
        if operator.is_additive() { Self::Sum } else { Self::Product }
    }

    /// The last shape that needs no brackets before the operator, or after it.
    #[inline]
    pub(crate) const fn bare(operator: Operator, is_first: bool) -> Self {
        match (operator, is_first) {
            (Operator::Add, _) | (Operator::Subtract, true) => Self::Sum,
            (Operator::Divide, false) => Self::Leaf,
            _ => Self::Product,
        }
    }

    /// The cost of this shape at a difficulty.
    #[inline]
    pub(crate) const fn cost(self, difficulty: u8) -> u8 {
        difficulty.saturating_mul(3).saturating_add(self as u8)
    }

    /// The greatest difficulty at which this shape stays within a cost.
    #[inline]
    pub(crate) fn most_within(self, cost: u8) -> Option<u8> {
        Some(cost.checked_sub(self as u8)? / 3)
    }

    /// The difficulty of an operand of that cost, where any later shape than this has brackets.
    #[inline]
    pub(crate) const fn difficulty(self, cost: u8) -> u8 {
        cost / 3 + (cost % 3 > self as u8) as u8
    }
}
