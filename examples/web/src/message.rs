//! What the page tells a player.

use qilu::{Error, Language, Message, prelude::*, record::Fault};
use serde::Serialize;
use serde_json::{Value as Json, json};

/// A message as the page's `Message`: its text in each language.
pub fn rendered(message: &Message) -> Json {
    Language::ALL.iter().map(|&language| (language.tag(), message.render(language))).collect()
}

/// Why an action did nothing: the page's own words by their keys, then the library's messages.
#[derive(Debug, Default, Serialize)]
pub struct Refusal {
    words: Vec<Json>,
    causes: Vec<Json>,
}

impl Refusal {
    pub fn own(key: &str, filling: impl ToString) -> Self {
        Self::default().at(key, filling)
    }

    /// Says first where the trouble is.
    pub fn at(mut self, key: &str, filling: impl ToString) -> Self {
        self.words.insert(0, json!([key, filling.to_string()]));
        self
    }
}

impl From<Vec<Message>> for Refusal {
    fn from(causes: Vec<Message>) -> Self {
        Self { words: Vec::new(), causes: causes.iter().map(rendered).collect() }
    }
}

impl From<Error> for Refusal {
    fn from(error: Error) -> Self {
        vec![error.to_message()].into()
    }
}

impl From<&Fault> for Refusal {
    fn from(fault: &Fault) -> Self {
        vec![fault.to_message()].into()
    }
}
