//! Arithmetic over given numbers.

use qilu::expr_solver::{self, Equation, SolverOptions, Style, Value};
use serde::Serialize;
use ts_rs::TS;
use wasm_bindgen::prelude::*;

use crate::data::{Coded, coded};
use crate::js::{self, Refusal, Result, to_js};

fn value(text: &str) -> Result<Value> {
    text.parse::<Value>().map_err(|error| Refusal::new("syntax", &error.to_message()))
}

/// The result of checking an equation.
#[derive(Serialize, TS)]
pub struct Judgement {
    /// What it makes, unless it has a mistake.
    pub value: Option<String>,
    pub mistakes: Vec<Coded>,
}

#[wasm_bindgen]
pub struct Solver {
    solver: expr_solver::Solver,
    numbers: Vec<u64>,
    options: SolverOptions,
}

#[wasm_bindgen]
impl Solver {
    #[wasm_bindgen(constructor)]
    pub fn new(numbers: Vec<u64>, options: &str) -> Result<Self> {
        let options: SolverOptions = js::options(options)?;
        Ok(Self { solver: options.solver(&numbers)?, numbers, options })
    }

    pub fn simplest(&mut self, target: &str) -> Result<Option<String>> {
        Ok(self
            .solver
            .simplest(value(target)?)?
            .map(|it| it.display(self.options.style).to_string()))
    }

    pub fn solutions(&self, target: &str) -> Result<Solutions> {
        Ok(Solutions(self.solver.solutions(value(target)?), self.options.style))
    }

    pub fn count(&self, target: &str) -> Result<f64> {
        Ok(self.solver.count(value(target)?)? as f64)
    }

    pub fn values(&mut self) -> Result<Vec<String>> {
        Ok(self.solver.values()?.iter().map(Value::to_string).collect())
    }

    pub fn judge(&self, equation: &str, target: Option<String>) -> Result<JsValue> {
        let equation = equation.parse::<Equation>();
        let equation = equation.map_err(|error| Refusal::new("syntax", &error.to_message()))?;
        let mut judgement = equation.judge(&self.numbers, self.options.level);
        if let Some(target) = target {
            judgement = judgement.expecting(value(&target)?);
        }
        let mistakes = judgement.mistakes().iter().map(|it| coded(it.code(), &it.to_message()));
        let value = judgement.value().map(|value| value.to_string());
        Ok(to_js(Judgement { value, mistakes: mistakes.collect() }))
    }
}

#[wasm_bindgen]
pub struct Solutions(expr_solver::Solutions, Style);

#[wasm_bindgen]
impl Solutions {
    pub fn read(&mut self) -> Result<Option<String>> {
        Ok(self.0.next().transpose()?.map(|it| it.display(self.1).to_string()))
    }
}
