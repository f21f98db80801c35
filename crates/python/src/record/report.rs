//! A check's report. A large file has millions, so they are made with few calls of Python.

use pyo3::types::{PyDict, PyType};
use pyo3::{intern, prelude::*, sync::PyOnceLock};
use qilu::{record::GameResult, records::Report};

use super::Record;
use crate::data::{Data, Object, list};
use crate::game::Game;

/// `qilu.Report`. A brief one keeps its record in place of the game and the movers.
pub fn to_python<'py>(record: &Bound<'py, Record>, report: Report) -> PyResult<Object<'py>> {
    static CLASS: PyOnceLock<Py<PyType>> = PyOnceLock::new();
    static NEW: PyOnceLock<Py<PyAny>> = PyOnceLock::new();
    let py = record.py();
    let class = CLASS.import(py, "qilu._data", "Report")?;
    let new = NEW.get_or_try_init(py, || class.getattr("__new__").map(Bound::unbind))?;
    let made = new.bind(py).call1((class,))?;
    let fields = made.getattr(intern!(py, "__dict__"))?.cast_into::<PyDict>()?;
    if report.plies > 0 && report.movers.is_empty() {
        fields.set_item(intern!(py, "_record"), record)?;
    } else {
        fields.set_item(intern!(py, "game"), report.game.map(Game))?;
        fields.set_item(intern!(py, "movers"), report.movers)?;
    }
    fields.set_item(intern!(py, "plies"), report.plies)?;
    fields.set_item(intern!(py, "outcome"), report.outcome.map(Data))?;
    fields.set_item(intern!(py, "faults"), list(report.faults))?;
    fields.set_item(intern!(py, "notices"), list(report.notices))?;
    fields.set_item(intern!(py, "sound_plies"), report.sound_plies)?;
    fields.set_item(intern!(py, "is_whole"), report.is_whole)?;
    fields.set_item(intern!(py, "result"), report.result.map(|it| shared(py, it)).transpose()?)?;
    Ok(made)
}

/// A result cannot be changed, so the three usual ones of chess and draughts are made once.
fn shared(py: Python<'_>, result: GameResult) -> PyResult<Object<'_>> {
    static USUAL: [PyOnceLock<Py<PyAny>>; 3] = [const { PyOnceLock::new() }; 3];
    let make = || Data(result).into_pyobject(py);
    let place = [None, Some("white"), Some("black")].iter().position(|&it| it == result.winner);
    let Some(place) = place.filter(|_| result.reason.is_none()) else { return make() };
    Ok(USUAL[place].get_or_try_init(py, || make().map(Bound::unbind))?.bind(py).clone())
}
