#![doc = include_str!("../README.md")]
#![forbid(unsafe_code)]

mod blocks;
mod checksum;
mod clock;
mod counting;
mod error;
mod header;
mod huffman;
mod layout;
mod lead;
mod material;
mod messages;
mod part;
mod probe;
mod repetition;
mod table;
mod tables;
mod value;

pub use checksum::checksum;
pub use error::Error;
pub use messages::phrases;
pub use tables::{Tables, can_hold};
pub use value::{FiftyMoves, Value, Wdl};

/// The most pieces that a table has, kings included.
pub const MAX_PIECES: u32 = 7;
