//! Marks and reviews follow the replay's one reading of a record.

use club::{Marker, Marking, Review};
use qilu::{AnyTree, Computer, Language, records, search::Limits};

use crate::{data, record};

const MOVES: &str = "1、①右斜进移\n2、④左斜进移\n3、④左斜进移";

fn text(name: &str) -> String {
    String::from_utf8(data(name)).unwrap()
}

/// Each row's pupil, moves, penalty points and result.
fn rows(text: &str, marker: Marker, repair: bool) -> Vec<String> {
    let mut settings = records::Settings::default();
    settings.repair = repair;
    let games = records::read(text.as_bytes(), &settings).unwrap();
    let markings = games.map(|game| marker.mark(&game.unwrap()).1).collect();
    let cells = Marking::sheet(&[("file".into(), markings)]).cells(Language::English);
    cells[1..].iter().map(|row| [0, 3, 9, 11].map(|at| row[at].as_str()).join("|")).collect()
}

fn plain(text: &str) -> Vec<String> {
    rows(text, Marker::default(), false)
}

fn timed(text: &str) -> Vec<String> {
    rows(text, Marker { competition: false, time_call: true }, false)
}

fn notices(text: &str) -> Vec<Vec<&'static str>> {
    let reports = records::check(text.as_bytes(), &Default::default()).unwrap();
    reports.map(|it| it.unwrap().notices.iter().map(|it| it.kind).collect()).collect()
}

fn summary(tree: AnyTree) -> String {
    let (mut review, mut computer) = (Review::new(tree).unwrap(), Computer::new(0));
    while review.advance(&mut computer, Limits::depth(1)).unwrap() {}
    review.summary().iter().map(|it| format!("{it} ")).collect()
}

#[test]
fn a_stated_result_stands_against_the_time_call() {
    for mark in [plain, timed] {
        assert_eq!(mark(&text("forfeit.txt")), ["李小娜|3|0|loss", "刘小洋|2|0|win"]);
        assert_eq!(mark(&text("green-resigns.txt")), ["孙三|10|0|win", "周四|10|0|loss"]);
    }
    for end in [
        "小红认输",
        "绿方弃权。",
        "4、绿方认输了",
        "Green resigns",
        "小明获胜",
        "绿方超时判负",
        "1-0",
        "4、红方胜",
        "[Result \"1-0\"]",
        "绿方：认输",
    ] {
        let game = format!("红方：小明 绿方：小红\n{MOVES}\n{end}");
        assert_eq!(timed(&game), ["小明|2|0|win", "小红|1|0|loss"], "{end}");
        let tree = record(&game).to_tree().unwrap();
        assert_eq!(tree.result().unwrap().winner, Some("red"), "{end}");
        assert_eq!(
            record(&tree.write().unwrap()).check().result.unwrap().winner,
            Some("red"),
            "{end}"
        );
    }
    let chaigou = record("1. 豺狗C1進C3 村民D3落D2 村民认输").check();
    assert_eq!((chaigou.faults, chaigou.result.unwrap().winner), (vec![], Some("jackals")));
}

#[test]
fn words_that_name_no_side_decide_nothing() {
    let unclear = format!("{MOVES}\n认输");
    assert_eq!(
        (&*timed(&unclear)[0], notices(&unclear)),
        ("file|2|0|unfinished", vec![vec!["odd-result"]])
    );
    assert_eq!(record(&format!("{MOVES}\n绿方不肯认输")).check().result, None);
}

#[test]
fn marking_stops_at_a_gap() {
    for repair in [false, true] {
        let marker = Marker { competition: true, time_call: true };
        assert_eq!(
            rows(&text("line-left-out.txt"), marker, repair),
            ["漏红|3|0|move 6 is missing", "漏绿|2|0|move 6 is missing"]
        );
    }
    for moves in [
        "1、①右斜进移 ①右斜进移\n2、④左斜进移\n3、9左斜进跨54（5+4=8） ②左斜进移",
        "甲：①右斜进移\n乙：①右斜进移\n甲：④左斜进移\n甲：9左斜进跨54（5+4=8）",
        "红方①右斜进移\n绿方①右斜进移\n红方④左斜进移\n红方②左斜进移",
    ] {
        assert_eq!(
            timed(moves),
            ["file|2|0|move 4 is missing", "file|1|0|move 4 is missing"],
            "{moves}"
        );
    }
}

#[test]
fn a_slip_in_one_number_is_no_gap() {
    for numbers in [[1, 2, 5, 4], [1, 2, 2, 3]] {
        let moves = ["①右斜进移", "④左斜进移", "②左斜进移", "0右斜进跨871（8+7-1=0）"];
        let lines: String =
            numbers.iter().zip(moves).map(|(number, mv)| format!("第{number}步：{mv}\n")).collect();
        assert_eq!(timed(&lines), ["file|2|0|draw", "file|2|0.5|draw"]);
    }
}

#[test]
fn a_column_says_whose_move_it_is() {
    for wall in ["\t", ","] {
        let sheet = |name| text(name).replace('\t', wall);
        assert_eq!(
            plain(&sheet("sheet-empty-cell.txt")),
            ["小明|3|0.5|move 4 is missing", "小红|2|0|move 4 is missing"]
        );
        assert_eq!(
            plain(&sheet("sheet-green-first.txt")),
            ["小明|1|0|unfinished", "小红|2|0.5|unfinished"]
        );
    }
    assert_eq!(record(&text("sheet-empty-cell.txt")).check().faults[0].kind, "missing-move");
    assert_eq!(
        plain("红方\t绿方\n④左斜进移\t④左斜进移\n②左斜进移\n◎右斜进跨⑧⑦①（8＋7－1＝0）\t②右斜进移"),
        ["file|3|0.5|move 4 is missing", "file|2|0|move 4 is missing"]
    );
    let false_sum = "◎右斜进跨⑧⑦①（8－7－1＝1）";
    for sheet in [
        format!("绿方先\n回合\t红方\t绿方\n1\t④左斜进移\t{false_sum}\n2\t②左斜进移\t④左斜进移"),
        format!(
            "回合\t绿方\t红方\n1\t\t④左斜进移\n2\t{false_sum}\t②左斜进移\n3\t④左斜进移\t\n4\t\t\n5\t\t"
        ),
        format!("1\t\t{false_sum}\n2\t④左斜进移\t④左斜进移\n3\t②左斜进移"),
        format!("步数\t红方\t绿方\n1\t④左斜进移\n2\t\t{false_sum}\n3\t②左斜进移\n4\t\t④左斜进移"),
    ] {
        assert_eq!(timed(&sheet), ["file|2|0|draw", "file|2|0.5|draw"], "{sheet}");
    }
}

#[test]
fn joined_records_are_parted_with_a_notice() {
    for file in ["joined-numbered.txt", "joined-unnumbered.txt"] {
        assert_eq!(
            plain(&text(file)),
            ["小明", "小红", "张三", "李四"].map(|it| format!("{it}|1|0|unfinished"))
        );
        assert_eq!(notices(&text(file)), [vec![], vec!["game-split"]]);
    }
    for end in ["时间到", "绿方认输"] {
        let results = timed(&format!("{MOVES}\n{end}\n{MOVES}"));
        assert_eq!(
            results[..2],
            plain(&format!("{MOVES}\n{end}"))
                .iter()
                .map(|it| it.replace("file", "file (1)"))
                .collect::<Vec<_>>()
        );
        assert_eq!(plain(&format!("{MOVES}\n{end}\n{MOVES}"))[2], "file (2)|2|0|unfinished");
    }
    assert_eq!(notices("①右斜进移\n④左斜进移\n\n下午\n④左斜进移"), [["game-joined"]]);
    assert_eq!(notices("第0步：①右斜进移\n第1步：④左斜进移").len(), 1);
    assert_eq!(notices("[Event \"a\"]\n[White \"甲\"]\n[Event \"b\"]\n①右斜进移"), [["odd-tag"]]);
}

#[test]
fn a_game_without_moves_keeps_its_names_and_its_result() {
    let played = format!("红方：甲 绿方：乙\n{MOVES}\n");
    for end in ["绿方弃权", "红方胜"] {
        let absent = format!("红方：丙\n绿方：丁\n{end}\n");
        let expected = ["甲|2|0|unfinished", "乙|1|0|unfinished", "丙|0|0|win", "丁|0|0|loss"];
        assert_eq!(plain(&format!("{played}{absent}{played}{absent}")), expected.repeat(2));
        assert_eq!(plain(&format!("{absent}{played}"))[..2], expected[2..]);
        assert_eq!(plain(&absent), expected[2..]);
    }
    for game in ["红方：甲 绿方：乙\n结果：绿方胜\nMOVES", "MOVES\n绿方胜"] {
        let marks = timed(&game.replace("MOVES", MOVES));
        assert!(marks.len() == 2 && marks[1].ends_with("|1|0|win"), "{marks:?}");
    }
}

#[test]
fn one_pupils_name_makes_a_short_record_a_solitaire() {
    assert_eq!(plain(&text("solitaire-short.txt")), ["小明|4|0|solitaire"]);
    // In a game of two, such a name could be either player's.
    assert_eq!(plain("姓名：小明\n1、a1-e8\n2、o1-k4")[0], "file|1|0|unfinished");
    assert_eq!(notices(&text("solitaire-short.txt")), [["start-assumed"]]);
}

#[test]
fn a_game_cut_short_is_not_reviewed_as_one_that_nobody_lost() {
    for (text, verdict, plies) in [
        ("1. e4 e5 2. Nf3 Nc9 3. Bb5 0-1", "The record says that white lost", 3),
        ("1. e4 e5 2. Nf3 Nc9 3. Bb5", "It is not known how the game ended.", 3),
        ("1. 32-28 17-21 2. 28-11 2-0", "The record says that black lost", 2),
        (
            "第1步：①右斜进移\n第3步：④左斜进移\n第4步：②左斜进移\n绿方认输",
            "The record says that green lost",
            1,
        ),
    ] {
        let proofread = record(text).proofread().unwrap().written.tree;
        let reopened = record(&proofread.write().unwrap()).to_tree().unwrap();
        for tree in [record(text).salvage().0.unwrap(), proofread, reopened] {
            let summary = summary(tree);
            assert!(
                summary.starts_with(verdict) && summary.contains(&format!("after {plies} pl")),
                "{summary}"
            );
        }
    }
}

#[test]
fn a_second_naming_of_the_players_opens_a_game() {
    let played = format!("红方：甲 绿方：乙\n{MOVES}\n\n");
    for (end, red, green) in [
        ("绿方弃权\n", "win", "loss"),
        ("绿方缺席\n下周补赛\n", "win", "loss"),
        ("丁胜\n", "loss", "win"),
        ("", "unfinished", "unfinished"),
    ] {
        let absent = format!("红方：丙 绿方：丁\n{end}\n");
        let rows = [format!("丙|0|0|{red}"), format!("丁|0|0|{green}")];
        let (after, before) =
            (timed(&format!("{played}{absent}")), timed(&format!("{absent}{played}")));
        assert_eq!((&after[..2], &after[2..]), (&timed(&played)[..], &rows[..]), "{end}");
        assert_eq!((&before[..2], &before[2..]), (&rows[..], &timed(&played)[..]), "{end}");
    }
    assert_eq!(plain(&format!("{played}红方：甲 绿方：乙")).len(), 2);
    assert_eq!(notices(&format!("{MOVES}\n红方：甲 绿方：乙\n绿方弃权")), [["game-joined"]]);
}

#[test]
fn spaces_and_dashes_stand_for_an_empty_cell() {
    let (wrong, full) = ("◎右斜进跨⑧⑦①（8＋7－1＝0）", "2      ④左斜进移    ④左斜进移");
    for top in ["回合  红方  绿方\n", ""] {
        for first in [
            "1      ——     ",
            "1                   ",
            "1. ... ",
            "1... ",
            "1  /  ",
            "1　　　　　　　",
        ] {
            let sheet = format!("{top}{first}{wrong}\n{full}");
            assert_eq!(plain(&sheet), ["file|1|0|unfinished", "file|2|0.5|unfinished"], "{sheet}");
        }
        let short = plain(&format!("{top}1      ①右斜进移\n{full}"));
        assert_eq!(short[1], "file|1|0|move 2 is missing");
        let later = plain(&format!("{top}1  ④左斜进移  ④左斜进移\n2             {wrong}"));
        assert_eq!(later, ["file|1|0|move 3 is missing", "file|2|0.5|move 3 is missing"]);
    }
    let dashed = plain("1 - ①右斜进移 ①右斜进移\n2 - ④左斜进移");
    assert_eq!(dashed, ["file|2|0|unfinished", "file|1|0|unfinished"]);
}

#[test]
fn time_is_not_called_over_words_on_a_player() {
    let game = |end: &str| text("green-resigns.txt").replace("绿方认输", end);
    for end in [
        "绿方主动认输",
        "绿方超时",
        "绿方犯规判负",
        "绿方放弃",
        "绿方缺席",
        "胜者：红方",
        "Green gave up",
        "Winner: 孙三",
    ] {
        assert_eq!(timed(&game(end)), ["孙三|10|0|win", "周四|10|0|loss"], "{end}");
    }
    assert_eq!(timed(&game("双方议和"))[0], "孙三|10|0|draw");
    for end in ["绿方不下了", "周四回家了", "Green went home", "如果红方走错，绿方胜"]
    {
        let (report, _) = Marker { competition: false, time_call: true }.mark(&record(&game(end)));
        assert_eq!(
            (report.result, report.notices.last().unwrap().kind),
            (None, "odd-result"),
            "{end}"
        );
    }
    for end in ["下得很好", "红方 56 分，绿方 65 分"] {
        assert_eq!(timed(&game(end)), timed(&game("时间到")), "{end}");
    }
}

#[test]
fn what_might_have_been_is_no_result() {
    let winner = |words: &str| {
        record(&format!("1. e4 e5 2. Nf3 Nc6 {{{words}}}")).check().result.map(|it| it.winner)
    };
    for words in
        ["If Nxe5, Black wins", "After 3. Nxe5, Black wins", "Black wins, unless White sees it"]
    {
        assert_eq!(winner(words), None, "{words}");
    }
    assert_eq!(winner("Black resigns, for if he goes on, White wins"), Some(Some("white")));
}

#[test]
fn a_line_left_out_costs_nobody_anything() {
    let numbered = text("line-left-out.txt");
    let bare = numbered.lines().map(|line| line.split_once("步：").map_or(line, |it| it.1));
    let bare = bare.collect::<Vec<_>>().join("\n");
    for (text, lenient, repair) in [
        (&numbered, true, false),
        (&numbered, true, true),
        (&bare, false, false),
        (&bare, false, true),
    ] {
        let mut settings = records::Settings::default();
        (settings.lenient, settings.repair) = (lenient, repair);
        let game = records::read(text.as_bytes(), &settings).unwrap().next().unwrap().unwrap();
        let (report, marking) = Marker { competition: false, time_call: true }.mark(&game);
        assert!(report.result.is_none() && report.notices.iter().any(|it| it.is_gap));
        assert!(marking.unwrap().marks().iter().all(|it| it.offences.is_empty() && it.slips == 0));
    }
    let marking = Marker::default().mark(&record(&text("sheet-empty-cell.txt"))).1.unwrap();
    assert!(marking.marks().iter().all(|it| it.slips == 0));
    // One wrong move is still that player's.
    let wrong = text("green-resigns.txt").replace("⑨左斜进跨⑤④（5＋4＝9）", "⑨左斜进跨⑤③");
    assert_eq!(plain(&wrong), ["孙三|3|0.5|win", "周四|3|0|loss"]);
}

#[test]
fn two_names_are_two_players() {
    let moves = "1、①右斜进移\n2、④左斜进移\n3、②左斜进移\n4、②左斜进移";
    for top in [
        "姓名：小明\n姓名：小红",
        "姓名：小明 姓名：小红",
        "姓名：小明\n对手：小红",
        "选手：小明、小红",
        "选手：小明，小红",
    ] {
        let game = text("solitaire-short.txt").replacen("姓名：小明", top, 1);
        assert_eq!(plain(&game), ["file|2|0|unfinished"; 2], "{top}");
        assert!(record(&game).check().notices[0].to_string().contains("小明 and 小红"), "{top}");
    }
    for top in [
        "红方,小明\n绿方,小红",
        "绿方,小红,红方,小明",
        "红方：\t小明\t\n绿方：\t小红\t",
        "红方：小明\n对手：小红",
        "红方,小明,\n绿方,小红,\n回合,红方,绿方,备注",
    ] {
        let rows = plain(&format!("{top}\n{moves}"));
        assert!(rows[0].starts_with("小明|2|") && rows[1].starts_with("小红|"), "{top}: {rows:?}");
    }
}

#[test]
fn a_misprinted_game_is_written_with_its_result() {
    let game = record("[Result \"1-0\"]\n\n1. e4 e5 2. Nf3 Nc9 3. Bb5 1-0");
    let mut review = Review::new(game.proofread().unwrap().written.tree).unwrap();
    while review.advance(&mut Computer::new(0), Limits::depth(1)).unwrap() {}
    let written = review.annotated().write().unwrap();
    assert!(
        written.contains("[Result \"1-0\"]") && written.trim_end().ends_with(" 1-0"),
        "{written}"
    );
    assert!(!record(&written).check().is_whole);
}
