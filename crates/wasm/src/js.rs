//! Values and errors on their way to JavaScript.

use std::io;

use qilu::game_core::{Argument, Coded, SyntaxError};
use qilu::record::{Fault, TagError};
use qilu::{Error, GameKind, Language, Message, Remark, Verdict, expr_solver, records::OpenError};
use serde::{Serialize, de::DeserializeOwned};
use serde_json::{Map, Value as Json, json};
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = JSON)]
    fn parse(text: &str) -> JsValue;

    /// WebAssembly has no clock of its own.
    #[wasm_bindgen(js_namespace = performance)]
    pub fn now() -> f64;
}

#[wasm_bindgen(raw_module = "./error.js")]
extern "C" {
    type QiluError;

    #[wasm_bindgen(constructor)]
    fn new(refusal: JsValue) -> QiluError;
}

pub type Result<T> = std::result::Result<T, Refusal>;

/// It is thrown as a `QiluError`.
pub struct Refusal(Json);

impl Refusal {
    pub fn new(code: &str, cause: &Message) -> Self {
        Self(coded(code, cause))
    }
}

impl From<Refusal> for JsValue {
    fn from(refusal: Refusal) -> Self {
        QiluError::new(to_js(refusal.0)).into()
    }
}

macro_rules! refusals {
    ($($error:ty),+) => {$(
        impl From<$error> for Refusal {
            fn from(error: $error) -> Self {
                Self::new(error.code(), &error.to_message())
            }
        }
    )+};
}

refusals!(Error, OpenError, SyntaxError, TagError, expr_solver::Error);

impl From<Fault> for Refusal {
    fn from(error: Fault) -> Self {
        Self(fault(&error))
    }
}

impl From<io::Error> for Refusal {
    fn from(error: io::Error) -> Self {
        OpenError::Io(error).into()
    }
}

pub fn to_js(value: impl Serialize) -> JsValue {
    parse(&json!(value).to_string())
}

pub fn from_json<T: DeserializeOwned>(text: &str) -> Result<T> {
    serde_json::from_str(text).map_err(|error| Refusal::new("syntax", &Message::text(error)))
}

/// A `Message`: its key, its fields, and its text in each language.
pub fn message(message: &Message) -> Json {
    let fields: Map<_, _> =
        message.arguments().map(|(name, it)| (name.into(), field(it))).collect();
    let mut json = json!({ "key": message.key(), "fields": fields });
    for &language in Language::ALL {
        json[language.tag()] = message.render(language).into();
    }
    json
}

fn field(argument: &Argument) -> Json {
    match argument {
        &Argument::Number(number) if number.unsigned_abs() < 1 << f64::MANTISSA_DIGITS => {
            (number as i64).into()
        }
        Argument::Message(inner) => message(inner),
        Argument::List(items) => items.iter().map(field).collect(),
        other => other.to_string().into(),
    }
}

pub fn coded(code: &str, cause: &Message) -> Json {
    let mut json = message(cause);
    json["code"] = code.into();
    json
}

pub fn remarks(remarks: &[Remark]) -> JsValue {
    to_js(Json::from_iter(remarks.iter().map(|remark| coded(remark.code, remark.message()))))
}

pub fn fault(fault: &Fault) -> Json {
    let Fault { game, ply, place, kind, .. } = fault;
    let mut json = coded(kind, fault.cause());
    json["place"] = json!({ "game": game, "ply": ply, "line": place.line, "column": place.column });
    json
}

pub fn faults(faults: &[Fault]) -> Json {
    faults.iter().map(fault).collect()
}

pub fn outcome(kind: GameKind, verdict: Option<Verdict>) -> Json {
    json!(verdict.map(|verdict @ Verdict { winner, reason }| {
        json!({ "winner": winner, "reason": reason, "message": message(&kind.describe(verdict)) })
    }))
}
