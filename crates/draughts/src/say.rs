//! What draughts says, in English and in Chinese.

use alloc::vec::Vec;

use game_core::{Named, Phrase, message};

use crate::{Label, Reason, Role, Rules, Square};

/// Every phrase of this crate.
pub fn phrases() -> Vec<&'static Phrase> {
    [PHRASES, Rules::PHRASES, Reason::PHRASES, Role::PHRASES].concat()
}

message::shown_as_text!(Label, Square);

message::phrases! {
    wrong_board() = "draughts.refusal.wrong-board",
        "the move belongs to a board of another size", "这步棋属于另一种尺寸的棋盘";
    no_piece(square) = "draughts.refusal.no-piece",
        "there is no piece on {square}", "{square} 上没有棋子";
    opponents_piece(square, turn) = "draughts.refusal.opponents-piece",
        "it is {turn}'s turn, and the piece on {square} is the opponent's",
        "现在轮到{turn}，而 {square} 上的棋子是对方的";
    immobile(square) = "draughts.refusal.immobile",
        "the piece on {square} has no move", "{square} 上的棋子无处可走";
    occupied(square) = "draughts.refusal.occupied",
        "a piece lands only on an empty square, and {square} is occupied",
        "棋子只能落在空格上，而 {square} 已有棋子";
    not_diagonal(from, to) = "draughts.refusal.not-diagonal",
        "a piece moves along a diagonal, and none leads from {from} to {to}",
        "棋子只能沿斜线走，而 {from} 与 {to} 不在一条斜线上";
    man_moves_backwards(square) = "draughts.refusal.man-moves-backwards",
        "the man on {square} may not move backwards", "{square} 上的兵不能后退";
    man_captures_backwards(square) = "draughts.refusal.man-captures-backwards",
        "the man on {square} may not capture backwards", "{square} 上的兵不能向后吃子";
    too_far(square) = "draughts.refusal.too-far",
        "the piece on {square} moves only one step, unless it captures",
        "{square} 上的棋子不吃子时只能走一步";
    path_blocked(square) = "draughts.refusal.path-blocked",
        "the piece on {square} is in the way, and cannot be jumped",
        "{square} 上的棋子挡住了去路，且不能被跳过";
    capture_required(capture) = "draughts.refusal.capture-required",
        "capturing is compulsory: {capture} is possible", "有吃必吃：可以走 {capture}";
    longer_capture(taken, capture, most) = "draughts.refusal.longer-capture",
        "the capture that takes most is compulsory: this takes {taken}, and {capture} takes {most}",
        "必须选吃子最多的走法：这步吃 {taken} 子，而 {capture} 吃 {most} 子";
    unfinished_capture(square, capture) = "draughts.refusal.unfinished-capture",
        "a capture must be finished, and may not end on {square}: {capture} goes on",
        "吃子必须吃完，不能停在 {square}：{capture} 还能继续吃";
    no_such_capture(from, to) = "draughts.refusal.no-such-capture",
        "no such capture leads from {from} to {to}", "没有这样从 {from} 到 {to} 的吃法";

    off_board(square) = "draughts.fault.off-board",
        "{square} is a square of the other board", "{square} 是另一种棋盘上的格子";
    doubled_square(square) = "draughts.fault.doubled-square",
        "square {square} is given more than once", "格子 {square} 写了不止一次";
    uncrowned_man(side, square) = "draughts.fault.uncrowned-man",
        "the {side} man on {square} stands on its crowning row",
        "{square} 上的{side}兵已在升王的底线上";
    too_many_pieces(side, count, most) = "draughts.fault.too-many-pieces",
        "{side} has {count} pieces, but starts with {most}",
        "{side}有 {count} 枚棋子，而开局只有 {most} 枚";
    empty_board() = "draughts.fault.empty-board", "neither side has a piece", "双方都没有棋子";

    capture(side, role, from, taken, landings) = "draughts.remark.capture",
        "the {side} {role} on {from} takes {taken|, }, landing on {landings|, }",
        "{from} 上的{side}{role}吃掉 {taken|、}，依次落在 {landings|、}";
    step(side, role, from, to) = "draughts.remark.step",
        "the {side} {role} on {from} moves to {to}", "{from} 上的{side}{role}走到 {to}";
    crowning() = "draughts.remark.crowning",
        "the man reaches the last row and is crowned", "兵到达底线，升变为王";
    forced() = "draughts.remark.forced", "it is the only legal move", "这是唯一合法的着法";
    forces_capture(side, capture) = "draughts.remark.forces-capture",
        "{side} must then capture, as by {capture}", "随后{side}必须吃子，例如 {capture}";

    piece_list() = "draughts.field.piece-list", "piece list", "棋子列表";
    range() = "draughts.field.range", "range", "范围";
    hub_position() = "draughts.field.hub-position", "Hub position", "Hub 局面";

    a_square(count, last) = "draughts.expected.square",
        "1 to {count}, or a dark square from a1 to {last}",
        "从 1 到 {count} 的编号，或从 a1 到 {last} 的深色格";
    stored_move() = "draughts.expected.stored-move",
        "a move such as 32-28 or 28x19[23]", "形如 32-28 或 28x19[23] 的着法";
    a_move() = "draughts.expected.move",
        "two or more squares, as in 32-28, 28x19 or c3-d4",
        "至少两个格子，如 32-28、28x19 或 c3-d4";
    a_side() = "draughts.expected.side",
        "W or B, as in W:W31-50:B1-20", "字母 W 或 B，如 W:W31-50:B1-20";
    two_lists() = "draughts.expected.two-lists",
        "one list after W and one after B", "两个列表，W 和 B 之后各一个";
    a_list(letter) = "draughts.expected.list",
        "a list after :{letter}, if only an empty one", "写在 :{letter} 之后的列表，哪怕是空的";
    rising_range() = "draughts.expected.rising-range",
        "two numbers, the lower first", "两个编号，小的在前";
    hub_letters(count) = "draughts.expected.hub-letters",
        "W or B, then {count} of wbWBe", "字母 W 或 B，再接 {count} 个 wbWBe 中的字母";
    side_code() = "draughts.expected.side-code", "0 or 1", "数字 0 或 1";
    sound_board() = "draughts.expected.sound-board",
        "at most one piece on each square of the board", "棋盘每格至多一枚棋子";

    ballot_line(line, cause) = "draughts.ballot.line",
        "line {line}: {cause}", "第 {line} 行：{cause}";
    ballot_ply(line, ply, cause) = "draughts.ballot.ply",
        "line {line}, ply {ply}: {cause}", "第 {line} 行第 {ply} 步：{cause}";
    no_openings() = "draughts.ballot.no-openings", "the table has no openings", "表中没有开局";
    too_many_openings(limit) = "draughts.ballot.too-many-openings",
        "there are more openings than the limit of {limit}", "开局数超过了上限 {limit}";

    unsupported_game_type(found, known) = "draughts.record.unsupported-game-type",
        "game type `{found}` is none of {known|, }", "棋种 `{found}` 不是 {known|、} 之一";
    unknown_game_type(variants) = "draughts.record.unknown-game-type",
        "there is no GameType tag, and the moves cannot decide between {variants| and }: name the game",
        "没有 GameType 标签，从着法也分不出是 {variants| 还是 }：请指明棋种";

    wrong_notation() = "draughts.wrong-notation",
        "the moves do not have the notation that the GameType states, and are read in the usual one",
        "着法与 GameType 所写的记法不符，故按通常的记法来读";

    unmarked_capture() = "draughts.unmarked-capture",
        "the move is a capture, but is written with `-`", "这步棋吃了子，却写成了 `-`";
    no_capture_made() = "draughts.no-capture-made",
        "the move is marked as a capture, but takes nothing", "这步棋标了吃子，其实没有吃子";
}
