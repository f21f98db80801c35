//! What can be wrong with an equation.

use core::fmt;

use crate::{Operator, Signed, Style, Value};

/// One thing that is wrong with an [`Equation`](crate::Equation). Steps count from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each message says what its fields are")]
pub enum Mistake {
    /// A number is used that was not given, and that no earlier step left.
    #[error("{number} is not among the numbers")]
    Extra { number: Value },
    /// A number is used more often than it was given.
    #[error("{number} is used {}", times(*used))]
    Reused { number: u64, used: usize },
    /// A given number is left out.
    #[error("{number} is left out")]
    Missing { number: u64 },
    /// A step's result plays no part in the last one.
    #[error("the {value} from step {step} is left over")]
    LeftOver { step: usize, value: Signed },
    /// The two sides of an equals sign differ.
    #[error("step {step} makes {actual}, not {claimed}")]
    FalseStep { step: usize, actual: Signed, claimed: Signed },
    /// The level does not allow something.
    #[error("step {step} uses {feature}, which is not allowed here")]
    NotAllowed { step: usize, feature: Feature },
    /// A step divides by zero.
    #[error("step {step} divides by zero")]
    DivisionByZero { step: usize },
    /// A step needs more than 128 bits, and cannot be judged.
    #[error("step {step} is too large to work out")]
    TooLarge { step: usize },
    /// The last result is below zero.
    #[error("the result, {made}, is below zero")]
    NegativeResult { made: Signed },
    /// The last result is not the target.
    #[error("the result is {made}, not {target}")]
    WrongResult { made: Signed, target: Value },
}

fn times(count: usize) -> alloc::string::String {
    if count == 2 { "twice".into() } else { alloc::format!("{count} times") }
}

impl Mistake {
    /// A stable kebab-case name for the kind of mistake.
    pub const fn code(&self) -> &'static str {
        match self {
            Self::Extra { .. } => "extra-number",
            Self::Reused { .. } => "reused-number",
            Self::Missing { .. } => "missing-number",
            Self::LeftOver { .. } => "result-left-over",
            Self::FalseStep { .. } => "false-step",
            Self::NotAllowed { .. } => "not-allowed",
            Self::DivisionByZero { .. } => "division-by-zero",
            Self::TooLarge { .. } => "too-large",
            Self::NegativeResult { .. } => "negative-result",
            Self::WrongResult { .. } => "wrong-result",
        }
    }

    /// Whether this is about which numbers are used, and not about the arithmetic.
    pub const fn is_about_numbers(&self) -> bool {
        matches!(
            self,
            Self::Extra { .. } | Self::Reused { .. } | Self::Missing { .. } | Self::LeftOver { .. }
        )
    }
}

/// Something that some levels, or all, do not allow.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Feature {
    /// One of the four operators.
    Operator(Operator),
    /// A step that gives a fraction.
    Fraction,
    /// Digits joined into a numeral.
    Numeral,
    /// A square or a cube.
    Power,
    /// A numeral that starts with 0. No level allows it.
    LeadingZero,
    /// A power of a result, or an exponent other than 2 and 3. No level allows it.
    OtherPower,
    /// A minus sign with nothing before it. No level allows it.
    UnaryMinus,
}

impl fmt::Display for Feature {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Operator(operator) => return operator.symbol(Style::School).fmt(f),
            Self::Fraction => "a fraction",
            Self::Numeral => "digits joined into a numeral",
            Self::Power => "a power",
            Self::LeadingZero => "a numeral that starts with 0",
            Self::OtherPower => "a power other than the square or cube of given digits",
            Self::UnaryMinus => "a minus sign with nothing before it",
        })
    }
}
