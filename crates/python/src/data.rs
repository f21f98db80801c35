//! The library's plain data as the classes of `qilu._data`.

use arbiter::SearchInfo;
use pyo3::types::{PyDict, PyTuple};
use pyo3::{call::PyCallArgs, prelude::*, sync::PyOnceLock};
use qilu::record::{Arrow, Eval, Fault, GameResult, Mark, Tag};
use qilu::search::Score;
use qilu::{Effects, Entry, Placed, Remark, Verdict, prelude::*};
use qilu::{
    chess::Winnability,
    game_core::Moved,
    shuqi::{Way, Working},
};

use crate::message::Message;

pub type Object<'py> = Bound<'py, PyAny>;

/// An instance of the class with this name.
pub fn make<'py>(
    py: Python<'py>,
    class: &str,
    fields: impl PyCallArgs<'py>,
) -> PyResult<Object<'py>> {
    static MODULE: PyOnceLock<Py<PyModule>> = PyOnceLock::new();
    let module = MODULE.get_or_try_init(py, || py.import("qilu._data").map(Bound::unbind))?;
    module.bind(py).getattr(class)?.call1(fields)
}

/// A value of the library, on its way to Python.
pub struct Data<T>(pub T);

pub fn list<T>(items: Vec<T>) -> Vec<Data<T>> {
    items.into_iter().map(Data).collect()
}

/// Of two tags with one name, the library reads the first.
pub fn tag_dict<'py>(py: Python<'py>, tags: &[Tag]) -> PyResult<Bound<'py, PyDict>> {
    let dict = PyDict::new(py);
    for tag in tags {
        if !dict.contains(tag.name())? {
            dict.set_item(tag.name(), tag.value())?;
        }
    }
    Ok(dict)
}

/// The items as a tuple, which cannot be changed in the belief that the change is kept.
pub struct Tuple<T>(pub Vec<T>);

impl<'py, T: IntoPyObject<'py>> IntoPyObject<'py> for Tuple<T> {
    type Target = PyTuple;
    type Output = Bound<'py, PyTuple>;
    type Error = PyErr;

    fn into_pyobject(self, py: Python<'py>) -> PyResult<Self::Output> {
        PyTuple::new(py, self.0)
    }
}

macro_rules! classes {
    ($($class:literal($value:ident: $type:ty) => $fields:expr;)+) => {$(
        impl<'py> IntoPyObject<'py> for Data<$type> {
            type Target = PyAny;
            type Output = Object<'py>;
            type Error = PyErr;

            fn into_pyobject(self, py: Python<'py>) -> PyResult<Object<'py>> {
                let $value = self.0;
                make(py, $class, $fields)
            }
        }
    )+};
}

/// What a search or an engine has found.
pub struct Found {
    pub best: Option<String>,
    pub ponder: Option<String>,
    /// The best first.
    pub lines: Vec<SearchInfo>,
}

impl Found {
    /// The moves are those of the best line.
    pub fn of_lines(lines: Vec<SearchInfo>) -> Self {
        let [best, ponder] = [0, 1].map(|ply| lines.first()?.line.get(ply).cloned());
        Self { best, ponder, lines }
    }
}

/// What a table says of a game.
pub struct Probed {
    pub winner: Option<&'static str>,
    pub probe: qilu::tablebase::Probe<String>,
}

fn triple(items: [u32; 3]) -> (u32, u32, u32) {
    items.into()
}

classes! {
    "Outcome"(it: Verdict) => (it.winner, it.reason);
    "Piece"(it: Placed) => (it.point, it.side, it.kind);
    "Moved"(it: Moved) => (Data(it.piece), it.via, it.to);
    "Effects"(it: Effects) => (list(it.moved), list(it.removed), list(it.added), list(it.jumped));
    "Entry"(it: Entry) => (it.clicks, it.jumped, it.targets, it.moves);
    "Remark"(it: Remark) => (it.code, Message(it.message().clone()));
    "Way"(it: Way) => (it.text, it.points, Vec::from_iter(it.terms.into_iter().map(Message)), it.legs);
    "Working"(it: Working) => (it.value, it.expressions);
    "Winnability"(it: Winnability) =>
        (it.to_bool(), Vec::from_iter(it.line().iter().map(ToString::to_string)));
    "Analysis"(it: Found) => {
        let SearchInfo { line, score, depth, nodes, wdl, .. } = it.lines.first().cloned().unwrap_or_default();
        (it.best, line, score.map(Data), depth, nodes, wdl.map(triple), it.ponder, Tuple(list(it.lines)))
    };
    "Line"(it: SearchInfo) => (it.line, it.score.map(Data), it.depth, it.wdl.map(triple));
    "Clock"(it: qilu::Clock) =>
        (it.control().to_string(), it.left().as_secs_f64(), it.delay_left().as_secs_f64(), it.moves_to_go());
    "Probe"(it: Probed) => (it.winner, it.probe.value.distance(), it.probe.best, it.probe.is_exact);
    "Score"(it: Score) => match it {
        Score::Estimate(value) => ("estimate", i64::from(value)),
        Score::WinIn(plies) => ("win", plies.into()),
        Score::LossIn(plies) => ("loss", plies.into()),
    };
    "Eval"(it: Eval) => (it.as_hundredths(), it.as_mate(), it.depth());
    "Mark"(it: Mark) => (it.point(), it.color().name());
    "Arrow"(it: Arrow) => (it.from(), it.to(), it.color().name());
    "Fault"(it: Fault) =>
        (it.kind, Message(it.cause().clone()), it.game, it.ply, it.place.line, it.place.column);
    "SetupFault"(it: qilu::SetupFault) => (it.code, Message(it.message), it.is_waivable);
    "Move"(it: qilu::MoveDetails) => (
        it.plain, it.san, it.side, it.from, it.to, it.piece, it.captured, it.promotion, it.before, it.after,
    );
    "BookMove"(it: qilu::BookMove) => (it.text, it.weight, it.learn);
    "Lesson"(it: qilu::shuqi::Lesson) => (it.name(), Message(it.title()), it.phase().name());
    "GameResult"(it: GameResult) => (it.winner, it.reason);
}
