//! Arithmetic over given numbers.

use pyo3::prelude::*;
use qilu::Remark;
use qilu::expr_solver::{self, Equation, Level, SolverOptions, Style, Value};

use crate::data::{Data, Object};
use crate::error::{Error, Result};
use crate::signals::{interruptible, is_interrupted};

/// Expressions that use each of one to ten whole numbers exactly once.
///
/// `level` is `grade1`, `standard`, `grade3`, `grade4`, or `rational` for the 24 game. `budget` is
/// the most steps that one question may take. A target is a whole number, a `Fraction` or its text.
#[pyclass(module = "qilu", frozen)]
pub struct Solver {
    numbers: Vec<u64>,
    options: SolverOptions,
}

#[pymethods]
impl Solver {
    #[new]
    #[pyo3(signature = (numbers, level = "standard", budget = SolverOptions::DEFAULT.steps))]
    fn new(numbers: Vec<u64>, level: &str, budget: u64) -> Result<Self> {
        let level = level.parse::<Level>().map_err(|error| Error::syntax(error.to_message()))?;
        let options = SolverOptions { level, steps: budget, ..SolverOptions::DEFAULT };
        let solver = Self { numbers, options };
        solver.fresh()?;
        Ok(solver)
    }

    /// The simplest expression for `target`, if there is any. `school` writes × ÷ and ².
    #[pyo3(signature = (target, *, school = false))]
    fn simplest(&self, target: &Object<'_>, school: bool) -> Result<Option<String>> {
        let (mut solver, wanted) = (self.fresh()?, value(target)?);
        let found = interruptible(target.py(), || solver.simplest(wanted))??;
        Ok(found.map(|expr| expr.display(style(school)).to_string()))
    }

    /// An expression for each distinct solution, as it is found.
    #[pyo3(signature = (target, *, school = false))]
    fn solutions(&self, target: &Object<'_>, school: bool) -> Result<Solutions> {
        Ok(Solutions { rest: self.fresh()?.solutions(value(target)?), style: style(school) })
    }

    /// The number of distinct solutions.
    fn count(&self, target: &Object<'_>) -> Result<u64> {
        let (solver, wanted) = (self.fresh()?, value(target)?);
        Ok(interruptible(target.py(), || solver.count(wanted))??)
    }

    /// Every value that can be made, ascending.
    fn values<'py>(&self, py: Python<'py>) -> Result<Vec<Object<'py>>> {
        let mut solver = self.fresh()?;
        let values = interruptible(py, || solver.values())??;
        let fraction = py.import("fractions")?.getattr("Fraction")?;
        let convert = |value: Value| fraction.call1((value.numerator(), value.denominator()));
        Ok(values.into_iter().map(convert).collect::<PyResult<_>>()?)
    }

    /// Every mistake in an equation over the numbers, as a person wrote it.
    #[pyo3(signature = (equation, target = None))]
    fn judge(&self, equation: &str, target: Option<Object<'_>>) -> Result<Vec<Data<Remark>>> {
        let equation = equation.parse::<Equation>().map_err(|it| Error::syntax(it.to_message()))?;
        let mut verdict = equation.judge(&self.numbers, self.options.level);
        if let Some(target) = target {
            verdict = verdict.expecting(value(&target)?);
        }
        let mistakes = verdict.mistakes().iter();
        Ok(mistakes.map(|it| Data(Remark::new(it.code(), it.to_message()))).collect())
    }

    fn __getnewargs__(&self) -> (Vec<u64>, &'static str, u64) {
        (self.numbers.clone(), self.options.level.name(), self.options.steps)
    }

    fn __repr__(&self) -> String {
        format!("Solver({:?}, '{}')", self.numbers, self.options.level.name())
    }
}

impl Solver {
    fn fresh(&self) -> Result<expr_solver::Solver> {
        let budget = self.options.budget().with_interruption(is_interrupted);
        Ok(self.options.solver(&self.numbers)?.with_budget(budget))
    }
}

/// The solutions that are still to be found.
#[pyclass(module = "qilu._core")]
pub struct Solutions {
    rest: expr_solver::Solutions,
    style: Style,
}

#[pymethods]
impl Solutions {
    fn __iter__(slf: Py<Self>) -> Py<Self> {
        slf
    }

    fn __next__(&mut self, py: Python<'_>) -> Result<Option<String>> {
        // `list` would not look for signals between the items.
        py.check_signals()?;
        let next = interruptible(py, || self.rest.next())?.transpose()?;
        Ok(next.map(|expr| expr.display(self.style).to_string()))
    }
}

fn value(target: &Object<'_>) -> Result<Value> {
    let value = target.str()?.to_str()?.parse::<Value>();
    value.map_err(|error| Error::syntax(error.to_message()))
}

fn style(is_school: bool) -> Style {
    if is_school { Style::School } else { Style::Ascii }
}
