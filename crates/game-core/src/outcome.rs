//! How a game ended.

use core::fmt;

use crate::{Coded, Message, Side, messages};

/// Who won, and why.
///
/// ```
/// use game_core::{Color, Outcome, prelude::*};
///
/// let mated: chess::Position = "R5k1/5ppp/8/8/8/8/8/4K3 b".parse()?;
/// let outcome = mated.outcome().unwrap();
/// assert_eq!(outcome, Outcome::win(Color::White, chess::Reason::Checkmate));
/// assert_eq!(outcome.to_string(), "a win for white (checkmate)");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Outcome<S, R> {
    /// The winner, or `None` for a draw.
    pub winner: Option<S>,
    /// What ended the game.
    pub reason: R,
}

impl<S, R> Outcome<S, R> {
    /// A win for `winner`.
    pub const fn win(winner: S, reason: R) -> Self {
        Self { winner: Some(winner), reason }
    }

    /// A draw.
    pub const fn draw(reason: R) -> Self {
        Self { winner: None, reason }
    }

    /// Whether nobody won.
    pub const fn is_draw(&self) -> bool {
        self.winner.is_none()
    }
}

impl<S: Side, R: Coded> Outcome<S, R> {
    /// The outcome as data.
    pub fn to_message(&self) -> Message {
        match self.winner {
            Some(winner) => messages::win(winner.to_message(), self.reason.to_message()),
            None => messages::draw(self.reason.to_message()),
        }
    }
}

impl<S: Side, R: Coded> fmt::Display for Outcome<S, R> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.winner {
            Some(winner) => write!(f, "a win for {} ({})", winner.name(), self.reason.code()),
            None => write!(f, "a draw ({})", self.reason.code()),
        }
    }
}
