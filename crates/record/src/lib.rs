#![doc = include_str!("../README.md")]
#![forbid(unsafe_code)]

mod bare;
mod builder;
#[doc(hidden)]
pub mod closing;
mod convert;
mod export;
mod fault;
mod format;
mod list;
mod messages;
mod opening;
#[doc(hidden)]
pub mod ordinal;
mod read_back;
mod record;
mod replay;
mod report;
mod result;
mod score_sheet;
mod source;
mod tagged;
mod tree;

pub use bare::BareGame;
pub use builder::{Flaw, RecordBuilder, no_next_game};
pub use convert::{Conversion, state_start};
pub use export::put_roster_first;
pub use fault::{Fault, Place};
pub use format::{Format, Options, Played};
pub use list::split_moves;
pub use messages::phrases;
pub use opening::{Opening, start_of};
pub use read_back::ensure_reads_back;
pub use record::{Item, Line, Record, Tag, TagError, Text};
pub use report::{GameResult, Report};
pub use score_sheet::ScoreSheet;
pub use source::{Decoded, Decoding, Encoding, GUESS_BYTES, Hint, Source};
pub use tagged::{
    Batch, Bookmark, GameText, Header, Headers, Reader, Syntax, write, write_numbered,
};
pub use tree::{
    Arrow, Eval, Finding, Mark, MarkColor, Marked, NodeId, Notes, Outline, Proofread, Step, Tree,
    TreeError, time_control_tags,
};

/// The most bytes in one game of a file, and so in one line.
pub const MAX_GAME_BYTES: usize = 8 << 20;

/// The deepest that variations nest.
pub const MAX_NESTING: usize = 500;

/// The most faults, and the most notices, that reading or replaying one game lists.
pub const MAX_FAULTS: usize = 100;
