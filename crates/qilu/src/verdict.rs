//! The outcome of any game.

use core::fmt::{self, Display};

use game_core::{Coded, Ending, GameOutcome, Named, Outcome, Position, Side, SyntaxError};

/// How a game ended, by the names of its side and its reason.
#[doc(alias = "AnyOutcome")]
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(rename = "Ending"))]
pub struct Verdict {
    /// The winner, or `None` for a draw.
    pub winner: Option<&'static str>,
    /// The stable code of what ended the game.
    pub reason: &'static str,
}

impl<S: Side, R: Coded> From<Outcome<S, R>> for Verdict {
    fn from(outcome: Outcome<S, R>) -> Self {
        Self { winner: outcome.winner.map(S::name), reason: outcome.reason.code() }
    }
}

impl Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.winner {
            Some(winner) => write!(f, "a win for {winner} ({})", self.reason),
            None => write!(f, "a draw ({})", self.reason),
        }
    }
}

/// The typed outcome with these names.
pub(crate) fn read_outcome<P: Position>(
    winner: Option<&str>,
    reason: &str,
) -> Result<GameOutcome<P>, SyntaxError> {
    let winner = winner.map(Named::from_name).transpose()?;
    Ok(Outcome { winner, reason: Ending::from_code(reason)? })
}
