//! What a legal move does, in words.

use alloc::{string::String, vec::Vec};
use core::fmt;

use crate::{Game, History};

/// A game that can describe its legal moves. An illegal one is described by its refusal.
pub trait Explain: History {
    /// The proof or the effects of a move that is legal in `game`, the main one first.
    fn explain(game: &Game<Self>, mv: Self::Move) -> Vec<Remark>;
}

/// One fact about a move.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[non_exhaustive]
pub struct Remark {
    /// A stable code for the kind of fact, such as `capture`.
    pub code: &'static str,
    /// The fact, as a line of English.
    pub text: String,
}

impl Remark {
    /// A remark of the kind `code`.
    pub fn new(code: &'static str, text: impl Into<String>) -> Self {
        Self { code, text: text.into() }
    }
}

impl fmt::Display for Remark {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.text)
    }
}
