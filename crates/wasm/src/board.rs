//! What a board on a screen asks of a game.

use wasm_bindgen::prelude::*;

use crate::game::Game;
use crate::js::{Result, to_js};

#[wasm_bindgen]
impl Game {
    pub fn pieces(&self) -> JsValue {
        to_js(self.0.pieces())
    }

    pub fn point_in_check(&self) -> Option<String> {
        self.0.point_in_check()
    }

    pub fn destinations(&self, point: &str) -> Result<Vec<String>> {
        Ok(self.0.destinations(point)?)
    }

    pub fn effects(&self, text: &str) -> Result<JsValue> {
        Ok(to_js(self.0.effects(text)?))
    }

    pub fn piece_at(&self, point: &str) -> Result<JsValue> {
        Ok(to_js(self.0.piece_at(point)?))
    }

    pub fn all_destinations(&self) -> JsValue {
        to_js(self.0.all_destinations())
    }

    pub fn premoves(&self) -> JsValue {
        to_js(self.0.premoves())
    }

    pub fn between(&self, from: &str, to: &str, promotion: Option<String>) -> Result<String> {
        Ok(self.0.move_between(from, to, promotion.as_deref())?)
    }

    pub fn details(&self, text: &str) -> Result<JsValue> {
        Ok(to_js(self.0.details(text)?))
    }

    pub fn legal_details(&self, from: Option<String>) -> Result<JsValue> {
        Ok(to_js(self.0.legal_details(from.as_deref())?))
    }

    pub fn played_details(&self, ply: usize) -> JsValue {
        to_js(self.0.played_details(ply))
    }
}
