//! Why the text of a position or a move is refused.

use alloc::{string::String, vec::Vec};
use core::{error::Error, fmt::Display};

use message::{Argument, Message};

use crate::{Coded, message_of, messages, text};

/// Text or bytes that cannot be read at all.
///
/// ```
/// use game_core::{Coded, Color, Language};
///
/// let error = "red".parse::<Color>().unwrap_err();
/// assert_eq!(error.to_string(), "side: expected one of white, black, found `red`");
/// assert_eq!(error.to_message().render(Language::Chinese), "行棋方：应为下列之一（white、black），却是 `red`");
/// ```
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct SyntaxError(Message);

impl SyntaxError {
    /// An error for `field`, which holds `found` where `expected` should stand. `expected` has no
    /// translation: see [`expecting`](Self::expecting).
    #[cold]
    pub fn new(field: &str, found: &str, expected: impl Display) -> Self {
        Self::expecting(field, found, Message::text(expected))
    }

    /// The same with a message, for a field that many games have, such as `move`, `position`,
    /// `board`, `square`, `point`, `piece` or `side to move`.
    #[cold]
    pub fn expecting(field: &str, found: &str, expected: Message) -> Self {
        Self::in_field(messages::field(field), found, expected)
    }

    /// The same for a field of the game's own.
    #[cold]
    pub fn in_field(field: Message, found: &str, expected: Message) -> Self {
        Self(messages::unexpected(field, expected, text::excerpt(found)))
    }

    /// The error for a name that is not among `names`.
    #[cold]
    pub fn not_among(field: &str, found: &str, names: &[&str]) -> Self {
        Self::expecting(field, found, messages::one_of(Argument::list(names.iter().copied())))
    }

    #[cold]
    pub(crate) fn too_long(field: &str, length: usize, limit: usize) -> Self {
        Self(messages::too_long(messages::field(field), length, limit))
    }
}

impl Coded for SyntaxError {
    fn code(&self) -> &'static str {
        if self.0.key() == "syntax.too-long" { "too-long" } else { "syntax" }
    }

    fn to_message(&self) -> Message {
        self.0.clone()
    }
}

/// One thing that makes a position impossible.
#[doc(alias = "PositionErrorKind")]
pub trait Fault: Error + Coded + Clone + PartialEq + Send + Sync + 'static {
    /// Whether move generation survives this fault, so that a caller may waive it.
    fn is_waivable(&self) -> bool;
}

/// Why a position is refused.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum PositionError<F: Fault> {
    /// It cannot be read.
    #[error(transparent)]
    Malformed(#[from] SyntaxError),
    /// It was read, and has these faults: all of them, less those that were waived.
    #[error("{}", self.to_message())]
    Impossible(Vec<F>),
}

impl<F: Fault> PositionError<F> {
    /// Fails if any of `faults` is left after `waive` has been offered the waivable ones.
    pub fn check(mut faults: Vec<F>, mut waive: impl FnMut(&F) -> bool) -> Result<(), Self> {
        faults.retain(|fault| !(fault.is_waivable() && waive(fault)));
        if faults.is_empty() { Ok(()) } else { Err(Self::Impossible(faults)) }
    }

    /// The faults of an impossible position. A malformed one has none.
    pub fn faults(&self) -> &[F] {
        match self {
            Self::Malformed(_) => &[],
            Self::Impossible(faults) => faults,
        }
    }
}

impl<F: Fault> Coded for PositionError<F> {
    fn code(&self) -> &'static str {
        match self {
            Self::Malformed(error) => error.code(),
            Self::Impossible(_) => "impossible-position",
        }
    }

    fn to_message(&self) -> Message {
        match self {
            Self::Malformed(error) => error.to_message(),
            Self::Impossible(faults) => {
                messages::impossible(Argument::list(faults.iter().map(message_of)))
            }
        }
    }
}

/// Why the text of a move is refused.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum MoveError<R: Error> {
    /// It is no move in any notation of the game.
    #[error(transparent)]
    Malformed(#[from] SyntaxError),
    /// It was read, and breaks a rule.
    #[error(transparent)]
    Illegal(R),
    /// It fits several legal moves.
    #[error("{}", messages::ambiguous(Argument::list(candidates)))]
    Ambiguous {
        /// A text for each of them that reads as that move alone.
        candidates: Vec<String>,
    },
}

impl<R: Error> MoveError<R> {
    /// The same error with another type of refusal, for a game that is built on another.
    pub fn map_refusal<Other: Error>(self, change: impl FnOnce(R) -> Other) -> MoveError<Other> {
        match self {
            Self::Malformed(cause) => MoveError::Malformed(cause),
            Self::Illegal(refusal) => MoveError::Illegal(change(refusal)),
            Self::Ambiguous { candidates } => MoveError::Ambiguous { candidates },
        }
    }
}

impl<R: Error + Coded> Coded for MoveError<R> {
    fn code(&self) -> &'static str {
        match self {
            Self::Malformed(error) => error.code(),
            Self::Illegal(refusal) => refusal.code(),
            Self::Ambiguous { .. } => "ambiguous",
        }
    }

    fn to_message(&self) -> Message {
        match self {
            Self::Malformed(error) => error.to_message(),
            Self::Illegal(refusal) => message_of(refusal),
            Self::Ambiguous { candidates } => messages::ambiguous(Argument::list(candidates)),
        }
    }
}
