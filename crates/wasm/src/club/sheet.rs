//! A table to show or to export.

use qilu::Language;
use serde_json::Value as Json;
use wasm_bindgen::prelude::*;

use super::language;
use crate::js::to_js;

#[wasm_bindgen]
pub struct Sheet(pub(super) club::Sheet);

#[wasm_bindgen]
impl Sheet {
    pub fn cells(&self) -> JsValue {
        to_js(Json::from_iter(Language::ALL.iter().map(|&it| (it.tag(), self.0.cells(it)))))
    }

    pub fn to_csv(&self, tag: &str) -> Vec<u8> {
        self.0.to_csv(language(tag))
    }

    pub fn to_workbook(&self, tag: &str) -> Vec<u8> {
        self.0.to_workbook(language(tag))
    }
}
