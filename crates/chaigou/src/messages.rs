//! What Chaigou says, in English and in Chinese.

use alloc::vec::Vec;

use game_core::{Named, Phrase, message};

use crate::{Move, Point, Reason, Role, Rules, Side};

/// Every phrase of this crate.
pub fn phrases() -> Vec<&'static Phrase> {
    [PHRASES, Rules::PHRASES, Side::PHRASES, Reason::PHRASES, Role::PHRASES].concat()
}

message::shown_as_text!(Move, Point);

message::phrases! {
    small_board() = "table.needs.small-board", "on the 5 × 5 board", "五路棋盘上";
    revised_rules() = "table.needs.revised-rules", "under the revised rules", "修订规则下";
    three_jackals() = "table.needs.three-jackals", "with three jackals", "有三只豺狗";
    fifteen_villagers() = "table.needs.fifteen-villagers",
        "with at most fifteen villagers", "至多十五个村民";

    no_villagers() = "chaigou.refusal.no-villagers",
        "no villager is left, so the game is over", "村民已被吃光，对局结束";
    off_board(point) = "chaigou.refusal.off-board",
        "{point} is not on this board", "{point} 不在这个棋盘上";
    no_piece(point) = "chaigou.refusal.no-piece",
        "there is no piece on {point}", "{point} 上没有棋子";
    opponents_piece(point, turn) = "chaigou.refusal.opponents-piece",
        "the {turn} are to move, and the piece on {point} is not theirs",
        "现在轮到{turn}，而 {point} 上的棋子是对方的";
    not_in_line(from, to) = "chaigou.refusal.not-in-line",
        "a piece moves along a line, and none leads from {from} to {to}",
        "棋子只能沿线走，而 {from} 与 {to} 不在一条线上";
    too_far(from, to) = "chaigou.refusal.too-far",
        "a piece moves one step, unless it is a jackal that captures over one empty point: not from {from} to {to}",
        "棋子只能走一步，除非是豺狗隔一个空位吃子：不能从 {from} 到 {to}";
    occupied(point) = "chaigou.refusal.occupied",
        "a step ends on an empty point, and {point} is occupied",
        "只能走到空位上，而 {point} 已有棋子";
    path_blocked(point) = "chaigou.refusal.path-blocked",
        "a jackal captures over an empty point, and {point} is occupied",
        "豺狗要隔一个空位吃子，而 {point} 已有棋子";
    nothing_to_capture(point) = "chaigou.refusal.nothing-to-capture",
        "a jackal leaps only to capture, and there is no villager on {point}",
        "豺狗只有吃子时才能跳，而 {point} 上没有村民";
    last_villager_captured(villager) = "chaigou.refusal.last-villager-captured",
        "ban 6: the last villager, on {villager}, cannot be captured, only trapped",
        "禁着六：{villager} 上的最后一个村民不能吃，只能围死";
    last_villager_faced(to, jackal) = "chaigou.refusal.last-villager-faced",
        "ban 6: the last villager may not step to {to}, where the jackal on {jackal} faces it",
        "禁着六：最后一个村民不能走到 {to}，那里与 {jackal} 上的豺狗对面";
    following(villager, jackal) = "chaigou.refusal.following",
        "ban 2: the villager on {villager} may not follow (跟著) the jackal on {jackal} on a fourth turn in a row",
        "禁着二：{villager} 上的村民不能连续第四步跟着 {jackal} 上的豺狗";
    following_repeats(villager, jackal) = "chaigou.refusal.following-repeats",
        "ban 3: the villager on {villager} may not follow (跟著) the jackal on {jackal} into a position for the third time",
        "禁着三：{villager} 上的村民不能跟着 {jackal} 上的豺狗第三次走成同一局面";
    chasing_repeats(jackal, villager) = "chaigou.refusal.chasing-repeats",
        "ban 5: the jackal on {jackal} may not go on chasing (追殺) the villager on {villager} into a position for the third time",
        "禁着五：{jackal} 上的豺狗不能继续追杀 {villager} 上的村民，第三次走成同一局面";
    wrong_piece(point, named, found) = "chaigou.refusal.wrong-piece",
        "the text names a {named}, but the piece on {point} is a {found}",
        "写的是{named}，而 {point} 上的棋子是{found}";
    wrong_direction(mv, written, expected) = "chaigou.refusal.wrong-direction",
        "{mv} is written with {expected}, not with {written}",
        "{mv} 应写作“{expected}”，而不是“{written}”";

    piece_off_board(point) = "chaigou.fault.off-board",
        "{point} is not on this board", "{point} 不在这个棋盘上";
    doubled_point(point) = "chaigou.fault.doubled-point",
        "{point} is given more than once", "{point} 写了不止一次";
    jackal_count(count) = "chaigou.fault.jackal-count",
        "a game has 3 jackals, not {count}", "一局棋有 3 只豺狗，而不是 {count} 只";
    too_many_villagers(count, most) = "chaigou.fault.too-many-villagers",
        "a game on this board has at most {most} villagers, not {count}",
        "这个棋盘上至多有 {most} 个村民，而不是 {count} 个";

    capture(from, to) = "chaigou.remark.capture",
        "the jackal on {from} captures (吃掉) the villager on {to}",
        "{from} 上的豺狗吃掉 {to} 上的村民";
    step(role, from, to) = "chaigou.remark.step",
        "the {role} on {from} steps to {to}", "{from} 上的{role}走到 {to}";
    chases(villagers) = "chaigou.remark.chases",
        "it chases (追殺) {villagers|, | and }", "追杀 {villagers|、}";
    follows(jackal, turns) = "chaigou.remark.follows",
        "it follows (跟著) the jackal on {jackal}: turn {turns} in a row",
        "跟着 {jackal} 上的豺狗：已是连续第 {turns} 步";
    faces(jackal, villagers) = "chaigou.remark.faces",
        "the jackal on {jackal} faces (對面) {villagers|, | and }",
        "{jackal} 上的豺狗与 {villagers|、} 对面";
    fork(jackal) = "chaigou.remark.fork",
        "the jackal on {jackal} faces more than one villager (連殺)",
        "{jackal} 上的豺狗与不止一个村民对面（连杀）";
    double_attack() = "chaigou.remark.double-attack",
        "two jackals each face a villager (分屍)", "两只豺狗各与村民对面（分尸）";
    trapped(jackal) = "chaigou.remark.trapped",
        "the jackal on {jackal} has no move (圍死)", "{jackal} 上的豺狗无路可走（围死）";
    unavoidable_capture() = "chaigou.remark.unavoidable-capture",
        "no move of the villagers avoids a capture (躲不掉)", "村民怎么走都会被吃（躲不掉）";
    ends_game(outcome) = "chaigou.remark.ends-game",
        "the game ends in {outcome}", "对局结束：{outcome}";
    ends_game_as(outcome, term) = "chaigou.remark.ends-game-as",
        "the game ends in {outcome}: {term}", "对局结束：{outcome}，称为{term}";

    rank() = "chaigou.field.rank", "rank", "横线";
    board_width() = "chaigou.field.board-width", "board width", "棋盘宽度";

    a_point() = "chaigou.expected.point", "a point from a1 to f6", "从 a1 到 f6 的棋位";
    plain_move() = "chaigou.expected.plain-move",
        "a move such as c1-c2 or c1xc3", "形如 c1-c2 或 c1xc3 的着法";
    a_move() = "chaigou.expected.move",
        "a move such as c1-c2, c1xc3, 豺狗C1進C3 or ○D3↓D2",
        "形如 c1-c2、c1xc3、豺狗C1進C3 或 ○D3↓D2 的着法";
    ranks() = "chaigou.expected.ranks",
        "5 or 6 ranks, as in vvvvv/vvvvv/vvvvv/5/1jjj1 j",
        "五行或六行，如 vvvvv/vvvvv/vvvvv/5/1jjj1 j";
    whole_rank(width, rank) = "chaigou.expected.whole-rank",
        "{width} points on rank {rank}: j, v or a count of empty ones",
        "第 {rank} 行的 {width} 个棋位：j、v 或空位的个数";
    a_side() = "chaigou.expected.side", "j or v", "字母 j 或 v";
    a_width() = "chaigou.expected.width", "5 or 6", "数字 5 或 6";
    side_code() = "chaigou.expected.side-code", "0 or 1", "数字 0 或 1";
    sound_board() = "chaigou.expected.sound-board",
        "at most one piece on each point of the board", "棋盘每个棋位至多一枚棋子";
}
