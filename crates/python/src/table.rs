//! Solved endings.

use std::path::PathBuf;

use pyo3::prelude::*;
use qilu::{DrawPolicy, tablebase::Scope};

use crate::data::{Data, Probed};
use crate::error::Result;
use crate::game::Game;
use crate::signals::{interruptible, is_interrupted};

/// The endgame tables of a game in a folder: Qilu's own in draughts and Chaigou, or Syzygy's in chess.
#[pyclass(module = "qilu", frozen)]
pub struct Table(qilu::Table);

#[pymethods]
impl Table {
    #[new]
    fn new(folder: PathBuf, game: &str) -> Result<Self> {
        Ok(Self(qilu::Table::open(folder, game.parse()?)?))
    }

    /// Solves the endings of up to `size` pieces, or villagers, on all cores. An interrupted build
    /// resumes. With `draws="none"` it builds only the values in theory.
    #[staticmethod]
    #[pyo3(signature = (folder, game, size, *, draws = "official"))]
    fn build(py: Python<'_>, folder: PathBuf, game: &str, size: u8, draws: &str) -> Result<Self> {
        let (kind, scope) = (game.parse()?, Scope::from(draws.parse::<DrawPolicy>()?));
        let build = || qilu::Table::build(folder, kind, size, scope, |_| {}, is_interrupted);
        Ok(Self(interruptible(py, build)??))
    }

    /// Whether the game has come to an ending that the tables should hold.
    fn covers(&self, game: &Game) -> bool {
        self.0.covers(&game.0)
    }

    /// Who wins, under the game's draws and bans. A game with `draws="none"` gets the value in theory.
    fn probe(&self, game: &Bound<'_, Game>) -> Result<Data<Probed>> {
        let snapshot = Game::to_analyse(game)?;
        let probe =
            interruptible(game.py(), || self.0.probe_among(&snapshot, &[], is_interrupted))??;
        Ok(Data(Probed { winner: qilu::Table::winner(&snapshot, probe.value), probe }))
    }
}
