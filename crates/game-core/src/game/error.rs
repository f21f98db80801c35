//! Why a game refuses a move or a request.

use super::GameOutcome;
use crate::{Coded, MoveError, Named, Position};

/// Why a [`Game`](crate::Game) refused something. The game is as it was.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[non_exhaustive]
pub enum GameError<P: Position> {
    /// The move cannot be read, is ambiguous, or breaks a rule or a ban. The code is its own.
    #[error(transparent)]
    Move(MoveError<P::Refusal>),
    /// `game-over`: the game has ended.
    #[error("the game is over: {0}")]
    Over(GameOutcome<P>),
    /// `no-claim`: no draw can be claimed.
    #[error("no draw can be claimed here")]
    NoClaim,
    /// `no-offer`: the other side has no draw offer standing.
    #[error("no draw is on offer to {}", .0.name())]
    NoOffer(P::Side),
    /// `early-agreement`: the rules allow no agreed draw yet.
    #[error("a draw cannot be agreed this early")]
    EarlyAgreement,
    /// `nothing-to-take-back`: the side has not moved.
    #[error("there is no move by {} to take back", .0.name())]
    NothingToTakeBack(P::Side),
    /// `take-back-needs-consent`: the side has used its allowance.
    #[error("a take-back by {} needs the other side's consent", .0.name())]
    TakeBackNeedsConsent(P::Side),
}

impl<P: Position> GameError<P> {
    /// The rule that the move breaks, if that is what went wrong.
    pub fn refusal(&self) -> Option<&P::Refusal> {
        match self {
            Self::Move(MoveError::Illegal(refusal)) => Some(refusal),
            _ => None,
        }
    }
}

impl<P: Position> Coded for GameError<P> {
    fn code(&self) -> &'static str {
        match self {
            Self::Move(error) => error.code(),
            Self::Over(_) => "game-over",
            Self::NoClaim => "no-claim",
            Self::NoOffer(_) => "no-offer",
            Self::EarlyAgreement => "early-agreement",
            Self::NothingToTakeBack(_) => "nothing-to-take-back",
            Self::TakeBackNeedsConsent(_) => "take-back-needs-consent",
        }
    }
}
