//! A person's equation.

mod judge;
mod mistake;
mod parse;

use alloc::{boxed::Box, string::String, vec::Vec};
use core::fmt;

pub use self::mistake::{Feature, Mistake};
pub use self::parse::ParseEquationError;
use crate::{Operator, Options, Signed, Value};

/// Arithmetic as a person writes it, in one piece or in steps. It may well be wrong.
///
/// ```
/// use expr_solver::{Equation, Level, Mistake, Value};
///
/// let steps: Equation = "5－4=1，8－7=1，1×1=1".parse()?;
/// assert_eq!(steps.judge(&[4, 5, 7, 8], Level::Standard).value(), Some(Value::ONE));
///
/// let short: Equation = "2*4*1=8".parse()?;
/// let verdict = short.judge(&[7, 1, 2, 4], Level::Standard);
/// assert_eq!(verdict.mistakes(), [Mistake::Missing { number: 7 }]);
/// # Ok::<(), expr_solver::ParseEquationError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Equation {
    steps: Vec<Step>,
}

/// A calculation, and what it is said to equal.
#[derive(Clone, Debug, Eq)]
struct Step {
    work: Term,
    claims: Vec<Term>,
    written: String,
}

/// Brackets that change nothing make no other step.
impl PartialEq for Step {
    fn eq(&self, other: &Self) -> bool {
        (&self.work, &self.claims) == (&other.work, &other.claims)
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
enum Term {
    Literal { value: Value, has_leading_zero: bool },
    Negation(Box<Term>),
    Power(Box<Term>, u8),
    Operation(Box<Term>, Operator, Box<Term>),
}

impl Equation {
    /// The most bytes in an equation's text.
    pub const MAX_BYTES: usize = 4096;
    /// The most operators in one step.
    pub const MAX_OPERATORS: usize = 64;
    /// The deepest that brackets nest.
    pub const MAX_NESTING: usize = 32;

    /// Holds the equation to the given numbers and to what the level allows.
    pub fn judge(&self, numbers: &[u64], options: impl Into<Options>) -> Verdict {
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

/// What [`Equation::judge`] found.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Verdict {
    result: Option<Signed>,
    mistakes: Vec<Mistake>,
}

impl Verdict {
    /// Also requires the equation to make `target`.
    #[must_use]
    pub fn expecting(mut self, target: impl Into<Value>) -> Self {
        let target = target.into();
        let made = self.result.filter(|&made| made != target.into());
        self.mistakes.extend(made.map(|made| Mistake::WrongResult { made, target }));
        self
    }

    /// What the equation makes, if it has no mistake.
    pub fn value(&self) -> Option<Value> {
        self.result.filter(|_| self.mistakes.is_empty()).map(Signed::size)
    }

    /// Everything that is wrong: the use of the numbers first, then step by step.
    pub fn mistakes(&self) -> &[Mistake] {
        &self.mistakes
    }
}
