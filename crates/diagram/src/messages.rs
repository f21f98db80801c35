//! What a diagram says, in English and in Chinese.

use game_core::{Phrase, message};

/// Every phrase of this crate.
pub fn phrases() -> Vec<&'static Phrase> {
    PHRASES.into()
}

message::phrases! {
    a_point(example) = "diagram.expected.point",
        "a point of this board, such as {example}", "这个棋盘上的棋位，如 {example}";
    color() = "diagram.field.color", "colour", "颜色";
    a_color() = "diagram.expected.color",
        "green, red, yellow, blue, or a code such as #c0392b", "green、red、yellow、blue，或 #c0392b 这样的色码";
}
