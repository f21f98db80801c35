//! Exercises to print.

use club::{Part, System, Topic};
use qilu::shuqi::{Tactic, referee::Offence};
use qilu::{game_core::Named, prelude::*};
use serde::{Deserialize, Serialize};
use ts_rs::TS;
use wasm_bindgen::prelude::*;

use super::InEach;
use crate::data::{Coded, coded};
use crate::js::{Result, options, to_js};

/// What the club's options may name, each with its words.
#[derive(Serialize, TS)]
pub struct Terms {
    topics: Vec<Coded>,
    tactics: Vec<Coded>,
    systems: Vec<Coded>,
    offences: Vec<Coded>,
}

#[derive(Default, Deserialize, TS)]
#[serde(default, deny_unknown_fields)]
#[ts(optional_fields)]
pub struct WorksheetOptions {
    /// Shuqi at some level.
    game: Option<String>,
    /// With no topic and no tactic, all that the level teaches.
    topics: Vec<String>,
    tactics: Vec<String>,
    count: Option<usize>,
    seed: Option<u32>,
    title: String,
}

/// Two HTML documents to print.
#[derive(Serialize, TS)]
pub struct Worksheet {
    questions: InEach,
    answers: InEach,
}

fn all<T: Named>() -> Vec<Coded> {
    T::ALL.iter().map(|it| coded(it.code(), &it.to_message())).collect()
}

fn named<T: Named>(names: &[String]) -> Result<Vec<T>> {
    names.iter().map(|name| Ok(T::from_name(name)?)).collect()
}

#[wasm_bindgen]
pub fn club_terms() -> JsValue {
    let (topics, tactics) = (all::<Topic>(), all::<Tactic>());
    to_js(Terms { topics, tactics, systems: all::<System>(), offences: all::<Offence>() })
}

#[wasm_bindgen]
pub fn worksheet(json: &str) -> Result<JsValue> {
    let WorksheetOptions { game, topics, tactics, count, seed, title } = options(json)?;
    let rules = game.as_deref().unwrap_or("shuqi").parse()?;
    let (count, seed) = (count.unwrap_or(8), seed.unwrap_or(1));
    let sheet = club::Worksheet::new(rules, &named(&topics)?, &named(&tactics)?, count, seed)?;
    let sheet = sheet.with_title(&title);
    let page = |part| InEach::new(|language| sheet.to_html(part, language));
    Ok(to_js(Worksheet { questions: page(Part::Questions), answers: page(Part::Answers) }))
}
