//! Another program that plays.

use std::sync::{Mutex, PoisonError};
use std::time::{Duration, Instant};
use std::{cell::Cell, path::PathBuf};

use arbiter::{Clock, Launch, Protocol, SearchInfo, SearchLimits, TimeControl};
use pyo3::exceptions::{PyTypeError, PyValueError};
use pyo3::prelude::*;
use pyo3::types::{PyBool, PyMapping, PyTuple};
use qilu::prelude::*;

use crate::arguments::seconds;
use crate::data::{Data, Found, Object};
use crate::error::Result;
use crate::game::Game;
use crate::signals::{call_back, interruptible, is_interrupted};

/// How long an interrupted engine has to stop before it is ended.
const GRACE: Duration = Duration::from_secs(1);

/// A running engine for one kind of game, spoken to in `uci`, `hub` or `dxp`.
///
/// `command` is a path, or words as a shell would split them. `patience` is the seconds that it may
/// take to get ready, or over a move without a time limit. Closing it ends all that it has started.
/// It belongs to the process that started it: in a fork, each question raises `EngineError`.
#[pyclass(module = "qilu")]
pub struct Engine {
    /// `None` once it is closed, or has failed. The mutex only makes it `Sync`.
    running: Mutex<Option<arbiter::Engine>>,
    /// What it calls itself.
    #[pyo3(get)]
    name: Option<String>,
}

#[pymethods]
impl Engine {
    #[new]
    #[pyo3(signature = (
        command, game = "chess", *,
        protocol = None, options = None, folder = None, address = None, patience = None,
    ))]
    fn new(
        command: &Object<'_>,
        game: &str,
        protocol: Option<&str>,
        options: Option<Bound<'_, PyMapping>>,
        folder: Option<PathBuf>,
        address: Option<String>,
        patience: Option<f64>,
    ) -> Result<Self> {
        let mut launch = Launch::new(command.extract::<PathBuf>()?.to_string_lossy());
        launch.protocol = protocol.map(Protocol::from_name).transpose()?;
        (launch.folder, launch.address) = (folder, address);
        launch.patience = patience.map_or(Ok(launch.patience), seconds)?;
        for item in options.map(|options| options.items()).transpose()?.into_iter().flatten() {
            launch.options.push(option(&item)?);
        }
        let kind = game.parse()?;
        let start = || arbiter::Engine::start(&launch, kind, &mut is_interrupted);
        let engine = interruptible(command.py(), start)??;
        Ok(Self { name: engine.name().map(Into::into), running: Mutex::new(Some(engine)) })
    }

    /// Says that the next position is of another game.
    fn new_game(&mut self, py: Python<'_>) -> Result<()> {
        self.ask(py, |engine| engine.new_game(&mut is_interrupted))
    }

    /// The engine's answer at the first limit: plies, positions, seconds, or its `clock` with an
    /// `increment`. `report` is given each `SearchInfo` as it comes, and stops the engine by returning true.
    /// `best` is `None` where there is no move.
    #[pyo3(signature = (
        game, *, depth = None, nodes = None, time = None, clock = None, increment = 0.0, report = None,
    ))]
    #[expect(clippy::too_many_arguments, reason = "they are keywords")]
    fn analyse(
        &mut self,
        game: &Bound<'_, Game>,
        depth: Option<u32>,
        nodes: Option<u64>,
        time: Option<f64>,
        clock: Option<f64>,
        increment: f64,
        report: Option<Py<PyAny>>,
    ) -> Result<Data<Found>> {
        let (mut limits, increment) = (SearchLimits::default(), seconds(increment)?);
        (limits.depth, limits.nodes) = (depth, nodes);
        limits.move_time = time.map(seconds).transpose()?;
        let clock = clock.map(seconds).transpose()?;
        limits.clock = clock.map(|left| Clock::new(TimeControl::new(left, increment)));
        limits.other_clock = limits.clock;
        if limits == SearchLimits::default() && report.is_none() {
            Err(PyTypeError::new_err("give depth, nodes, time, clock or report"))?;
        }
        let snapshot = Game::to_analyse(game)?;
        let reply = self.ask(game.py(), |engine| {
            let (has_enough, mut interrupted_at) = (Cell::new(false), None);
            let mut tell = |info: &SearchInfo| {
                let Some(report) = &report else { return };
                let answer = call_back(|py| report.call1(py, (found(info),))?.is_truthy(py));
                has_enough.set(has_enough.get() || answer == Some(true));
            };
            let mut should_stop = || has_enough.get() || is_interrupted();
            let mut give_up = || {
                is_interrupted()
                    && interrupted_at.get_or_insert_with(Instant::now).elapsed() > GRACE
            };
            engine.analyse(&snapshot, &limits, &mut should_stop, &mut tell, &mut give_up)
        })?;
        Ok(Data(Found { best: reply.best, ..found(&reply.info).0 }))
    }

    /// Ends the engine.
    fn close(&mut self, py: Python<'_>) {
        let running = self.slot().take();
        py.detach(|| drop(running));
    }

    fn __enter__(slf: Py<Self>) -> Py<Self> {
        slf
    }

    #[pyo3(signature = (*_exception))]
    fn __exit__(&mut self, _exception: &Bound<'_, PyTuple>) {
        self.close(_exception.py());
    }
}

impl Engine {
    fn slot(&mut self) -> &mut Option<arbiter::Engine> {
        self.running.get_mut().unwrap_or_else(PoisonError::into_inner)
    }

    /// An engine that has failed may be in mid-answer, so it is closed.
    fn ask<T: Send>(
        &mut self,
        py: Python<'_>,
        question: impl FnOnce(&mut arbiter::Engine) -> std::result::Result<T, arbiter::Error> + Send,
    ) -> Result<T> {
        let slot = self.slot();
        let mut engine =
            slot.take().ok_or_else(|| PyValueError::new_err("the engine is closed"))?;
        Ok(interruptible(py, || {
            let answer = question(&mut engine);
            let is_sound = match &answer {
                Err(arbiter::Error::Setup(_) | arbiter::Error::Rules(_)) => !is_interrupted(),
                Err(arbiter::Error::Forked) => true,
                answer => answer.is_ok(),
            };
            *slot = is_sound.then_some(engine);
            answer
        })??)
    }
}

/// A name and a value, with `True` as the protocols spell it.
fn option(item: &Object<'_>) -> PyResult<(String, String)> {
    let (name, value): (String, Object<'_>) = item.extract()?;
    let text = value.str()?.to_string();
    Ok((name, if value.is_instance_of::<PyBool>() { text.to_lowercase() } else { text }))
}

fn found(info: &SearchInfo) -> Data<Found> {
    let SearchInfo { score, depth, nodes, line, .. } = info.clone();
    Data(Found { best: line.first().cloned(), line, score, depth, nodes })
}
