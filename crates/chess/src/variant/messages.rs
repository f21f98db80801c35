//! What only the variants say, in English and in Chinese.

use alloc::vec::Vec;

use game_core::{Named, Phrase, message};

use super::Rules;

/// Every phrase of the variants that [chess's](crate::phrases) do not include.
pub fn phrases() -> Vec<&'static Phrase> {
    [PHRASES, Rules::PHRASES].concat()
}

message::phrases! {
    pocket(role) = "chess.remark.pocket", "a {role} goes to the pocket", "手里多了一个{role}";
    explosion(squares) = "chess.remark.explosion",
        "the explosion removes what stands on {squares}", "爆炸清除了 {squares} 上的棋子";
    checks_left(count) = "chess.remark.checks-left",
        "checks still to give: {count}", "还需将军 {count} 次";

    variant_inferred(game) = "chess.variant-inferred",
        "the FEN fits only {game}, so the game is read as that", "这个 FEN 只符合{game}，故按它来读";

    pockets_field() = "chess.field.pockets", "pockets", "手里的棋子";
    checks_field() = "chess.field.checks", "checks", "将军次数";

    none_in_this_game() = "chess.expected.none-in-this-game", "none in this game", "空（本棋种没有这一项）";
    pocket_letters() = "chess.expected.pocket-letters",
        "the letters of any pieces but kings", "王以外的棋子字母";
    check_counts(most) = "chess.expected.check-counts",
        "two counts up to {most}, of the checks that remain (`1+1`) or were given (`+1+1`)",
        "两个不超过 {most} 的数，即还需将军的次数（`1+1`）或已将军的次数（`+1+1`）";
    piece_before_tilde() = "chess.expected.piece-before-tilde",
        "a piece before each `~`", "每个 `~` 之前的棋子";
    a_point() = "chess.expected.point",
        "a1 to h8, or a pocket such as `N@`", "从 a1 到 h8 的格子，或形如 `N@` 的手里的棋子";
}
