//! What the referee says, in English and in Chinese.

use qilu::game_core::{Phrase, message};

/// Every phrase of this crate.
pub fn phrases() -> Vec<&'static Phrase> {
    PHRASES.into()
}

message::phrases! {
    line(line) = "arbiter.line", "line {line}", "第 {line} 行";
    record(number) = "arbiter.record", "record {number}", "第 {number} 局棋谱";

    other_game(protocol, game) = "arbiter.setup.protocol",
        "the protocol {protocol} is not for {game}", "{protocol} 协议不适用于{game}";
    started_for(game) = "arbiter.setup.started-for",
        "the engine was started for {game}", "这个引擎是为{game}启动的";
    no_limit() = "arbiter.setup.no-limit",
        "a move needs a limit: a clock, a time, a depth or nodes",
        "每步棋都要有限制：棋钟、时间、深度或节点数";
    zero_limit() = "arbiter.setup.zero-limit",
        "a limit on the depth or the nodes must be at least 1", "深度或节点数的限制至少为 1";
    one_line() = "arbiter.setup.one-line",
        "the engine gives only one line: it has no option `MultiPV`", "引擎只能给出一条变化：它没有选项 `MultiPV`";
    no_search_moves() = "arbiter.setup.search-moves",
        "only UCI can tell an engine which moves to search", "只有 UCI 协议可以指定引擎搜索哪些着法";
    no_dxp_pondering() = "arbiter.setup.dxp-pondering",
        "DXP cannot ask an engine to ponder", "DXP 不能要求引擎后台思考";
    needs_clock() = "arbiter.setup.needs-clock",
        "DXP takes a time control, and no other limit", "DXP 只支持用时规则，不支持其他限制";
    too_fast(control) = "arbiter.setup.too-fast",
        "DXP tells time in whole minutes, so a shorter clock would promise time that is not there; the time control {control} works",
        "DXP 只能以整分钟告知用时，不足一分钟的棋钟会让引擎误以为有更多时间；可改用用时规则 {control}";
    untold_run(protocol, position) = "arbiter.setup.untold-run",
        "{protocol} cannot tell the engine of the king's run in {position}, on which a ban depends",
        "{protocol} 无法把 {position} 中王已连走的步数告诉引擎，而禁着取决于它";
    address_in_use(address) = "arbiter.setup.address-in-use",
        "another program already listens at {address}, or has only just left it",
        "已有别的程序在监听 {address}，或刚刚才释放它";
    no_folder(folder) = "arbiter.setup.no-folder", "{folder} is no folder", "{folder} 不是文件夹";
    never_ready(times, cause) = "arbiter.setup.never-ready",
        "an engine has failed to get ready {times} times in a row: {cause}",
        "有引擎连续 {times} 次未能就绪：{cause}";
    needs_socket() = "arbiter.setup.needs-socket", "DXP is spoken over TCP", "DXP 要通过 TCP 通信";
    no_dxp_options() = "arbiter.setup.dxp-options", "DXP has no options", "DXP 不能设置选项";
    no_address() = "arbiter.setup.address", "only DXP has an address", "只有 DXP 才有地址";
    address_and_port() = "arbiter.setup.address-and-port",
        "give it an address or a free port, not both", "地址和空闲端口只能指定一个";
    shared_address(address) = "arbiter.setup.shared-address",
        "only one engine can play at {address}, one game at a time",
        "{address} 上只能有一个引擎，同时只能下一局";
    odd_option(name) = "arbiter.setup.odd-option",
        "the option `{name}` holds a quotation mark or a control character",
        "选项 `{name}` 含有引号或控制字符";
    no_such_option(name, known) = "arbiter.setup.no-such-option",
        "there is no option `{name}`; the engine has {known}", "没有选项 `{name}`；引擎的选项有 {known}";
    bad_value(name, expected, value) = "arbiter.setup.option-value",
        "the option `{name}` is {expected}, not `{value}`",
        "选项 `{name}` 应为{expected}，而不是 `{value}`";
    a_switch() = "arbiter.expected.switch", "true or false", "布尔值 true 或 false";
    a_whole_number(min, max) = "arbiter.expected.whole-number",
        "a whole number from {min} to {max}", "从 {min} 到 {max} 的整数";
    a_number(min, max) = "arbiter.expected.number", "a number from {min} to {max}", "从 {min} 到 {max} 的数";
    one_of(choices) = "arbiter.expected.choice", "one of {choices}", "下列之一：{choices}";
    a_button() = "arbiter.expected.button", "a button, with an empty value", "按钮，值为空";
    no_such_variant(game, option, known) = "arbiter.setup.no-such-variant",
        "the engine does not offer {game}; set its option `{option}` to one of {known}",
        "引擎没有提供{game}；请把它的选项 `{option}` 设为 {known} 之一";
    no_variants(game) = "arbiter.setup.no-variants",
        "the engine does not offer {game}: it has no option `UCI_Variant`",
        "引擎没有提供{game}：它没有选项 `UCI_Variant`";
    game_refused(code) = "arbiter.setup.game-refused",
        "the engine refuses the game, with the code {code}", "引擎拒绝了这局棋，代码为 {code}";
    no_connection(address, cause) = "arbiter.setup.no-connection",
        "no engine answers at {address}: {cause}", "{address} 上没有引擎应答：{cause}";
    too_few() = "arbiter.setup.too-few", "a match needs two engines or more", "比赛至少需要两个引擎";
    sprt_of_two() = "arbiter.setup.sprt-of-two",
        "an SPRT compares two engines", "SPRT 只能比较两个引擎";
    bad_sprt() = "arbiter.setup.sprt",
        "an SPRT needs -1000 ≤ elo0 < elo1 ≤ 1000, and error rates between 0 and 0.5",
        "SPRT 要求 -1000 ≤ elo0 < elo1 ≤ 1000，且错误率在 0 到 0.5 之间";
    bad_normalised_sprt() = "arbiter.setup.normalised-sprt",
        "in normalised Elo, an SPRT's bounds lie between -50 and 50", "按归一化 Elo 计，SPRT 的界限须在 -50 到 50 之间";
    interrupted() = "arbiter.interrupted", "the match was stopped", "比赛已停止";

    complaint(words) = "arbiter.engine.complaint",
        "the engine reports an error: `{words}`", "引擎报告了错误：`{words}`";
    unexpected(text) = "arbiter.engine.unexpected",
        "the engine sent `{text}`, which DXP does not allow here", "引擎发来了 `{text}`，不符合 DXP";
    flood() = "arbiter.engine.flood",
        "the engine sent 100,000 messages and no answer", "引擎发来十万条消息，却没有回答";
    walked_out() = "arbiter.engine.walked-out",
        "the engine ends a game that the rules do not", "按规则对局尚未结束，引擎却不肯再下";
    lost_connection(cause) = "arbiter.engine.lost-connection",
        "the connection is lost: {cause}", "连接中断：{cause}";
    unreadable() = "arbiter.server.unreadable", "that is no message of DXP", "这不是 DXP 消息";
    long_line() = "arbiter.server.long-line", "a line is over 1 MB long", "有一行超过了 1 MB";

    illegal_move(text, code, rule) = "arbiter.ruling.illegal-move",
        "illegal move `{text}` ({code}): {rule}", "着法 `{text}` 不合规则（{code}）：{rule}";
    no_move() = "arbiter.ruling.no-move", "it gave no move, though it has one", "有棋可走，却没有给出着法";
    overstepped() = "arbiter.ruling.overstepped", "it overstepped its time", "超时";
    by_score() = "arbiter.ruling.by-score", "both engines' scores agree", "双方引擎的评分一致";
    by_table() = "arbiter.ruling.by-table", "the table holds the position", "残局库中有这个局面";
    by_length(plies) = "arbiter.ruling.by-length",
        "the game has reached {plies} {plies?1:ply:plies}", "对局已达 {plies} 步";

    no_openings() = "arbiter.openings.none",
        "it holds no opening that leaves the game open", "其中没有可以接着下的开局";
    long_file(megabytes) = "arbiter.openings.long",
        "it is over {megabytes} MB long", "文件超过了 {megabytes} MB";
    not_ballots() = "arbiter.openings.not-ballots",
        "expected JSON with a position or moves for each opening", "应为 JSON，每个开局是一个局面或一串着法";
    other_rules(found, wanted) = "arbiter.openings.other-rules",
        "it is {found}, and the match is {wanted}", "这是{found}，而比赛下的是{wanted}";
    book_for_chess() = "arbiter.openings.book-for-chess",
        "a Polyglot book is for standard chess", "Polyglot 开局库只适用于标准国际象棋";
    left_out(count) = "arbiter.openings.left-out",
        "{count} of the file's openings {count?1:is:are} left out, for repeating another or ending the game",
        "文件中有 {count} 个开局与其他开局重复或已结束对局，不予采用";
    too_random(plies) = "arbiter.openings.too-random",
        "no random game lasted {plies} plies", "没有一局随机对局能走满 {plies} 步";
    few_openings(count) = "arbiter.openings.few",
        "the openings repeat after {count}; a pair of games that repeats another does not count for Elo or the SPRT",
        "开局在 {count} 个之后开始重复；与先前完全相同的一对对局不计入 Elo 和 SPRT";
    stalled(count) = "arbiter.openings.stalled",
        "{count} pairs in a row repeat earlier games, so the test ends undecided; give it more openings",
        "连续 {count} 对对局与先前的完全相同，检验未得出结论就结束了；请提供更多开局";

    in_use() = "arbiter.file.in-use", "another match is writing to it", "另一场比赛正在写入这个文件";
    other_games() = "arbiter.file.other-games",
        "it holds something else than the games of this match; resume with the same settings, or name another file",
        "其中有不属于这场比赛的内容；请用原来的设置继续，或另选一个文件";
    engines_file() = "arbiter.file.engines-file",
        "it is one of an engine's own files; name another", "这是某个引擎自己的文件；请另选一个";
    other_program(file) = "arbiter.file.other-program",
        "{file} has changed since this match began, and two programs' games are not pooled; restore it, or name another file for the games",
        "{file} 在这场比赛开始之后变了，两个程序的对局不能合并计分；请恢复它，或另选一个文件保存对局";
    other_name(earlier, now) = "arbiter.file.other-name",
        "the engine's name has changed from `{earlier}` to `{now}`, and two engines' games are not pooled; restore it, or name another file for the games",
        "引擎的名称从 `{earlier}` 变成了 `{now}`，两个引擎的对局不能合并计分；请恢复它，或另选一个文件保存对局";
    unproven() = "arbiter.file.unproven",
        "some of those games do not record their programs, so only the engines' names can be compared",
        "其中有些对局没有记录所用的程序，只能核对引擎的名称";
    twice(round) = "arbiter.file.twice",
        "the game of round {round} stands twice, or is not in this match", "第 {round} 轮的对局重复出现，或不属于这场比赛";
    damaged(line, cause) = "arbiter.file.damaged",
        "the game at line {line} cannot be counted, so mend or remove it: {cause}",
        "第 {line} 行起的对局无法计分，请修正或删除：{cause}";
    no_result() = "arbiter.file.no-result", "it has no round or no result", "缺少轮次或结果";
    torn() = "arbiter.file.torn",
        "the file's last game was cut short, and is played again", "文件中的最后一局不完整，将重下";
    resumed(games) = "arbiter.file.resumed",
        "resuming: the file already holds {games} {games?1:game:games} of this match",
        "继续比赛：文件中已有这场比赛的 {games} 局";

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
    no_perft() = "diff.no-perft", "only UCI can ask for perft", "只有 UCI 协议可以请求 perft";
}
