//! A class's records.

use club::{Marker, Marking};
use qilu::{Message, records};
use wasm_bindgen::prelude::*;

use super::{messages, sheet::Sheet};
use crate::js::to_js;

#[wasm_bindgen]
pub struct Markbook {
    marker: Marker,
    settings: records::Settings,
    files: Vec<(String, Vec<Option<Marking>>)>,
}

#[wasm_bindgen]
impl Markbook {
    #[wasm_bindgen(constructor)]
    pub fn new(competition: bool, time_call: bool, repair: bool) -> Self {
        let mut settings = records::Settings::default();
        settings.repair = repair;
        let marker = Marker::default().with_competition(competition).with_time_call(time_call);
        Self { marker, settings, files: Vec::new() }
    }

    pub fn add(&mut self, name: String, bytes: &[u8]) -> JsValue {
        let (mut markings, mut faults) = (Vec::new(), Vec::new());
        let games = records::read(bytes, &self.settings).map_err(|it| faults.push(it.to_message()));
        for record in games.into_iter().flatten() {
            match record.map(|record| self.marker.mark(&record)) {
                Ok((report, marking)) => {
                    let findings = report.faults.iter().chain(&report.notices);
                    faults.extend(findings.map(qilu::game_core::Coded::to_message));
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
