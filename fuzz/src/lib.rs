//! Fuzz targets for Qilu's readers and move generators.

mod positions;
mod records;
pub mod targets;

use std::fmt::Display;

use game_core::text::printable;

/// A message can be written, and is safe to show on a terminal.
#[track_caller]
fn check_message(message: impl Display) {
    let text = message.to_string();
    assert!(!text.is_empty() && printable(&text) == text, "{text:?}");
}
