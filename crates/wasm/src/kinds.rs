//! The games that this module has.

use qilu::{AnyGame, GameKind};
use serde::Serialize;
use wasm_bindgen::prelude::*;

use crate::data::{Message, message};
use crate::js::{Result, to_js};

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Kind {
    name: &'static str,
    family: &'static str,
    title: Message,
    sides: [&'static str; 2],
    first_side: &'static str,
    notations: Vec<&'static str>,
    record_notation: &'static str,
    start_count: u32,
}

#[wasm_bindgen]
pub fn game_names() -> Vec<String> {
    GameKind::all().map(|kind| kind.name().into()).collect()
}

#[wasm_bindgen]
pub fn kind(name: &str) -> Result<JsValue> {
    let kind: GameKind = name.parse()?;
    let game = AnyGame::new(kind);
    Ok(to_js(Kind {
        name: kind.name(),
        family: kind.family(),
        title: message(&kind.title()),
        sides: game.sides(),
        first_side: game.turn(),
        notations: game.notations(),
        record_notation: cfg_select! {
            feature = "records" => game.record_notation(),
            _ => "san",
        },
        start_count: kind.start_count(),
    }))
}

#[wasm_bindgen]
pub fn term(game: &str, name: &str) -> Result<JsValue> {
    Ok(to_js(message(&game.parse::<GameKind>()?.term(name))))
}
