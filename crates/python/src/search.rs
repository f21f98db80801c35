//! Qilu's own computer player.

use std::{num::NonZeroU32, path::PathBuf};

use arbiter::SearchInfo;
use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;
use qilu::{GameKind, Table, search::SearchLimits};

use crate::arguments::{candidates, seconds};
use crate::data::{Data, Found};
use crate::error::Result;
use crate::game::Game;
use crate::signals::{interruptible, is_interrupted};

/// A small alpha-beta player. Keep it between moves: it remembers what it has seen.
///
/// `seed` chooses among equal moves. `table` is a folder of endgame tables for the game that it plays.
#[pyclass(module = "qilu")]
pub struct Computer {
    player: qilu::Computer,
    folder: Option<PathBuf>,
    /// The game whose tables the player has.
    opened: Option<GameKind>,
}

#[pymethods]
impl Computer {
    #[new]
    #[pyo3(signature = (seed = 0, *, table = None))]
    fn new(seed: u64, table: Option<PathBuf>) -> Self {
        Self { player: qilu::Computer::new(seed), folder: table, opened: None }
    }

    /// The best line found before the first limit: plies, positions or seconds. Without any, it
    /// takes one second. It starts with one of `moves`, if those are given. A position without moves has none.
    /// `multipv` asks for the lines of that many moves.
    #[pyo3(signature = (game, *, depth = None, nodes = None, time = None, moves = None, multipv = None))]
    fn analyse(
        &mut self,
        game: &Bound<'_, Game>,
        depth: Option<u64>,
        nodes: Option<u64>,
        time: Option<f64>,
        moves: Option<Vec<String>>,
        multipv: Option<NonZeroU32>,
    ) -> Result<Option<Data<Found>>> {
        let limits = SearchLimits::new(depth, nodes, time.map(seconds).transpose()?);
        let limits = SearchLimits { multipv, ..limits }.to_limits();
        let limits = limits.map_err(|cause| PyValueError::new_err(cause.to_string()))?;
        let (snapshot, moves) = (Game::to_analyse(game)?, candidates(moves)?);
        if let Some(folder) = self.folder.as_ref().filter(|_| self.opened != Some(snapshot.kind()))
        {
            self.player.set_table(Table::open(folder, snapshot.kind())?);
            self.opened = Some(snapshot.kind());
        }
        let search = || self.player.analyse(&snapshot, &moves, limits, is_interrupted, |_| {});
        Ok(interruptible(game.py(), search)??.map(|found| {
            let info = |(line, score): (&Vec<String>, _)| {
                let mut info = SearchInfo::default();
                (info.line, info.score) = (line.clone(), Some(score));
                (info.depth, info.nodes) = (Some(found.depth.into()), Some(found.nodes));
                info
            };
            Data(Found::of_lines(found.lines().map(info).collect()))
        }))
    }
}
