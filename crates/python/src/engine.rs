//! Another program that plays.

use std::sync::{Mutex, PoisonError};
use std::time::{Duration, Instant};
use std::{cell::Cell, num::NonZeroU32, path::PathBuf};

use arbiter::{Launch, Protocol, SearchInfo, SearchLimits, TimeLeft};
use pyo3::exceptions::{PyTypeError, PyValueError};
use pyo3::prelude::*;
use pyo3::types::{PyBool, PyMapping};
use qilu::prelude::*;

use crate::arguments::{candidates, seconds};
use crate::data::{Data, Found, Object, Tuple};
use crate::error::Result;
use crate::game::Game;
use crate::signals::{Flag, call_back, interruptible, is_interrupted};

/// How long an interrupted engine has to stop before it is ended.
const GRACE: Duration = Duration::from_secs(1);

/// What `Engine` and `AsyncEngine` speak through. They document its arguments.
#[pyclass(module = "qilu._core")]
pub struct Connection {
    /// `None` once it is closed, or has failed. The mutex only makes it `Sync`.
    running: Mutex<Option<arbiter::Engine>>,
    #[pyo3(get)]
    name: Option<String>,
    options: Vec<String>,
    /// Says that it is about to be closed, which ends what it is doing.
    closing: Py<Flag>,
}

#[pymethods]
impl Connection {
    #[new]
    #[pyo3(signature = (
        closing, command, game = "chess", *,
        protocol = None, options = None, folder = None, address = None, patience = None,
    ))]
    #[expect(clippy::too_many_arguments, reason = "they are keywords")]
    fn new(
        closing: Py<Flag>,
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
        // Nobody loses on time here, so a busy machine must not get the engine killed.
        launch.margin = launch.patience;
        launch.options = options.as_ref().map_or(Ok(Vec::new()), read_options)?;
        let kind = game.parse()?;
        let start = || arbiter::Engine::start(&launch, kind, &mut || is_unwanted(&closing));
        let engine = interruptible(command.py(), start)??;
        let options = engine.options().into_iter().map(Into::into).collect();
        Ok(Self {
            name: engine.name().map(Into::into),
            options,
            closing,
            running: Mutex::new(Some(engine)),
        })
    }

    #[getter]
    fn options(&self) -> Tuple<String> {
        Tuple(self.options.clone())
    }

    fn configure(&mut self, options: &Bound<'_, PyMapping>) -> Result<()> {
        let pairs = read_options(options)?;
        self.ask(options.py(), |engine| engine.set_options(&pairs, &mut is_interrupted))
    }

    fn new_game(&mut self, py: Python<'_>) -> Result<()> {
        self.ask(py, |engine| engine.new_game(&mut is_interrupted))
    }

    /// Once `stop` is set, the engine is told to answer at once.
    #[pyo3(signature = (
        game, *, depth = None, nodes = None, time = None, clock = None, increment = 0.0,
        opponent_clock = None, opponent_increment = None, moves_to_go = None,
        multipv = None, moves = None, ponder = false, report = None, stop = None, by_clocks = true,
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
        opponent_clock: Option<f64>,
        opponent_increment: Option<f64>,
        moves_to_go: Option<NonZeroU32>,
        multipv: Option<NonZeroU32>,
        moves: Option<Vec<String>>,
        ponder: bool,
        report: Option<Py<PyAny>>,
        stop: Option<Py<Flag>>,
        by_clocks: bool,
    ) -> Result<Data<Found>> {
        let (py, mut game, mut limits) =
            (game.py(), Game::to_analyse(game)?, SearchLimits::default());
        let time_left = |left, increment| -> PyResult<_> {
            let moves_to_go = moves_to_go.map(u32::from);
            Ok(TimeLeft { left: seconds(left)?, increment: seconds(increment)?, moves_to_go })
        };
        (limits.depth, limits.nodes) = (depth, nodes);
        limits.move_time = time.map(seconds).transpose()?;
        if let Some(left) = clock {
            let other =
                time_left(opponent_clock.unwrap_or(left), opponent_increment.unwrap_or(increment))?;
            (limits.clock, limits.other_clock) = (Some(time_left(left, increment)?), Some(other));
        } else if increment != 0.0
            || opponent_clock.or(opponent_increment).is_some()
            || moves_to_go.is_some()
        {
            Err(PyTypeError::new_err("give a clock with what belongs to one"))?;
        }
        if limits.is_endless() && by_clocks {
            limits = SearchLimits::by_clocks(&game);
        }
        if limits.is_endless() && report.is_none() {
            Err(PyTypeError::new_err("give depth, nodes, time, clock or report"))?;
        }
        (limits.multipv, limits.moves) = (multipv, candidates(moves)?);
        limits.is_analysis = limits.clock.is_none() && !ponder;
        let closing = self.closing.clone_ref(py);
        let reply = self.ask(py, |engine| {
            let (has_enough, mut interrupted_at) = (Cell::new(false), None);
            let mut tell = |lines: &[SearchInfo]| {
                let Some(report) = &report else { return };
                let found = Data(Found::of_lines(lines.to_vec()));
                let answer = call_back(|py| report.call1(py, (found,))?.is_truthy(py));
                has_enough.set(has_enough.get() || answer == Some(true));
            };
            let mut should_stop = || {
                has_enough.get()
                    || stop.as_ref().is_some_and(|it| it.get().is_set())
                    || is_unwanted(&closing)
            };
            let mut give_up = || {
                is_unwanted(&closing)
                    && interrupted_at.get_or_insert_with(Instant::now).elapsed() > GRACE
            };
            let reply =
                engine.analyse(&game, &limits, &mut should_stop, &mut tell, &mut give_up)?;
            if let (true, Some(best), Some(expected)) = (ponder, &reply.best, &reply.ponder)
                && game.play(best).is_ok()
            {
                engine.ponder(&game, expected, &limits.after(reply.elapsed), &mut give_up)?;
            }
            Ok(reply)
        })?;
        Ok(Data(Found { best: reply.best, ponder: reply.ponder, lines: reply.lines }))
    }

    fn close(&mut self, py: Python<'_>) {
        let running = self.slot().take();
        py.detach(|| drop(running));
    }
}

impl Connection {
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

fn is_unwanted(closing: &Py<Flag>) -> bool {
    closing.get().is_set() || is_interrupted()
}

/// Names and values, with `True` as the protocols spell it, and `None` for a button.
fn read_options(options: &Bound<'_, PyMapping>) -> PyResult<Vec<(String, String)>> {
    let option = |item: Object<'_>| {
        let (name, value): (String, Object<'_>) = item.extract()?;
        let text = if value.is_none() { String::new() } else { value.str()?.to_string() };
        Ok((name, if value.is_instance_of::<PyBool>() { text.to_lowercase() } else { text }))
    };
    options.items()?.into_iter().map(option).collect()
}
