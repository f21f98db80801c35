//! The ways in which a whole game ends.

use crate::{Coded, Message, Named, Outcome, Position, SyntaxError, messages};

/// The outcome of a [`Game`](crate::Game) of `P`.
pub type GameOutcome<P> = Outcome<<P as Position>::Side, Ending<<P as Position>::Reason>>;

/// Why a [`Game`](crate::Game) ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Ending<R> {
    /// By a rule of the game, with or without a claim. The code is the reason's own.
    Rules(R),
    /// `resignation`: a side gave up.
    Resignation,
    /// `agreement`: the sides agreed a draw.
    Agreement,
    /// `timeout`: a side ran out of time.
    Timeout,
    /// `forfeit`: a side was absent or disqualified.
    Forfeit,
    /// `adjudication`: a referee or a program decided.
    Adjudication,
    /// `ply-limit`: the game reached the limit in its [`Settings`](crate::Settings).
    PlyLimit,
}

impl<R: Named> Ending<R> {
    /// The ending with this code.
    pub fn from_code(code: &str) -> Result<Self, SyntaxError> {
        use Ending::*;
        let shared = [Resignation, Agreement, Timeout, Forfeit, Adjudication, PlyLimit];
        match shared.into_iter().find(|ending| ending.code().eq_ignore_ascii_case(code)) {
            Some(ending) => Ok(ending),
            None => R::from_name(code).map(Rules),
        }
    }
}

impl<R: Named> Coded for Ending<R> {
    fn code(&self) -> &'static str {
        match self {
            Self::Rules(reason) => reason.name(),
            Self::Resignation => "resignation",
            Self::Agreement => "agreement",
            Self::Timeout => "timeout",
            Self::Forfeit => "forfeit",
            Self::Adjudication => "adjudication",
            Self::PlyLimit => "ply-limit",
        }
    }

    fn to_message(&self) -> Message {
        match self {
            Self::Rules(reason) => reason.to_message(),
            Self::Resignation => messages::resignation(),
            Self::Agreement => messages::agreement(),
            Self::Timeout => messages::timeout(),
            Self::Forfeit => messages::forfeit(),
            Self::Adjudication => messages::adjudication(),
            Self::PlyLimit => messages::ply_limit(),
        }
    }
}
