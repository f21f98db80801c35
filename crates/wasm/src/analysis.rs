//! What only the whole package asks of a game.

use qilu::chess::{Budget, Operation};
use qilu::search::{Score, SearchLimits};
use qilu::{AnyGame, Computer};
use serde::Serialize;
use serde_json::json;
use ts_rs::TS;
use wasm_bindgen::prelude::*;

use crate::game::Game;
use crate::js::{self, Result, to_js};

#[wasm_bindgen]
extern "C" {
    /// WebAssembly has no clock of its own.
    #[wasm_bindgen(js_namespace = performance)]
    fn now() -> f64;
}

/// Whether a side can still mate.
#[derive(Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Winnability {
    /// `null` if the budget did not settle it.
    pub can_mate: Option<bool>,
    /// If it can, moves of both sides that end in its mate.
    pub line: Vec<String>,
}

/// A move and the best play after it.
#[derive(Serialize, TS)]
pub struct Line {
    moves: Vec<String>,
    score: Score,
}

/// What a search found.
#[derive(Serialize, TS)]
pub struct Analysis {
    r#move: String,
    /// That move and the best play after it.
    line: Vec<String>,
    score: Score,
    /// As many as `multipv` asked for, the best first.
    lines: Vec<Line>,
    depth: u8,
    nodes: u64,
}

#[wasm_bindgen]
impl Game {
    pub fn pockets(&self) -> JsValue {
        to_js(self.0.pockets())
    }

    pub fn remaining_checks(&self) -> JsValue {
        to_js(json!(self.0.remaining_checks()))
    }

    pub fn winnability(&self, side: &str, is_large: bool) -> Result<JsValue> {
        let answer =
            self.0.winnability(side, if is_large { Budget::Large } else { Budget::Small })?;
        let line = answer.line().iter().map(ToString::to_string).collect();
        Ok(to_js(Winnability { can_mate: answer.to_bool(), line }))
    }

    pub fn perft(&self, depth: u8) -> f64 {
        self.0.perft(depth) as f64
    }

    pub fn divide(&self, depth: u8) -> JsValue {
        to_js(json!(self.0.divide(depth, || false)))
    }

    pub fn search(&self, limits: &str, seed: u32) -> Result<JsValue> {
        let asked: SearchLimits = js::options(limits)?;
        let limits = asked.untimed().map_err(js::Refusal::out_of_range)?;
        let deadline = asked.time().map(|time| now() + time.as_millis() as f64);
        let is_late = || deadline.is_some_and(|deadline| now() >= deadline);
        let found = Computer::new(seed.into()).analyse(&self.0, &[], limits, is_late, |_| {})?;
        Ok(to_js(found.map(|found| Analysis {
            r#move: found.best[0].clone(),
            lines: found.lines().map(|(moves, score)| Line { moves: moves.clone(), score }).collect(),
            line: found.best,
            score: found.score,
            depth: found.depth,
            nodes: found.nodes,
        })))
    }

    pub fn write_line(&self, moves: Vec<String>, notation: &str) -> Result<String> {
        Ok(self.0.write_line(&moves, notation)?)
    }

    pub fn gives_check(&self, text: &str) -> Result<bool> {
        Ok(self.0.gives_check(text)?)
    }

    pub fn symmetries(&self) -> Result<JsValue> {
        Ok(to_js(self.0.symmetries()?))
    }

    pub fn transformed(&self, symmetry: &str) -> Result<Self> {
        Ok(Self(self.0.transformed(symmetry)?))
    }

    pub fn transform_move(&self, text: &str, symmetry: &str) -> Result<String> {
        Ok(self.0.transform_move(text, symmetry)?)
    }

    pub fn from_epd(name: &str, line: &str, lenient: bool) -> Result<Self> {
        Ok(Self(AnyGame::from_epd(name.parse()?, line, lenient)?.0))
    }

    pub fn operations_in(name: &str, line: &str) -> Result<JsValue> {
        let (_, operations) = AnyGame::from_epd(name.parse()?, line, true)?;
        Ok(to_js(Vec::from_iter(operations.iter().map(|it| (it.opcode(), it.operands())))))
    }

    pub fn epd(&self, operations: &str) -> Result<String> {
        let given: Vec<(String, Vec<String>)> = js::options(operations)?;
        let operations = given.into_iter().map(|(opcode, operands)| Operation::new(&opcode, operands));
        Ok(self.0.to_epd(&operations.collect::<std::result::Result<Vec<_>, _>>()?)?)
    }
}
