//! Groups of numbers that are to give one value, as the segments of a chain do.

use qilu::expr_solver::{Budget, Error, Expr, Level, Solver, Value, common_values};

/// The simplest equations are sought among so many of the smallest values.
const MOST_COMPARED: usize = 40;

/// Groups of numbers, each of which an expression is to use once.
///
/// ```
/// use qilu::expr_solver::{Budget, Level};
///
/// let groups = [vec![3, 2, 9, 4], vec![8, 5, 6, 1, 6]];
/// let groups = club::Groups::new(groups.into(), Level::Standard, Budget::DEFAULT);
/// let (value, equations) = groups.simplest()?.unwrap();
/// assert!(equations.iter().all(|it| it.value() == Ok(value) && it.difficulty() == 0));
/// # Ok::<(), qilu::expr_solver::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Groups {
    groups: Vec<Vec<u64>>,
    level: Level,
    budget: Budget,
}

impl Groups {
    /// Each question to the solver has `budget` to itself.
    pub fn new(groups: Vec<Vec<u64>>, level: Level, budget: Budget) -> Self {
        Self { groups, level, budget }
    }

    /// Every value that all of them make, in ascending order.
    pub fn values(&self) -> Result<Vec<Value>, Error> {
        common_values(&self.groups, self.level, self.budget)
    }

    /// The simplest expression of each group for a value, if all of them make it.
    pub fn equations(&self, value: Value) -> Result<Option<Vec<Expr>>, Error> {
        let simplest = |group: &Vec<u64>| {
            Solver::new(group, self.level)?.with_budget(self.budget).simplest(value)
        };
        self.groups.iter().map(simplest).collect()
    }

    /// The small value with the easiest equations. It is 0 only if nothing else is as easy.
    pub fn simplest(&self) -> Result<Option<(Value, Vec<Expr>)>, Error> {
        let mut values = self.values()?;
        values.sort_by_key(|value| !value.is_whole());
        let mut found = Vec::new();
        for value in values.into_iter().take(MOST_COMPARED) {
            found.extend(self.equations(value)?.map(|equations| (value, equations)));
            if found.last().is_some_and(|last| effort(last) == (0, false)) {
                break;
            }
        }
        Ok(found.into_iter().min_by_key(effort))
    }

    /// The higher levels at which they give `target`, or without one any value.
    pub fn higher_levels(&self, target: Option<Value>) -> Vec<Level> {
        let is_solved = |&level: &Level| {
            let higher = Self { level, ..self.clone() };
            match target {
                Some(value) => higher.equations(value).is_ok_and(|found| found.is_some()),
                None => higher.values().is_ok_and(|values| !values.is_empty()),
            }
        };
        Level::ALL.into_iter().filter(|level| level.exceeds(self.level)).filter(is_solved).collect()
    }
}

fn effort((value, equations): &(Value, Vec<Expr>)) -> (u32, bool) {
    (equations.iter().map(Expr::difficulty).sum(), *value == Value::ZERO)
}
