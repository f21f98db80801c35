use message::Message;

use crate::messages;

/// The most numbers that a solver takes.
pub const MAX_NUMBERS: usize = 10;

/// Why a question got no answer. "There is no solution" is an answer, not an error.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.to_message())]
#[non_exhaustive]
pub enum Error {
    /// No number was given.
    NoNumbers,
    /// More than [`MAX_NUMBERS`] numbers were given.
    TooManyNumbers {
        /// How many were given.
        count: usize,
    },
    /// The answer may depend on a value that does not fit in a [`Value`](crate::Value).
    Overflow,
    /// The [`Budget`](crate::Budget) ran out first.
    BudgetSpent {
        /// The size of the budget.
        steps: u64,
    },
    /// An expression divides by zero.
    DivisionByZero,
    /// An expression's value is below zero.
    Negative,
    /// The search needs more memory than its [`Budget`](crate::Budget) has.
    MemorySpent {
        /// The budget's memory.
        bytes: usize,
    },
    /// The budget's [interruption](crate::Budget::with_interruption) came first.
    Interrupted,
}

impl Error {
    /// A stable kebab-case name for the kind of error.
    pub fn code(&self) -> &'static str {
        self.to_message().code()
    }

    /// The same as data.
    pub fn to_message(&self) -> Message {
        match *self {
            Self::NoNumbers => messages::no_numbers(),
            Self::TooManyNumbers { count } => messages::too_many_numbers(count, MAX_NUMBERS),
            Self::Overflow => messages::overflow(),
            Self::BudgetSpent { steps } => messages::budget_spent(steps),
            Self::DivisionByZero => messages::division_by_zero(),
            Self::Negative => messages::negative(),
            Self::MemorySpent { bytes } => messages::memory_spent(bytes.div_ceil(1 << 20)),
            Self::Interrupted => messages::interrupted(),
        }
    }
}
