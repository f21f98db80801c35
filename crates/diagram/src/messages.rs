//! What a diagram says, in English and in Chinese.

use game_core::{Phrase, message};

/// Every phrase of this crate.
pub fn phrases() -> Vec<&'static Phrase> {
    PHRASES.into()
}

message::phrases! {
    a_point(example) = "diagram.expected.point",
        "a point of this board, such as {example}", "这个棋盘上的棋位，如 {example}";
}
