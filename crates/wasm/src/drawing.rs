//! Boards as SVG, and moves by clicks on them.

use qilu::diagram::{self, Diagram};
use serde::{Deserialize, Serialize};
use wasm_bindgen::prelude::*;

use crate::data::message;
use crate::game::Game;
use crate::js::{self, Result, to_js};

/// The path of a move.
#[derive(Serialize)]
#[cfg_attr(feature = "whole", derive(ts_rs::TS))]
pub struct Trace {
    /// The origin, and each landing.
    pub stops: Vec<String>,
    /// The pieces that it captures or jumps.
    pub passed: Vec<String>,
    /// Nothing, or a line for each leg, such as its equation.
    pub notes: Vec<String>,
}

#[derive(Deserialize)]
struct Drawing {
    flipped: bool,
    size: Option<u32>,
    coordinates: bool,
    highlights: Vec<(String, Option<String>)>,
    arrows: Vec<(String, String, Option<String>)>,
    captions: Vec<String>,
    stops: Vec<String>,
    passed: Vec<String>,
}

pub fn trace(diagram::Trace { stops, passed, notes, .. }: diagram::Trace) -> JsValue {
    to_js(Trace { stops, passed, notes })
}

pub fn svg(mut diagram: Diagram, drawing: &str) -> Result<String> {
    let drawing: Drawing = js::from_json(drawing)?;
    let paint = |color: Option<String>| color.map(|it| it.parse()).transpose();
    if drawing.flipped {
        diagram.flip();
    }
    if let Some(pixels) = drawing.size {
        diagram.set_width(pixels);
    }
    if !drawing.coordinates {
        diagram.hide_coordinates();
    }
    for (point, color) in drawing.highlights {
        diagram.highlight_in(&point, paint(color)?)?;
    }
    diagram.trace(&diagram::Trace::new(drawing.stops, drawing.passed))?;
    for (from, to, color) in drawing.arrows {
        diagram.arrow_in(&from, &to, paint(color)?)?;
    }
    drawing.captions.iter().for_each(|line| diagram.caption(line));
    Ok(diagram.to_svg())
}

#[wasm_bindgen]
impl Game {
    pub fn local_name(&self, point: &str) -> Result<JsValue> {
        Ok(to_js(self.0.local_name(point)?.as_ref().map(message)))
    }

    pub fn click(&self, earlier: Vec<String>, point: &str) -> Result<JsValue> {
        Ok(to_js(self.0.click(&earlier, point)?))
    }

    pub fn choice(&self, text: &str) -> Result<JsValue> {
        Ok(to_js(message(&self.0.choice(text)?)))
    }

    pub fn explain(&self, text: &str) -> Result<JsValue> {
        Ok(js::remarks(&self.0.explain(text)?))
    }

    pub fn trace(&self, text: &str) -> Result<JsValue> {
        Ok(trace(self.0.trace(text)?))
    }

    pub fn svg(&self, drawing: &str) -> Result<String> {
        svg(self.0.diagram(), drawing)
    }
}
