//! The questions that a `Game` and a `Setup` both answer.

use std::borrow::Cow;

use pyo3::prelude::*;
use pyo3::types::{IntoPyDict, PyDict};
use qilu::AnySetup;

use crate::{data::Tuple, error::Result, game::Game, setup::Setup};

impl Game {
    fn board(&self) -> Result<Cow<'_, AnySetup>> {
        Ok(Cow::Owned(self.0.setup()?))
    }
}

impl Setup {
    fn board(&self) -> Result<Cow<'_, AnySetup>> {
        Ok(Cow::Borrowed(&self.0))
    }
}

macro_rules! questions {
    ($class:ident) => {
        #[pymethods]
        impl $class {
            /// The names of all the points: from a1 along the ranks, and in draughts by number.
            #[getter]
            fn points(&self) -> Result<Tuple<String>> {
                Ok(Tuple(self.board()?.points()))
            }

            /// The names of the kinds of piece.
            #[getter]
            fn kinds(&self) -> Result<Tuple<&'static str>> {
                Ok(Tuple(self.board()?.kinds()))
            }

            /// The pieces of a side, of a kind, of both or all of them, with bit `i` for `points[i]`.
            #[pyo3(signature = (side = None, kind = None))]
            fn bitboard(&self, side: Option<&str>, kind: Option<&str>) -> Result<u128> {
                Ok(self.board()?.bitboard(side, kind)?)
            }

            /// The squares that the chess piece on a square attacks or defends.
            fn attacks(&self, square: &str) -> Result<Vec<String>> {
                Ok(self.0.chess_board()?.attacks(square)?)
            }

            /// A side's chess pieces that attack or defend a square, pinned or not.
            fn attackers(&self, square: &str, side: &str) -> Result<Vec<String>> {
                Ok(self.0.chess_board()?.attackers(square, side)?)
            }

            /// The pieces that check the side to move.
            fn checkers(&self) -> Result<Vec<String>> {
                Ok(self.0.chess_board()?.checkers())
            }

            /// Each piece of a side that is pinned to its king, with the piece that pins it.
            fn pins<'py>(&self, py: Python<'py>, side: &str) -> Result<Bound<'py, PyDict>> {
                Ok(self.0.chess_board()?.pins(side)?.into_py_dict(py)?)
            }

            /// The square of a side's king, in chess.
            fn king(&self, side: &str) -> Result<Option<String>> {
                Ok(self.0.chess_board()?.king(side)?)
            }

            /// The rook of each wing, `kingside` or `queenside`, on which a side may yet castle.
            fn castling_rights<'py>(
                &self,
                py: Python<'py>,
                side: &str,
            ) -> Result<Bound<'py, PyDict>> {
                Ok(self.0.chess_board()?.castling_rights(side)?.into_py_dict(py)?)
            }

            /// A chess position as `x-fen`, as `shredder`, or with a variant's parts as `lichess`.
            #[pyo3(signature = (dialect = "x-fen"))]
            fn fen(&self, dialect: &str) -> Result<Option<String>> {
                self.0.chess_board()?;
                Ok(self.board()?.fen(dialect.parse()?))
            }
        }
    };
}

questions!(Game);
questions!(Setup);

#[pymethods]
impl Game {
    /// The castling rights as in FEN, in chess.
    #[getter]
    fn castling(&self) -> Result<Option<String>> {
        Ok(self.board()?.castling())
    }

    /// The square on which a pawn can take en passant.
    #[getter]
    fn en_passant(&self) -> Result<Option<String>> {
        Ok(self.board()?.en_passant())
    }

    /// The plies that count towards a draw, in chess and draughts.
    #[getter]
    fn halfmove_clock(&self) -> Result<Option<u16>> {
        Ok(self.board()?.halfmove_clock())
    }

    /// The number of the next move on a score sheet.
    #[getter]
    fn fullmove_number(&self) -> usize {
        self.0.move_number().0
    }
}
