//! What the facade says, in English and in Chinese.

use alloc::vec::Vec;

use game_core::{Phrase, message};

/// Every phrase in this build, sorted by key: what a translation into another language must cover.
///
/// ```
/// let phrases = qilu::phrases();
/// let blocked = phrases.iter().find(|phrase| phrase.key() == "chess.refusal.blocked").unwrap();
/// assert_eq!(blocked.arguments(), ["blocker"]);
/// ```
pub fn phrases() -> Vec<&'static Phrase> {
    let mut phrases = [
        PHRASES.into(),
        message::phrases(),
        game_core::phrases(),
        crate::kind::list::game_phrases(),
        #[cfg(feature = "table")]
        syzygy::phrases(),
        #[cfg(feature = "std")]
        tablebase::phrases(),
        #[cfg(feature = "diagram")]
        diagram::phrases(),
        #[cfg(feature = "solver")]
        expr_solver::phrases(),
        #[cfg(feature = "record")]
        record::phrases(),
        #[cfg(feature = "search")]
        search::phrases(),
    ]
    .concat();
    phrases.sort_by_key(|phrase| phrase.key());
    phrases
}

message::phrases! {
    no_tables(game) = "table.error.no-tables", "{game} has no endgame tables", "{game}没有残局库";
    syzygy_is_not_built() = "table.error.not-built",
        "Qilu reads Syzygy's tables for chess, but does not build them",
        "国际象棋用 Syzygy 残局库，棋路只读取，不生成";
    other_games_table(game) = "table.error.other-game", "this table is for {game}", "这是{game}的残局库";

    unrecognised() = "record.open.unrecognised",
        "no moves of any game were found at its start", "在文件开头没有找到任何棋种的着法";
    nothing_pasted() = "record.paste.unknown",
        "this is neither a position nor a record", "这既不是局面，也不是棋谱";
    too_much_pasted(limit) = "record.paste.too-long",
        "the text is over the limit of {limit} MiB", "文字超过了 {limit} MiB 的上限";
    too_many_pasted(limit) = "record.paste.too-many",
        "the text holds more than {limit} games", "文字里的棋谱超过了 {limit} 局";
    rules_assumed(game) = "record.paste.rules-assumed",
        "a position names no rules, so this one is read as {game}", "局面本身不写规则，现按{game}打开";
    teaching_board() = "record.paste.teaching-board",
        "a king is missing, so the position is read as a board for teaching",
        "局面缺少王，现作为教学棋盘打开";
    start_assumed() = "record.paste.start-assumed",
        "the record states no start, and is read from the lesson's position that fits it",
        "棋谱没有写起始局面，现按与它相符的课程局面打开";
    no_such_start(last) = "start.number", "a number from 0 to {last}", "从 0 到 {last} 的编号";

    not_observable(game) = "learning.not-observable",
        "{game} has no planes or actions by name: use its typed game",
        "{game}不能按名称取得观测和动作：请使用它的具体类型";
    batch_size(size, most) = "learning.batch-size",
        "a batch holds 1 to {most} games, not {size}", "一批对局应有 1 到 {most} 局，而不是 {size} 局";
    no_start() = "learning.no-start", "a batch needs a start", "一批对局至少要有一个起始局面";
    unlike_start(index) = "learning.unlike-start",
        "the start at index {index} is of another game or board than the first",
        "序号为 {index} 的起始局面与第一个的棋种或棋盘不同";
    unlike_game() = "learning.unlike-game",
        "the game has other rules or another board than the batch", "这局棋的规则或棋盘与这一批不同";
    no_such_game(index, size) = "learning.no-such-game",
        "a batch of {size} games has none at index {index}", "这一批共 {size} 局，没有序号为 {index} 的对局";
    in_batch(index, cause) = "learning.in-batch", "game {index} of the batch: {cause}", "这一批的第 {index} 局：{cause}";
    no_action(mv) = "learning.no-action",
        "{mv} has no action: there are more moves than actions", "{mv} 没有对应的动作：着法比动作还多";

    not_editable(game) = "setup.not-editable",
        "{game} cannot be set up or turned by name: use its typed game",
        "{game}不能按名称摆棋或变换：请使用它的具体类型";
    no_such_field(game, field) = "setup.no-such-field",
        "a position of {game} has no {field}", "{game}的局面没有 {field}";
    a_piece_square() = "setup.expected.piece-square", "a square with a piece on it", "有棋子的格子";
    on_the_board() = "setup.expected.point", "a point of this board", "这个棋盘上的棋位";
    at_most(most) = "setup.expected.at-most", "at most {most}", "不超过 {most} 的数";
    not_chess(game) = "chess-only.other-game",
        "this is only for chess, and not for {game}", "这只适用于国际象棋，不适用于{game}";
    a_variant_name() = "variant.expected.name",
        "up to 40 small letters, digits and hyphens", "最多 40 个小写字母、数字或连字符";
    name_in_use(name) = "variant.name-taken",
        "{name} is already the name of other rules", "{name} 已经是另一种规则的名称";
    no_such_board(width, height) = "variant.no-such-board",
        "there is no such board of {width} × {height}: a dark one has even sides from 4 to 12, and a full one sides from 4 to 8",
        "没有这种 {width} × {height} 的棋盘：只用深色格时边长为 4 到 12 的偶数，用全部格子时边长为 4 到 8";

    no_such_way(way) = "request.no-such-way",
        "the move has no way with the index {way}", "这步棋没有序号为 {way} 的走法";
    chess_only() = "request.chess-only",
        "only chess can tell whether a side can still mate", "只有国际象棋能判断一方是否还能将死对方";
}
