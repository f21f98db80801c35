//! Counting move sequences.

use pyo3::{prelude::*, types::IntoPyDict};

use super::Game;
use crate::signals::{interruptible, is_interrupted};
use crate::{data::Object, error::Result};

#[pymethods]
impl Game {
    /// The number of move sequences of this length.
    fn perft(slf: &Bound<'_, Self>, depth: usize) -> Result<u64> {
        let leaves = divide(slf, depth)?.iter().map(|(_, leaves)| leaves).sum();
        Ok(if depth == 0 { 1 } else { leaves })
    }

    /// The same for each first move.
    fn divide<'py>(slf: &Bound<'py, Self>, depth: usize) -> Result<Object<'py>> {
        Ok(divide(slf, depth)?.into_py_dict(slf.py())?.into_any())
    }
}

fn divide(game: &Bound<'_, Game>, depth: usize) -> Result<Vec<(String, u64)>> {
    let (snapshot, depth) = (Game::snapshot(game)?, crate::arguments::depth(depth)?);
    Ok(interruptible(game.py(), || snapshot.divide(depth, is_interrupted))?)
}
