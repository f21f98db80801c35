//! A game: its state, its moves and its end.

use qilu::game_core::SyntaxError;
use qilu::{AnyGame, Request};
use wasm_bindgen::prelude::*;

use crate::data::outcome;
use crate::js::{self, Result, to_js};

#[wasm_bindgen]
pub struct Game(pub(crate) AnyGame);

#[wasm_bindgen]
impl Game {
    #[wasm_bindgen(constructor)]
    pub fn new(name: &str, options: &str) -> Result<Self> {
        Ok(Self(AnyGame::with_options(name.parse()?, &js::options(options)?)?))
    }

    pub fn from_json(text: &str) -> Result<Self> {
        js::from_json(text).map(Self)
    }

    pub fn to_json(&self) -> JsValue {
        to_js(&self.0)
    }

    pub fn copy(&self) -> Self {
        Self(self.0.clone())
    }

    pub fn name(&self) -> String {
        self.0.name().into()
    }

    pub fn start(&self) -> String {
        self.0.start()
    }

    pub fn position(&self) -> String {
        self.0.position()
    }

    pub fn hash(&self) -> u64 {
        self.0.hash64()
    }

    pub fn turn(&self) -> String {
        self.0.turn().into()
    }

    pub fn plies(&self) -> usize {
        self.0.plies()
    }

    pub fn move_number(&self) -> usize {
        self.0.move_number().0
    }

    pub fn repetitions(&self) -> Result<usize> {
        Ok(self.0.repetitions()?)
    }

    pub fn history(&self, notation: &str) -> Result<Vec<String>> {
        Ok(self.0.history(notation)?)
    }

    /// A line for each: one string crosses far faster than many.
    pub fn legal_moves(&self, notation: &str) -> Result<String> {
        Ok(self.0.legal_moves_as(notation)?.join("\n"))
    }

    pub fn is_legal(&self, text: &str) -> bool {
        self.0.is_legal(text)
    }

    pub fn write_move(&self, text: &str, notation: &str) -> Result<String> {
        Ok(self.0.write_move(text, notation)?)
    }

    pub fn play(&mut self, text: &str) -> Result<String> {
        Ok(self.0.play(text)?)
    }

    pub fn undo(&mut self) -> bool {
        self.0.undo()
    }

    pub fn request(&mut self, name: &str, side: Option<String>, mv: Option<String>) -> Result<()> {
        let text = side.as_deref().unwrap_or(self.0.turn());
        Ok(self.0.request(match name {
            "resign" => Request::Resign(text),
            "time-out" => Request::TimeOut(text),
            "forfeit" => Request::Forfeit(text),
            "adjudicate" => Request::Adjudicate(side.as_deref()),
            "offer-draw" => Request::OfferDraw(text),
            "accept-draw" => Request::AcceptDraw(text),
            "decline-draw" => Request::DeclineDraw(text),
            "claim-draw" if let Some(mv) = &mv => Request::ClaimDrawWith(text, mv),
            "claim-draw" => Request::ClaimDraw(text),
            "take-back" => Request::TakeBack(text),
            "take-back-by-consent" => Request::TakeBackByConsent(text),
            "call-time" => Request::CallTime,
            _ => return Err(SyntaxError::not_among("name", name, &[]).into()),
        })?)
    }

    pub fn is_over(&self) -> bool {
        self.0.outcome().is_some()
    }

    pub fn outcome(&self) -> JsValue {
        to_js(self.0.outcome().map(|it| outcome(self.0.kind(), it)))
    }

    pub fn claims(&self) -> JsValue {
        to_js(self.0.claims())
    }

    pub fn draw_offer(&self) -> Option<String> {
        self.0.draw_offer().map(String::from)
    }

    pub fn scores(&self) -> JsValue {
        to_js(self.0.scores())
    }

    pub fn is_played_alone(&self) -> bool {
        self.0.is_played_alone()
    }

    pub fn board_text(&self) -> String {
        self.0.board_text()
    }
}
