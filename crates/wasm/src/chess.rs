//! What only a game of chess is asked.

use wasm_bindgen::prelude::*;

use crate::game::Game;
use crate::js::{Result, to_js};

#[wasm_bindgen]
impl Game {
    pub fn attacks(&self, square: &str) -> Result<Vec<String>> {
        Ok(self.0.chess_board()?.attacks(square)?)
    }

    pub fn attackers(&self, square: &str, side: &str) -> Result<Vec<String>> {
        Ok(self.0.chess_board()?.attackers(square, side)?)
    }

    pub fn checkers(&self) -> Result<Vec<String>> {
        Ok(self.0.chess_board()?.checkers())
    }

    pub fn pins(&self, side: &str) -> Result<JsValue> {
        Ok(to_js(self.0.chess_board()?.pins(side)?))
    }

    pub fn castling_rights(&self, side: &str) -> Result<JsValue> {
        Ok(to_js(self.0.chess_board()?.castling_rights(side)?))
    }

    pub fn has_insufficient_material(&self, side: &str) -> Result<bool> {
        Ok(self.0.has_insufficient_material(side)?)
    }

    pub fn after_null_move(&self) -> Result<Self> {
        Ok(Self(self.0.after_null_move()?))
    }
}
