//! A node's comment, glyphs, times, evaluation and drawings.

use pyo3::{exceptions::PyValueError, prelude::*};
use qilu::prelude::*;
use qilu::record::{Arrow, Eval, Mark, MarkColor, NodeId};

use super::Node;
use crate::data::{Data, Object, Tuple, list};
use crate::{arguments::seconds, error::Result};

#[pymethods]
impl Node {
    /// The words after the move, without the commands among them.
    #[getter]
    fn comment(&self, py: Python<'_>) -> PyResult<String> {
        self.read(py, |tree, id| tree[id].comment())
    }

    #[setter]
    fn set_comment(&self, py: Python<'_>, words: &str) -> PyResult<()> {
        self.edit(py, |tree, id| tree[id].set_comment(words))
    }

    /// The comments before the move, as at the start of a variation.
    #[getter]
    fn preface(&self, py: Python<'_>) -> PyResult<Tuple<String>> {
        self.read(py, |tree, id| Tuple(tree[id].preface.clone()))
    }

    #[setter]
    fn set_preface(&self, py: Python<'_>, comments: Vec<String>) -> PyResult<()> {
        self.edit(py, |tree, id| tree[id].preface = comments)
    }

    /// The numbers of its glyphs, such as 1 for `!`.
    #[getter]
    fn glyphs(&self, py: Python<'_>) -> PyResult<Tuple<u16>> {
        self.read(py, |tree, id| Tuple(tree[id].glyphs.clone()))
    }

    #[setter]
    fn set_glyphs(&self, py: Python<'_>, glyphs: Vec<u16>) -> PyResult<()> {
        self.edit(py, |tree, id| tree[id].glyphs = glyphs)
    }

    /// The seconds left on the mover's clock.
    #[getter]
    fn clock(&self, py: Python<'_>) -> PyResult<Option<f64>> {
        self.read(py, |tree, id| tree[id].clock().map(|time| time.as_secs_f64()))
    }

    #[setter]
    fn set_clock(&self, py: Python<'_>, time: Option<f64>) -> PyResult<()> {
        let time = time.map(seconds).transpose()?;
        self.edit(py, |tree, id| tree[id].set_clock(time))
    }

    /// The seconds that the move took.
    #[getter]
    fn elapsed(&self, py: Python<'_>) -> PyResult<Option<f64>> {
        self.read(py, |tree, id| tree[id].elapsed().map(|time| time.as_secs_f64()))
    }

    #[setter]
    fn set_elapsed(&self, py: Python<'_>, time: Option<f64>) -> PyResult<()> {
        let time = time.map(seconds).transpose()?;
        self.edit(py, |tree, id| tree[id].set_elapsed(time))
    }

    /// The evaluation that the record gives.
    #[getter]
    fn eval(&self, py: Python<'_>) -> PyResult<Option<Data<Eval>>> {
        self.read(py, |tree, id| tree[id].eval().map(Data))
    }

    #[setter]
    fn set_eval(&self, py: Python<'_>, eval: Option<Object<'_>>) -> PyResult<()> {
        let eval = eval.as_ref().map(eval_from).transpose()?;
        self.edit(py, |tree, id| tree[id].set_eval(eval))
    }

    /// The arrows that are drawn on the board.
    #[getter]
    fn arrows(&self, py: Python<'_>) -> PyResult<Tuple<Data<Arrow>>> {
        self.read(py, |tree, id| Tuple(list(tree[id].arrows())))
    }

    #[setter]
    fn set_arrows(&self, py: Python<'_>, arrows: Vec<Object<'_>>) -> Result<()> {
        let read = |it: &Object<'_>| {
            let arrow = Arrow::new(color(it)?, self.point(it, "tail")?, self.point(it, "head")?);
            Ok(arrow.ok_or_else(|| invalid(it))?)
        };
        let arrows = arrows.iter().map(read).collect::<Result<Vec<_>>>()?;
        Ok(self.edit(py, |tree, id| tree[id].set_arrows(&arrows))?)
    }

    /// The points that are marked on it.
    #[getter]
    fn marks(&self, py: Python<'_>) -> PyResult<Tuple<Data<Mark>>> {
        self.read(py, |tree, id| Tuple(list(tree[id].marks())))
    }

    #[setter]
    fn set_marks(&self, py: Python<'_>, marks: Vec<Object<'_>>) -> Result<()> {
        let read = |it: &Object<'_>| {
            Ok(Mark::new(color(it)?, self.point(it, "point")?).ok_or_else(|| invalid(it))?)
        };
        let marks = marks.iter().map(read).collect::<Result<Vec<_>>>()?;
        Ok(self.edit(py, |tree, id| tree[id].set_marks(&marks))?)
    }
}

impl Node {
    /// A field of a drawing, which must name a point of the board.
    fn point(&self, drawing: &Object<'_>, field: &str) -> Result<String> {
        let name: String = drawing.getattr(field)?.extract()?;
        self.read(drawing.py(), |tree, _| tree.game(NodeId::ROOT))?
            .diagram()
            .ensure_on_board(&name)?;
        Ok(name)
    }
}

fn eval_from(eval: &Object<'_>) -> PyResult<Eval> {
    let value = match (eval.getattr("hundredths")?.extract()?, eval.getattr("mate")?.extract()?) {
        (Some(hundredths), None) => Eval::hundredths(hundredths),
        (None, Some(moves)) => Eval::mate(moves),
        _ => return Err(invalid(eval)),
    };
    Ok(eval.getattr("depth")?.extract::<Option<_>>()?.map_or(value, |it| value.with_depth(it)))
}

fn color(drawing: &Object<'_>) -> Result<MarkColor> {
    Ok(MarkColor::from_name(drawing.getattr("color")?.extract()?)?)
}

fn invalid(note: &Object<'_>) -> PyErr {
    PyValueError::new_err(format!("a record cannot hold {note:?}"))
}
