//! One game of a file.

mod report;
mod storage;

use pyo3::types::PyMappingProxy;
use pyo3::{exceptions::PyTypeError, prelude::*};
use qilu::record::Text;
use qilu::records::{AnyRecord, ReadOptions, Settings};

use crate::data::{Object, Tuple, tag_dict};
use crate::{error::Result, game::Game, tree::Tree};

/// One game of a file, as it was written. Its moves are not judged until that is asked for.
#[pyclass(module = "qilu", frozen)]
pub struct Record(pub AnyRecord);

#[pymethods]
impl Record {
    /// Its place among the file's games, from 0.
    #[getter]
    fn index(&self) -> usize {
        self.0.record().index
    }

    /// The tags.
    #[getter]
    fn tags<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyMappingProxy>> {
        Ok(PyMappingProxy::new(py, tag_dict(py, &self.0.record().tags)?.as_mapping()))
    }

    /// The main line's moves, as they were written.
    #[getter]
    fn moves(&self) -> Tuple<&str> {
        Tuple(self.0.record().line.moves().map(Text::as_str).collect())
    }

    /// The result that follows the moves.
    #[getter]
    fn result(&self) -> Option<&str> {
        self.0.record().result.as_ref().map(Text::as_str)
    }

    /// Replays it, variations included, and reports every fault.
    fn check<'py>(slf: &Bound<'py, Self>) -> PyResult<Object<'py>> {
        report::to_python(slf, slf.get().0.check())
    }

    /// The game and the movers, which a brief check leaves out.
    fn _replay(&self) -> Result<(Option<Game>, Vec<&'static str>)> {
        let report = self.with(|settings| settings.brief = false)?.check();
        Ok((report.game.map(Game), report.movers))
    }

    /// The record written anew, with its moves in `notation`, or in the usual one for records.
    /// `letters` is the language of the pieces' letters, such as `de`. Its first fault is raised.
    #[pyo3(signature = (notation = None, *, letters = None))]
    fn convert(&self, notation: Option<&str>, letters: Option<String>) -> Result<String> {
        let letters = ReadOptions { letters, ..Default::default() }.settings()?.letters;
        Ok(self.with(|settings| settings.output_letters = letters)?.rewrite(notation)??.text)
    }

    /// The annotated game. Its first fault is raised.
    fn tree(&self) -> Result<Tree> {
        Ok(Tree(self.0.to_tree()?))
    }

    /// As much of it as is legal, with the report on it.
    fn salvage<'py>(slf: &Bound<'py, Self>) -> PyResult<(Option<Tree>, Object<'py>)> {
        let (tree, found) = slf.get().0.salvage();
        Ok((tree.map(Tree), report::to_python(slf, found)?))
    }

    fn __repr__(&self) -> String {
        format!("<Record {} at {}>", self.index(), self.0.record().place)
    }
}

impl Record {
    fn with(&self, change: impl FnOnce(&mut Settings)) -> Result<AnyRecord> {
        let (kind, settings) = self.0.source();
        let mut settings = settings.clone();
        change(&mut settings);
        Ok(AnyRecord::new(self.0.record().clone(), kind, settings)?)
    }
}

/// The settings that `ReadOptions` as JSON stand for.
pub fn settings(options: &str) -> Result<Settings> {
    let options = serde_json::from_str::<ReadOptions>(options);
    let options = options.map_err(|error| PyTypeError::new_err(error.to_string()))?;
    let mut settings = options.settings()?;
    settings.brief = true;
    Ok(settings)
}
