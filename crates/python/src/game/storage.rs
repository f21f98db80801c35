//! Copies, JSON and `pickle`.

use pyo3::{prelude::*, types::PyType};

use super::Game;
use crate::data::Object;
use crate::error::{Error, Result};

#[pymethods]
impl Game {
    /// The whole game, as Rust's `serde` stores it.
    fn to_json(&self) -> Result<String> {
        serde_json::to_string(&self.0).map_err(unreadable)
    }

    /// The game that `to_json` wrote. Its moves are checked again.
    #[classmethod]
    fn from_json(_: &Bound<'_, PyType>, text: &str) -> Result<Self> {
        serde_json::from_str(text).map(Self).map_err(unreadable)
    }

    /// A game with the same history, which can be played apart from this one.
    fn copy(&self) -> Self {
        Self(self.0.clone())
    }

    /// A new game from the present position, with the same settings. The draw clock runs on.
    fn restarted(&self) -> Self {
        Self(self.0.restarted(self.0.settings()))
    }

    fn __copy__(&self) -> Self {
        self.copy()
    }

    fn __deepcopy__(&self, _memo: Object<'_>) -> Self {
        self.copy()
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> Result<(Object<'py>, (String,))> {
        Ok((py.get_type::<Self>().getattr("from_json")?, (self.to_json()?,)))
    }

    fn __eq__(&self, other: &Self) -> Result<bool> {
        Ok(self.to_json()? == other.to_json()?)
    }
}

fn unreadable(error: serde_json::Error) -> Error {
    Error::syntax(qilu::Message::text(error))
}
