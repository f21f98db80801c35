//! What is wrong with a record, and where.

use std::fmt;

use game_core::{Coded, Message, text};

use crate::messages;

/// A place in a file. Lines and columns count from 1, columns in characters.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Place {
    /// The line.
    pub line: usize,
    /// The column.
    pub column: usize,
}

impl Default for Place {
    fn default() -> Self {
        Self { line: 1, column: 1 }
    }
}

impl fmt::Display for Place {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "line {}, column {}", self.line, self.column)
    }
}

/// A fault in a record, or a notice of something odd but allowed.
#[derive(Clone, Debug, Eq, thiserror::Error)]
#[error("game {}, {place}, ply {ply}: {message}", game + 1)]
#[non_exhaustive]
pub struct Fault {
    /// The game's index in its file, from 0.
    pub game: usize,
    /// The ply that is at fault or is next to be played, from 1.
    pub ply: usize,
    /// Where it stands.
    pub place: Place,
    /// A stable code: the game's own for a refused move.
    pub kind: &'static str,
    /// The cause, in English. It holds no control characters.
    pub message: String,
    /// Whether moves of the main line are missing here, so that what follows is not the game that
    /// was played.
    pub is_gap: bool,
    cause: Message,
}

impl Fault {
    /// A fault in the game with the index `game`, before its first ply. It has no translation.
    pub fn new(game: usize, place: Place, kind: &'static str, message: impl fmt::Display) -> Self {
        Self::saying(game, place, kind, Message::text(text::printable(&message.to_string())))
    }

    /// The same with a message.
    pub fn saying(game: usize, place: Place, kind: &'static str, cause: Message) -> Self {
        let message = text::printable(&cause.to_string()).into_owned();
        Self { game, ply: 1, place, kind, message, is_gap: false, cause }
    }

    /// The same fault at `ply`.
    #[must_use]
    pub fn at_ply(self, ply: usize) -> Self {
        Self { ply, ..self }
    }

    /// The same fault, as a [gap](Self::is_gap).
    #[must_use]
    pub(crate) fn gap(self) -> Self {
        Self { is_gap: true, ..self }
    }

    /// The cause as data, without the place.
    pub fn cause(&self) -> &Message {
        &self.cause
    }

    /// The same fault, with more said around its cause.
    pub(crate) fn reworded(self, reword: impl FnOnce(Message) -> Message) -> Self {
        Self::saying(self.game, self.place, self.kind, reword(self.cause)).at_ply(self.ply)
    }
}

/// Faults that say the same are equal, with or without a translation.
impl PartialEq for Fault {
    fn eq(&self, other: &Self) -> bool {
        (self.game, self.ply, self.place, self.kind, &self.message)
            == (other.game, other.ply, other.place, other.kind, &other.message)
    }
}

impl Coded for Fault {
    fn code(&self) -> &'static str {
        self.kind
    }

    fn to_message(&self) -> Message {
        let Place { line, column } = self.place;
        messages::fault(self.game + 1, line, column, self.ply, self.cause.clone())
    }
}
