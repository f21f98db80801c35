//! The club's work.

mod bout;
mod marks;
mod review;
mod sheet;
mod tournament;
mod worksheet;

use qilu::{Language, game_core::Coded};
use serde_json::Value as Json;

use crate::{data::messages, js::Refusal};

impl From<club::Error> for Refusal {
    fn from(error: club::Error) -> Self {
        Self::new(error.code(), &error.to_message())
    }
}

/// A text in each language, by its tag.
fn in_each(write: impl Fn(Language) -> String) -> Json {
    Language::ALL.iter().map(|&language| (language.tag(), write(language))).collect()
}

fn language(tag: &str) -> Language {
    Language::from_locale(tag).unwrap_or_default()
}
