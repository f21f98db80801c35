//! Copies, JSON and `pickle`.

use pyo3::{prelude::*, types::PyType};

use super::Game;
use crate::data::Object;
use crate::error::{Error, Result};
use crate::pickling::{Recipe, recipe};

#[pymethods]
impl Game {
    /// The whole game, as Rust's `serde` stores it.
    fn to_json(&self) -> Result<String> {
        serde_json::to_string(&self.0).map_err(Error::unreadable)
    }

    /// The game that `to_json` wrote. Its moves are checked again.
    #[classmethod]
    fn from_json(_: &Bound<'_, PyType>, text: &str) -> Result<Self> {
        serde_json::from_str(text).map(Self).map_err(Error::unreadable)
    }

    /// A game with the same history, which can be played apart from this one.
    fn copy(&self) -> Self {
        Self(self.0.clone())
    }

    /// A new game from the present position, with the same settings. The draw clock runs on.
    fn restarted(&self) -> Self {
        Self(self.0.restarted(self.0.settings()))
    }

    /// A copy without an end that was only declared, such as a resignation, to play on or analyse.
    fn reopened(&self) -> Result<Self> {
        Ok(Self(self.0.reopened()?))
    }

    fn __copy__(&self) -> Self {
        self.copy()
    }

    fn __deepcopy__(&self, _memo: Object<'_>) -> Self {
        self.copy()
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> Result<Recipe<'py>> {
        recipe::<Self>(py, self.0.kind(), "from_json", (self.to_json()?,))
    }

    fn __eq__(&self, other: &Self) -> Result<bool> {
        Ok(self.to_json()? == other.to_json()?)
    }
}
