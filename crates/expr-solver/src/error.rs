use crate::MAX_NUMBERS;

/// Why a question got no answer. "There is no solution" is an answer, not an error.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// No number was given.
    #[error("no numbers were given")]
    NoNumbers,
    /// More than [`MAX_NUMBERS`] numbers were given.
    #[error("{count} numbers were given, and the limit is {MAX_NUMBERS}")]
    TooManyNumbers {
        /// How many were given.
        count: usize,
    },
    /// The answer may depend on a value that does not fit in a [`Value`](crate::Value).
    #[error("the numbers are too large: a step needs more than 128 bits")]
    Overflow,
    /// The [`Budget`](crate::Budget) ran out first.
    #[error("the work budget of {steps} steps ran out before the answer was complete")]
    BudgetSpent {
        /// The size of the budget.
        steps: u64,
    },
    /// An expression divides by zero.
    #[error("division by zero")]
    DivisionByZero,
    /// An expression's value is below zero.
    #[error("the result is negative")]
    Negative,
}

impl Error {
    /// A stable kebab-case name for the kind of error.
    pub const fn code(&self) -> &'static str {
        match self {
            Self::NoNumbers => "no-numbers",
            Self::TooManyNumbers { .. } => "too-many-numbers",
            Self::Overflow => "overflow",
            Self::BudgetSpent { .. } => "budget-spent",
            Self::DivisionByZero => "division-by-zero",
            Self::Negative => "negative",
        }
    }
}
