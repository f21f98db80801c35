//! Expression trees.

use alloc::boxed::Box;
use alloc::vec::Vec;

use crate::cost::{ADVANCED, Shape};
use crate::value::Signed;
use crate::{Error, Operator, Value};

/// An arithmetic expression. `Display` writes it in ASCII with the fewest brackets.
///
/// ```
/// use expr_solver::{Expr, Operator, Value};
///
/// let sum = Expr::operation(Expr::Number(7), Operator::Add, Expr::Number(1));
/// let half = Expr::operation(sum, Operator::Divide, Expr::Number(2));
/// assert_eq!(half.to_string(), "(7+1)/2");
/// assert_eq!(half.value(), Ok(Value::from(4)));
/// assert_eq!(half.numbers(), [7, 1, 2]);
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Expr {
    /// A given number.
    Number(u64),
    /// Two or more given digits written side by side.
    Numeral(u64),
    /// A given digit or a numeral, raised to a given 2 or 3.
    Power {
        /// The digit or numeral.
        base: u64,
        /// The exponent.
        exponent: u8,
    },
    /// An operator between two expressions.
    Operation(Box<Operation>),
}

/// An inner node of an [`Expr`].
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Operation {
    /// What stands before the operator.
    pub left: Expr,
    /// The operator.
    pub operator: Operator,
    /// What stands after it.
    pub right: Expr,
}

impl Expr {
    /// `left operator right`.
    pub fn operation(left: Self, operator: Operator, right: Self) -> Self {
        Self::Operation(Box::new(Operation { left, operator, right }))
    }

    /// The exact value. A step on the way may be negative, but the result may not.
    pub fn value(&self) -> Result<Value, Error> {
        let value = self.signed_value()?;
        if value.negative { Err(Error::Negative) } else { Ok(value.size) }
    }

    pub(crate) fn signed_value(&self) -> Result<Signed, Error> {
        let whole = match self {
            Self::Number(number) | Self::Numeral(number) => u128::from(*number),
            Self::Power { base, exponent } => {
                u128::from(*base).checked_pow((*exponent).into()).ok_or(Error::Overflow)?
            }
            Self::Operation(step) => {
                return step.left.signed_value()?.apply(step.operator, step.right.signed_value()?);
            }
        };
        Ok(Value::whole(whole).into())
    }

    /// Whether it is written in brackets before an operator, or after it.
    pub(crate) fn needs_brackets(&self, operator: Operator, is_first: bool) -> bool {
        matches!(self, Self::Operation(step) if Shape::made_by(step.operator) > Shape::bare(operator, is_first))
    }

    /// The given numbers that it uses, from left to right.
    pub fn numbers(&self) -> Vec<u64> {
        match self {
            Self::Number(number) => [*number].into(),
            Self::Numeral(numeral) => digits(*numeral).collect(),
            Self::Power { base, exponent } => digits(*base).chain([u64::from(*exponent)]).collect(),
            Self::Operation(step) => [step.left.numbers(), step.right.numbers()].concat(),
        }
    }

    /// What [`Solver::simplest`](crate::Solver::simplest) makes least.
    ///
    /// `+` and `-` are free, `*` and a pair of brackets cost 1, and `/` costs 2. Each power, each
    /// digit joined to another and each step that gives a fraction costs 3 more.
    pub fn difficulty(&self) -> u32 {
        let joins = |numeral: u64| numeral.checked_ilog10().unwrap_or(0);
        match self {
            Self::Number(_) => 0,
            Self::Numeral(numeral) => joins(*numeral) * u32::from(ADVANCED),
            Self::Power { base, .. } => (joins(*base) + 1) * u32::from(ADVANCED),
            Self::Operation(step) => {
                let result = self.signed_value().map_or(Value::ZERO, |value| value.size);
                step.left.difficulty()
                    + step.right.difficulty()
                    + u32::from(step.operator.difficulty(result))
                    + u32::from(step.left.needs_brackets(step.operator, true))
                    + u32::from(step.right.needs_brackets(step.operator, false))
            }
        }
    }
}

/// The decimal digits, the most significant first.
pub(crate) fn digits(numeral: u64) -> impl Iterator<Item = u64> {
    (0..=numeral.checked_ilog10().unwrap_or(0))
        .rev()
        .map(move |place| numeral / 10u64.pow(place) % 10)
}
