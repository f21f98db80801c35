//! What a move does, and its proof.

use pyo3::prelude::*;
use pyo3::types::{IntoPyDict, PyDict};
use qilu::shuqi::{Way, Working};
use qilu::{Effects, Entry, MoveDetails, Remark};

use super::Game;
use crate::data::{Data, Object, list, make};
use crate::{error::Result, message::Message};

#[pymethods]
impl Game {
    /// The proof or the effects of a move in words, with the end that it brings.
    fn explain(&self, r#move: &str) -> Result<Vec<Data<Remark>>> {
        Ok(list(self.0.explain(r#move)?))
    }

    /// What a move does on the board.
    fn effects(&self, r#move: &str) -> Result<Data<Effects>> {
        Ok(Data(self.0.effects(r#move)?))
    }

    /// Where the piece on a point can end a move.
    fn destinations(&self, point: &str) -> Result<Vec<String>> {
        Ok(self.0.destinations(point)?)
    }

    /// The same for every piece that can move.
    fn all_destinations<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyDict>> {
        self.0.all_destinations().into_py_dict(py)
    }

    /// Where the waiting side's pieces can go next, after at least one of the mover's moves.
    fn premoves<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyDict>> {
        self.0.premoves().into_py_dict(py)
    }

    /// The move from one point to another. `promotion`, a piece's name or letter, is ignored
    /// unless the move has a choice of pieces.
    #[pyo3(signature = (from_point, to_point, promotion = None))]
    fn move_between(
        &self,
        from_point: &str,
        to_point: &str,
        promotion: Option<&str>,
    ) -> Result<String> {
        Ok(self.0.move_between(from_point, to_point, promotion)?)
    }

    /// The ends, the pieces and the SAN of a move that can be played now.
    fn details(&self, r#move: &str) -> Result<Data<MoveDetails>> {
        Ok(Data(self.0.details(r#move)?))
    }

    /// The entry of a move after a click on `point`, which follows the `earlier` ones.
    #[pyo3(signature = (point, earlier = Vec::new()))]
    fn click(&self, point: &str, earlier: Vec<String>) -> Result<Data<Entry>> {
        Ok(Data(self.0.click(&earlier, point)?))
    }

    /// The routes of a Shuqi move, with the digits that each leg jumps.
    fn ways(&self, r#move: &str) -> Result<Vec<Data<Way>>> {
        Ok(list(self.0.ways(r#move)?))
    }

    /// Some right answers for one of those routes.
    #[pyo3(signature = (r#move, way = 0))]
    fn workings(&self, r#move: &str, way: usize) -> Result<Vec<Data<Working>>> {
        Ok(list(self.0.workings(r#move, way)?))
    }

    /// Judges an equation for each leg of a route.
    #[pyo3(signature = (r#move, answers, way = 0))]
    fn prove<'py>(
        &self,
        py: Python<'py>,
        r#move: &str,
        answers: Vec<String>,
        way: usize,
    ) -> Result<Object<'py>> {
        let (text, mistakes) = match self.0.prove(r#move, way, &answers)? {
            Ok(text) => (Some(text), Vec::new()),
            Err(mistakes) => (None, mistakes.into_iter().map(Message).collect()),
        };
        Ok(make(py, "Proof", (text, mistakes))?)
    }
}
