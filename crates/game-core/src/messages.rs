//! What every game says alike.

use alloc::vec::Vec;

use message::{Message, Phrase};

use crate::{Color, Named};

/// Every phrase of this crate.
pub fn phrases() -> Vec<&'static Phrase> {
    [PHRASES, fields::PHRASES, Color::PHRASES].concat()
}

message::phrases! {
    unexpected(field, expected, found) = "syntax.unexpected",
        "{field}: expected {expected}, found {found?:nothing:`#`}",
        "{field}：应为{expected}，{found?:却是空的:却是 `#`}";
    too_long(field, length, limit) = "syntax.too-long",
        "{field}: {length} bytes is over the limit of {limit}",
        "{field}：有 {length} 字节，超过了上限 {limit}";
    one_of(names) = "expected.one-of", "one of {names|, }", "下列之一（{names|、}）";
    more_bytes() = "expected.more-bytes", "more bytes", "更多字节";
    a_control() = "expected.time-control",
        "seconds, or minutes and seconds, as in 10, 10+0.1, 5:00d3 or 40/90:00+30,30:00+30",
        "秒数，或分和秒，形如 10、10+0.1、5:00d3 或 40/90:00+30,30:00+30";
    the_end() = "expected.end", "the end", "结尾";

    impossible(faults) = "position.impossible",
        "impossible position: {faults|; }", "这个局面不可能出现：{faults|；}";
    ambiguous(candidates) = "move.ambiguous",
        "ambiguous: it could be {candidates| or }", "有歧义：可以指 {candidates| 或 }";

    win(winner, reason) = "outcome.win", "a win for {winner} ({reason})", "{winner}胜（{reason}）";
    draw(reason) = "outcome.draw", "a draw ({reason})", "和棋（{reason}）";
    ends_game(outcome) = "remark.ending", "it ends the game: {outcome}", "这步棋结束对局：{outcome}";

    resignation() = "ending.resignation", "resignation", "认输";
    agreement() = "ending.agreement", "agreement", "双方同意";
    timeout() = "ending.timeout", "time ran out", "超时";
    forfeit() = "ending.forfeit", "forfeit", "弃权";
    adjudication() = "ending.adjudication", "adjudication", "裁定";
    ply_limit() = "ending.ply-limit", "the limit on plies was reached", "步数已满";

    game_over(outcome) = "request.game-over", "the game is over: {outcome}", "对局已经结束：{outcome}";
    no_claim() = "request.no-claim", "no draw can be claimed here", "现在不能要求判和";
    not_your_turn(side) = "request.not-your-turn", "it is not the turn of {side}", "现在不轮到{side}";
    no_offer(side) = "request.no-offer", "no draw is on offer to {side}", "对方没有向{side}提和";
    early_agreement() = "request.early-agreement", "a draw cannot be agreed this early", "现在议和还太早";
    nothing_to_take_back(side) = "request.nothing-to-take-back",
        "there is no move by {side} to take back", "{side}没有可悔的棋";
    take_back_needs_consent(side) = "request.take-back-needs-consent",
        "a take-back by {side} needs the other side's consent", "{side}悔棋须经对方同意";
    no_time_call() = "request.no-time-call", "this game has no time call", "这种棋没有到时计分的规则";
    cannot_end(outcome) = "request.cannot-end",
        "the game cannot end in {outcome} here", "对局不能在这里以{outcome}结束";
    no_way(point) = "request.no-way", "no move goes on to {point}", "没有走到 {point} 的着法";

    position_and_number() = "options.position-and-number",
        "give a position or a start's number, not both", "局面和开局编号只能给出一个";
    ply_limit_and_time_call() = "options.ply-limit-and-time-call",
        "give a ply limit or a time call, not both", "步数上限和到时计分只能给出一个";

    buffer_length(expected, found) = "learning.buffer-length",
        "the buffer has {found} items, where {expected} are needed",
        "缓冲区有 {found} 项，应为 {expected} 项";
    illegal_action(action) = "learning.illegal-action",
        "the action {action} is not legal here", "动作 {action} 在这里不合法";
}

/// The message with the key `field.<name>`. A name that has no such key is left untranslated.
pub fn field(name: &str) -> Message {
    let key = alloc::format!("field.{}", name.replace(' ', "-"));
    let phrase = fields::PHRASES.iter().find(|phrase| phrase.key() == key);
    phrase.map_or_else(|| Message::text(name), |phrase| Message::new(phrase, Vec::new()))
}

mod fields {
    message::phrases! {
        board() = "field.board", "board", "棋盘";
        draw_policy() = "field.draw-policy", "draw policy", "和棋规则";
        encoding() = "field.encoding", "encoding", "编码";
        game() = "field.game", "game", "棋种";
        mv() = "field.move", "move", "着法";
        name() = "field.name", "name", "名称";
        notation() = "field.notation", "notation", "记谱法";
        number() = "field.number", "number", "数";
        piece() = "field.piece", "piece", "棋子";
        point() = "field.point", "point", "棋位";
        position() = "field.position", "position", "局面";
        reason() = "field.reason", "reason", "终局原因";
        rules() = "field.rules", "rules", "规则";
        side() = "field.side", "side", "行棋方";
        side_to_move() = "field.side-to-move", "side to move", "轮走方";
        square() = "field.square", "square", "格子";
        stored_position() = "field.stored-position", "stored position", "存储的局面";
        symmetry() = "field.symmetry", "symmetry", "对称变换";
        time_control() = "field.time-control", "time control", "用时规则";
    }
}
