//! What there is: lessons, phrases, and variants of one's own.

use qilu::game_core::Phrase;
use qilu::{AnyTree, DraughtsVariant, Language, prelude::*, shuqi::Lesson};
use serde_json::{Value as Json, json};
use wasm_bindgen::prelude::*;

use crate::data::message;
use crate::js::{self, Result, to_js};
use crate::tree::Tree;

#[wasm_bindgen]
pub fn lessons() -> JsValue {
    let describe = |lesson: &Lesson| {
        json!({
            "name": lesson.name(),
            "title": message(&lesson.title()),
            "phase": message(&lesson.phase().to_message()),
        })
    };
    to_js(Json::from_iter(Lesson::ALL.iter().map(describe)))
}

#[wasm_bindgen]
pub fn lesson(name: &str) -> Result<Tree> {
    Ok(Tree(AnyTree::lesson(name)?))
}

#[wasm_bindgen]
pub fn phrases() -> JsValue {
    let describe = |phrase: &Phrase| {
        let mut json = json!({ "key": phrase.key(), "fields": phrase.arguments() });
        for &language in Language::ALL {
            json[language.tag()] = phrase.template(language).into();
        }
        json
    };
    let mut phrases = [qilu::phrases(), club::phrases()].concat();
    phrases.sort_by_key(|phrase| phrase.key());
    to_js(Json::from_iter(phrases.into_iter().map(describe)))
}

#[wasm_bindgen]
pub fn define_draughts(variant: &str) -> Result<String> {
    Ok(js::options::<DraughtsVariant>(variant)?.define()?.name().into())
}
