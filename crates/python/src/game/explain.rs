//! What a move does, and its proof.

use pyo3::prelude::*;
use qilu::shuqi::{Way, Working};
use qilu::{Effects, Entry, Remark};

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
