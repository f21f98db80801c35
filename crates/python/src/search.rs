//! Qilu's own computer player.

use std::path::PathBuf;

use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;
use qilu::chaigou_table::Table;
use qilu::search::SearchLimits;

use crate::arguments::seconds;
use crate::data::{Data, Found};
use crate::error::Result;
use crate::game::Game;
use crate::signals::{interruptible, is_interrupted};

/// A small alpha-beta player. Keep it between moves: it remembers what it has seen.
///
/// `seed` chooses among equal moves. `table` is the folder of Chaigou's solution.
#[pyclass(module = "qilu")]
pub struct Computer(qilu::Computer);

#[pymethods]
impl Computer {
    #[new]
    #[pyo3(signature = (seed = 0, *, table = None))]
    fn new(seed: u64, table: Option<PathBuf>) -> Result<Self> {
        let computer = qilu::Computer::new(seed);
        Ok(Self(match table {
            Some(folder) => computer.with_table(Table::open(folder)?),
            None => computer,
        }))
    }

    /// The best line found before the first limit: plies, positions or seconds. Without any, it
    /// takes one second. It starts with one of `moves`, if any are given. A finished game has none.
    #[pyo3(signature = (game, *, depth = None, nodes = None, time = None, moves = Vec::new()))]
    fn analyse(
        &mut self,
        game: &Bound<'_, Game>,
        depth: Option<u64>,
        nodes: Option<u64>,
        time: Option<f64>,
        moves: Vec<String>,
    ) -> Result<Option<Data<Found>>> {
        let limits = SearchLimits::new(depth, nodes, time.map(seconds).transpose()?).to_limits();
        let limits = limits.map_err(|cause| PyValueError::new_err(cause.to_string()))?;
        let snapshot = Game::snapshot(game)?;
        let search = || self.0.analyse(&snapshot, &moves, limits, is_interrupted, |_| {});
        Ok(interruptible(game.py(), search)??.map(|found| {
            Data(Found {
                best: found.best.first().cloned(),
                line: found.best,
                score: Some(found.score),
                depth: Some(found.depth.into()),
                nodes: Some(found.nodes),
            })
        }))
    }
}
