//! Arithmetic over given numbers.

use qilu::expr_solver::{self, Budget, Equation, Level, Style, Value};
use qilu::game_core::SyntaxError;
use serde_json::{Value as Json, json};
use wasm_bindgen::prelude::*;

use crate::js::{self, Refusal, Result, to_js};

fn value(text: &str) -> Result<Value> {
    text.parse::<Value>().map_err(|error| Refusal::new("syntax", &error.to_message()))
}

#[wasm_bindgen]
pub struct Solver {
    solver: expr_solver::Solver,
    numbers: Vec<u64>,
    level: Level,
    style: Style,
}

#[wasm_bindgen]
impl Solver {
    #[wasm_bindgen(constructor)]
    pub fn new(numbers: Vec<u64>, level: &str, style: &str, steps: Option<u64>) -> Result<Self> {
        let level = level.parse::<Level>();
        let level = level.map_err(|error| Refusal::new("syntax", &error.to_message()))?;
        let style = match style {
            "ascii" => Style::Ascii,
            "school" => Style::School,
            "steps" => Style::Steps,
            _ => Err(SyntaxError::not_among("notation", style, &["ascii", "school", "steps"]))?,
        };
        let budget = steps.map_or(Budget::DEFAULT, Budget::steps);
        let solver = expr_solver::Solver::new(&numbers, level)?.with_budget(budget);
        Ok(Self { solver, numbers, level, style })
    }

    pub fn simplest(&mut self, target: &str) -> Result<Option<String>> {
        Ok(self.solver.simplest(value(target)?)?.map(|it| it.display(self.style).to_string()))
    }

    pub fn solutions(&self, target: &str) -> Result<Solutions> {
        Ok(Solutions(self.solver.solutions(value(target)?), self.style))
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
        let mut verdict = equation.judge(&self.numbers, self.level);
        if let Some(target) = target {
            verdict = verdict.expecting(value(&target)?);
        }
        let mistakes = verdict.mistakes().iter().map(|it| js::coded(it.code(), &it.to_message()));
        let value = verdict.value().map(|value| value.to_string());
        Ok(to_js(json!({ "value": value, "mistakes": Json::from_iter(mistakes) })))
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
