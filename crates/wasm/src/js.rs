//! Values and errors on their way to JavaScript.

use js_sys::TypeError;
use qilu::game_core::{Coded, SyntaxError};
use qilu::{Error, Message};
use serde::{Serialize, de::DeserializeOwned};
use wasm_bindgen::prelude::*;

use crate::data::coded;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = JSON)]
    fn parse(text: &str) -> JsValue;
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

    #[cfg(feature = "whole")]
    pub fn out_of_range(cause: Message) -> Self {
        Self(js_sys::RangeError::new(&cause.to_string()).into())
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

refusals!(Error, SyntaxError);
#[cfg(feature = "records")]
refusals!(qilu::records::OpenError, qilu::record::TagError);
#[cfg(feature = "whole")]
refusals!(club::Error, qilu::expr_solver::Error);

#[cfg(feature = "records")]
impl From<qilu::record::Fault> for Refusal {
    fn from(error: qilu::record::Fault) -> Self {
        Self(QiluError::new(to_js(crate::data::fault(&error))).into())
    }
}

#[cfg(feature = "records")]
impl From<std::io::Error> for Refusal {
    fn from(error: std::io::Error) -> Self {
        qilu::records::OpenError::Io(error).into()
    }
}

pub fn to_js(value: impl Serialize) -> JsValue {
    // `expect` would link the code that prints the error.
    parse(&serde_json::to_string(&value).unwrap_or_else(|_| unreachable!("each key is a string")))
}

#[cfg(feature = "whole")]
fn read<T: DeserializeOwned>(json: &str) -> std::result::Result<T, impl ToString> {
    serde_path_to_error::deserialize(&mut serde_json::Deserializer::from_str(json))
}

#[cfg(not(feature = "whole"))]
fn read<T: DeserializeOwned>(json: &str) -> std::result::Result<T, impl ToString> {
    T::deserialize(crate::value::Value(parse(json)))
}

pub fn from_json<T: DeserializeOwned>(text: &str) -> Result<T> {
    read(text).map_err(|error| Refusal::new("syntax", &Message::text(error.to_string())))
}

/// Options from their JSON. One that is unknown or has the wrong type is a `TypeError`.
pub fn options<T: DeserializeOwned>(json: &str) -> Result<T> {
    read(json).map_err(|error| Refusal(TypeError::new(&error.to_string()).into()))
}

/// Keeps a quarter of the memory spare. The allocator would grow it by 64 KiB at a time, and each
/// growth can cost JavaScript a whole garbage collection.
#[wasm_bindgen]
pub fn make_room() {
    #[cfg(target_arch = "wasm32")]
    {
        use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
        static PAGES: AtomicUsize = AtomicUsize::new(0);
        let pages = std::arch::wasm32::memory_size::<0>;
        if PAGES.load(Relaxed) != pages() {
            let mut spare = Vec::<u8>::new();
            let _ = spare.try_reserve_exact(pages() << 14);
            std::hint::black_box(spare);
            PAGES.store(pages(), Relaxed);
        }
    }
}

#[cfg(feature = "drawing")]
pub fn remarks(remarks: &[qilu::Remark]) -> JsValue {
    to_js(Vec::from_iter(remarks.iter().map(|remark| coded(remark.code, remark.message()))))
}
