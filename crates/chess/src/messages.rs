//! What chess says, in English and in Chinese.

use alloc::vec::Vec;

use game_core::{Named, Phrase, message};

use crate::{Reason, Role, Rules, Square, Wing};

/// Every phrase of this crate.
pub fn phrases() -> Vec<&'static Phrase> {
    [PHRASES, Rules::PHRASES, Reason::PHRASES, Role::PHRASES, Wing::PHRASES].concat()
}

message::shown_as_text!(Square);

message::phrases! {
    no_piece(from) = "chess.refusal.no-piece", "there is no piece on {from}", "{from} 上没有棋子";
    wrong_side(from, turn) = "chess.refusal.wrong-side",
        "the piece on {from} is not {turn}'s, whose turn it is",
        "现在轮到{turn}，而 {from} 上的棋子是对方的";
    no_such_move(role, to) = "chess.refusal.no-such-move",
        "no {role} that fits the text can move to {to}", "没有符合这种写法的{role}能走到 {to}";
    own_piece(to) = "chess.refusal.own-piece",
        "{to} holds a piece of the mover's own", "{to} 上有己方的棋子";
    bad_pattern(role, from, to) = "chess.refusal.bad-pattern",
        "a {role} does not move from {from} to {to}", "{role}不能从 {from} 走到 {to}";
    blocked(blocker) = "chess.refusal.blocked",
        "the way is blocked by the piece on {blocker}", "途中被 {blocker} 上的棋子挡住";
    nothing_to_capture(to) = "chess.refusal.nothing-to-capture",
        "a pawn moves diagonally only to capture, and there is nothing to take on {to}",
        "兵只有吃子时才能斜走，而 {to} 上无子可吃";
    en_passant_expired(to) = "chess.refusal.en-passant-expired",
        "en passant on {to} is allowed only straight after the double step",
        "在 {to} 吃过路兵，必须紧接在对方的兵走两格之后";
    promotion_required(to) = "chess.refusal.promotion-required",
        "a pawn that reaches {to} must be promoted", "兵到达 {to} 必须升变";
    promotion_not_allowed() = "chess.refusal.promotion-not-allowed",
        "only a pawn that reaches the last rank is promoted", "只有到达底线的兵才能升变";
    pinned(role, from, pinner) = "chess.refusal.pinned",
        "the {role} on {from} is pinned to its king by the piece on {pinner}",
        "{from} 上的{role}被 {pinner} 上的棋子牵制，走开后己方的王会被将军";
    into_check(to, attacker) = "chess.refusal.into-check",
        "the king would be in check on {to} from the piece on {attacker}",
        "王走到 {to} 会被 {attacker} 上的棋子将军";
    still_in_check(checker) = "chess.refusal.still-in-check",
        "the king would still be in check from the piece on {checker}",
        "王仍会被 {checker} 上的棋子将军";
    no_castling_right(wing) = "chess.refusal.no-castling-right",
        "the right to castle {wing} is lost: the king or that rook has moved",
        "王或这个车走动过，不能再向{wing}易位";
    castling_blocked(blocker) = "chess.refusal.castling-blocked",
        "castling is blocked by the piece on {blocker}", "易位被 {blocker} 上的棋子挡住";
    castling_out_of_check(checker) = "chess.refusal.castling-out-of-check",
        "the king cannot castle out of check from the piece on {checker}",
        "王正被 {checker} 上的棋子将军，不能易位";
    castling_through_check(square, attacker) = "chess.refusal.castling-through-check",
        "the king cannot castle through check: the piece on {attacker} attacks {square}",
        "易位时王不能经过受攻击的格子：{attacker} 上的棋子攻击着 {square}";
    castling_into_check(square, attacker) = "chess.refusal.castling-into-check",
        "the king cannot castle into check: the piece on {attacker} attacks {square}",
        "易位后王不能被将军：{attacker} 上的棋子攻击着 {square}";
    promotion_to_king() = "chess.refusal.promotion-to-king",
        "a pawn cannot become a king in this game", "按此规则，兵不能升变为王";
    no_drops() = "chess.refusal.no-drops",
        "no piece is dropped in this game", "按此规则，不能把棋子打入棋盘";
    no_castling() = "chess.refusal.no-castling",
        "this side never castles in this game", "按此规则，这一方不能易位";
    not_in_pocket(role) = "chess.refusal.not-in-pocket",
        "the mover has no {role} in the pocket", "行棋方手里没有{role}";
    drop_on_piece(to) = "chess.refusal.drop-on-piece",
        "a piece is dropped only on an empty square, and {to} is taken",
        "只能打入空格，而 {to} 上已有棋子";
    pawn_drop_on_back_rank(to) = "chess.refusal.pawn-drop-on-back-rank",
        "a pawn cannot be dropped on {to}, on the first or the last rank",
        "兵不能打入底线上的 {to}";
    capture_required(from, to) = "chess.refusal.capture-required",
        "capturing is compulsory, and the piece on {from} can capture on {to}",
        "有子必吃：{from} 上的棋子可以在 {to} 吃子";
    king_cannot_capture() = "chess.refusal.king-cannot-capture",
        "a king cannot capture, since it would be blown up", "王不能吃子，否则自己会被炸毁";
    blows_up_own_king(king) = "chess.refusal.blows-up-own-king",
        "the capture would blow up the mover's own king on {king}",
        "这步吃子会炸毁 {king} 上己方的王";
    exposes_king(attacker) = "chess.refusal.exposes-king",
        "the explosion would leave the king in check from the piece on {attacker}",
        "爆炸之后，己方的王会被 {attacker} 上的棋子将军";
    gives_check(checker) = "chess.refusal.gives-check",
        "no move may give check, and the piece on {checker} would",
        "任何一步棋都不能将军，而 {checker} 上的棋子会将军";
    goal_reached() = "chess.refusal.goal-reached",
        "the game's goal is reached, so there are no more moves", "棋局的目标已经达成，不能再走棋";

    missing_king(color) = "chess.fault.missing-king", "{color} has no king", "{color}没有王";
    too_many_kings(color) = "chess.fault.too-many-kings",
        "{color} has more than one king", "{color}的王不止一个";
    opposite_check(color) = "chess.fault.opposite-check",
        "{color} is in check, but it is the other side's turn", "{color}正被将军，却轮到对方走棋";
    too_many_pawns(color, count) = "chess.fault.too-many-pawns",
        "{color} has {count} pawns", "{color}有 {count} 个兵";
    too_many_pieces(color, count) = "chess.fault.too-many-pieces",
        "{color} has {count} pieces", "{color}有 {count} 枚棋子";
    pawn_on_back_rank(square) = "chess.fault.pawn-on-back-rank",
        "the pawn on {square} stands on a back rank", "{square} 上的兵在底线上";
    bad_castling_right(rook) = "chess.fault.bad-castling-right",
        "castling with {rook} needs a rook there and the king at home, by these rules",
        "按此规则，与 {rook} 易位要求那里有车，且王在原位";
    bad_en_passant(square) = "chess.fault.bad-en-passant",
        "no pawn has just passed the en passant square {square}",
        "没有兵刚刚越过吃过路兵的格子 {square}";
    impossible_check() = "chess.fault.impossible-check",
        "no move can have given this check", "没有哪一步棋能造成这样的将军";
    foreign_piece(role, square) = "chess.fault.foreign-piece",
        "the {role} on {square} is a piece that its side never has in this game",
        "按此规则，这一方不会有 {square} 上的{role}";
    too_many_in_pockets(count) = "chess.fault.too-many-in-pockets",
        "the pockets hold {count} pieces, past the limit of 128", "双方手里共有 {count} 枚棋子，超过了 128 枚的上限";

    cut_book(offset) = "chess.book.cut-book",
        "the entry at byte {offset} is short of 16 bytes: the file is cut, or is no Polyglot book",
        "字节 {offset} 处的条目不足 16 字节：文件不完整，或者不是 Polyglot 开局库";
    unsorted_book(offset) = "chess.book.unsorted-book",
        "the key at byte {offset} is out of order: the file is damaged, or is no Polyglot book",
        "字节 {offset} 处的键值顺序不对：文件已损坏，或者不是 Polyglot 开局库";

    castling(san, side, wing) = "chess.remark.castling",
        "{san}: {side} castles {wing}", "{san}：{side}向{wing}易位";
    moves(san, side, role, from, to) = "chess.remark.move",
        "{san}: the {side} {role} goes from {from} to {to}",
        "{san}：{side}的{role}从 {from} 走到 {to}";
    drop(san, side, role, to) = "chess.remark.drop",
        "{san}: {side} drops a {role} on {to}", "{san}：{side}把{role}打入 {to}";
    capture(role, square) = "chess.remark.capture",
        "it captures the {role} on {square}", "吃掉 {square} 上的{role}";
    en_passant(square) = "chess.remark.en-passant",
        "it captures the pawn on {square} en passant", "吃掉 {square} 上的过路兵";
    promotion(role) = "chess.remark.promotion",
        "the pawn is promoted to a {role}", "兵升变为{role}";
    check(role, square) = "chess.remark.check",
        "the {role} on {square} gives check", "{square} 上的{role}将军";
    castling_right(rook) = "chess.remark.castling-right",
        "the right to castle with {rook} ends", "从此不能再与 {rook} 易位";
    allows_en_passant(square) = "chess.remark.allows-en-passant",
        "it can be taken en passant on {square}", "对方可以在 {square} 吃过路兵";

    castling_field() = "chess.field.castling", "castling", "易位权";
    en_passant_field() = "chess.field.en-passant", "en passant", "吃过路兵的格子";
    halfmove_clock() = "chess.field.halfmove-clock", "halfmove clock", "半回合计数";
    move_number() = "chess.field.move-number", "move number", "回合数";
    opcode() = "chess.field.opcode", "EPD opcode", "EPD 操作码";
    operand() = "chess.field.operand", "EPD operand", "EPD 操作数";
    stored_piece() = "chess.field.stored-piece", "stored piece", "存储的棋子";

    a_square() = "chess.expected.square", "a1 to h8", "从 a1 到 h8 的格子";
    uci() = "chess.expected.uci", "UCI such as e2e4 or e7e8q", "形如 e2e4 或 e7e8q 的 UCI 着法";
    a_move() = "chess.expected.move",
        "a move such as e4, Nf3, O-O or e2e4", "形如 e4、Nf3、O-O 或 e2e4 的着法";
    pawn_files() = "chess.expected.pawn-files",
        "the files of a pawn's legal capture", "兵能合法吃子的两条直线";
    a_side() = "chess.expected.side", "`w` or `b`", "字母 `w` 或 `b`";
    square_or_dash() = "chess.expected.square-or-dash", "a square or `-`", "一个格子或 `-`";
    six_fields() = "chess.expected.six-fields", "the end after six fields", "六个字段之后的结尾";
    eight_ranks(count) = "chess.expected.eight-ranks",
        "8 ranks, not {count}", "八行（现有 {count} 行）";
    eight_squares(rank) = "chess.expected.eight-squares",
        "8 squares in rank {rank}", "第 {rank} 行的 8 个格子";
    piece_letters(rank) = "chess.expected.piece-letters",
        "piece letters and 1 to 8 in rank {rank}", "第 {rank} 行的棋子字母和数字 1 至 8";
    castling_letters() = "chess.expected.castling-letters",
        "`-`, or `KQkq` or files, each once", "符号 `-`，或不重复的 `KQkq` 或直线字母";
    counter() = "chess.expected.counter", "a number up to the limit of 65535", "不超过 65535 的数";
    opcode_letters() = "chess.expected.opcode-letters",
        "a letter, then letters or digits", "以字母开头的字母和数字";
    closing_quote() = "chess.expected.closing-quote", "a closing quote", "后引号";
    piece_code() = "chess.expected.piece-code", "0 to 5, or 8 to 13", "从 0 到 5 或从 8 到 13 的数";
    square_code() = "chess.expected.square-code", "a square's index", "格子的序号";

    unknown_variant(name) = "chess.record.unknown-variant",
        "the variant `{name}` is not supported", "不支持棋种 `{name}`";

    chess960_inferred() = "chess.chess960-inferred",
        "the castling rights fit only Chess960, so the game is read as that",
        "易位权只符合菲舍尔任意制象棋（Chess960），故按它来读";
    letters_inferred(language) = "chess.letters-inferred",
        "the pieces' letters are read as those of `{language}`", "棋子字母按语言 `{language}` 来读";
    which_letters(languages) = "chess.which-letters",
        "the pieces' letters give different moves in {languages}: name their language",
        "棋子字母在 {languages} 中表示不同的着法：请指明语言";
    other_letters(languages) = "chess.other-letters",
        "it is legal with the pieces' letters of {languages}: name their language",
        "按 {languages} 的棋子字母，这步棋合法：请指明语言";
    no_letters(name, languages) = "chess.no-letters",
        "no letters are known for `{name}`, only for {languages}",
        "没有 `{name}` 的棋子字母，只有 {languages} 的";
    no_check() = "chess.no-check",
        "the move is marked as check, but gives none", "这步棋标了将军，其实没有将军";
    no_mate() = "chess.no-mate",
        "the move is marked as mate, but is not", "这步棋标了将死，其实没有将死";
    no_capture_made() = "chess.no-capture-made",
        "the move is marked as a capture, but takes nothing", "这步棋标了吃子，其实没有吃子";
    skipped_line(text) = "chess.skipped-line",
        "`{text}` is no position, and is skipped", "`{text}` 不是局面，已跳过";

    capital_pawn() = "chess.capital-pawn",
        "the capital is read as a pawn's file, since no piece of that letter has the move",
        "没有哪个用这个字母表示的棋子能这样走，故把它当作兵所在的直线";
    no_semicolon() = "chess.no-semicolon",
        "an operation lacks its `;`, so that the next one is part of it",
        "有一项操作漏了 `;`，下一项成了它的一部分";
}
