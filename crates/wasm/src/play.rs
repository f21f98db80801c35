//! What a board and a computer player ask of a game.

use qilu::diagram::Trace;
use qilu::shuqi::Way;
use qilu::search::{Limits, Score};
use qilu::{Computer, Message};
use serde::Deserialize;
use serde_json::{Value as Json, json};
use wasm_bindgen::prelude::*;

use crate::game::Game;
use crate::js::{self, Refusal, Result, message, to_js};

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
    to_js(json!({ "stops": stops, "passed": passed, "notes": notes }))
}

#[wasm_bindgen]
impl Game {
    pub fn pieces(&self) -> JsValue {
        to_js(self.0.pieces())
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
        let describe = |Way { text, points, terms, legs, .. }| {
            let terms = Json::from_iter(terms.iter().map(message));
            json!({ "text": text, "points": points, "terms": terms, "legs": legs })
        };
        Ok(to_js(Json::from_iter(self.0.ways(text)?.into_iter().map(describe))))
    }

    pub fn workings(&self, text: &str, way: usize) -> Result<JsValue> {
        Ok(to_js(self.0.workings(text, way)?))
    }

    pub fn lacks_proof(&self, text: &str) -> Result<bool> {
        Ok(self.0.lacks_proof(text)?)
    }

    pub fn prove(&self, text: &str, way: usize, answers: Vec<String>) -> Result<JsValue> {
        // An illegal move is the caller's error, and no mistake of the pupil's.
        self.0.write_move(text, "plain").map_err(Refusal::from)?;
        let answers: Vec<_> = answers.iter().map(String::as_str).collect();
        let list = |mistakes: Vec<Message>| Json::from_iter(mistakes.iter().map(message));
        Ok(to_js(match self.0.prove(text, way, &answers) {
            Ok(proved) => json!({ "move": proved, "mistakes": [] }),
            Err(mistakes) => json!({ "move": null, "mistakes": list(mistakes) }),
        }))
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

    pub fn search(&self, depth: u8, nodes: f64, millis: f64, seed: u32) -> Result<JsValue> {
        let (limits, deadline) =
            (Limits::depth(depth).with_nodes(nodes as u64), js::now() + millis);
        let is_late = || js::now() >= deadline;
        let found = Computer::new(seed.into()).analyse(&self.0, &[], limits, is_late, |_| {})?;
        Ok(to_js(json!(found.map(|found| {
            let score = match found.score {
                Score::WinIn(plies) => json!({ "winIn": plies }),
                Score::LossIn(plies) => json!({ "lossIn": plies }),
                Score::Estimate(value) => json!({ "estimate": value }),
            };
            let (line, depth, nodes) = (&found.best, found.depth, found.nodes);
            json!({ "move": line.first(), "line": line, "score": score, "depth": depth, "nodes": nodes })
        }))))
    }
}
