//! Where a game was lost.

use qilu::{Computer, prelude::*, search::Limits};
use serde::Serialize;
use ts_rs::TS;
use wasm_bindgen::prelude::*;

use super::{InEach, language, messages};
use crate::data::{Message, message};
use crate::js::{Result, to_js};
use crate::tree::Tree;

/// A move that was clearly worse than another.
#[derive(Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Mistake {
    /// Its place in the main line, from 1.
    index: usize,
    #[ts(type = "Severity")]
    severity: &'static str,
    /// The better move and what may follow.
    better: Vec<String>,
    /// Whether the game was lost here.
    is_turning_point: bool,
    message: Message,
}

#[derive(Serialize, TS)]
pub struct Findings {
    /// The first side's, at the start and after each ply: from -1,000 to 1,000.
    prospects: Vec<i32>,
    mistakes: Vec<Mistake>,
    summary: Vec<Message>,
    /// SVG, with a `[data-node]` strip for each of the prospects.
    graph: InEach,
}

#[wasm_bindgen]
pub struct Review(club::Review, Computer);

#[wasm_bindgen]
impl Review {
    #[wasm_bindgen(constructor)]
    pub fn new(tree: &Tree) -> Result<Self> {
        Ok(Self(club::Review::new(tree.0.clone())?, Computer::new(0)))
    }

    pub fn advance(&mut self, nodes: Option<u32>) -> Result<bool> {
        let nodes = nodes.map_or(club::Review::USUAL_NODES, u64::from);
        Ok(self.0.advance(&mut self.1, Limits::nodes(nodes))?)
    }

    pub fn findings(&self) -> JsValue {
        let (review, turning_point) = (&self.0, self.0.turning_point());
        let mistake = |it: club::Mistake| Mistake {
            index: it.index + 1,
            severity: it.severity.name(),
            is_turning_point: Some(&it) == turning_point.as_ref(),
            message: message(&review.describe(&it)),
            better: it.better,
        };
        to_js(Findings {
            prospects: review.prospects(),
            mistakes: review.mistakes().into_iter().map(mistake).collect(),
            summary: messages(&review.summary()),
            graph: InEach::new(|language| review.graph(language)),
        })
    }

    pub fn annotated(&self, tag: &str) -> Tree {
        Tree(self.0.commented(language(tag)))
    }
}
