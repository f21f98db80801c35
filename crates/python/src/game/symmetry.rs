//! Turning and mirroring a position.

use pyo3::prelude::*;

use super::Game;
use crate::{data::Tuple, error::Result};

#[pymethods]
impl Game {
    /// The names of the symmetries under which the present position plays the same game.
    #[getter]
    fn symmetries(&self) -> Result<Tuple<&'static str>> {
        Ok(Tuple(self.0.symmetries()?))
    }

    /// A new game from the image of the present position, with the same settings.
    fn transformed(&self, symmetry: &str) -> Result<Self> {
        Ok(Self(self.0.transformed(symmetry)?))
    }

    /// The image of a move that can be played now.
    fn transform_move(&self, r#move: &str, symmetry: &str) -> Result<String> {
        Ok(self.0.transform_move(r#move, symmetry)?)
    }
}
