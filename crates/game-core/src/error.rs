//! Why the text of a position or a move is refused.

use alloc::{
    borrow::Cow,
    string::{String, ToString},
    vec::Vec,
};
use core::{error::Error, fmt::Display};

use crate::{Coded, text};

/// Text or bytes that cannot be read at all.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SyntaxError {
    /// A field holds something that it may not.
    #[error("{field}: expected {expected}, found {}", quoted(found))]
    #[non_exhaustive]
    Unexpected {
        /// The field, such as `"castling"`.
        field: &'static str,
        /// What stood there, as a [`text::excerpt`].
        found: String,
        /// What may stand there.
        expected: Cow<'static, str>,
    },
    /// The text is over a limit.
    #[error("{field}: {length} bytes is over the limit of {limit}")]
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
    /// An error for `field`, which holds `found` where `expected` should stand.
    #[cold]
    pub fn new(field: &'static str, found: &str, expected: impl Into<Cow<'static, str>>) -> Self {
        Self::Unexpected { field, found: text::excerpt(found), expected: expected.into() }
    }

    /// The field that could not be read.
    pub fn field(&self) -> &'static str {
        match self {
            Self::Unexpected { field, .. } | Self::TooLong { field, .. } => field,
        }
    }
}

impl Coded for SyntaxError {
    fn code(&self) -> &'static str {
        match self {
            Self::Unexpected { .. } => "syntax",
            Self::TooLong { .. } => "too-long",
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
    #[error("impossible position: {}", join(.0, "; "))]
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
    #[error("ambiguous: it could be {}", join(candidates, " or "))]
    Ambiguous {
        /// A text for each of them that reads as that move alone.
        candidates: Vec<String>,
    },
}

impl<R: Error + Coded> Coded for MoveError<R> {
    fn code(&self) -> &'static str {
        match self {
            Self::Malformed(error) => error.code(),
            Self::Illegal(refusal) => refusal.code(),
            Self::Ambiguous { .. } => "ambiguous",
        }
    }
}

fn quoted(found: &str) -> String {
    if found.is_empty() { "nothing".into() } else { alloc::format!("`{found}`") }
}

fn join(items: &[impl Display], separator: &str) -> String {
    items.iter().map(ToString::to_string).collect::<Vec<_>>().join(separator)
}
