//! A class's records.

use club::{Marker, Marking};
use qilu::{Message, game_core::Coded, records};
use serde::Deserialize;
use ts_rs::TS;
use wasm_bindgen::prelude::*;

use super::{messages, sheet::Sheet};
use crate::js::{Result, options, to_js};

#[derive(Default, Deserialize, TS)]
#[serde(default, deny_unknown_fields, rename_all = "camelCase")]
pub struct MarkOptions {
    /// Equations must be given, and three penalty points lose.
    competition: bool,
    /// A whole game that states no end is decided by its scores.
    time_call: bool,
    /// Mends a route that does not fit, and goes on.
    repair: bool,
}

#[wasm_bindgen]
pub struct Markbook {
    marker: Marker,
    settings: records::Settings,
    files: Vec<(String, Vec<Option<Marking>>)>,
}

#[wasm_bindgen]
impl Markbook {
    #[wasm_bindgen(constructor)]
    pub fn new(json: &str) -> Result<Self> {
        let MarkOptions { competition, time_call, repair } = options(json)?;
        let mut settings = records::Settings::default();
        settings.repair = repair;
        Ok(Self { marker: Marker { competition, time_call }, settings, files: Vec::new() })
    }

    pub fn add(&mut self, name: String, bytes: &[u8]) -> JsValue {
        let (mut markings, mut faults) = (Vec::new(), Vec::new());
        let games = records::read(bytes, &self.settings).map_err(|it| faults.push(it.to_message()));
        for record in games.into_iter().flatten() {
            match record.map(|record| self.marker.mark(&record)) {
                Ok((report, marking)) => {
                    let findings = report.faults.iter().chain(&report.notices);
                    faults.extend(findings.map(Coded::to_message));
                    markings.push(marking);
                }
                Err(error) => faults.push(Message::from(&error)),
            }
        }
        self.files.push((name, markings));
        to_js(messages(&faults))
    }

    pub fn sheet(&self) -> Sheet {
        Sheet(Marking::sheet(&self.files))
    }
}
