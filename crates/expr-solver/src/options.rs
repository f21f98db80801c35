//! What arithmetic is allowed.

use core::fmt;
use core::str::FromStr;

use crate::Operator;

/// A named set of [`Options`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(rename_all = "lowercase"))]
#[non_exhaustive]
pub enum Level {
    /// `+` and `-`.
    Grade1,
    /// All four operators, with a whole number at every step.
    #[default]
    Standard,
    /// As `Standard`, and digits may be joined into a numeral.
    Grade3,
    /// As `Grade3`, with fractions, squares and cubes.
    Grade4,
    /// All four operators with fractions: the 24 game.
    Rational,
}

impl Level {
    /// Every level.
    pub const ALL: [Self; 5] =
        [Self::Grade1, Self::Standard, Self::Grade3, Self::Grade4, Self::Rational];

    /// The lower-case name, which `Display` writes and `FromStr` reads.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Grade1 => "grade1",
            Self::Standard => "standard",
            Self::Grade3 => "grade3",
            Self::Grade4 => "grade4",
            Self::Rational => "rational",
        }
    }

    /// Whether it allows all that another level does, and more.
    pub fn exceeds(self, other: Self) -> bool {
        match other {
            Self::Grade1 => self != other,
            Self::Standard => !matches!(self, Self::Grade1 | Self::Standard),
            Self::Grade3 | Self::Rational => self == Self::Grade4,
            Self::Grade4 => false,
        }
    }

    /// What the level allows.
    pub const fn options(self) -> Options {
        let standard = Options::new(&Operator::ALL);
        match self {
            Self::Grade1 => Options::new(&[Operator::Add, Operator::Subtract]),
            Self::Standard => standard,
            Self::Grade3 => standard.with_numerals(true),
            Self::Grade4 => standard.with_numerals(true).with_fractions(true).with_powers(true),
            Self::Rational => standard.with_fractions(true),
        }
    }
}

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

/// The text names no [`Level`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.to_message())]
#[non_exhaustive]
pub struct ParseLevelError;

impl ParseLevelError {
    /// The same as data.
    pub fn to_message(&self) -> message::Message {
        crate::messages::levels()
    }
}

impl FromStr for Level {
    type Err = ParseLevelError;

    fn from_str(text: &str) -> Result<Self, ParseLevelError> {
        Self::ALL
            .into_iter()
            .find(|level| level.name().eq_ignore_ascii_case(text.trim()))
            .ok_or(ParseLevelError)
    }
}

/// What an expression may use. No step is ever negative, and there is no unary minus.
///
/// ```
/// use expr_solver::{Operator, Options, Solver};
///
/// let options = Options::new(&[Operator::Add, Operator::Multiply]).with_numerals(true);
/// assert_eq!(Solver::new(&[1, 2, 3], options)?.simplest(63)?.unwrap().to_string(), "21*3");
/// # Ok::<(), expr_solver::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Options {
    operators: [bool; 4],
    fractions: bool,
    numerals: bool,
    powers: bool,
}

impl Options {
    /// These operators on whole numbers, and nothing else.
    pub const fn new(mut operators: &[Operator]) -> Self {
        let mut options =
            Self { operators: [false; 4], fractions: false, numerals: false, powers: false };
        while let [operator, rest @ ..] = operators {
            options.operators[*operator as usize] = true;
            operators = rest;
        }
        options
    }

    /// Sets whether a step may give a fraction.
    #[must_use]
    pub const fn with_fractions(self, fractions: bool) -> Self {
        Self { fractions, ..self }
    }

    /// Sets whether given digits may be joined: 1 and 2 make 12 or 21. No numeral starts with 0.
    #[must_use]
    pub const fn with_numerals(self, numerals: bool) -> Self {
        Self { numerals, ..self }
    }

    /// Sets whether a given 2 or 3 may be spent as the exponent of a given digit or of a numeral.
    #[must_use]
    pub const fn with_powers(self, powers: bool) -> Self {
        Self { powers, ..self }
    }

    /// Also allows `+` if `-` is allowed, and `×` if `÷` is.
    pub(crate) const fn with_direct_operators(self) -> Self {
        let [add, subtract, multiply, divide] = self.operators;
        Self { operators: [add || subtract, subtract, multiply || divide, divide], ..self }
    }

    /// The most numbers that the smaller operand of a step need hold, for every value to be made.
    /// A sum with signs can be taken a number at a time.
    pub(crate) const fn widest_needed(self) -> usize {
        let only_sums = matches!(self.operators, [true, _, false, false]);
        if only_sums && !self.numerals && !self.powers { 1 } else { usize::MAX }
    }

    /// Whether the operator may be used.
    pub const fn allows(self, operator: Operator) -> bool {
        self.operators[operator as usize]
    }

    /// Whether a step may give a fraction.
    pub const fn fractions(self) -> bool {
        self.fractions
    }

    /// Whether given digits may be joined.
    pub const fn numerals(self) -> bool {
        self.numerals
    }

    /// Whether squares and cubes may be used.
    pub const fn powers(self) -> bool {
        self.powers
    }
}

impl Default for Options {
    fn default() -> Self {
        Level::default().options()
    }
}

impl From<Level> for Options {
    fn from(level: Level) -> Self {
        level.options()
    }
}
