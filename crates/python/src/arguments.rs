//! Numbers that must lie in a range.

use std::time::Duration;

use pyo3::{exceptions::PyValueError, prelude::*};
use qilu::search::MAX_DEPTH;

pub fn depth(plies: usize) -> PyResult<u8> {
    let depth = u8::try_from(plies).ok().filter(|&depth| depth <= MAX_DEPTH);
    depth.ok_or_else(|| PyValueError::new_err(format!("depth must be at most {MAX_DEPTH}")))
}

pub fn seconds(seconds: f64) -> PyResult<Duration> {
    Duration::try_from_secs_f64(seconds).map_err(|error| PyValueError::new_err(error.to_string()))
}

/// The moves that a search is kept to. The library takes none for all.
pub fn candidates(moves: Option<Vec<String>>) -> PyResult<Vec<String>> {
    match moves {
        Some(moves) if moves.is_empty() => Err(PyValueError::new_err("moves is empty")),
        moves => Ok(moves.unwrap_or_default()),
    }
}
