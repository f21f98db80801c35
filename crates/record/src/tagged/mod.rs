//! PGN and PDN: tags, then moves with comments and variations.

mod batch;
mod build;
mod cursor;
mod game_text;
pub(crate) mod glyphs;
mod headers;
mod lanes;
mod numbering;
mod proofread;
mod prose;
mod reader;
mod scan;
mod tag_line;
mod token;
pub(crate) mod words;
mod writer;

pub use batch::Batch;
pub use game_text::GameText;
pub use headers::{Bookmark, Header, Headers};
pub use reader::Reader;
pub use writer::{write, write_numbered};

/// The formats. They differ in their results, their line comments and little else.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Syntax {
    /// Portable Game Notation, for chess.
    Pgn,
    /// Portable Draughts Notation 3.0.
    Pdn,
    /// PGN's frame around moves as they stand in running text. Each is two points, perhaps with a
    /// name before them and a sign between. A `;` only parts moves, and `%` or `#` starts a comment.
    Prose,
}

impl Syntax {
    fn is_prose(self) -> bool {
        self == Self::Prose
    }
}
