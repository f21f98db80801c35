//! A person's equation.

mod judge;
mod mistake;
mod parse;
mod step;

use alloc::vec::Vec;
use core::{fmt, str::FromStr};

pub use self::judge::Judgement;
pub use self::mistake::{Feature, Mistake};
pub use self::parse::ParseEquationError;
use self::step::Step;
use crate::Options;

/// Arithmetic as a person writes it, in one piece or in steps. It may well be wrong.
///
/// ```
/// use expr_solver::{Equation, Level, Mistake, Value};
///
/// let steps: Equation = "5－4=1，8－7=1，1×1=1".parse()?;
/// assert_eq!(steps.judge(&[4, 5, 7, 8], Level::Standard).value(), Some(Value::ONE));
///
/// let short: Equation = "2*4*1=8".parse()?;
/// let judgement = short.judge(&[7, 1, 2, 4], Level::Standard);
/// assert_eq!(judgement.mistakes(), [Mistake::Missing { number: 7 }]);
/// # Ok::<(), expr_solver::ParseEquationError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Equation {
    steps: Vec<Step>,
}

impl Equation {
    /// The most bytes in an equation's text.
    pub const MAX_BYTES: usize = parse::MAX_BYTES;
    /// The most operators in one step.
    pub const MAX_OPERATORS: usize = parse::MAX_OPERATORS;
    /// The deepest that brackets nest.
    pub const MAX_NESTING: usize = parse::MAX_NESTING;

    /// Checks the equation against the given numbers and against what the level allows.
    pub fn judge(&self, numbers: &[u64], options: impl Into<Options>) -> Judgement {
        judge::judge(&self.steps, numbers, options.into())
    }

    /// Each step as an equation of its own.
    pub fn into_steps(self) -> impl ExactSizeIterator<Item = Self> {
        self.steps.into_iter().map(|step| Self { steps: alloc::vec![step] })
    }

    /// Adds the steps of `later` after these.
    #[must_use]
    pub fn then(mut self, later: Self) -> Self {
        self.steps.extend(later.steps);
        self
    }
}

impl FromStr for Equation {
    type Err = ParseEquationError;

    fn from_str(text: &str) -> Result<Self, ParseEquationError> {
        parse::steps(text).map(|steps| Self { steps })
    }
}

/// Writes it in the person's own order and with their brackets, in the signs of school.
///
/// ```
/// let typed: expr_solver::Equation = "（8－7）x 1＝1；1*5=5".parse()?;
/// assert_eq!(typed.to_string(), "(8-7)×1=1, 1×5=5");
/// # Ok::<(), expr_solver::ParseEquationError>(())
/// ```
impl fmt::Display for Equation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let steps: Vec<_> = self.steps.iter().map(|step| step.written.as_str()).collect();
        f.write_str(&steps.join(", "))
    }
}
