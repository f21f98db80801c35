//! A game against the clock.

use pyo3::prelude::*;
use qilu::{Clock, TimeControl};

use super::Game;
use crate::arguments::seconds;
use crate::data::{Data, Tuple, list};
use crate::error::Result;

#[pymethods]
impl Game {
    /// Times the game from here on, by a control such as `3:00+2`, `300d5` or `40/90:00+30,30:00+30`.
    /// `second` is the second side's, if that differs. A flag falls only `margin` seconds below zero.
    #[pyo3(signature = (control, second = None, *, margin = 0.0))]
    fn set_clocks(&mut self, control: &str, second: Option<&str>, margin: f64) -> Result<()> {
        let controls: [TimeControl; 2] = [control.parse()?, second.unwrap_or(control).parse()?];
        let margin = seconds(margin)?;
        self.0.set_clocks(controls.map(|control| Clock::new(control).with_margin(margin)));
        Ok(())
    }

    /// So many seconds pass for the side to move. If its flag falls, the game is over.
    fn run_clock(&mut self, time: f64) -> Result<()> {
        self.0.run_clock(seconds(time)?);
        Ok(())
    }

    /// The clocks in the order of the sides, if the game has any.
    #[getter]
    fn clocks(&self) -> Option<Tuple<Data<Clock>>> {
        self.0.clocks().map(|clocks| Tuple(list(clocks.to_vec())))
    }
}
