//! Attacks, pins and checks, with squares and sides as text.

use alloc::{
    string::{String, ToString},
    vec::Vec,
};

use chess::{Bitboard, Board, Color, Role, Square, Wing, attacks, regions::back_rank};

use crate::{AnyGame, AnySetup, Error};

/// The board of chess or of a variant, from a game or from a set-up with any faults. Squares are
/// listed from a1 along the ranks.
///
/// ```
/// let game = qilu::AnyGame::from_position("chess".parse()?, "4k3/8/2n5/1B6/8/8/8/4R1K1 b")?;
/// let board = game.chess_board()?;
/// assert_eq!(board.checkers(), ["e1"]);
/// assert_eq!(board.pins("black")?, [("c6".into(), "b5".into())]);
/// assert_eq!(board.attackers("e5", "black")?, ["c6"]); // A pinned piece still attacks.
/// # Ok::<(), qilu::Error>(())
/// ```
#[derive(Clone, Copy, Debug)]
pub struct ChessBoard {
    board: Board,
    turn: Color,
    castling_rooks: Bitboard,
    /// The kings that can be in check: none in antichess.
    exposed_kings: Bitboard,
}

impl AnySetup {
    /// Its attacks, pins and checks. Any game but chess and its variants is refused as `chess-only`.
    pub fn chess_board(&self) -> Result<ChessBoard, Error> {
        let setup = self.chess().ok_or_else(|| Error::not_chess(self.kind()))?;
        let chess::Setup { board, turn, castling_rooks, .. } = *setup;
        let exposed_kings = board.by_role(Role::King);
        #[cfg(feature = "chess-variants")]
        let exposed_kings =
            self.variant().map_or(exposed_kings, |it| it.setup.exposed_kings(it.rules));
        Ok(ChessBoard { board, turn, castling_rooks, exposed_kings })
    }
}

impl AnyGame {
    /// The [same](AnySetup::chess_board), in the present position.
    pub fn chess_board(&self) -> Result<ChessBoard, Error> {
        self.setup().map_err(|_| Error::not_chess(self.kind()))?.chess_board()
    }
}

impl ChessBoard {
    /// The squares that the piece on a square attacks or defends.
    pub fn attacks(&self, square: &str) -> Result<Vec<String>, Error> {
        let square = square.parse()?;
        let reach = |piece| attacks::of(piece, square, self.board.occupied());
        Ok(names(self.board.piece_at(square).map_or(Bitboard::EMPTY, reach)))
    }

    /// A side's pieces that attack or defend a square, pinned or not.
    pub fn attackers(&self, square: &str, side: &str) -> Result<Vec<String>, Error> {
        Ok(names(self.board.attackers(square.parse()?, side.parse()?)))
    }

    /// The pieces that check the side to move.
    pub fn checkers(&self) -> Vec<String> {
        let king = self.exposed_king(self.turn);
        names(king.map_or(Bitboard::EMPTY, |king| self.board.attackers(king, !self.turn)))
    }

    /// Each piece of a side that is pinned to its king, with the piece that pins it.
    pub fn pins(&self, side: &str) -> Result<Vec<(String, String)>, Error> {
        let (side, board) = (side.parse()?, &self.board);
        let Some(king) = self.exposed_king(side) else { return Ok(Vec::new()) };
        let checkers = board.attackers(king, !side);
        let pin = |piece: Square| {
            let uncovered = board.attackers_among(king, !side, board.occupied() - piece.to_set());
            Some((piece.to_string(), Square::all_in(uncovered - checkers).next()?.to_string()))
        };
        Ok(Square::all_in(board.by_color(side)).filter_map(pin).collect())
    }

    /// The square of a side's king.
    pub fn king(&self, side: &str) -> Result<Option<String>, Error> {
        Ok(names(self.board.pieces(side.parse()?, Role::King)).into_iter().next())
    }

    /// Each wing, `queenside` or `kingside`, on which a side has the right to castle, with its rook.
    pub fn castling_rights(&self, side: &str) -> Result<Vec<(&'static str, String)>, Error> {
        let side = side.parse()?;
        let at_home = |role| self.board.pieces(side, role) & back_rank(side);
        let Some(king) = Square::all_in(at_home(Role::King)).next() else { return Ok(Vec::new()) };
        let right = |rook: Square| {
            let wing = if rook > king { Wing::King } else { Wing::Queen };
            (game_core::Named::name(wing), rook.to_string())
        };
        Ok(Square::all_in(self.castling_rooks & at_home(Role::Rook)).map(right).collect())
    }

    fn exposed_king(&self, side: Color) -> Option<Square> {
        Square::all_in(self.exposed_kings & self.board.by_color(side)).next()
    }
}

pub(crate) fn names(squares: Bitboard) -> Vec<String> {
    Square::all_in(squares).map(|square| square.to_string()).collect()
}
