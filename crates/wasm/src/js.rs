//! Values and errors on their way to JavaScript.

use std::io;

use js_sys::{RangeError, TypeError};
use qilu::game_core::{Coded, SyntaxError};
use qilu::record::{Fault, TagError};
use qilu::{Error, Message, Remark, expr_solver, records::OpenError};
use serde::{Serialize, de::DeserializeOwned};
use wasm_bindgen::prelude::*;

use crate::data::{coded, fault};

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

/// An exception, usually a `QiluError`.
pub struct Refusal(JsValue);

impl Refusal {
    pub fn new(code: &'static str, cause: &Message) -> Self {
        Self(match code {
            "conflicting-options" => TypeError::new(&cause.to_string()).into(),
            _ => QiluError::new(to_js(coded(code, cause))).into(),
        })
    }

    pub fn out_of_range(cause: Message) -> Self {
        Self(RangeError::new(&cause.to_string()).into())
    }
}

impl From<Refusal> for JsValue {
    fn from(refusal: Refusal) -> Self {
        refusal.0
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

refusals!(Error, OpenError, SyntaxError, TagError, club::Error, expr_solver::Error);

impl From<Fault> for Refusal {
    fn from(error: Fault) -> Self {
        Self(QiluError::new(to_js(fault(&error))).into())
    }
}

impl From<io::Error> for Refusal {
    fn from(error: io::Error) -> Self {
        OpenError::Io(error).into()
    }
}

pub fn to_js(value: impl Serialize) -> JsValue {
    parse(&serde_json::to_string(&value).expect("each key is a string"))
}

pub fn from_json<T: DeserializeOwned>(text: &str) -> Result<T> {
    serde_json::from_str(text).map_err(|error| Refusal::new("syntax", &Message::text(error)))
}

/// Options from their JSON. One that is unknown or has the wrong type is a `TypeError`.
pub fn options<T: DeserializeOwned>(json: &str) -> Result<T> {
    let options = serde_path_to_error::deserialize(&mut serde_json::Deserializer::from_str(json));
    options.map_err(|error| Refusal(TypeError::new(&error.to_string()).into()))
}

pub fn remarks(remarks: &[Remark]) -> JsValue {
    to_js(Vec::from_iter(remarks.iter().map(|remark| coded(remark.code, remark.message()))))
}
