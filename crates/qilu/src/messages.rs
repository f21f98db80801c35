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
        crate::games::game_phrases(),
        #[cfg(feature = "table")]
        chaigou_table::phrases(),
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
    start_assumed() = "record.paste.start-assumed",
        "the record states no start, and is read from the lesson's position that fits it",
        "棋谱没有写起始局面，现按与它相符的课程局面打开";
    no_such_start(last) = "start.number", "a number from 0 to {last}", "从 0 到 {last} 的编号";

    start(position) = "diff.start", "start:    {position}", "起始局面：{position}";
    moves(moves) = "diff.moves", "moves:    {moves?:(none):#}", "着法：{moves?:（无）:#}";
    position(position) = "diff.position", "position: {position}", "局面：{position}";
    missing(mv, rule) = "diff.missing", "missing:  {mv}  ({rule})", "缺少：{mv}（{rule}）";
    extra(mv, rule) = "diff.extra", "extra:    {mv}  ({rule})", "多出：{mv}（{rule}）";
    miscount(mv, ours, depth, theirs) = "diff.miscount",
        "count:    {mv} has {ours} leaves at depth {depth}, not {theirs}",
        "计数：{mv} 在深度 {depth} 有 {ours} 个叶节点，而不是 {theirs}";
    look_elsewhere() = "diff.look-elsewhere",
        "Its move lists are right here: look at its undo, hash table or counting.",
        "它在这里列出的着法是对的：请检查它的撤销着法、置换表或计数。";
    duplicate(mv) = "diff.duplicate",
        "it is {mv} again: a move counts once, whatever its route",
        "这与 {mv} 重复：不论路线如何，一步棋只算一次";
    remarks(remarks) = "diff.remarks", "{remarks|; }", "{remarks|；}";

    not_started(command, cause) = "engine.not-started",
        "the engine `{command}` could not be started: {cause}", "无法启动引擎 `{command}`：{cause}";
    bad_command() = "engine.bad-command",
        "it is empty, or has an unclosed quote", "命令是空的，或引号不成对";
    timeout(seconds) = "engine.timeout",
        "the engine hangs: it timed out after {seconds} s, and was killed",
        "引擎没有响应：{seconds} 秒后超时，已被终止";
    crashed(status, stderr) = "engine.crashed",
        "the engine crashed or quit ({status}){stderr?::: #}",
        "引擎崩溃或退出了（{status}）{stderr?::：#}";
    forked() = "engine.forked",
        "the engine belongs to the process that started it; start another after the fork",
        "引擎属于启动它的进程；请在 fork 之后另行启动一个";
    output(expected, found) = "engine.output",
        "the engine's output cannot be read: expected {expected}, found {found}",
        "读不懂引擎的输出：应为{expected}，却是 {found}";

    an_end() = "engine.expected.end",
        "an end to the answer within 100,000 lines", "十万行之内结束的回答";
    a_shorter_answer() = "engine.expected.shorter",
        "an end to the answer within 16 MB", "16 MB 之内结束的回答";
    moves_and_total() = "engine.expected.moves-and-total", "moves and a total", "各步着法和总数";
    move_and_count() = "engine.expected.move-and-count", "a move and its count", "一步着法及其计数";
    lone_total() = "engine.expected.lone-total",
        "the total alone on the last line", "单独写在最后一行的总数";
    right_total() = "engine.expected.right-total",
        "a total that is the sum of the counts", "等于各计数之和的总数";
    perft_answer() = "engine.expected.perft-answer",
        "an answer to `go perft`", "对 `go perft` 的回答";
    a_move() = "engine.expected.move", "a move of this game", "这种棋的着法";
    nothing() = "engine.expected.nothing", "nothing", "空的";

    not_observable(game) = "learning.not-observable",
        "{game} has no planes or actions by name: use its typed game",
        "{game}不能按名称取得观测和动作：请使用它的具体类型";
    batch_size(size, most) = "learning.batch-size",
        "a batch holds 1 to {most} games, not {size}", "一批对局应有 1 到 {most} 局，而不是 {size} 局";
    no_start() = "learning.no-start", "a batch needs a start", "一批对局至少要有一个起始局面";
    unlike_start(index) = "learning.unlike-start",
        "the start at index {index} is of another game or board than the first",
        "序号为 {index} 的起始局面与第一个的棋种或棋盘不同";
    in_batch(index, cause) = "learning.in-batch", "game {index} of the batch: {cause}", "这一批的第 {index} 局：{cause}";
    no_action(mv) = "learning.no-action",
        "{mv} has no action: there are more moves than actions", "{mv} 没有对应的动作：着法比动作还多";

    no_such_way(way) = "request.no-such-way",
        "the move has no way with the index {way}", "这步棋没有序号为 {way} 的走法";
}
