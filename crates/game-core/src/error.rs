//! Why the text of a position or a move is refused.

use alloc::{
    borrow::Cow,
    boxed::Box,
    string::{String, ToString},
    vec::Vec,
};
use core::error::Error;

use message::{Argument, Language, Message};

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
#[derive(Clone, Debug, Eq, thiserror::Error)]
#[error("{}", self.to_message())]
#[non_exhaustive]
pub enum SyntaxError {
    /// A field holds something that it may not.
    #[non_exhaustive]
    Unexpected {
        /// The field, such as `"castling"`.
        field: &'static str,
        /// What stood there, as a [`text::excerpt`].
        found: String,
        /// What may stand there.
        expected: Cow<'static, str>,
        /// The field and what is expected, as data.
        #[doc(hidden)]
        words: Box<[Message; 2]>,
    },
    /// The text is over a limit.
    TooLong {
        /// What was being read.
        field: &'static str,
        /// Its length in bytes.
        length: usize,
        /// The most that is read.
        limit: usize,
    },
}

impl SyntaxError {
    /// An error for `field`, which holds `found` where `expected` should stand. `expected` has no
    /// translation: see [`expecting`](Self::expecting).
    #[cold]
    pub fn new(field: &'static str, found: &str, expected: impl Into<Cow<'static, str>>) -> Self {
        Self::expecting(field, found, Message::text(expected.into()))
    }

    /// The same with a message, for a field that many games have, such as `move`, `position`,
    /// `board`, `square`, `point`, `piece` or `side to move`.
    #[cold]
    pub fn expecting(field: &'static str, found: &str, expected: Message) -> Self {
        Self::worded(field, found, [messages::field(field), expected])
    }

    /// The same for a field of the game's own, named by a message without arguments.
    #[cold]
    pub fn in_field(field: Message, found: &str, expected: Message) -> Self {
        Self::worded(field.phrase().template(Language::English), found, [field, expected])
    }

    /// The error for a name that is not among `names`.
    #[cold]
    pub fn not_among(field: &'static str, found: &str, names: &[&str]) -> Self {
        Self::expecting(field, found, messages::one_of(Argument::list(names.iter().copied())))
    }

    fn worded(field: &'static str, found: &str, words: [Message; 2]) -> Self {
        let (found, expected) = (text::excerpt(found), words[1].to_string().into());
        Self::Unexpected { field, found, expected, words: words.into() }
    }

    /// The field that could not be read.
    pub fn field(&self) -> &'static str {
        match self {
            Self::Unexpected { field, .. } | Self::TooLong { field, .. } => field,
        }
    }
}

/// Errors that say the same are equal, with or without a translation.
impl PartialEq for SyntaxError {
    fn eq(&self, other: &Self) -> bool {
        self.to_string() == other.to_string()
    }
}

impl Coded for SyntaxError {
    fn code(&self) -> &'static str {
        match self {
            Self::Unexpected { .. } => "syntax",
            Self::TooLong { .. } => "too-long",
        }
    }

    fn to_message(&self) -> Message {
        match self {
            Self::Unexpected { found, words, .. } => {
                let [field, expected] = *words.clone();
                messages::unexpected(field, expected, found)
            }
            &Self::TooLong { field, length, limit } => {
                messages::too_long(messages::field(field), length, limit)
            }
        }
    }
}

/// One thing that makes a position impossible.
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
