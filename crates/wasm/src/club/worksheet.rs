//! Exercises to print.

use club::{Part, Topic, Worksheet};
use qilu::{game_core::Named, prelude::*, shuqi::Tactic};
use serde_json::json;
use wasm_bindgen::prelude::*;

use super::in_each;
use crate::data::{Coded, coded};
use crate::js::{Result, to_js};

fn all<T: Named>() -> Vec<Coded> {
    T::ALL.iter().map(|it| coded(it.code(), &it.to_message())).collect()
}

fn named<T: Named>(names: Vec<String>) -> Result<Vec<T>> {
    names.iter().map(|name| Ok(T::from_name(name)?)).collect()
}

#[wasm_bindgen]
pub fn club_terms() -> JsValue {
    to_js(json!({
        "topics": all::<Topic>(),
        "tactics": all::<Tactic>(),
        "systems": all::<club::System>(),
        "offences": all::<qilu::shuqi::referee::Offence>(),
    }))
}

#[wasm_bindgen]
pub fn worksheet(
    game: &str,
    topics: Vec<String>,
    tactics: Vec<String>,
    count: usize,
    seed: u32,
    title: &str,
) -> Result<JsValue> {
    let sheet = Worksheet::new(game.parse()?, &named(topics)?, &named(tactics)?, count, seed)?
        .with_title(title);
    let page = |part| in_each(|language| sheet.to_html(part, language));
    Ok(to_js(json!({ "questions": page(Part::Questions), "answers": page(Part::Answers) })))
}
