//! What a board and a computer player ask of a game.

use qilu::Computer;
use qilu::chess::Budget;
use qilu::diagram::Trace;
use qilu::search::{Analysis, SearchLimits};
use qilu::shuqi::{Way, Working};
use serde::Deserialize;
use serde_json::json;
use wasm_bindgen::prelude::*;

use crate::data::{self, Proof, message, messages};
use crate::game::Game;
use crate::js::{self, Refusal, Result, to_js};

#[derive(Deserialize)]
struct Drawing {
    flipped: bool,
    highlights: Vec<String>,
    arrows: Vec<(String, String)>,
    captions: Vec<String>,
    stops: Vec<String>,
    passed: Vec<String>,
}

pub fn trace(Trace { stops, passed, notes, .. }: Trace) -> JsValue {
    to_js(data::Trace { stops, passed, notes })
}

#[wasm_bindgen]
impl Game {
    pub fn pieces(&self) -> JsValue {
        to_js(self.0.pieces())
    }

    pub fn pockets(&self) -> JsValue {
        to_js(self.0.pockets())
    }

    pub fn remaining_checks(&self) -> JsValue {
        to_js(json!(self.0.remaining_checks()))
    }

    pub fn point_in_check(&self) -> Option<String> {
        self.0.point_in_check()
    }

    pub fn local_name(&self, point: &str) -> Result<JsValue> {
        Ok(to_js(json!(self.0.local_name(point)?.as_ref().map(message))))
    }

    pub fn destinations(&self, point: &str) -> Result<Vec<String>> {
        Ok(self.0.destinations(point)?)
    }

    pub fn click(&self, earlier: Vec<String>, point: &str) -> Result<JsValue> {
        Ok(to_js(self.0.click(&earlier, point)?))
    }

    pub fn choice(&self, text: &str) -> Result<JsValue> {
        Ok(to_js(message(&self.0.choice(text)?)))
    }

    pub fn effects(&self, text: &str) -> Result<JsValue> {
        Ok(to_js(self.0.effects(text)?))
    }

    pub fn explain(&self, text: &str) -> Result<JsValue> {
        Ok(js::remarks(&self.0.explain(text)?))
    }

    pub fn trace(&self, text: &str) -> Result<JsValue> {
        Ok(trace(self.0.trace(text)?))
    }

    pub fn ways(&self, text: &str) -> Result<JsValue> {
        let way = |Way { text, points, terms, legs, .. }| data::Way {
            text,
            points,
            terms: messages(&terms),
            legs,
        };
        Ok(to_js(Vec::from_iter(self.0.ways(text)?.into_iter().map(way))))
    }

    pub fn workings(&self, text: &str, way: usize) -> Result<JsValue> {
        let working = |Working { value, expressions, .. }| data::Working { value, expressions };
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

    pub fn winnability(&self, side: &str, is_large: bool) -> Result<JsValue> {
        let answer =
            self.0.winnability(side, if is_large { Budget::Large } else { Budget::Small })?;
        let line = answer.line().iter().map(ToString::to_string).collect();
        Ok(to_js(data::Winnability { can_mate: answer.to_bool(), line }))
    }

    pub fn svg(&self, drawing: &str) -> Result<String> {
        let (drawing, mut diagram) = (js::from_json::<Drawing>(drawing)?, self.0.diagram());
        if drawing.flipped {
            diagram.flip();
        }
        drawing.highlights.iter().try_for_each(|point| diagram.highlight(point))?;
        diagram.trace(&Trace::new(drawing.stops, drawing.passed))?;
        drawing.arrows.iter().try_for_each(|(from, to)| diagram.arrow(from, to))?;
        drawing.captions.iter().for_each(|line| diagram.caption(line));
        Ok(diagram.to_svg())
    }

    pub fn perft(&self, depth: u8) -> f64 {
        self.0.perft(depth) as f64
    }

    pub fn divide(&self, depth: u8) -> JsValue {
        to_js(json!(self.0.divide(depth, || false)))
    }

    pub fn search(&self, limits: &str, seed: u32) -> Result<JsValue> {
        let asked: SearchLimits = js::options(limits)?;
        let limits = asked.untimed().map_err(Refusal::out_of_range)?;
        let deadline = asked.time().map(|time| js::now() + time.as_millis() as f64);
        let is_late = || deadline.is_some_and(|deadline| js::now() >= deadline);
        let found = Computer::new(seed.into()).analyse(&self.0, &[], limits, is_late, |_| {})?;
        Ok(to_js(found.map(|Analysis { best, score, depth, nodes, .. }| data::Analysis {
            r#move: best[0].clone(),
            line: best,
            score,
            depth,
            nodes,
        })))
    }
}
