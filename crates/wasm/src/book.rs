//! Polyglot books.

use qilu::chess::polyglot;
use wasm_bindgen::prelude::*;

use crate::game::Game;
use crate::js::{Refusal, Result, to_js};

#[wasm_bindgen]
pub struct Book(polyglot::Book);

#[wasm_bindgen]
impl Book {
    #[wasm_bindgen(constructor)]
    pub fn new(bytes: &[u8]) -> Result<Self> {
        use qilu::game_core::Coded;
        let book = polyglot::Book::from_bytes(bytes);
        Ok(Self(book.map_err(|error| Refusal::new(error.code(), &error.to_message()))?))
    }

    pub fn size(&self) -> usize {
        self.0.entries().len()
    }

    pub fn moves(&self, game: &Game) -> Result<JsValue> {
        Ok(to_js(game.0.book_moves(&self.0)?))
    }

    pub fn pick(&self, game: &Game, seed: u32) -> Result<Option<String>> {
        Ok(game.0.book_pick(&self.0, seed.into())?)
    }
}

/// The entries of a book that is being made.
#[wasm_bindgen]
#[derive(Default)]
pub struct BookMaker(Vec<polyglot::Entry>);

#[wasm_bindgen]
impl BookMaker {
    #[wasm_bindgen(constructor)]
    pub fn new() -> Self {
        Self::default()
    }

    pub fn add(&mut self, game: &Game, plies: usize) -> Result<()> {
        self.0.extend(game.0.book_entries()?.into_iter().take(plies));
        Ok(())
    }

    pub fn to_bytes(&self) -> Vec<u8> {
        polyglot::Book::from_iter(self.0.iter().copied()).to_bytes()
    }
}

#[wasm_bindgen]
impl Game {
    pub fn polyglot_key(&self) -> Result<u64> {
        Ok(self.0.polyglot_key()?)
    }
}
