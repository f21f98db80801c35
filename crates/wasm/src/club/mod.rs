//! The club's work.

mod bout;
mod marks;
mod review;
mod sheet;
mod tournament;
mod worksheet;

use qilu::{Language, Message, game_core::Coded};
use serde_json::Value as Json;

use crate::js::{Refusal, message};

impl From<club::Error> for Refusal {
    fn from(error: club::Error) -> Self {
        Self::new(error.code(), &error.to_message())
    }
}

/// A text in each language, by its tag.
fn in_each(write: impl Fn(Language) -> String) -> Json {
    Language::ALL.iter().map(|&language| (language.tag(), write(language))).collect()
}

fn messages(messages: &[Message]) -> Json {
    messages.iter().map(message).collect()
}

fn language(tag: &str) -> Language {
    Language::from_locale(tag).unwrap_or_default()
}
