#![doc = include_str!("../README.md")]
#![forbid(unsafe_code)]

mod convert;
mod fault;
mod format;
mod read_back;
mod replay;
mod report;
mod source;
mod tagged;
mod tree;

pub use convert::state_start;
pub use fault::{Fault, Place};
pub use format::{Format, Options};
pub use read_back::ensure_reads_back;
pub use replay::{replay, start_of};
pub use report::Report;
pub use source::{Encoding, Source};
pub use tagged::{GameText, Reader, Syntax, write};
pub use tree::{Item, Line, Record, Tag, TagError, Text};

/// The most bytes in one game of a file, and so in one line.
pub const MAX_GAME_BYTES: usize = 8 << 20;

/// The deepest that variations nest.
pub const MAX_NESTING: usize = 500;
