#![doc = include_str!("../README.md")]
#![forbid(unsafe_code)]

mod build;
mod error;
mod file;
mod index;
mod messages;
mod placement;
mod solve;
mod table;
mod value;

pub use build::{Progress, build};
pub use error::Error;
pub use file::file_name;
pub use messages::phrases;
pub use table::{Probe, Table};
pub use value::{Totals, Value};

/// The number of villagers at the start, and so in the whole table.
pub const MAX_VILLAGERS: u8 = 15;
