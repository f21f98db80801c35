//! A game in play.

mod chess;
mod clocks;
mod explain;
mod learning;
mod perft;
mod requests;
mod storage;
mod symmetry;
mod winnable;

use std::num::NonZeroU32;

use pyo3::prelude::*;
use pyo3::types::{PyList, PyString};
use qilu::chess::{Position, variant};
use qilu::{AnyGame, GameOptions, Placed, Verdict};

use crate::data::{Data, Object, Tuple, list};
use crate::error::Result;
use crate::message::Message;
use crate::strings::{Strings, chess_move, chess_moves};
use crate::{drawing::Drawing, setup::Setup};

/// A game of any kind, from the usual start, a position's text or a start's number.
///
/// Moves are strings. They are read in any of the game's notations, and given in plain form unless
/// a notation is named. A refusal leaves the game as it was.
///
/// `draws` is `official`, `automatic` or `none`. At `ply_limit` the game is drawn; at `time_call`
/// the score decides it, if there is one. `lenient` waives the faults of a position that play survives.
#[pyclass(module = "qilu")]
pub struct Game(pub AnyGame);

#[pymethods]
impl Game {
    #[new]
    #[pyo3(signature = (
        name = "chess", position = None, *,
        draws = "official", ply_limit = None, time_call = None, lenient = false,
    ))]
    fn new(
        name: &str,
        position: Option<Object<'_>>,
        draws: &str,
        ply_limit: Option<usize>,
        time_call: Option<usize>,
        lenient: bool,
    ) -> Result<Self> {
        let (position, number) = match position {
            Some(text) if text.is_instance_of::<PyString>() => (Some(text.extract()?), None),
            number => (None, number.map(|number| number.extract()).transpose()?),
        };
        let (kind, draws) = (name.parse()?, draws.parse()?);
        let options = GameOptions { position, number, lenient, draws, ply_limit, time_call };
        Ok(Self(AnyGame::with_options(kind, &options)?))
    }

    /// The name of the rules.
    #[getter]
    fn name(&self) -> &'static str {
        self.0.name()
    }

    /// The names of the two sides.
    #[getter]
    fn sides(&self) -> (&'static str, &'static str) {
        self.0.sides().into()
    }

    /// The names of the notations.
    #[getter]
    fn notations(&self) -> Tuple<&'static str> {
        Tuple(self.0.notations())
    }

    /// The position before the first move.
    #[getter]
    fn start(&self) -> String {
        self.0.start()
    }

    /// The position now, as text: FEN in chess and draughts.
    #[getter]
    fn position(&self) -> String {
        self.0.position()
    }

    /// The position's hash, the same in every release. It leaves out the move counters.
    #[getter]
    fn hash64(&self) -> u64 {
        self.0.hash64()
    }

    /// The side to move.
    #[getter]
    fn turn(&self) -> &'static str {
        self.0.turn()
    }

    /// The number of moves played.
    #[getter]
    fn plies(&self) -> usize {
        self.0.plies()
    }

    /// How the game ended, or `None` while it goes on.
    #[getter]
    fn outcome(&self) -> Option<Data<Verdict>> {
        self.0.outcome().map(Data)
    }

    /// The draws that the side to move can claim.
    #[getter]
    fn claims(&self) -> Tuple<&'static str> {
        Tuple(self.0.claims())
    }

    /// The side whose draw offer stands.
    #[getter]
    fn draw_offer(&self) -> Option<&'static str> {
        self.0.draw_offer()
    }

    /// The scores in the order of the sides, in a game that keeps them.
    #[getter]
    fn scores(&self) -> Option<(u32, u32)> {
        self.0.scores().map(Into::into)
    }

    /// The point of the mover's king, if it is in check.
    #[getter]
    fn point_in_check(&self) -> Option<String> {
        self.0.point_in_check()
    }

    /// Every piece, with its point.
    fn pieces(&self) -> Vec<Data<Placed>> {
        list(self.0.pieces())
    }

    /// The piece on a point.
    fn piece_at(&self, point: &str) -> Result<Option<Data<Placed>>> {
        Ok(self.0.piece_at(point)?.map(Data))
    }

    /// The present position, to be edited apart from the game.
    fn setup(&self) -> Result<Setup> {
        Ok(Setup(self.0.setup()?))
    }

    /// How often the present position has stood, this time included.
    #[getter]
    fn repetitions(&self) -> Result<usize> {
        Ok(self.0.repetitions()?)
    }

    /// Every piece that waits to be dropped, in a game with pockets. Its point is such as `N@`.
    fn pockets(&self) -> Option<Vec<Data<Placed>>> {
        self.0.pockets().map(list)
    }

    /// The checks that each side has yet to give, in the order of the sides, in three-check.
    #[getter]
    fn remaining_checks(&self) -> Option<(u8, u8)> {
        self.0.remaining_checks().map(Into::into)
    }

    /// The outcome in words, once there is one.
    fn describe_outcome(&self) -> Option<Message> {
        self.0.outcome().map(|verdict| Message(self.0.kind().describe(verdict)))
    }

    /// The moves that can be played now. A finished game has none.
    #[pyo3(signature = (notation = None))]
    fn legal_moves<'py>(
        &self,
        py: Python<'py>,
        notation: Option<&str>,
    ) -> Result<Bound<'py, PyList>> {
        if let Some(notation) = notation {
            return Ok(PyList::new(py, self.0.legal_moves_as(notation)?)?);
        }
        // Most programs spend their time here, so chess is spared the text of its moves.
        if let Some(game) = self.0.typed::<Position>() {
            return Ok(chess_moves(py, &game.legal_moves())?);
        }
        if let Some(game) = self.0.typed::<variant::Position>() {
            return Ok(chess_moves(py, &game.legal_moves())?);
        }
        let mut moves = Vec::with_capacity(64);
        Strings::with(py, |strings| {
            self.0.for_each_legal_move(&mut |text| moves.push(strings.get(py, text)));
        });
        Ok(PyList::new(py, moves)?)
    }

    /// The moves played.
    #[pyo3(signature = (notation = "plain"))]
    fn history(&self, notation: &str) -> Result<Vec<String>> {
        Ok(self.0.history(notation)?)
    }

    /// Whether the text names one move that can be played now.
    fn is_legal(&self, r#move: &str) -> bool {
        self.0.is_legal(r#move)
    }

    /// A move that can be played now, rewritten in a notation.
    #[pyo3(signature = (r#move, notation = "plain"))]
    fn write_move(&self, r#move: &str, notation: &str) -> Result<String> {
        Ok(self.0.write_move(r#move, notation)?)
    }

    /// Moves that follow each other from here, numbered as in a record, and by default in its notation.
    #[pyo3(signature = (moves, notation = None))]
    fn write_line(&self, moves: Vec<String>, notation: Option<&str>) -> Result<String> {
        Ok(self.0.write_line(&moves, notation.unwrap_or(self.0.record_notation()))?)
    }

    /// Plays a move, and gives its plain form.
    fn play<'py>(&mut self, py: Python<'py>, r#move: &str) -> Result<Bound<'py, PyString>> {
        if let Some(game) = self.0.typed_mut::<Position>() {
            return Ok(chess_move(py, game.play_text(r#move).map_err(qilu::Error::from)?));
        }
        let text = self.0.play(r#move)?;
        Ok(Strings::with(py, |strings| strings.get(py, &text)))
    }

    /// Undoes the last move. `False` says that there was none.
    fn undo(&mut self) -> bool {
        self.0.undo()
    }

    /// The board as SVG, with the way of `move`, or else of the last move. A highlight is a point or
    /// a `Mark`, and an arrow two points or an `Arrow`. `size` is the width in pixels.
    #[pyo3(signature = (
        r#move = None, *, highlights = Vec::new(), arrows = Vec::new(), flipped = false,
        size = None, coordinates = true,
    ))]
    fn svg(
        &self,
        r#move: Option<&str>,
        highlights: Vec<Object<'_>>,
        arrows: Vec<Object<'_>>,
        flipped: bool,
        size: Option<NonZeroU32>,
        coordinates: bool,
    ) -> Result<String> {
        let trace = r#move.map(|text| self.0.trace(text)).transpose()?;
        let mut diagram = self.0.diagram();
        trace.or_else(|| self.0.last_trace()).iter().try_for_each(|it| diagram.trace(it))?;
        Drawing { highlights, arrows, flipped, size, coordinates }.to_svg(diagram)
    }

    fn __str__(&self) -> String {
        self.0.board_text().trim_end().into()
    }

    fn __repr__(&self) -> String {
        format!("<Game {} at ply {}: {}>", self.0.name(), self.0.plies(), self.0.position())
    }

    fn _repr_svg_(&self) -> Result<String> {
        self.svg(None, Vec::new(), Vec::new(), false, None, true)
    }
}

impl Game {
    /// Long work is done on a copy, so that other threads may use the game meanwhile.
    pub fn snapshot(game: &Bound<'_, Self>) -> PyResult<AnyGame> {
        Ok(game.try_borrow()?.0.clone())
    }

    /// The same for a search, to which a resignation or an agreed draw means nothing.
    pub fn to_analyse(game: &Bound<'_, Self>) -> Result<AnyGame> {
        Ok(game.try_borrow()?.0.reopened()?)
    }
}
