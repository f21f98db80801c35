//! What the search says, in English and in Chinese.

use alloc::vec::Vec;

use game_core::{Phrase, message};

/// Every phrase of this crate.
pub fn phrases() -> Vec<&'static Phrase> {
    PHRASES.into()
}

message::phrases! {
    depth_range(most) = "search.depth-range",
        "the depth must be from 1 to {most}", "深度应在 1 到 {most} 之间";
    win(ply) = "search.score.win", "a win at ply {ply}", "第 {ply} 步获胜";
    loss(ply) = "search.score.loss", "a loss at ply {ply}", "第 {ply} 步告负";
    estimate(value) = "search.score.estimate", "{value}", "{value}";
}
