//! What can be wrong with an equation.

use message::Message;

use crate::{Operator, Signed, Style, Value, messages};

/// One thing that is wrong with an [`Equation`](crate::Equation). Steps count from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.to_message())]
#[non_exhaustive]
#[allow(missing_docs, reason = "the names say it")]
pub enum Mistake {
    /// A number is used that was not given, and that no earlier step left.
    Extra { number: Value },
    /// A number is used more often than it was given.
    Reused { number: u64, used: usize },
    /// A given number is left out.
    Missing { number: u64 },
    /// A step's result plays no part in the last one.
    LeftOver { step: usize, value: Signed },
    /// The two sides of an equals sign differ.
    FalseStep { step: usize, actual: Signed, claimed: Signed },
    /// The level does not allow something.
    NotAllowed { step: usize, feature: Feature },
    /// A step divides by zero.
    DivisionByZero { step: usize },
    /// A step needs more than 128 bits, and cannot be judged.
    TooLarge { step: usize },
    /// The last result is below zero.
    NegativeResult { made: Signed },
    /// The last result is not the target.
    WrongResult { made: Signed, target: Value },
    /// The calculation goes on after an equals sign, as in `8-7=1-1=0`.
    RunOn { step: usize, made: Signed },
}

impl Mistake {
    /// A stable kebab-case name for the kind of mistake.
    pub fn code(&self) -> &'static str {
        self.to_message().code()
    }

    /// Whether this is about which numbers are used, and not about the arithmetic.
    pub const fn is_about_numbers(&self) -> bool {
        matches!(
            self,
            Self::Extra { .. } | Self::Reused { .. } | Self::Missing { .. } | Self::LeftOver { .. }
        )
    }

    /// The same as data.
    pub fn to_message(&self) -> Message {
        match *self {
            Self::Extra { number } => messages::extra_number(number),
            Self::Reused { number, used } => messages::reused_number(number, used),
            Self::Missing { number } => messages::missing_number(number),
            Self::LeftOver { step, value } => messages::result_left_over(step, value),
            Self::FalseStep { step, actual, claimed } => {
                messages::false_step(step, actual, claimed)
            }
            Self::NotAllowed { step, feature } => messages::not_allowed(step, feature.to_message()),
            Self::DivisionByZero { step } => messages::step_divides_by_zero(step),
            Self::TooLarge { step } => messages::too_large(step),
            Self::NegativeResult { made } => messages::negative_result(made),
            Self::WrongResult { made, target } => messages::wrong_result(made, target),
            Self::RunOn { step, made } => messages::run_on(step, made),
        }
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

impl Feature {
    fn to_message(self) -> Message {
        match self {
            Self::Operator(operator) => messages::operator(operator.symbol(Style::School)),
            Self::Fraction => messages::fraction(),
            Self::Numeral => messages::numeral(),
            Self::Power => messages::power(),
            Self::LeadingZero => messages::leading_zero(),
            Self::OtherPower => messages::other_power(),
            Self::UnaryMinus => messages::unary_minus(),
        }
    }
}
