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

/// An error in a record, or a warning (a "notice") about something odd but allowed.
///
/// `Display` writes it in English, with its place and without control characters.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", text::printable(&self.to_message().to_string()))]
#[doc(alias = "error", alias = "warning")]
pub struct Fault {
    /// The game's index in its file, from 0.
    pub game: usize,
    /// The ply that is at fault or is next to be played, from 1.
    pub ply: usize,
    /// Where it stands.
    pub place: Place,
    /// A stable code: the game's own for a refused move.
    pub kind: &'static str,
    /// Whether moves of the main line are missing here, so that what follows is not the game that
    /// was played.
    pub is_gap: bool,
    cause: Message,
}

impl Fault {
    /// A fault in the game with the index `game`, before its first ply.
    pub fn new(game: usize, place: Place, kind: &'static str, cause: Message) -> Self {
        Self { game, ply: 1, place, kind, is_gap: false, cause }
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
        Self { cause: reword(self.cause), ..self }
    }

    /// Whether some of the file's text did not get into the record, so that writing the record
    /// over the file would lose that text.
    pub fn loses_text(&self) -> bool {
        matches!(
            self.kind,
            "undecodable" | "escape-line" | "skipped-line" | "bad-tag" | "misnumbered" | "too-many"
        )
    }

    /// Whether this notice is about the whole file, although it comes with one game.
    pub fn is_about_file(&self) -> bool {
        self.kind == "encoding-guessed"
    }

    /// Whether this notice tells of something that the reader had to assume about this game.
    pub fn is_assumption(&self) -> bool {
        !self.is_about_file() && !matches!(self.kind, "null-move" | "odd-sign")
    }

    /// Whether the text could not be read as a game or a move, as opposed to breaking a rule.
    pub fn is_unreadable(&self) -> bool {
        matches!(self.kind, "no-game" | "syntax")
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
