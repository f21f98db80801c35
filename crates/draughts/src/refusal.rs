//! Why a move is illegal.

use alloc::string::String;

use game_core::{Coded, Color, Message};

use crate::{Label, Move, variants};

/// The rule that a move breaks.
///
/// ```
/// use draughts::{Game, Refusal};
///
/// let mut game = Game::new("W:W32,45:B19,28,40".parse()?);
/// let error = game.play_text("45x34").unwrap_err();
/// let Some(Refusal::LongerCapture { taken, text, .. }) = error.refusal() else { panic!() };
/// assert_eq!((*taken, text.as_str()), (1, "32x14"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.to_message())]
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
    /// `man-captures-backwards`: in English draughts.
    ManCapturesBackwards { square: Label },
    /// `too-far`
    TooFar { square: Label },
    /// `path-blocked`
    PathBlocked { square: Label },
    /// `capture-required`: `capture` is one of the legal captures, and `text` its plain form.
    CaptureRequired { capture: Move, text: String },
    /// `longer-capture`: the majority rule.
    LongerCapture { taken: u32, capture: Move, text: String },
    /// `unfinished-capture`: the piece could go on, from here or from another landing square.
    UnfinishedCapture { square: Label, capture: Move, text: String },
    /// `no-such-capture`
    NoSuchCapture { from: Label, to: Label },
}

impl Coded for Refusal {
    fn code(&self) -> &'static str {
        variants::Refusal::from(self.clone()).code()
    }

    fn to_message(&self) -> Message {
        variants::Refusal::from(self.clone()).to_message()
    }
}
