//! The results that hold messages, which JavaScript gets with their text in each language.

use qilu::{GameKind, Language, Verdict, game_core::Argument};
use serde::{Serialize, Serializer};

/// Something to tell a person: `message.en`, or `message[language]`.
#[derive(Serialize)]
#[cfg_attr(feature = "whole", derive(ts_rs::TS))]
pub struct Message {
    /// A stable key, such as `chess.refusal.blocked`. The wording may change.
    key: &'static str,
    /// Its facts, by their stable names.
    #[cfg_attr(feature = "whole", ts(as = "std::collections::BTreeMap<String, Field>"))]
    fields: Fields,
    en: String,
    zh: String,
}

/// A map in JavaScript. One in Rust would only add code.
struct Fields(Vec<(&'static str, Field)>);

impl Serialize for Fields {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(self.0.iter().map(|(name, field)| (name, field)))
    }
}

/// One fact of a message.
#[derive(Serialize)]
#[cfg_attr(feature = "whole", derive(ts_rs::TS))]
#[serde(untagged)]
pub enum Field {
    Text(String),
    Number(i64),
    Message(Message),
    List(Vec<Field>),
}

pub fn message(message: &qilu::Message) -> Message {
    let fields = message.arguments().map(|(name, argument)| (name, field(argument))).collect();
    let [en, zh] = [Language::English, Language::Chinese].map(|it| message.render(it));
    Message { key: message.key(), fields: Fields(fields), en, zh }
}

#[cfg(feature = "shuqi")]
pub fn messages(messages: &[qilu::Message]) -> Vec<Message> {
    messages.iter().map(message).collect()
}

fn field(argument: &Argument) -> Field {
    match argument {
        &Argument::Number(number) if number.unsigned_abs() < 1 << f64::MANTISSA_DIGITS => {
            Field::Number(number as i64)
        }
        Argument::Message(inner) => Field::Message(message(inner)),
        Argument::List(items) => Field::List(items.iter().map(field).collect()),
        other => Field::Text(other.to_string()),
    }
}

/// A message with a stable kebab-case code, such as `blocked`.
#[derive(Serialize)]
#[cfg_attr(feature = "whole", derive(ts_rs::TS))]
pub struct Coded {
    code: &'static str,
    #[serde(flatten)]
    message: Message,
}

pub fn coded(code: &'static str, cause: &qilu::Message) -> Coded {
    Coded { code, message: message(cause) }
}

/// Where something stands in a file. `game` counts from 0, and the others from 1.
#[cfg(feature = "records")]
#[derive(Serialize)]
#[cfg_attr(feature = "whole", derive(ts_rs::TS))]
pub struct Place {
    game: usize,
    line: usize,
    column: usize,
    ply: usize,
}

/// An error or a warning in a record.
#[cfg(feature = "records")]
#[derive(Serialize)]
#[cfg_attr(feature = "whole", derive(ts_rs::TS))]
pub struct Fault {
    place: Place,
    #[serde(flatten)]
    cause: Coded,
}

#[cfg(feature = "records")]
pub fn fault(fault: &qilu::record::Fault) -> Fault {
    let qilu::record::Place { line, column } = fault.place;
    let place = Place { game: fault.game, line, column, ply: fault.ply };
    Fault { place, cause: coded(fault.kind, fault.cause()) }
}

/// An ending, with its words.
#[derive(Serialize)]
#[cfg_attr(feature = "whole", derive(ts_rs::TS))]
pub struct Outcome {
    #[serde(flatten)]
    ending: Verdict,
    message: Message,
}

pub fn outcome(kind: GameKind, ending: Verdict) -> Outcome {
    Outcome { ending, message: message(&kind.describe(ending)) }
}
