//! One Python string for each short text, since making one costs more than generating a move.

use std::sync::{Mutex, PoisonError};

use pyo3::prelude::*;
use pyo3::sync::{MutexExt, PyOnceLock};
use pyo3::types::{PyList, PyString};
use qilu::{chess::Move, game_core::Move as _};

const SLOT_BITS: u32 = 14;

/// A text takes its slot from whichever had it before, so the table never grows.
pub struct Strings(Vec<Option<(u64, Py<PyString>)>>);

impl Strings {
    /// `work` must not run Python code, which could come back here.
    pub fn with<T>(py: Python<'_>, work: impl FnOnce(&mut Self) -> T) -> T {
        static STRINGS: Mutex<Strings> = Mutex::new(Strings(Vec::new()));
        let mut strings = STRINGS.lock_py_attached(py).unwrap_or_else(PoisonError::into_inner);
        strings.0.resize_with(1 << SLOT_BITS, || None);
        work(&mut strings)
    }

    #[inline]
    pub fn get<'py>(&mut self, py: Python<'py>, text: &str) -> Bound<'py, PyString> {
        let Some(key) = key(text.as_bytes()) else { return PyString::new(py, text) };
        let slot = key.wrapping_mul(0x9e37_79b9_7f4a_7c15) >> (64 - SLOT_BITS);
        match &mut self.0[slot as usize] {
            Some((known, string)) if *known == key => string.bind(py).clone(),
            slot => {
                let string = PyString::new(py, text);
                *slot = Some((key, string.clone().unbind()));
                string
            }
        }
    }
}

/// A text of up to seven bytes as one number. The leading 1 tells the lengths apart.
#[inline]
fn key(text: &[u8]) -> Option<u64> {
    (text.len() < 8).then(|| text.iter().fold(1, |key, &byte| key << 8 | u64::from(byte)))
}

/// The text of each chess move, by its packed number. Only the pages that are used take memory.
static CHESS_MOVES: [PyOnceLock<Py<PyString>>; 1 << 16] = [const { PyOnceLock::new() }; 1 << 16];

#[inline(always)]
pub fn chess_move(py: Python<'_>, mv: Move) -> Bound<'_, PyString> {
    let make = || PyString::new(py, &mv.to_string()).unbind();
    CHESS_MOVES[usize::from(mv.pack())].get_or_init(py, make).bind(py).clone()
}

#[inline]
pub fn chess_moves<'py>(py: Python<'py>, moves: &[Move]) -> PyResult<Bound<'py, PyList>> {
    PyList::new(py, moves.iter().map(|&mv| chess_move(py, mv)))
}
