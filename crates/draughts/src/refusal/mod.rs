//! Why a move is illegal.

mod diagnosis;

use alloc::string::String;

use game_core::{Coded, Color, Message};

use crate::messages;
use crate::{Criterion, Label, Move};

/// The rule that a move breaks. Where another capture is compulsory, `capture` is such a one, and
/// `text` its plain form.
///
/// ```
/// use draughts::{Criterion, Game, Position, Refusal, Rules, prelude::*};
///
/// let mut game = Game::new(Position::read_position(Rules::Czech, "W:Wa3,Kh2:Bb4,f4")?);
/// let error = game.play_text("a3xc5").unwrap_err();
/// let Some(Refusal::Outranked { by, text, .. }) = error.refusal() else { panic!() };
/// assert!(*by == Criterion::ByKing && text.starts_with("h2x"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.to_message())]
#[doc(alias = "IllegalMove")]
#[non_exhaustive]
#[allow(missing_docs, reason = "the names say it")]
pub enum Refusal {
    /// `wrong-board`
    WrongBoard,
    /// `no-piece`
    NoPiece { square: Label },
    /// `opponents-piece`
    OpponentsPiece { square: Label, turn: Color },
    /// `immobile`: a piece was picked up that cannot move.
    Immobile { square: Label },
    /// `occupied`
    Occupied { square: Label },
    /// `not-diagonal`
    NotDiagonal { from: Label, to: Label },
    /// `man-moves-backwards`
    ManMovesBackwards { square: Label },
    /// `man-captures-backwards`
    ManCapturesBackwards { square: Label },
    /// `too-far`
    TooFar { square: Label },
    /// `path-blocked`
    PathBlocked { square: Label },
    /// `capture-required`
    CaptureRequired { capture: Move, text: String },
    /// `longer-capture`: the majority rule.
    LongerCapture { taken: u32, capture: Move, text: String },
    /// `unfinished-capture`: the piece could go on, from here or from another landing square.
    UnfinishedCapture { square: Label, capture: Move, text: String },
    /// `no-such-capture`
    NoSuchCapture { from: Label, to: Label },
    /// `more-valuable-capture`, `king-must-capture`, `more-kings` or `earlier-king`: any priority
    /// but the majority rule.
    Outranked { by: Criterion, capture: Move, text: String },
    /// `not-straight`: on a full board.
    NotStraight { from: Label, to: Label },
    /// `man-captures-king`
    ManCapturesKing { square: Label },
    /// `turns-back`
    TurnsBack { square: Label },
    /// `lands-too-far`: the king had to land directly behind its victim.
    LandsTooFar { square: Label },
    /// `king-run`: a [`Game`](crate::Game)'s ban on one more quiet move by the same king.
    KingRun { square: Label, moves: u32 },
    /// `already-crowned`: the first king has won.
    AlreadyCrowned,
}

impl Coded for Refusal {
    fn code(&self) -> &'static str {
        match self {
            Self::WrongBoard => "wrong-board",
            Self::NoPiece { .. } => "no-piece",
            Self::OpponentsPiece { .. } => "opponents-piece",
            Self::Immobile { .. } => "immobile",
            Self::Occupied { .. } => "occupied",
            Self::NotDiagonal { .. } => "not-diagonal",
            Self::ManMovesBackwards { .. } => "man-moves-backwards",
            Self::ManCapturesBackwards { .. } => "man-captures-backwards",
            Self::TooFar { .. } => "too-far",
            Self::PathBlocked { .. } => "path-blocked",
            Self::CaptureRequired { .. } => "capture-required",
            Self::LongerCapture { .. } => "longer-capture",
            Self::UnfinishedCapture { .. } => "unfinished-capture",
            Self::NoSuchCapture { .. } => "no-such-capture",
            Self::Outranked { by, .. } => match by {
                Criterion::MostPieces => "longer-capture",
                Criterion::GreatestValue => "more-valuable-capture",
                Criterion::ByKing => "king-must-capture",
                Criterion::MostKings => "more-kings",
                Criterion::KingsEarliest => "earlier-king",
            },
            Self::NotStraight { .. } => "not-straight",
            Self::ManCapturesKing { .. } => "man-captures-king",
            Self::TurnsBack { .. } => "turns-back",
            Self::LandsTooFar { .. } => "lands-too-far",
            Self::KingRun { .. } => "king-run",
            Self::AlreadyCrowned => "already-crowned",
        }
    }

    fn to_message(&self) -> Message {
        match self.clone() {
            Self::WrongBoard => messages::wrong_board(),
            Self::NoPiece { square } => messages::no_piece(square),
            Self::OpponentsPiece { square, turn } => messages::opponents_piece(square, turn),
            Self::Immobile { square } => messages::immobile(square),
            Self::Occupied { square } => messages::occupied(square),
            Self::NotDiagonal { from, to } => messages::not_diagonal(from, to),
            Self::ManMovesBackwards { square } => messages::man_moves_backwards(square),
            Self::ManCapturesBackwards { square } => messages::man_captures_backwards(square),
            Self::TooFar { square } => messages::too_far(square),
            Self::PathBlocked { square } => messages::path_blocked(square),
            Self::CaptureRequired { text, .. } => messages::capture_required(text),
            Self::LongerCapture { taken, capture, text } => {
                messages::longer_capture(taken, text, capture.captured().len())
            }
            Self::UnfinishedCapture { square, text, .. } => {
                messages::unfinished_capture(square, text)
            }
            Self::NoSuchCapture { from, to } => messages::no_such_capture(from, to),
            Self::Outranked { by, text, .. } => match by {
                Criterion::MostPieces => messages::capture_required(text),
                Criterion::GreatestValue => messages::more_valuable_capture(text),
                Criterion::ByKing => messages::king_must_capture(text),
                Criterion::MostKings => messages::more_kings(text),
                Criterion::KingsEarliest => messages::earlier_king(text),
            },
            Self::NotStraight { from, to } => messages::not_straight(from, to),
            Self::ManCapturesKing { square } => messages::man_captures_king(square),
            Self::TurnsBack { square } => messages::turns_back(square),
            Self::LandsTooFar { square } => messages::lands_too_far(square),
            Self::KingRun { square, moves } => messages::king_run(square, moves),
            Self::AlreadyCrowned => messages::already_crowned(),
        }
    }
}
