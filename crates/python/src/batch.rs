//! Many games, stepped at once.

use numpy::{IntoPyArray, PyArray1, PyArrayMethods};
use pyo3::{exceptions::PyIndexError, prelude::*};
use qilu::learning;

use crate::arrays::Buffer;
use crate::data::{Object, make};
use crate::error::{Error, Result};
use crate::game::Game;
use crate::pickling::{Recipe, recipe};

/// `size` copies of a game, each of which starts again as soon as it ends.
///
/// Of several starts, the seed draws one for each new game. The GIL is released while they are
/// stepped, on up to `threads` threads; 0 is one for each core. The number changes no result.
#[pyclass(module = "qilu")]
pub struct Batch(learning::Batch);

#[pymethods]
impl Batch {
    #[new]
    #[pyo3(signature = (start, size, *, seed = 0, threads = 0))]
    fn new(start: &Object<'_>, size: usize, seed: u64, threads: usize) -> Result<Self> {
        let games = match start.cast::<Game>() {
            Ok(game) => vec![game.clone()],
            Err(_) => start.extract()?,
        };
        let starts = games.iter().map(Game::snapshot).collect::<PyResult<Vec<_>>>()?;
        let batch = start.py().detach(|| learning::Batch::new(&starts, size, seed))?;
        Ok(Self(batch.with_threads(threads)))
    }

    /// The shape of one game's observation.
    #[getter]
    fn observation_shape(&self) -> (usize, usize, usize) {
        self.0.observation_shape().into()
    }

    /// The length of one game's mask.
    #[getter]
    fn action_count(&self) -> usize {
        self.0.action_count()
    }

    /// Starts every game again, as a new batch with this seed would.
    fn reset<'py>(&mut self, py: Python<'py>, seed: u64) -> Result<Object<'py>> {
        py.detach(|| self.0.reset(seed));
        self.observe(py)
    }

    /// The games as they stand.
    fn observe<'py>(&mut self, py: Python<'py>) -> Result<Object<'py>> {
        self.run(py, None, None)
    }

    /// Plays one action in each game. The observations and masks of the step `out` are written over,
    /// which saves making new ones. An illegal action leaves every game as it was.
    #[pyo3(signature = (actions, *, out = None))]
    fn step<'py>(
        &mut self,
        actions: &Object<'py>,
        out: Option<Object<'py>>,
    ) -> Result<Object<'py>> {
        let quick = actions.cast::<PyArray1<i64>>().ok().and_then(|array| {
            let array = array.try_readonly().ok()?;
            array.as_slice().ok()?.iter().map(|&action| action.try_into().ok()).collect()
        });
        let chosen: Vec<usize> = quick.map_or_else(|| actions.extract(), Ok)?;
        self.run(actions.py(), Some(&chosen), out)
    }

    /// A legal action for each game, each as likely as any other.
    fn random_actions<'py>(&mut self, py: Python<'py>) -> Bound<'py, PyArray1<i64>> {
        let actions: Vec<_> = self.0.random_actions().into_iter().map(|it| it as i64).collect();
        actions.into_pyarray(py)
    }

    /// A copy of the game in play at this index.
    fn game(&self, index: usize) -> PyResult<Game> {
        self.0.game(index).map(Game).ok_or_else(|| PyIndexError::new_err(index))
    }

    /// A copy of the game that last ended at this index, if any has.
    fn finished_game(&self, index: usize) -> PyResult<Option<Game>> {
        let game = (index < self.0.size()).then(|| self.0.finished_game(index).map(Game));
        game.ok_or_else(|| PyIndexError::new_err(index))
    }

    /// Puts a copy of an unfinished game at this index, with its settings and its history. When it
    /// ends, one of the starts follows. Call `observe` for the new arrays.
    fn set_game(&mut self, index: usize, game: PyRef<'_, Game>) -> Result<()> {
        if index >= self.0.size() {
            Err(PyIndexError::new_err(index))?;
        }
        Ok(self.0.set_game(index, &game.0)?)
    }

    /// A batch that goes on just as this one would, with the same random numbers.
    fn copy(&self) -> Self {
        Self(self.0.clone())
    }

    #[staticmethod]
    fn _restore(text: &str) -> Result<Self> {
        serde_json::from_str(text).map(Self).map_err(Error::unreadable)
    }

    fn __copy__(&self) -> Self {
        self.copy()
    }

    fn __deepcopy__(&self, _memo: Object<'_>) -> Self {
        self.copy()
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> Result<Recipe<'py>> {
        let text = serde_json::to_string(&self.0).map_err(Error::unreadable)?;
        recipe::<Self>(py, self.game(0)?.0.kind(), "_restore", (text,))
    }

    fn __len__(&self) -> usize {
        self.0.size()
    }
}

impl Batch {
    fn run<'py>(
        &mut self,
        py: Python<'py>,
        actions: Option<&[usize]>,
        out: Option<Object<'py>>,
    ) -> Result<Object<'py>> {
        let (size, [count, height, width]) = (self.0.size(), self.0.observation_shape());
        let given = |name| out.as_ref().map(|step| step.getattr(name)).transpose();
        let mut planes = Buffer::new(py, given("observations")?, &[size, count, height, width])?;
        let mut masks = Buffer::new(py, given("masks")?, &[size, self.0.action_count()])?;
        let buffers = (planes.cells()?, masks.cells()?);
        py.detach(|| match actions {
            Some(actions) => self.0.step(actions, buffers.0, buffers.1),
            None => self.0.observe(buffers.0, buffers.1),
        })?;

        let last: Vec<_> = self.0.transitions().collect();
        let turns = PyArray1::from_iter(py, last.iter().map(|it| it.turn as i8));
        let rewards = PyArray1::from_iter(py, last.iter().map(|it| it.reward));
        let by_rules = last.iter().map(|it| it.outcome.is_some() && !it.is_truncated);
        let terminated = PyArray1::from_iter(py, by_rules);
        let truncated = PyArray1::from_iter(py, last.iter().map(|it| it.is_truncated));
        let fields =
            (planes.into_array(), masks.into_array(), turns, rewards, terminated, truncated);
        Ok(make(py, "Step", fields)?)
    }
}
