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
    crowned_men() = "table.needs.crowned-men",
        "with no man on its crowning row", "没有兵停在升王线上";
    few_pieces(most) = "table.needs.few-pieces", "with at most {most} pieces", "至多 {most} 个棋子";
    short_clocks() = "table.needs.short-clocks",
        "whose draw rules count fewer moves", "和棋规则所数步数更少";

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
    more_valuable_capture(capture) = "draughts.refusal.more-valuable-capture",
        "the capture of the greatest value is compulsory, and {capture} takes more: a king is worth just under two men",
        "必须选价值最大的吃法，而 {capture} 吃得更多：一个王略低于两个兵";
    king_must_capture(capture) = "draughts.refusal.king-must-capture",
        "a king's capture comes before a man's: {capture} is possible",
        "王吃子优先于兵吃子：可以走 {capture}";
    more_kings(capture) = "draughts.refusal.more-kings",
        "among captures of as many pieces, the one that takes most kings is compulsory: {capture} takes more",
        "吃子数相同时必须选吃王最多的走法：{capture} 吃的王更多";
    earlier_king(capture) = "draughts.refusal.earlier-king",
        "among equal captures, the one that takes a king first is compulsory: {capture} takes one sooner",
        "其他条件相同时必须选最先吃王的走法：{capture} 更早吃到王";
    not_straight(from, to) = "draughts.refusal.not-straight",
        "a piece moves along a rank or a file, and none leads from {from} to {to}",
        "棋子只能横走或直走，而 {from} 与 {to} 不在一条横线或直线上";
    man_captures_king(square) = "draughts.refusal.man-captures-king",
        "the man on {square} may not take a king", "{square} 上的兵不能吃王";
    turns_back(square) = "draughts.refusal.turns-back",
        "the piece on {square} may not turn straight back in a capture",
        "{square} 上的棋子吃子时不能原路折返";
    lands_too_far(square) = "draughts.refusal.lands-too-far",
        "the king must land directly behind the piece that it takes, and {square} is further",
        "王必须紧落在被吃的棋子之后，而 {square} 更远";
    king_run(square, moves) = "draughts.refusal.king-run",
        "the king on {square} has made {moves} quiet moves running, and while its side has a man it must now capture or wait",
        "{square} 上的王已连续走了 {moves} 步；本方还有兵时，它现在只能吃子，或先走别的棋子";
    already_crowned() = "draughts.refusal.already-crowned",
        "the first king has already won the game", "已有一方率先升王获胜";

    name_taken() = "draughts.row.name-taken",
        "another variant has that name", "已有别的棋种使用这个名称";
    men_do_not_fit() = "draughts.row.men-do-not-fit",
        "each side needs at least one row of men, within its half of the board",
        "每方至少要有一排兵，且不能超出本方半场";
    eight_ways_unfit() = "draughts.row.eight-ways-unfit",
        "captures in eight directions need the dark squares of a board of at most 10 × 10",
        "八个方向吃子只能用于不超过 10 × 10 的深色格棋盘";
    crowning_unfit() = "draughts.row.crowning-unfit",
        "a man can be crowned in mid-capture only where all captures are diagonal",
        "只有全部沿斜线吃子时，兵才能在吃子途中升王";
    unknown_sign() = "draughts.row.unknown-sign",
        "the sign of a capture is `x`, `:` or `-`", "吃子的符号只能是 `x`、`:` 或 `-`";

    off_board(square) = "draughts.fault.off-board",
        "{square} is a square of another board", "{square} 是另一种棋盘上的格子";
    doubled_square(square) = "draughts.fault.doubled-square",
        "square {square} is given more than once", "格子 {square} 写了不止一次";
    uncrowned_man(side, square) = "draughts.fault.uncrowned-man",
        "the {side} man on {square} stands on its crowning row",
        "{square} 上的{side}兵已在升王的底线上";
    too_many_pieces(side, count, most) = "draughts.fault.too-many-pieces",
        "{side} has {count} pieces, but starts with {most}",
        "{side}有 {count} 枚棋子，而开局只有 {most} 枚";
    empty_board() = "draughts.fault.empty-board", "neither side has a piece", "双方都没有棋子";
    stale_king_run(side, square) = "draughts.fault.stale-king-run",
        "a king's run ends on {square}, where {side} has no king",
        "王的连走止于 {square}，但那里没有{side}的王";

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
    king_runs() = "draughts.field.king-runs", "kings' runs", "王的连走";
    range() = "draughts.field.range", "range", "范围";
    hub_position() = "draughts.field.hub-position", "Hub position", "Hub 局面";

    a_square(count, last) = "draughts.expected.square",
        "1 to {count}, or a dark square from a1 to {last}",
        "从 1 到 {count} 的编号，或从 a1 到 {last} 的深色格";
    any_square(count, last) = "draughts.expected.any-square",
        "1 to {count}, or a square from a1 to {last}",
        "从 1 到 {count} 的编号，或从 a1 到 {last} 的格子";
    two_runs() = "draughts.expected.two-runs",
        "Black's run and White's, each as its moves up to the limit and its king's square, as in `+0+226`",
        "先黑方后白方，各写连走的步数（不超过上限）和王所在的格子，如 `+0+226`";
    placed_move() = "draughts.expected.placed-move",
        "a move with its board, such as c3-d4@8x8", "带有棋盘的着法，如 c3-d4@8x8";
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

    fits_other_variant(variants) = "draughts.record.fits-other-variant",
        "there is no GameType tag, and the game fits {variants|, }, which must be named to be played",
        "没有 GameType 标签；这盘棋符合 {variants|、} 的规则，请指明棋种";
    overruled_variant(named, played) = "draughts.record.overruled-variant",
        "the Variant tag names {named}, but the GameType says {played}, which is played",
        "Variant 标签写的是 {named}，而 GameType 是 {played}，故按后者来下";
    unknown_is_named(tag, found, played) = "draughts.record.unknown-is-named",
        "the {tag} `{found}` is not known, so the game is played as {played}",
        "不认识 {tag} `{found}`，故按 {played} 来下";
    fault_with_fit(cause, fit) = "draughts.record.fault-with-fit",
        "{cause}; {fit}", "{cause}；{fit}";

    wrong_notation() = "draughts.wrong-notation",
        "the moves do not have the notation that the GameType states, and are read in the usual one",
        "着法与 GameType 所写的记法不符，故按通常的记法来读";

    unmarked_capture() = "draughts.unmarked-capture",
        "the move is a capture, but is written with `-`", "这步棋吃了子，却写成了 `-`";
    no_capture_made() = "draughts.no-capture-made",
        "the move is marked as a capture, but takes nothing", "这步棋标了吃子，其实没有吃子";
}
