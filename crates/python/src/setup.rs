//! A position that is being edited.

use std::num::NonZeroU32;

use pyo3::{prelude::*, types::PyType};
use qilu::{AnyGame, AnySetup, GameOptions, Placed, SetupFault};

use crate::data::{Data, Object, Tuple, list};
use crate::pickling::{Recipe, recipe};
use crate::{drawing::Drawing, error::Result, game::Game};

/// Pieces that are set out in any way, from the usual start or a position's text.
///
/// It may be impossible: `faults` says why, and `game` starts a game from it. A field that its game
/// does not have is `None`, and cannot be set.
#[pyclass(module = "qilu")]
pub struct Setup(pub AnySetup);

#[pymethods]
impl Setup {
    #[new]
    #[pyo3(signature = (name = "chess", position = None))]
    fn new(name: &str, position: Option<&str>) -> Result<Self> {
        let kind = name.parse()?;
        Ok(Self(position.map_or_else(|| AnySetup::new(kind), |it| AnySetup::read(kind, it))?))
    }

    /// An empty board.
    #[classmethod]
    #[pyo3(signature = (name = "chess"))]
    fn empty(_: &Bound<'_, PyType>, name: &str) -> Result<Self> {
        Ok(Self(AnySetup::empty(name.parse()?)?))
    }

    /// The name of the rules.
    #[getter]
    fn name(&self) -> &'static str {
        self.0.kind().name()
    }

    /// The names of the two sides.
    #[getter]
    fn sides(&self) -> (&'static str, &'static str) {
        self.0.sides().into()
    }

    /// The position as text, whatever its faults.
    #[getter]
    fn position(&self) -> String {
        self.0.position()
    }

    #[setter]
    fn set_position(&mut self, text: &str) -> Result<()> {
        Ok(self.0.set_position(text)?)
    }

    /// The side to move.
    #[getter]
    fn turn(&self) -> &'static str {
        self.0.turn()
    }

    #[setter]
    fn set_turn(&mut self, side: &str) -> Result<()> {
        Ok(self.0.set_turn(side)?)
    }

    /// The castling rights as in FEN. `K` and `Q` name the outermost rooks as they stand when set.
    #[getter]
    fn castling(&self) -> Option<String> {
        self.0.castling()
    }

    #[setter]
    fn set_castling(&mut self, rights: &str) -> Result<()> {
        Ok(self.0.set_castling(rights)?)
    }

    /// The square that a pawn has just passed over.
    #[getter]
    fn en_passant(&self) -> Option<String> {
        self.0.en_passant()
    }

    #[setter]
    fn set_en_passant(&mut self, square: Option<&str>) -> Result<()> {
        Ok(self.0.set_en_passant(square)?)
    }

    /// The plies that count towards a draw, in chess and draughts.
    #[getter]
    fn halfmove_clock(&self) -> Option<u16> {
        self.0.halfmove_clock()
    }

    #[setter]
    fn set_halfmove_clock(&mut self, plies: u16) -> Result<()> {
        Ok(self.0.set_halfmove_clock(plies)?)
    }

    /// The number of the move, in chess and draughts.
    #[getter]
    fn fullmove_number(&self) -> Option<u16> {
        self.0.fullmove_number()
    }

    #[setter]
    fn set_fullmove_number(&mut self, number: u16) -> Result<()> {
        Ok(self.0.set_fullmove_number(number)?)
    }

    /// The pieces that would go to a pocket as pawns, in crazyhouse.
    #[getter]
    fn promoted(&self) -> Option<Tuple<String>> {
        self.0.promoted().map(Tuple)
    }

    #[setter]
    fn set_promoted(&mut self, points: Vec<String>) -> Result<()> {
        Ok(self.0.set_promoted(&points)?)
    }

    /// The checks that each side has yet to give, in the order of the sides, in three-check.
    #[getter]
    fn remaining_checks(&self) -> Option<(u8, u8)> {
        self.0.remaining_checks().map(Into::into)
    }

    #[setter]
    fn set_remaining_checks(&mut self, checks: (u8, u8)) -> Result<()> {
        Ok(self.0.set_remaining_checks(checks.into())?)
    }

    /// Whether the side to move has called stop, in Shuqi.
    #[getter]
    fn is_stopped(&self) -> Option<bool> {
        self.0.is_stopped()
    }

    #[setter]
    fn set_is_stopped(&mut self, stopped: bool) -> Result<()> {
        Ok(self.0.set_stopped(stopped)?)
    }

    /// Every piece on the board, with its point.
    fn pieces(&self) -> Vec<Data<Placed>> {
        list(self.0.pieces())
    }

    /// The piece on a point.
    fn piece_at(&self, point: &str) -> Result<Option<Data<Placed>>> {
        Ok(self.0.piece_at(point)?.map(Data))
    }

    /// Puts a piece on a point, in place of any other.
    fn put(&mut self, point: &str, side: &str, kind: &str) -> Result<()> {
        Ok(self.0.put(point, side, kind)?)
    }

    /// Empties a point, and gives what stood there.
    fn remove(&mut self, point: &str) -> Result<Option<Data<Placed>>> {
        Ok(self.0.remove(point)?.map(Data))
    }

    /// Takes away the pieces, the rights and the counts. The turn stays.
    fn clear(&mut self) {
        self.0.clear();
    }

    /// Every piece that waits to be dropped, in a game with pockets.
    fn pockets(&self) -> Option<Vec<Data<Placed>>> {
        self.0.pockets().map(list)
    }

    /// Sets how many pieces of a kind a side has in its pocket.
    fn set_pocket(&mut self, side: &str, kind: &str, count: u8) -> Result<()> {
        Ok(self.0.set_pocket(side, kind, count)?)
    }

    /// Everything that makes the position impossible.
    fn faults(&self) -> Vec<Data<SetupFault>> {
        list(self.0.faults())
    }

    /// A game from this position, with the options of `Game`. Its faults are raised.
    #[pyo3(signature = (*, draws = "official", ply_limit = None, time_call = None, lenient = false))]
    fn game(
        &self,
        draws: &str,
        ply_limit: Option<usize>,
        time_call: Option<usize>,
        lenient: bool,
    ) -> Result<Game> {
        let options =
            GameOptions { draws: draws.parse()?, ply_limit, time_call, ..Default::default() };
        let settings = AnyGame::with_options(self.0.kind(), &options)?.settings();
        Ok(Game(self.0.to_game(lenient)?.restarted(settings)))
    }

    /// The board as SVG, with the options of `Game.svg`.
    #[pyo3(signature = (
        *, highlights = Vec::new(), arrows = Vec::new(), flipped = false, size = None,
        coordinates = true,
    ))]
    fn svg(
        &self,
        highlights: Vec<Object<'_>>,
        arrows: Vec<Object<'_>>,
        flipped: bool,
        size: Option<NonZeroU32>,
        coordinates: bool,
    ) -> Result<String> {
        Drawing { highlights, arrows, flipped, size, coordinates }.to_svg(self.0.diagram())
    }

    /// A set-up that can be edited apart from this one.
    fn copy(&self) -> Self {
        Self(self.0.clone())
    }

    fn __copy__(&self) -> Self {
        self.copy()
    }

    fn __deepcopy__(&self, _memo: Object<'_>) -> Self {
        self.copy()
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> Result<Recipe<'py>> {
        recipe::<Self>(py, self.0.kind(), "_restore", (self.name(), self.position()))
    }

    #[staticmethod]
    fn _restore(name: &str, position: &str) -> Result<Self> {
        Self::new(name, Some(position))
    }

    fn __eq__(&self, other: &Self) -> bool {
        (self.0.kind(), self.position()) == (other.0.kind(), other.position())
    }

    fn __str__(&self) -> String {
        self.0.diagram().to_text().trim_end().into()
    }

    fn __repr__(&self) -> String {
        format!("<Setup {}: {}>", self.name(), self.0)
    }

    fn _repr_svg_(&self) -> String {
        self.0.diagram().to_svg()
    }
}
