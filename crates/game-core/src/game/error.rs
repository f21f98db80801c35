//! Why a game refuses a move or a request.

use alloc::string::String;

use super::GameOutcome;
use crate::{Coded, Message, MoveError, Position, messages};

/// Why a [`Game`](crate::Game) refused something. The game is as it was.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[error("{}", self.to_message())]
#[non_exhaustive]
pub enum GameError<P: Position> {
    /// The move cannot be read, is ambiguous, or breaks a rule or a ban. The code is its own.
    #[error(transparent)]
    Move(MoveError<P::Refusal>),
    /// `game-over`: the game has ended.
    Over(GameOutcome<P>),
    /// `no-claim`: no draw can be claimed.
    NoClaim,
    /// `not-your-turn`: only the side to move may do that.
    NotYourTurn(P::Side),
    /// `no-offer`: the other side has no draw offer standing.
    NoOffer(P::Side),
    /// `early-agreement`: the rules allow no agreed draw yet.
    EarlyAgreement,
    /// `nothing-to-take-back`: the side has not moved.
    NothingToTakeBack(P::Side),
    /// `take-back-needs-consent`: the side has used its allowance.
    TakeBackNeedsConsent(P::Side),
    /// `no-time-call`: the rules do not decide a game when its time is up.
    NoTimeCall,
    /// `cannot-end`: the rules allow no such end here.
    CannotEnd(GameOutcome<P>),
    /// `no-way`: no move goes on to the point of this name, and the game names no rule for that.
    NoWay(String),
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
            Self::NotYourTurn(_) => "not-your-turn",
            Self::NoOffer(_) => "no-offer",
            Self::EarlyAgreement => "early-agreement",
            Self::NothingToTakeBack(_) => "nothing-to-take-back",
            Self::TakeBackNeedsConsent(_) => "take-back-needs-consent",
            Self::NoTimeCall => "no-time-call",
            Self::CannotEnd(_) => "cannot-end",
            Self::NoWay(_) => "no-way",
        }
    }

    fn to_message(&self) -> Message {
        match self {
            Self::Move(error) => error.to_message(),
            Self::Over(outcome) => messages::game_over(outcome.to_message()),
            Self::NoClaim => messages::no_claim(),
            Self::NotYourTurn(side) => messages::not_your_turn(side.to_message()),
            Self::NoOffer(side) => messages::no_offer(side.to_message()),
            Self::EarlyAgreement => messages::early_agreement(),
            Self::NothingToTakeBack(side) => messages::nothing_to_take_back(side.to_message()),
            Self::TakeBackNeedsConsent(side) => {
                messages::take_back_needs_consent(side.to_message())
            }
            Self::NoTimeCall => messages::no_time_call(),
            Self::CannotEnd(outcome) => messages::cannot_end(outcome.to_message()),
            Self::NoWay(point) => messages::no_way(point),
        }
    }
}
