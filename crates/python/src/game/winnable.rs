//! Whether a side can still mate.

use pyo3::prelude::*;
use qilu::{chess::Winnability, game_core::Named};

use super::Game;
use crate::{data::Data, error::Result};

#[pymethods]
impl Game {
    /// Whether a side can still mate in chess, and how. `budget` is `small` or `large`.
    #[pyo3(signature = (side, *, budget = "large"))]
    fn winnability(slf: &Bound<'_, Self>, side: &str, budget: &str) -> Result<Data<Winnability>> {
        let (game, budget) = (Game::snapshot(slf)?, Named::from_name(budget)?);
        Ok(Data(slf.py().detach(|| game.winnability(side, budget))?))
    }
}
