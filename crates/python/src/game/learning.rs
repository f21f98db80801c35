//! Observations and actions.

use pyo3::prelude::*;

use super::Game;
use crate::{arrays::Buffer, data::Object, error::Result};

#[pymethods]
impl Game {
    /// The number of planes in an observation, their height and their width.
    #[getter]
    fn observation_shape(&self) -> Result<(usize, usize, usize)> {
        Ok(self.0.observation_shape()?.into())
    }

    /// The length of a mask or a policy.
    #[getter]
    fn action_count(&self) -> Result<usize> {
        Ok(self.0.action_count()?)
    }

    /// How many numbered starts its rules have: 960 in Chess960, and else 1.
    #[getter]
    fn start_count(&self) -> u32 {
        self.0.kind().start_count()
    }

    /// The planes as the mover or `side` sees them, in a new array or in `out`.
    #[pyo3(signature = (side = None, *, out = None))]
    fn observe<'py>(
        &self,
        py: Python<'py>,
        side: Option<&str>,
        out: Option<Object<'py>>,
    ) -> Result<Object<'py>> {
        let mut planes = Buffer::new(py, out, &self.0.observation_shape()?)?;
        match side {
            Some(side) => self.0.observe_as(side, planes.cells()?)?,
            None => self.0.observe(planes.cells()?)?,
        }
        Ok(planes.into_array())
    }

    /// Whether each action can be played now, in a new array or in `out`.
    #[pyo3(signature = (*, out = None))]
    fn action_mask<'py>(&self, py: Python<'py>, out: Option<Object<'py>>) -> Result<Object<'py>> {
        let mut mask = Buffer::new(py, out, &[self.0.action_count()?])?;
        self.0.write_action_mask(mask.cells()?)?;
        Ok(mask.into_array())
    }

    /// The actions that can be played now, in the order of the moves.
    fn legal_actions(&self) -> Result<Vec<usize>> {
        Ok(self.0.legal_actions()?)
    }

    /// The move that an action stands for now.
    fn move_of_action(&self, action: usize) -> Result<String> {
        Ok(self.0.move_of_action(action)?)
    }

    /// The action of a move that can be played now.
    fn action_of_move(&self, r#move: &str) -> Result<usize> {
        Ok(self.0.action_of_move(r#move)?)
    }

    /// Plays the move that an action stands for.
    fn play_action(&mut self, action: usize) -> Result<()> {
        Ok(self.0.play_action(action)?)
    }
}
