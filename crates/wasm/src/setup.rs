//! A position that is being edited.

use qilu::{AnySetup, SetupFault};
use serde::Serialize;
use ts_rs::TS;
use wasm_bindgen::prelude::*;

use crate::data::{Coded, coded};
use crate::js::{Result, to_js};
use crate::{drawing, game::Game};

/// One thing that makes a position impossible.
#[derive(Serialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(rename = "SetupFault")]
pub struct Fault {
    #[serde(flatten)]
    cause: Coded,
    /// Whether a lenient game can start in spite of it.
    is_waivable: bool,
}

#[wasm_bindgen]
pub struct Setup(AnySetup);

#[wasm_bindgen]
impl Game {
    pub fn setup(&self) -> Result<Setup> {
        Ok(Setup(self.0.setup()?))
    }
}

#[wasm_bindgen]
impl Setup {
    #[wasm_bindgen(constructor)]
    pub fn new(name: &str) -> Result<Self> {
        Ok(Self(AnySetup::new(name.parse()?)?))
    }

    pub fn copy(&self) -> Self {
        Self(self.0.clone())
    }

    pub fn name(&self) -> String {
        self.0.kind().name().into()
    }

    pub fn position(&self) -> String {
        self.0.position()
    }

    pub fn kinds(&self) -> JsValue {
        to_js(self.0.kinds())
    }

    pub fn points(&self) -> JsValue {
        to_js(self.0.points())
    }

    pub fn pieces(&self) -> JsValue {
        to_js(self.0.pieces())
    }

    pub fn turn(&self) -> JsValue {
        to_js(self.0.turn())
    }

    pub fn fen(&self, dialect: &str) -> Result<JsValue> {
        Ok(to_js(self.0.fen(dialect.parse()?)))
    }

    pub fn castling(&self) -> JsValue {
        to_js(self.0.castling())
    }

    pub fn en_passant(&self) -> JsValue {
        to_js(self.0.en_passant())
    }

    pub fn halfmove_clock(&self) -> JsValue {
        to_js(self.0.halfmove_clock())
    }

    pub fn fullmove_number(&self) -> JsValue {
        to_js(self.0.fullmove_number())
    }

    pub fn pockets(&self) -> JsValue {
        to_js(self.0.pockets())
    }

    pub fn promoted(&self) -> JsValue {
        to_js(self.0.promoted())
    }

    pub fn remaining_checks(&self) -> JsValue {
        to_js(self.0.remaining_checks())
    }

    pub fn is_stopped(&self) -> JsValue {
        to_js(self.0.is_stopped())
    }

    pub fn set_position(&mut self, text: &str) -> Result<()> {
        Ok(self.0.set_position(text)?)
    }

    pub fn set_turn(&mut self, side: &str) -> Result<()> {
        Ok(self.0.set_turn(side)?)
    }

    pub fn set_castling(&mut self, rights: &str) -> Result<()> {
        Ok(self.0.set_castling(rights)?)
    }

    pub fn set_en_passant(&mut self, square: Option<String>) -> Result<()> {
        Ok(self.0.set_en_passant(square.as_deref())?)
    }

    pub fn set_halfmove_clock(&mut self, plies: u16) -> Result<()> {
        Ok(self.0.set_halfmove_clock(plies)?)
    }

    pub fn set_fullmove_number(&mut self, number: u16) -> Result<()> {
        Ok(self.0.set_fullmove_number(number)?)
    }

    pub fn set_pocket(&mut self, side: &str, kind: &str, count: u8) -> Result<()> {
        Ok(self.0.set_pocket(side, kind, count)?)
    }

    pub fn set_promoted(&mut self, points: Vec<String>) -> Result<()> {
        Ok(self.0.set_promoted(&points)?)
    }

    pub fn set_remaining_checks(&mut self, first: u8, second: u8) -> Result<()> {
        Ok(self.0.set_remaining_checks([first, second])?)
    }

    pub fn set_stopped(&mut self, is_stopped: bool) -> Result<()> {
        Ok(self.0.set_stopped(is_stopped)?)
    }

    pub fn put(&mut self, point: &str, side: &str, kind: &str) -> Result<()> {
        Ok(self.0.put(point, side, kind)?)
    }

    pub fn piece_at(&self, point: &str) -> Result<JsValue> {
        Ok(to_js(self.0.piece_at(point)?))
    }

    pub fn remove(&mut self, point: &str) -> Result<JsValue> {
        Ok(to_js(self.0.remove(point)?))
    }

    pub fn clear(&mut self) {
        self.0.clear();
    }

    pub fn bitboard(&self, side: Option<String>, kind: Option<String>) -> Result<u128> {
        Ok(self.0.bitboard(side.as_deref(), kind.as_deref())?)
    }

    pub fn faults(&self) -> JsValue {
        let describe = |it: &SetupFault| Fault { cause: coded(it.code, &it.message), is_waivable: it.is_waivable };
to_js(Vec::from_iter(self.0.faults().iter().map(describe)))
    }

    pub fn to_game(&self, lenient: bool) -> Result<Game> {
        Ok(Game(self.0.to_game(lenient)?))
    }

    pub fn svg(&self, drawing: &str) -> Result<String> {
        drawing::svg(self.0.diagram(), drawing)
    }

}
