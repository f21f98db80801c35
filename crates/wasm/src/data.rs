//! The results that hold messages, which JavaScript gets with their text in each language.

use std::collections::BTreeMap;

use qilu::records::Summary;
use qilu::{GameKind, Language, Verdict, game_core::Argument, search::Score};
use serde::Serialize;
use ts_rs::TS;

/// Something to tell a person: `message.en`, or `message[language]`.
#[derive(Serialize, TS)]
pub struct Message {
    /// A stable key, such as `chess.refusal.blocked`. The wording may change.
    key: &'static str,
    /// Its facts, by their stable names.
    fields: BTreeMap<&'static str, Field>,
    en: String,
    zh: String,
}

/// One fact of a message.
#[derive(Serialize, TS)]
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
    Message { key: message.key(), fields, en, zh }
}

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
#[derive(Serialize, TS)]
pub struct Coded {
    code: &'static str,
    #[serde(flatten)]
    message: Message,
}

pub fn coded(code: &'static str, cause: &qilu::Message) -> Coded {
    Coded { code, message: message(cause) }
}

/// Where something stands in a file. `game` counts from 0, and the others from 1.
#[derive(Serialize, TS)]
pub struct Place {
    game: usize,
    line: usize,
    column: usize,
    ply: usize,
}

/// An error or a warning in a record.
#[derive(Serialize, TS)]
pub struct Fault {
    place: Place,
    #[serde(flatten)]
    cause: Coded,
}

pub fn fault(fault: &qilu::record::Fault) -> Fault {
    let qilu::record::Place { line, column } = fault.place;
    let place = Place { game: fault.game, line, column, ply: fault.ply };
    Fault { place, cause: coded(fault.kind, fault.cause()) }
}

/// An ending, with its words.
#[derive(Serialize, TS)]
pub struct Outcome {
    #[serde(flatten)]
    ending: Verdict,
    message: Message,
}

pub fn outcome(kind: GameKind, ending: Verdict) -> Outcome {
    Outcome { ending, message: message(&kind.describe(ending)) }
}

/// What a replay found.
#[derive(Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Report {
    #[serde(flatten)]
    pub summary: Summary<Outcome, Fault>,
    /// The plies before the first move that is missing.
    pub sound_plies: usize,
    /// Whether those are the whole game.
    pub is_whole: bool,
    /// The side that played each move, as far as that is known.
    pub movers: Vec<&'static str>,
}

/// The path of a move.
#[derive(Serialize, TS)]
pub struct Trace {
    /// The origin, and each landing.
    pub stops: Vec<String>,
    /// The pieces that it captures or jumps.
    pub passed: Vec<String>,
    /// Nothing, or a line for each leg, such as its equation.
    pub notes: Vec<String>,
}

/// One route of a Shuqi move.
#[derive(Serialize, TS)]
pub struct Way {
    /// The move spoken by this route, without equations.
    pub text: String,
    pub points: Vec<String>,
    /// Its kind, and then its tactics.
    pub terms: Vec<Message>,
    /// The digits that each leg jumps. A leg with several needs an equation.
    pub legs: Vec<Vec<u64>>,
}

/// Whether a side can still mate.
#[derive(Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Winnability {
    /// `null` if the budget did not settle it.
    pub can_mate: Option<bool>,
    /// If it can, moves of both sides that end in its mate.
    pub line: Vec<String>,
}

/// A value that justifies a route.
#[derive(Serialize, TS)]
pub struct Working {
    pub value: String,
    /// A few expressions for each leg, the simplest first.
    pub expressions: Vec<Vec<String>>,
}

/// The result of checking a player's equations.
#[derive(Serialize, TS)]
pub struct Proof {
    /// The move written with them, ready to be played, unless there is a mistake.
    pub r#move: Option<String>,
    pub mistakes: Vec<Message>,
}

/// The result of checking an equation.
#[derive(Serialize, TS)]
pub struct Judgement {
    /// What it makes, unless it has a mistake.
    pub value: Option<String>,
    pub mistakes: Vec<Coded>,
}

/// What a search found.
#[derive(Serialize, TS)]
pub struct Analysis {
    pub r#move: String,
    /// That move and the best play after it.
    pub line: Vec<String>,
    pub score: Score,
    pub depth: u8,
    pub nodes: u64,
}
