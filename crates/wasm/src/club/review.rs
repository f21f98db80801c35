//! Where a game was lost.

use club::Mistake;
use qilu::{Computer, prelude::*, search::Limits};
use serde_json::{Value as Json, json};
use wasm_bindgen::prelude::*;

use super::{in_each, language, messages};
use crate::data::message;
use crate::js::{Result, to_js};
use crate::tree::Tree;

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
        let mistake = |mistake: &Mistake| {
            json!({
                "index": mistake.index + 1,
                "severity": mistake.severity.name(),
                "better": mistake.better,
                "isTurningPoint": Some(mistake) == turning_point.as_ref(),
                "message": message(&review.describe(mistake)),
            })
        };
        to_js(json!({
            "prospects": review.prospects(),
            "mistakes": Json::from_iter(review.mistakes().iter().map(mistake)),
            "summary": messages(&review.summary()),
            "graph": in_each(|language| review.graph(language)),
        }))
    }

    pub fn annotated(&self, tag: &str) -> Tree {
        Tree(self.0.commented(language(tag)))
    }
}
