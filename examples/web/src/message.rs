//! What the page tells a player.

use qilu::{Error, game_core::GameError, prelude::*, record::Fault, shuqi};
use serde::Serialize;

use crate::chinese;

/// A sentence in both of the page's languages.
#[derive(Clone, Debug, Serialize)]
pub struct Message {
    pub en: String,
    pub zh: String,
}

impl Message {
    pub fn new(en: impl ToString, zh: impl ToString) -> Self {
        Self { en: en.to_string(), zh: zh.to_string() }
    }

    /// The library's own English, with the Chinese for its stable code.
    pub fn coded(error: &(impl qilu::game_core::Coded + ToString)) -> Self {
        let en = error.to_string();
        Self::new(&en, chinese::rule(error.code()).unwrap_or(&en))
    }

    /// Says first where the trouble is.
    pub fn at(self, en: impl ToString, zh: impl ToString) -> Self {
        Self::new(en.to_string() + ": " + &self.en, zh.to_string() + "：" + &self.zh)
    }

    pub fn join(messages: impl IntoIterator<Item = Self>) -> Option<Self> {
        let both = |a: Self, b: Self| Self::new(a.en + "\n" + &b.en, a.zh + "\n" + &b.zh);
        messages.into_iter().reduce(both)
    }
}

impl From<&shuqi::Refusal> for Message {
    fn from(refusal: &shuqi::Refusal) -> Self {
        let coded = Self::coded(refusal);
        Self { zh: chinese::shuqi_refusal(refusal).unwrap_or(coded.zh), ..coded }
    }
}

impl From<Error> for Message {
    fn from(error: Error) -> Self {
        if let Error::Refused { cause, .. } = &error
            && let Some(cause) = cause.downcast_ref::<GameError<shuqi::Position>>()
            && let Some(refusal) = cause.refusal()
        {
            return refusal.into();
        }
        Self::coded(&error)
    }
}

impl From<&Fault> for Message {
    fn from(fault: &Fault) -> Self {
        let (line, column) = (fault.place.line, fault.place.column);
        Self::new(&fault.message, chinese::rule(fault.code()).unwrap_or(&fault.message))
            .at(fault.place, format!("第 {line} 行第 {column} 列"))
    }
}
