//! One game of a file.

use pyo3::prelude::*;
use pyo3::types::PyMappingProxy;
use qilu::record::Text;
use qilu::records::{AnyRecord, Report};

use crate::data::{Data, Object, Tuple, list, make, tag_dict};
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
    fn check<'py>(&self, py: Python<'py>) -> PyResult<Object<'py>> {
        report(py, self.0.check())
    }

    /// The annotated game. Its first fault is raised.
    fn tree(&self) -> Result<Tree> {
        Ok(Tree(self.0.to_tree()?))
    }

    /// As much of it as is legal, with the report on it.
    fn salvage<'py>(&self, py: Python<'py>) -> PyResult<(Option<Tree>, Object<'py>)> {
        let (tree, found) = self.0.salvage();
        Ok((tree.map(Tree), report(py, found)?))
    }

    fn __repr__(&self) -> String {
        format!("<Record {} at {}>", self.index(), self.0.record().place)
    }
}

fn report(py: Python<'_>, report: Report) -> PyResult<Object<'_>> {
    let Report {
        game, plies, outcome, faults, notices, sound_plies, is_whole, movers, result, ..
    } = report;
    let (game, outcome, result) = (game.map(Game), outcome.map(Data), result.map(Data));
    let (faults, notices) = (list(faults), list(notices));
    make(
        py,
        "Report",
        (game, plies, outcome, faults, notices, sound_plies, is_whole, movers, result),
    )
}
