//! Why bytes are not a book.

use game_core::{Coded, Message};

use crate::messages;

/// Why bytes are not a Polyglot book. The codes are `cut-book` and `unsorted-book`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.to_message())]
#[non_exhaustive]
pub enum BookError {
    /// The bytes end inside an entry.
    #[non_exhaustive]
    Cut {
        /// The byte at which that entry starts.
        offset: usize,
    },
    /// An entry has a lower key than the one before it.
    #[non_exhaustive]
    Unsorted {
        /// The byte at which that entry starts.
        offset: usize,
    },
}

impl Coded for BookError {
    fn code(&self) -> &'static str {
        match self {
            Self::Cut { .. } => "cut-book",
            Self::Unsorted { .. } => "unsorted-book",
        }
    }

    fn to_message(&self) -> Message {
        match *self {
            Self::Cut { offset } => messages::cut_book(offset),
            Self::Unsorted { offset } => messages::unsorted_book(offset),
        }
    }
}
