//! The checks that several targets share. Each panics if it fails.

pub mod positions;
pub mod records;

use std::fmt::Display;

use game_core::text::printable;

/// A message can be written, and is safe to show on a terminal.
#[track_caller]
pub fn check_message(message: impl Display) {
    let text = message.to_string();
    assert!(!text.is_empty() && printable(&text) == text, "{text:?}");
}
