//! A Polyglot opening book.

use pyo3::prelude::*;
use pyo3::types::{PyBytes, PyType};
use qilu::{BookMove, chess::polyglot};

use crate::data::{Data, Object, list};
use crate::{error::Result, game::Game};

/// A Polyglot opening book for chess, from the path or the bytes of a `.bin` file. `len` counts its
/// entries, and `bytes` gives the file.
#[pyclass(module = "qilu", frozen)]
pub struct Book(polyglot::Book);

#[pymethods]
impl Book {
    #[new]
    fn new(source: &Object<'_>) -> Result<Self> {
        // Python's own error names the file.
        let read = || {
            source
                .py()
                .import("pathlib")?
                .call_method1("Path", (source,))?
                .call_method0("read_bytes")
        };
        let bytes = if source.is_instance_of::<PyBytes>() { source.clone() } else { read()? };
        Ok(Self(polyglot::Book::from_bytes(bytes.extract().map_err(PyErr::from)?)?))
    }

    /// The book of the first `plies` moves of some games. A move weighs as often as it was played.
    #[classmethod]
    #[pyo3(signature = (games, plies = None))]
    fn from_games(_: &Bound<'_, PyType>, games: &Object<'_>, plies: Option<usize>) -> Result<Self> {
        let mut entries = Vec::new();
        for game in games.try_iter()? {
            let game = game?.cast_into::<Game>().map_err(PyErr::from)?;
            let played = game.try_borrow()?.0.book_entries()?;
            entries.extend(played.into_iter().take(plies.unwrap_or(usize::MAX)));
        }
        Ok(Self(entries.into_iter().collect()))
    }

    /// The book's legal moves in a game's present position, the heaviest first.
    fn moves(&self, game: PyRef<'_, Game>) -> Result<Vec<Data<BookMove>>> {
        Ok(list(game.0.book_moves(&self.0)?))
    }

    /// One of those, as likely as its weight says. Without a seed, `random` gives one.
    #[pyo3(signature = (game, seed = None))]
    fn pick(&self, game: PyRef<'_, Game>, seed: Option<u64>) -> Result<Option<String>> {
        let draw = || game.py().import("random")?.call_method1("getrandbits", (64,))?.extract();
        Ok(game.0.book_pick(&self.0, seed.map_or_else(draw, Ok)?)?)
    }

    fn __bytes__(&self) -> Vec<u8> {
        self.0.to_bytes()
    }

    fn __getnewargs__(&self) -> (Vec<u8>,) {
        (self.0.to_bytes(),)
    }

    fn __len__(&self) -> usize {
        self.0.entries().len()
    }

    fn __repr__(&self) -> String {
        format!("<Book of {} entries>", self.__len__())
    }
}
