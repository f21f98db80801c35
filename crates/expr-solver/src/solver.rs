//! The questions that can be asked about some numbers.

use alloc::vec::Vec;

use crate::budget::Meter;
use crate::cost::Shape;
use crate::numbers::Numbers;
use crate::search::{ANY_COST, Search};
use crate::{Budget, Error, Expr, Level, Options, Solutions, Style, Value};

/// The options of a solver, which the command, Python and JavaScript share.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(default, deny_unknown_fields, rename_all = "camelCase"))]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(optional_fields))]
pub struct SolverOptions {
    /// The arithmetic that is allowed. `rational` is that of the 24 game.
    pub level: Level,
    /// How a solution is written: `(3^2-1)*6`, `(3²-1)×6` or `3²=9, 9-1=8, 8×6=48`.
    pub style: Style,
    /// The most work for one question. The default is 1,000 million steps.
    pub steps: u64,
}

impl SolverOptions {
    /// The standard level, ASCII, and a budget that can last a minute.
    pub const DEFAULT: Self =
        Self { level: Level::Standard, style: Style::Ascii, steps: 1_000_000_000 };

    /// The budget of each question.
    pub const fn budget(self) -> Budget {
        Budget::steps(self.steps)
    }

    /// A solver for these numbers, with this level and budget.
    pub fn solver(self, numbers: &[u64]) -> Result<Solver, Error> {
        Ok(Solver::new(numbers, self.level)?.with_budget(self.budget()))
    }
}

impl Default for SolverOptions {
    fn default() -> Self {
        Self::DEFAULT
    }
}

/// Answers questions about one to ten numbers, each of which an expression uses exactly once.
///
/// It keeps what it learns, so that later questions are quicker. Each call has the whole
/// [`Budget`] to itself.
#[derive(Clone, Debug)]
pub struct Solver {
    search: Search,
    budget: Budget,
}

impl Solver {
    /// A solver for these numbers, at a [`Level`] or with any [`Options`].
    pub fn new(numbers: &[u64], options: impl Into<Options>) -> Result<Self, Error> {
        let numbers = Numbers::new(numbers, options.into())?;
        Ok(Self { search: Search::new(numbers, ANY_COST), budget: Budget::DEFAULT })
    }

    /// Replaces [`Budget::DEFAULT`].
    #[must_use]
    pub fn with_budget(self, budget: Budget) -> Self {
        Self { budget, ..self }
    }

    fn search(&mut self) -> &mut Search {
        self.search.meter = Meter::new(self.budget);
        // What earlier questions left must not crowd this one out.
        if self.search.meter.fit(self.search.held.saturating_mul(2)).is_err() {
            self.search.forget();
        }
        &mut self.search
    }

    /// Whether any expression makes the target.
    pub fn reaches(&mut self, target: impl Into<Value>) -> Result<bool, Error> {
        self.search().reaches(target.into())
    }

    /// Some expression that makes the target. This is quicker than [`simplest`](Self::simplest).
    pub fn solution(&mut self, target: impl Into<Value>) -> Result<Option<Expr>, Error> {
        let target = target.into();
        // So few numbers have few formulas, and the walk over them needs no tables of values.
        if self.search.numbers.all().len() <= 4
            && let Ok(first) = self.solutions(target).next().transpose()
        {
            return Ok(first);
        }
        self.search().expression(target)
    }

    /// An expression of the least [`difficulty`](Expr::difficulty) that makes the target.
    pub fn simplest(&mut self, target: impl Into<Value>) -> Result<Option<Expr>, Error> {
        let target = target.into();
        let Some(known) = self.search().expression(target)? else { return Ok(None) };
        let mut meter = self.search.meter;
        for difficulty in (0..u8::MAX).take(known.difficulty() as usize) {
            let limit = Shape::Sum.cost(difficulty);
            let mut search = Search::new(self.search.numbers.clone(), limit);
            (search.meter, search.held) = (meter, self.search.held);
            if let Some(simpler) = search.expression(target)? {
                return Ok(Some(simpler));
            }
            meter = search.meter;
        }
        Ok(Some(known))
    }

    /// One expression for each distinct solution, found as it is asked for.
    ///
    /// Two expressions are one solution when they are the same formula, as `7+4-2-1` and
    /// `7-(1+2)+4` are. The order is the same on every run, but may change between releases. One
    /// budget covers the whole iteration.
    ///
    /// ```
    /// use expr_solver::{Level, Solver};
    ///
    /// let solver = Solver::new(&[1, 2, 3, 4, 5, 6, 7, 8, 9], Level::Standard)?;
    /// for solution in solver.solutions(100).take(3) {
    ///     println!("{}", solution?);
    /// }
    /// # Ok::<(), expr_solver::Error>(())
    /// ```
    pub fn solutions(&self, target: impl Into<Value>) -> Solutions {
        Solutions::new(&self.search.numbers, target.into(), self.budget)
    }

    /// The number of distinct [`solutions`](Self::solutions).
    pub fn count(&self, target: impl Into<Value>) -> Result<u64, Error> {
        self.solutions(target).total()
    }

    /// Every value that some expression makes, in ascending order.
    pub fn values(&mut self) -> Result<Vec<Value>, Error> {
        let mut values = self.search().values()?;
        values.sort_unstable();
        Ok(values)
    }
}

/// The values that every group can make, in ascending order. One budget covers the whole call.
///
/// ```
/// use expr_solver::{Budget, Level, Value, common_values};
///
/// let shared = common_values(&[&[8, 9][..], &[5, 6, 7]], Level::Standard, Budget::DEFAULT)?;
/// assert_eq!(shared, [Value::from(72)]);
/// # Ok::<(), expr_solver::Error>(())
/// ```
pub fn common_values(
    groups: &[impl AsRef<[u64]>],
    options: impl Into<Options>,
    budget: Budget,
) -> Result<Vec<Value>, Error> {
    let options = options.into();
    let mut groups = groups
        .iter()
        .map(|group| Numbers::new(group.as_ref(), options))
        .collect::<Result<Vec<_>, _>>()?;
    groups.sort_by_key(|group| group.all());
    let mut meter = Meter::new(budget);
    let mut common: Option<Vec<Value>> = None;
    for group in groups {
        let mut search = Search::new(group, ANY_COST);
        search.meter = meter;
        search.held = common.as_deref().map_or(0, size_of_val);
        common = Some(match common {
            None => search.values()?,
            Some(candidates) => search.reachable_among(candidates)?,
        });
        meter = search.meter;
    }
    let mut common = common.ok_or(Error::NoNumbers)?;
    common.sort_unstable();
    Ok(common)
}

/// The levels that allow more than `level` and make the target. Each has `budget` to itself, and is
/// left out if that does not settle it.
///
/// ```
/// use expr_solver::{Budget, Level, higher_levels};
///
/// let levels = higher_levels(&[3, 3, 8, 8], 24, Level::Standard, Budget::DEFAULT);
/// assert_eq!(levels, [Level::Grade4, Level::Rational]); // 8/(3-8/3) needs fractions.
/// ```
pub fn higher_levels(
    numbers: &[u64],
    target: impl Into<Value>,
    level: Level,
    budget: Budget,
) -> Vec<Level> {
    let target = target.into();
    let reaches = |other: Level| Solver::new(numbers, other)?.with_budget(budget).reaches(target);
    let higher = Level::ALL.into_iter().filter(|&other| other.exceeds(level));
    higher.filter(|&other| reaches(other) == Ok(true)).collect()
}
