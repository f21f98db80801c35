//! Shuqi's routes and equations.

use serde::Serialize;
use wasm_bindgen::prelude::*;

use crate::data::{Message, messages};
use crate::game::Game;
use crate::js::{Result, to_js};

/// One route of a Shuqi move.
#[derive(Serialize)]
#[cfg_attr(feature = "whole", derive(ts_rs::TS))]
pub struct Way {
    /// The move spoken by this route, without equations.
    pub text: String,
    pub points: Vec<String>,
    /// Its kind, and then its tactics.
    pub terms: Vec<Message>,
    /// The digits that each leg jumps. A leg with several needs an equation.
    pub legs: Vec<Vec<u64>>,
}

/// A value that justifies a route.
#[derive(Serialize)]
#[cfg_attr(feature = "whole", derive(ts_rs::TS))]
pub struct Working {
    pub value: String,
    /// A few expressions for each leg, the simplest first.
    pub expressions: Vec<Vec<String>>,
}

/// The result of checking a player's equations.
#[derive(Serialize)]
#[cfg_attr(feature = "whole", derive(ts_rs::TS))]
pub struct Proof {
    /// The move written with them, ready to be played, unless there is a mistake.
    pub r#move: Option<String>,
    pub mistakes: Vec<Message>,
}

#[wasm_bindgen]
impl Game {
    pub fn ways(&self, text: &str) -> Result<JsValue> {
        let way = |qilu::shuqi::Way { text, points, terms, legs, .. }| Way {
            text,
            points,
            terms: messages(&terms),
            legs,
        };
        Ok(to_js(Vec::from_iter(self.0.ways(text)?.into_iter().map(way))))
    }

    pub fn workings(&self, text: &str, way: usize) -> Result<JsValue> {
        let working =
            |qilu::shuqi::Working { value, expressions, .. }| Working { value, expressions };
        Ok(to_js(Vec::from_iter(self.0.workings(text, way)?.into_iter().map(working))))
    }

    pub fn lacks_proof(&self, text: &str) -> Result<bool> {
        Ok(self.0.lacks_proof(text)?)
    }

    pub fn prove(&self, text: &str, way: usize, answers: Vec<String>) -> Result<JsValue> {
        Ok(to_js(match self.0.prove(text, way, &answers)? {
            Ok(proved) => Proof { r#move: Some(proved), mistakes: Vec::new() },
            Err(mistakes) => Proof { r#move: None, mistakes: messages(&mistakes) },
        }))
    }

    pub fn solved_in(&self) -> Option<usize> {
        self.0.solved_in()
    }
}
