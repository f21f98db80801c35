//! What the command says, in English and in Chinese.

use qilu::game_core::message;

message::phrases! {
    cannot_write(cause) = "command.cannot-write",
        "the output cannot be written: {cause}", "无法输出：{cause}";
    cannot_save(path, cause) = "command.cannot-save",
        "{path} cannot be written: {cause}", "无法写入 {path}：{cause}";
    read_only() = "command.read-only", "it is read-only", "该文件是只读的";
    input_is_output() = "command.input-is-output",
        "the output goes to this same file", "输出也写到了这个文件";
    not_replaced(path, cause) = "command.not-replaced",
        "{path} is left as it is: {cause}; name another file, or give --force",
        "没有改动 {path}：{cause}；请换一个文件名，或加上 --force";
    is_input() = "command.not-replaced.input",
        "it is an input, and would not be written back whole", "它是输入文件，写回去会丢失内容";
    is_other_output() = "command.not-replaced.other-output",
        "another output goes to this same file", "另一项输出也写到这个文件";
    is_other_kind() = "command.not-replaced.other-kind",
        "it holds something of another kind", "它里面是另一类内容";
    has_more_games() = "command.not-replaced.more-games",
        "it holds more games than would take their place", "它里面的对局比要写入的多";
    has_other_games() = "command.not-replaced.other-games",
        "it holds other games than those that are joined", "它里面的对局不在要合并的对局之中";
    is_there_already() = "command.not-replaced.there-already", "it is there already", "该文件已经存在";
    mixed_formats(format, first) = "command.convert.mixed-formats",
        "its format is {format}, and one output cannot hold that after {first}: convert them apart",
        "它的格式是 {format}，不能接在 {first} 后面写入同一份输出：请分开转换";
    listed_move(number, text) = "command.listed-move",
        "move {number} (`{text}`)", "第 {number} 步（`{text}`）";
    waived(cause) = "command.waived", "{cause}; it is read all the same", "{cause}；仍按此局面来读";
    other_rules(game) = "command.other-rules", "it fits only {game}, and is read as that", "它只符合{game}，故按它来读";
    name_the_game(cause) = "command.name-the-game",
        "{cause}; name the game with --game", "{cause}；请用 --game 指明棋种";
    no_game() = "command.no-game", "no game was found in it", "其中没有找到棋谱";
    no_such_index(index) = "command.no-such-index",
        "it has no game with the index {index}, counted from 0",
        "其中没有序号为 {index} 的对局（从 0 数起）";
    no_such_ply(plies, ply) = "command.no-such-ply",
        "its main line has {plies} {plies?1:ply:plies}, not {ply}",
        "其主线只有 {plies} 步，没有第 {ply} 步";
    seconds() = "command.seconds", "expected a number of seconds, such as 0.5", "应为秒数，如 0.5";
    number_between(least, most) = "command.number-between",
        "expected a whole number from {least} to {most}", "应为从 {least} 到 {most} 的整数";
    language() = "command.language", "expected en or zh", "应为 en 或 zh";
    game_over(outcome) = "command.game-over",
        "the game is over: {outcome}", "对局已经结束：{outcome}";

    is_over(outcome) = "command.state.over",
        "The game is over: {outcome}.", "对局结束：{outcome}。";
    to_move(side) = "command.state.to-move", "To move: {side}.", "轮到{side}。";
    may_claim(side, claims) = "command.state.may-claim",
        "To move: {side}, who may claim a draw ({claims|, }).",
        "轮到{side}，可以要求判和（{claims|、}）。";
    scores(first, one, second, other) = "command.state.scores",
        "{first} {one}, {second} {other}", "{first} {one} 分，{second} {other} 分";
    score_of(score, best) = "command.state.score-of", "{score} of {best}", "{score} 分（满分 {best}）";
    score_line(scores) = "command.state.score-line", "Score: {scores}.", "得分：{scores}。";
    remaining_checks(first, one, second, other) = "command.state.remaining-checks",
        "Checks still to give: {first} {one}, {second} {other}.",
        "还需将军：{first} {one} 次，{second} {other} 次。";
    solitaire_over(score) = "command.state.solitaire-over",
        "The solitaire is over, with a score of {score}.", "单人归位结束，得 {score}。";
    claim(reason) = "command.state.claim", "{reason:code}", "{reason}";
    an_arrow() = "command.state.arrow", "FROM-TO", "起点-终点";

    legal(mv) = "command.why.legal", "{mv} is legal.", "{mv} 是合法着法。";
    illegal(code, cause) = "command.why.illegal",
        "Illegal ({code}): {cause}", "不合法（{code}）：{cause}";
    no_move() = "command.why.no-move",
        "no move of the record leads here: name one", "棋谱里没有走到这里的着法：请写出一步棋";

    analysis(depth, nodes, side, score) = "command.best.analysis",
        "depth {depth}, {nodes} positions, for {side}: {score}",
        "深度 {depth}，共 {nodes} 个局面，{side}的形势：{score}";

    summary(games, plies, faulty) = "command.check.summary",
        "{games} {games?1:game:games}, {plies} legal {plies?1:ply:plies}, {faulty} with faults",
        "共 {games} 局，合法着法 {plies} 步，{faulty} 局有错";
    fault(cause, kind) = "command.check.fault", "fault: {cause} [{kind}]", "错误：{cause} [{kind}]";
    notice(cause, kind) = "command.check.notice",
        "notice: {cause} [{kind}]", "注意：{cause} [{kind}]";
    game_result(number, parts) = "command.check.result",
        "game {number}: score: {parts|; }", "第 {number} 局得分：{parts|；}";
    penalty_points(side, points) = "command.check.penalty-points",
        "penalty for {side} {points}", "{side}扣 {points} 分";
    repaired(cause) = "command.check.repaired", "repaired: {cause}", "已修正：{cause}";
    not_written(path) = "command.check.not-written", "{path} was not written", "没有写入 {path}";

    uci_is_for_chess() = "command.diff.uci-is-for-chess",
        "--uci is for chess and its variants", "--uci 只用于国际象棋及其变体";
    from_position(position) = "command.diff.from", "from {position}", "从局面 {position} 起";
    agree(depth, rule) = "command.diff.agree",
        "The generators agree to depth {depth}{rule?:: (#)}.",
        "两个着法生成器到深度 {depth} 都一致{rule?::（#）}。";
    differ(rule) = "command.diff.differ",
        "The generators differ{rule?:: (#)}.", "两个着法生成器不一致{rule?::（#）}。";

    no_solution(target, level) = "command.solve.no-solution",
        "no solution makes {target} at the level {level}", "在级别 {level} 下算不出 {target}";
    no_common_value(level) = "command.solve.no-common-value",
        "the groups share no value at the level {level}", "在级别 {level} 下，这几组数算不出同一个得数";
    needs_level(cause, levels) = "command.solve.needs-level",
        "{cause}; it needs a higher level: --level {levels|, | or }",
        "{cause}；需要更高的级别：--level {levels|、| 或 }";
    as_groups(cause) = "command.solve.as-groups",
        "{cause}; if these are groups of digits, add --groups", "{cause}；如果这是两组数字，请加上 --groups";
    ask_something() = "command.solve.ask-something",
        "give --target N, --values or --groups", "请给出 --target N、--values 或 --groups";
    whole_number(most) = "command.solve.whole-number",
        "expected a whole number from 0 to {most}", "应为从 0 到 {most} 的整数";
    raise_budget(cause) = "command.solve.raise-budget",
        "{cause}; --budget raises it", "{cause}；可用 --budget 加大";
    solitaire(moves, level) = "command.solve.solitaire",
        "{moves} moves at the level {level}", "级别 {level}，共 {moves} 步";
    shuqi_levels() = "command.solve.shuqi-levels",
        "the levels are grade1, standard, grade3 and grade4",
        "级别有 grade1、standard、grade3 和 grade4";

    searching() = "command.progress.searching", "searching", "正在搜索";
    solving() = "command.progress.solving", "solving", "正在求解";

    table_headings() = "command.table.headings",
        "file|to move|wins|draws|losses|longest win", "文件|轮到|胜|和|负|最长胜局";
    size_option(option) = "command.table.size-option",
        "give the size of this game's tables with {option} N", "请用 {option} N 指定这种棋的残局库大小";
    table_probe(side, result, best, doubt) = "command.table.probe",
        "To move: {side}. {result} A best move is {best}.{doubt}",
        "轮到{side}走。{result}最佳着法之一是 {best}。{doubt}";
    table_draw() = "command.table.draw", "With best play it is a draw.", "双方都不走错时是和棋。";
    table_win(winner, plies) = "command.table.win",
        "With best play it is a win for {winner} in {plies} {plies?1:ply:plies}.",
        "双方都不走错时，{winner}在 {plies} 步后获胜。";
    table_progress(winner, plies) = "command.table.progress",
        "With best play it is a win for {winner}, with {plies} {plies?1:ply:plies} to the next irreversible move or the end.",
        "双方都不走错时，{winner}获胜；距下一步不可逆的着法或终局还有 {plies} 步。";
    table_doubt() = "command.table.doubt",
        " The rules on earlier moves may still change that.", "与此前着法有关的规则仍可能改变这一结果。";

    lessons(names) = "command.lessons.names", "the lessons are {names|, }", "课例有 {names|、}";
    lesson(name, chinese, phase, moves) = "command.lessons.lesson",
        "{name} ({chinese}): {phase}, {moves} moves", "{name}（{chinese}）：{phase}，{moves} 步";
    line(number) = "command.line", "line {number}", "第 {number} 行";
    can_mate(side, moves) = "command.winnable.yes", "  {side} can mate: {moves}", "  {side}还能将死对方：{moves}";
    has_mated(side) = "command.winnable.mated", "  {side} has mated", "  {side}已将死对方";
    cannot_mate(side) = "command.winnable.no", "  {side} cannot mate", "  {side}不可能将死对方";
    mate_unknown(side) = "command.winnable.unknown",
        "  it is unknown whether {side} can mate", "  未能判定{side}是否还能将死对方";

    ballots_are_for_draughts() = "command.ballots.draughts",
        "ballots are for draughts",
        "指定开局只用于跳棋";
    name_a_page() = "command.worksheet.name-a-page",
        "name a file with --output, such as sheet.html, and print that from a browser",
        "请用 --output 写出文件名（如 练习.html），再用浏览器打开它来打印";
    review_of(number, players) = "command.review.game",
        "Game {number}{players?::: #}", "第 {number} 局{players?::：#}";
    judged_by(engine) = "command.review.judged-by", "The judge is {engine}.", "评判的引擎是 {engine}。";
    no_scores() = "command.review.no-scores",
        "the engine gave no score, and so cannot judge a game", "引擎没有给出评分，无法评判对局";
    one_graph() = "command.review.one-graph",
        "the file has several games: choose the one for --graph with --index",
        "文件里有多局棋：请用 --index 选定 --graph 要画的一局";
    sheet_formats() = "command.sheet.formats",
        "a table is saved as .xlsx or .csv", "表格只能存为 .xlsx 或 .csv 文件";
    tournament(title, system, players) = "command.tournament.heading",
        "{title?::#: }{system}, {players} players", "{title?::#：}{system}，{players} 人";

    welcome() = "command.play.welcome", "Type a move, or `help`.", "请输入着法，或输入“帮助”。";
    hint(mv) = "command.play.hint", "Try {mv}.", "可以试试 {mv}。";
    name_a_file(word) = "command.play.name-a-file",
        "Name a file: {word} FILE", "请写出文件名：{word} 文件名";
    saved(path) = "command.play.saved", "Saved {path}.", "已保存 {path}。";
    left_out() = "command.play.left-out",
        "The record's moves are left out: with no move played, they cannot be a variation.",
        "原棋谱的着法没有写入：一步未走时，它们无法作为变着保留。";
    no_undo() = "command.play.no-undo", "You have no move to take back.", "你没有可悔的棋。";
    offered(side) = "command.play.offered",
        "A draw is on offer. After your move, {side} may accept it with `draw`.",
        "已提和。你走完这一步，{side}可以输入“和棋”来接受。";
    plays_on() = "command.play.plays-on", "The computer plays on.", "电脑要继续下。";
    long_line(limit) = "command.play.long-line",
        "a line is over the limit of {limit} bytes", "有一行超过了上限 {limit} 字节";
    long_file(limit) = "command.play.long-file",
        "it is over the limit of {limit} bytes", "文件超过了上限 {limit} 字节";
    not_saved(cause) = "command.play.not-saved",
        "this is not a saved game: {cause}", "这不是保存的对局：{cause}";
    bad_json(line, column) = "command.play.bad-json",
        "its JSON is malformed at line {line}, column {column}",
        "第 {line} 行第 {column} 列不合 JSON 的格式";
    bad_game() = "command.play.bad-game",
        "a part is missing, or the game, its position or a move is wrong",
        "内容不全，或棋种、局面、着法有误";
    other_record() = "command.play.other-record",
        "its record does not match its moves", "其中的棋谱与着法不符";
    other_game(game) = "command.play.other-game", "this is a game of {game:code}", "这是一局{game}";
    after_help() = "command.after-help", "\
Examples:
  qilu moves shuqi --notation spoken
  qilu perft chess 5 --divide --moves \"e4 e5\"
  qilu why international 31-27 --moves \"32-28 19-23\"
  qilu solve 3 3 8 8 --target 24 --level rational

Exit status:
  0  fine
  1  the input breaks a rule, or there is no solution
  2  the input or the call could not be read", "\
示例：
  qilu moves shuqi --notation spoken
  qilu perft chess 5 --divide --moves \"e4 e5\"
  qilu why international 31-27 --moves \"32-28 19-23\"
  qilu solve 3 3 8 8 --target 24 --level rational

退出状态：
  0  正常
  1  输入违反了规则，或者无解
  2  读不懂输入或命令";
    play_help() = "command.play.help", "\
Type a move, or:
  moves        list the legal moves
  hint         suggest one
  why MOVE     explain one without playing it
  undo         take back your last move
  draw         claim a draw, or offer or accept one
  resign       give up
  time         call time in Shuqi, so that the scores decide
  save FILE    save the game, for --resume
  export FILE  write its record, which --resume opens too
  quit", "\
请输入着法，或：
  着法         列出合法着法
  提示         建议一步棋
  为什么 着法  讲解一步棋，但不走
  悔棋         收回你的上一步
  和棋         要求判和、提和或同意和棋
  认输
  时间到       数棋到时终局，按得分定胜负
  保存 文件名  保存对局，以后用 --resume 继续
  导出 文件名  写出棋谱，--resume 也能打开
  退出";

    beyond_table() = "command.beyond-table",
        "the table does not hold this position; until it does, moves are searched",
        "残局库里还没有这个局面；在此之前靠搜索走棋";
    listening(address) = "command.engine.listening",
        "listening for DXP at {address}", "正在 {address} 等待 DXP 连接";
    listen_is_for_dxp() = "command.engine.listen-is-for-dxp",
        "--listen is for DXP, and DXP is for draughts", "--listen 只适用于 DXP，DXP 只适用于跳棋";
    name_and_value() = "command.match.name-and-value", "expected NAME=VALUE", "应为 名称=值";
    with_before_engine() = "command.match.with-before-engine",
        "--with belongs after the --engine that it is for", "--with 应写在它所属的 --engine 之后";
    positive_number() = "command.match.positive-number",
        "expected a whole number above 0", "应为正整数";
    numbers_like(example) = "command.match.numbers-like",
        "expected numbers as in {example}", "应为形如 {example} 的数字";
    match_game(number, white, black, outcome, cause) = "command.match.game",
        "game {number}: {white} - {black}: {outcome}{cause?::; #}",
        "第 {number} 局：{white} - {black}：{outcome}{cause?::；#}";
    match_score(wins, draws, losses, points, games) = "command.match.score",
        "+{wins} ={draws} -{losses}, {points} of {games}",
        "{wins} 胜 {draws} 和 {losses} 负，{games} 局得 {points} 分";
    match_elo(value, low, high) = "command.match.elo",
        "Elo {value} ({low} to {high})", "Elo {value}（{low} 至 {high}）";
    match_nelo(value, low, high) = "command.match.nelo",
        "nElo {value} ({low} to {high})", "归一化 Elo {value}（{low} 至 {high}）";
    match_llr(llr, lower, upper) = "command.match.llr",
        "LLR {llr} ({lower}, {upper})", "LLR {llr}（{lower}，{upper}）";
    match_parts(parts) = "command.match.parts", "{parts|; }", "{parts|；}";
    match_pairs(counts) = "command.match.pairs",
        "pairs with 0, ½, 1, 1½ and 2 points: {counts|, }", "得 0、½、1、1½、2 分的对局对数：{counts|，}";
    match_accepted_normalised(name, accepted, rejected) = "command.match.accepted-normalised",
        "SPRT: {name} accepted: a lead of {accepted} nElo fits, and {rejected} does not",
        "SPRT：接受 {name}：结果符合领先 {accepted} 归一化 Elo，不符合 {rejected}";
    match_accepted(name, accepted, rejected) = "command.match.accepted",
        "SPRT: {name} accepted: a lead of {accepted} Elo fits, and {rejected} does not",
        "SPRT：接受 {name}：结果符合领先 {accepted} Elo，不符合 {rejected}";
    match_forfeits(games) = "command.match.forfeits",
        "{games} lost by forfeit or on time", "{games} 局因犯规或超时判负";
    match_undecided() = "command.match.undecided", "SPRT: undecided", "SPRT：尚无结论";
    match_interrupted() = "command.match.interrupted",
        "interrupted; with --output, the same command goes on from here",
        "已中断；如果指定了 --output，再运行同一条命令即可继续";
}
