//! An annotated game.

use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;
use pyo3::types::{PyDict, PyType};
use qilu::records::{OpenError, ReadOptions};
use qilu::{AnyGame, AnyTree};

use crate::data::{Object, make, tag_dict};
use crate::error::Result;
use crate::game::Game;
use crate::pickling::{Recipe, recipe};

/// A game with its variations, comments and tags. Every move in it is legal.
///
/// It starts from a game's name, or with a `Game` as its main line. `str` gives its record: PGN, PDN,
/// or the form of Shuqi or Chaigou.
#[pyclass(module = "qilu")]
pub struct Tree(pub AnyTree);

#[pymethods]
impl Tree {
    #[new]
    fn new(game: &Object<'_>) -> Result<Self> {
        Ok(Self(AnyTree::from(&match game.cast::<Game>() {
            Ok(game) => Game::snapshot(game)?,
            Err(_) => AnyGame::new(game.extract::<&str>()?.parse()?),
        })))
    }

    /// The one game in a record's text. `game` names the rules of a record that does not.
    #[classmethod]
    #[pyo3(signature = (text, game = None, lenient = false))]
    fn parse(_: &Bound<'_, PyType>, text: &str, game: Option<&str>, lenient: bool) -> Result<Self> {
        let (game, encoding) = (game.map(String::from), Some("utf-8".into()));
        let settings = ReadOptions { game, encoding, lenient, ..Default::default() }.settings()?;
        let mut games = qilu::records::read(text.as_bytes(), &settings)?;
        match (games.next(), games.next()) {
            (Some(Err(error)), _) | (_, Some(Err(error))) => Err(OpenError::Io(error).into()),
            (Some(Ok(only)), None) => Ok(Self(only.to_tree()?)),
            (None, _) => Err(OpenError::Unrecognised.into()),
            _ => Err(PyValueError::new_err("the text holds several games: use qilu.read").into()),
        }
    }

    /// The name of the rules.
    #[getter]
    fn name(&self) -> &'static str {
        self.0.kind().name()
    }

    /// The tags, which can be changed as a `dict` is.
    #[getter]
    fn tags<'py>(slf: &Bound<'py, Self>) -> PyResult<Object<'py>> {
        make(slf.py(), "Tags", (slf,))
    }

    /// A tree that can be changed apart from this one.
    fn copy(&self) -> Self {
        Self(self.0.clone())
    }

    fn _tags<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyDict>> {
        tag_dict(py, &self.0.current_tags())
    }

    fn _set_tag(&mut self, name: &str, value: &str) -> Result<()> {
        Ok(self.0.set_tag(name, value)?)
    }

    fn _remove_tag(&mut self, name: &str) {
        self.0.remove_tag(name);
    }

    fn __copy__(&self) -> Self {
        self.copy()
    }

    fn __deepcopy__(&self, _memo: Object<'_>) -> Self {
        self.copy()
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> Result<Recipe<'py>> {
        recipe::<Self>(py, self.0.kind(), "parse", (self.0.write()?, self.name(), true))
    }

    fn __str__(&self) -> Result<String> {
        Ok(self.0.write()?)
    }

    fn __repr__(&self) -> String {
        format!("<Tree {} of {} plies>", self.name(), self.0.ply(self.0.end()))
    }
}
