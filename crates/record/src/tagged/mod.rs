//! PGN and PDN: tags, then moves with comments and variations.

mod chaigou;
mod game_text;
mod reader;
mod scan;
mod tag_line;
mod words;
mod writer;

pub use game_text::GameText;
pub use reader::Reader;
pub use writer::write;

/// The formats. They differ in their results, their line comments and little else.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Syntax {
    /// Portable Game Notation, for chess.
    Pgn,
    /// Portable Draughts Notation 3.0.
    Pdn,
    /// PGN's frame around Chaigou moves. A `;` only parts moves, and `%` or `#` starts a comment.
    Chaigou,
}
