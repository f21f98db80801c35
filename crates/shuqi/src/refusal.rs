//! Why a move is illegal.

use game_core::{Coded, Position as _};

use crate::movegen::{self, Turns};
use crate::{Move, Piece, Point, Position, Side};

/// The rule that a move breaks.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each message says what its fields are")]
pub enum Refusal {
    /// Stop has been called.
    #[error("the game is over: {caller} has called stop")]
    GameOver { caller: Side },
    /// The origin is empty.
    #[error("there is no piece on {from}")]
    NoPiece { from: Point },
    /// The piece is the opponent's.
    #[error("{from} holds {piece}, and it is {}'s turn", !piece.side)]
    NotYourPiece { from: Point, piece: Piece },
    /// The piece ends where it began.
    #[error("a move may not end on its origin, {from}")]
    EndsOnOrigin { from: Point },
    /// Nothing is ever captured.
    #[error("a move ends on an empty point, and {to} holds {piece}")]
    Occupied { to: Point, piece: Piece },
    /// No step, hop, span or chain joins the two points.
    #[error("no step, hop, span or chain leads from {from} to {to}")]
    NoRoute { from: Point, to: Point },
    /// 五子让位.
    #[error(
        "{intruders} opposing pieces stand in {side}'s camp, so the move must leave it an empty point"
    )]
    MustYield { side: Side, intruders: u32 },
    /// Stop is called too early.
    #[error("stop needs all ten pieces in the far camp, and {side} has {arrived} there")]
    CannotStop { side: Side, arrived: u32 },
    /// A pass is only for a side that can move no piece.
    #[error("{side} can move a piece, and may not pass")]
    CannotPass { side: Side },
}

impl Coded for Refusal {
    fn code(&self) -> &'static str {
        match self {
            Self::GameOver { .. } => "game-over",
            Self::NoPiece { .. } => "no-piece",
            Self::NotYourPiece { .. } => "not-your-piece",
            Self::EndsOnOrigin { .. } => "ends-on-origin",
            Self::Occupied { .. } => "occupied",
            Self::NoRoute { .. } => "no-route",
            Self::MustYield { .. } => "must-yield",
            Self::CannotStop { .. } => "cannot-stop",
            Self::CannotPass { .. } => "cannot-pass",
        }
    }
}

impl Position {
    /// Accepts a legal move. It does not look into why there is no route.
    pub(crate) fn check(&self, mv: Move) -> Result<(), Refusal> {
        let side = self.turn;
        if self.stopped {
            return Err(Refusal::GameOver { caller: side });
        }
        match mv {
            Move::Piece { from, to, .. } => self.check_piece_move(from, to)?,
            Move::Pass if Turns::of(self).moves_a_piece() => {
                return Err(Refusal::CannotPass { side });
            }
            Move::Pass | Move::Stop => {}
        }
        let mut after = *self;
        after.play_unchecked(mv);
        if mv.calls_stop() && !after.has_arrived(side) {
            return Err(Refusal::CannotStop {
                side,
                arrived: (after.points_of(side) & (!side).camp()).len(),
            });
        }
        Ok(())
    }

    fn check_piece_move(&self, from: Point, to: Point) -> Result<(), Refusal> {
        let (side, piece) = (self.turn, self.piece_at(from).ok_or(Refusal::NoPiece { from })?);
        if piece.side != side {
            return Err(Refusal::NotYourPiece { from, piece });
        }
        if from == to {
            return Err(Refusal::EndsOnOrigin { from });
        }
        if let Some(piece) = self.piece_at(to) {
            return Err(Refusal::Occupied { to, piece });
        }
        if !movegen::destinations(self, piece.digit).contains(to.0) {
            return Err(Refusal::NoRoute { from, to });
        }
        if !self.yielding_destinations(from).contains(to.0)
            && !Turns::of(self).of_piece(piece.digit).contains(to.0)
        {
            return Err(Refusal::MustYield {
                side,
                intruders: (self.points_of(!side) & side.camp()).len(),
            });
        }
        Ok(())
    }

    pub(crate) fn sharpen(&self, refusal: Refusal) -> Refusal {
        refusal
    }
}
