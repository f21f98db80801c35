//! A game against the clock.

use std::time::Duration;

use serde::Serialize;
use wasm_bindgen::prelude::*;

use crate::game::Game;
use crate::js::{Result, to_js};

/// One side's clock.
#[derive(Serialize)]
#[cfg_attr(feature = "whole", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct Clock {
    control: String,
    left_millis: u64,
    /// What is left of this move's delay.
    delay_left_millis: u64,
    /// The moves to the end of this stage, if it has an end.
    moves_to_go: Option<u32>,
}

#[wasm_bindgen]
impl Game {
    pub fn set_clocks(&mut self, first: &str, second: &str, margin: u32) -> Result<()> {
        let margin = Duration::from_millis(margin.into());
        let controls = [first.parse()?, second.parse()?];
        self.0.set_clocks(controls.map(|control| qilu::Clock::new(control).with_margin(margin)));
        Ok(())
    }

    pub fn run_clock(&mut self, millis: u32) {
        self.0.run_clock(Duration::from_millis(millis.into()));
    }

    pub fn clocks(&self) -> JsValue {
        let describe = |clock: &qilu::Clock| Clock {
            control: clock.control().to_string(),
            left_millis: clock.left().as_millis() as u64,
            delay_left_millis: clock.delay_left().as_millis() as u64,
            moves_to_go: clock.moves_to_go(),
        };
        to_js(self.0.clocks().map(|clocks| Vec::from_iter(clocks.iter().map(describe))))
    }
}
