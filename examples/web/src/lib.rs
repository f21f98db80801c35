//! What the page can ask of Qilu. Requests and answers are JSON, typed for the page in
//! `page/protocol.ts`.

mod message;
mod paste;
mod score_sheet;
mod session;
mod view;

use qilu::{GameKind, prelude::*, search::Limits, shuqi::Lesson};
use serde_json::json;
use wasm_bindgen::prelude::*;

use crate::{message::rendered, score_sheet::ScoreSheet, session::Session};

#[wasm_bindgen]
extern "C" {
    /// WebAssembly has no clock of its own.
    #[wasm_bindgen(js_namespace = Date)]
    fn now() -> f64;
}

/// A game on the screen.
#[wasm_bindgen]
#[derive(Default)]
pub struct Table(Session);

#[wasm_bindgen]
impl Table {
    /// A table with Shuqi set up.
    #[wasm_bindgen(constructor)]
    pub fn new() -> Self {
        Self::default()
    }

    /// Carries out an `Action`, and gives the `View` after it.
    pub fn act(&mut self, action: &str) -> Result<String, JsError> {
        let refusal = self.0.act(serde_json::from_str(action)?).err();
        Ok(view::of(&self.0, refusal).to_string())
    }

    /// The `Preview` of moving the lifted piece to `point`, by its route with this index.
    pub fn preview(&self, point: &str, route: usize) -> String {
        json!(view::preview(&self.0, point, route)).to_string()
    }

    /// The whole game as PGN, PDN, or a record of Shuqi or Chaigou.
    pub fn record(&self) -> Result<String, JsError> {
        Ok(self.0.sheet.tree().write()?)
    }
}

/// The `Catalogue` of games and lessons.
#[wasm_bindgen]
pub fn catalogue() -> String {
    let game = |kind: GameKind| json!({ "name": kind.name(), "family": kind.family(), "title": rendered(&kind.title()) });
    let lesson = |lesson: &Lesson| json!({ "name": lesson.name(), "chinese": lesson.chinese(), "phase": lesson.phase().name() });
    let games: Vec<_> = GameKind::all().map(game).collect();
    json!({ "games": games, "lessons": Lesson::ALL.iter().map(lesson).collect::<Vec<_>>() })
        .to_string()
}

/// The computer's move at the end of a `Link`, or nothing if the game is over.
#[wasm_bindgen]
pub fn think(link: &str, depth: u8, millis: f64, seed: u32) -> Result<Option<String>, JsError> {
    let link = serde_json::from_str(link)?;
    let sheet = ScoreSheet::from_link(&link)
        .map_err(|refusal| JsError::new(&json!(refusal).to_string()))?;
    let deadline = now() + millis;
    let found = sheet.game().search(Limits::depth(depth), seed.into(), || now() >= deadline);
    Ok(found.map(|found| found.best))
}
