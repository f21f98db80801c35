//! Records as people and other programs really write them.

use serde_json::Value;

use crate::{Run, fed, qilu};

fn input(name: &str) -> String {
    format!("{}/tests/data/inputs/{name}", env!("CARGO_MANIFEST_DIR"))
}

fn spaced(text: &str) -> String {
    text.split_whitespace().collect::<Vec<_>>().join(" ")
}

fn listed(games: &[Value], key: &str, show: impl Fn(&Value) -> String) -> String {
    let all = games.iter().flat_map(|game| game[key].as_array().unwrap());
    all.map(show).collect::<Vec<_>>().join(" ")
}

fn kind(finding: &Value) -> String {
    finding["kind"].as_str().unwrap().into()
}

#[track_caller]
fn says(run: Run, status: i32, words: &str) {
    assert!(run.status == status && spaced(&run.out).contains(words), "{run:?}");
}

#[test]
fn each_file_is_read_and_written_as_its_row_says() {
    let table = std::fs::read_to_string(input("expected.tsv")).unwrap();
    assert_eq!(table.lines().count(), 81);
    for row in table.lines().skip(1) {
        let [name, game, plies, faults, notices, written] = row.split('\t').collect::<Vec<_>>()[..]
        else {
            panic!("{row}")
        };
        let games = qilu(&["check", "--json", &input(name)]).json();
        let found = [
            games.last().unwrap()["game"].as_str().unwrap().into(),
            games.iter().map(|game| game["plies"].to_string()).collect::<Vec<_>>().join(" "),
            listed(&games, "faults", |it| format!("{}@{}", kind(it), it["ply"])),
            listed(&games, "notices", kind),
        ];
        assert_eq!(found, [game, plies, faults, notices], "{name}");

        let converted = qilu(&["convert", &input(name)]);
        assert_eq!(converted.status, i32::from(!faults.is_empty()), "{name}");
        if faults.is_empty() {
            written
                .split('¦')
                .for_each(|part| assert!(spaced(&converted.out).contains(part), "{converted:?}"));
            let ends =
                |games: &[Value]| games.iter().map(|it| it["position"].clone()).collect::<Vec<_>>();
            assert_eq!(
                ends(&fed(&converted.out, &["check", "--json", "-"]).json()),
                ends(&games),
                "{name}"
            );
            assert_eq!(fed(&converted.out, &["convert", "-"]).out, converted.out, "{name}");
        }
    }
}

#[test]
fn a_shuqi_message_names_the_true_cause() {
    let solo = |name, more: &[&str]| {
        qilu(&[&["check", "-g", "shuqi", "-p", "solo", &input(name)], more].concat())
    };
    for more in [&[][..], &["--repair"]] {
        let run = solo("shuqi/level-too-low.txt", more);
        assert!(run.out.contains("ply 8") && !run.out.contains("repaired"), "{run:?}");
        says(run, 1, "it needs the level shuqi-grade3");
    }
    says(solo("shuqi/wrapped-line.txt", &[]), 0, "2 legal plies");
    says(qilu(&["check", &input("shuqi/wrapped-line.txt")]), 1, "fits the solitaire");
    says(qilu(&["check", &input("shuqi/wrong-result.txt")]), 0, "red");
    says(fed("1、4左斜进移（1+1=3）", &["check", "-"]), 0, "[needless-equation]");
    says(qilu(&["why", "shuqi", "--record", &input("shuqi/own-route.txt")]), 0, "7×1");
}

#[test]
fn a_record_that_is_wrong_from_its_first_move_is_still_of_its_own_game() {
    for (text, game) in [
        ("1. e5 e4 2. Nf3", "chess"),
        ("1、0左斜进跨99（9-9=0）\n2、0右斜进移", "shuqi"),
        ("[GameType \"20\"]\n\n*", "international"),
        ("[GameType \"26\"]\n\n1. c3-d4 *", "brazilian"),
    ] {
        assert_eq!(fed(text, &["check", "--json", "-"]).json()[0]["game"], game, "{text}");
    }
}

#[test]
fn what_is_no_record_is_not_passed() {
    for text in [
        "Minutes of the club\nNext meeting on Friday\n",
        "1-0",
        "*",
        "{a note}",
        "1. 2. 3.",
        "42",
        "# Notes\n",
    ] {
        for game in
            [&[][..], &["-g", "chess"], &["-g", "draughts"], &["-g", "chaigou"], &["-g", "shuqi"]]
        {
            let run = fed(text, &[&["check", "-"], game].concat());
            assert_ne!(run.status, 0, "{text} {game:?} {run:?}");
        }
    }
}

#[test]
fn letters_are_named_or_evident_and_never_guessed() {
    // The knight in Dutch, and the pawn in old English.
    let dutch = "1. Pf3 Pc6 *";
    says(fed(dutch, &["check", "-"]), 1, "[unknown-letters]");
    says(fed(dutch, &["convert", "-", "--letters", "NL"]), 0, "1. Nf3 Nc6");
    says(fed("1. e4 e5 2. Re2 *", &["convert", "-", "--letters", "fr"]), 0, "2. Ke2");
    says(fed("1. e4 e5 2. Re2 Nc6 *", &["check", "-"]), 1, "[no-such-move]");
    says(fed("1. Nf3 Sc6 *", &["check", "-"]), 1, "letters of de");
    says(fed("1. e4 e5 2. Кf3 Кс6 3. Крe2 *", &["convert", "-"]), 0, "2. Nf3 Nc6 3. Ke2");
    says(fed("1. e4+ e5 2. Nxf3 *", &["check", "-"]), 0, "takes nothing [odd-sign]");
}

#[test]
fn an_epd_suite_is_checked_line_by_line() {
    let line = "4k3/8/8/8/8/8/8/R3K3 w - - bm Rb1 Rb2; id \"one\";";
    let games = fed(format!("A suite\n{line}\n\n8/8 w\n"), &["check", "--json", "-"]).json();
    assert_eq!(
        listed(&games, "faults", |it| format!("{}:{}", it["line"], it["column"])),
        "2:35 4:1"
    );
    says(qilu(&["perft", "chess", "1", "--position", line]), 0, "15");
    let line = "4k3/8/8/8/8/8/8/R3K3 w - - pv Ra8+ Kd7; c0 x; eco A00; ce -5; hmvc 3; fmvn 9;";
    let written = "pv a1a8 e8d7; c0 \"x\"; eco \"A00\"; ce -5; hmvc 3; fmvn 9;";
    says(fed(line, &["convert", "-", "-n", "uci"]), 0, written);
}

#[test]
fn a_pdn_agrees_with_its_game_type() {
    let english = "[GameType \"21\"][FEN \"B:W21-23:B9\"] 1. 9-13 *";
    let algebraic = fed(english, &["convert", "-", "-n", "algebraic"]);
    says(fed(&algebraic.out, &["convert", "-"]), 0, "N1,0\"] [FEN \"B:W21,22,23:B9\"] 1. 9-13");
    says(algebraic, 0, "[GameType \"21,B,8,8,A3,0\"] [FEN \"B:Wa3,c3,e3:Bb6\"] 1. b6-a5");
    let from_below = "[GameType \"26,W,8,8,N0,0\"][FEN \"W:W1-2:BK32\"] 1. 1-5 *";
    says(fed(from_below, &["convert", "-"]), 0, "[FEN \"W:Wa1,c1:BKh8\"] 1. a1-b2");
    says(
        fed("[GameType \"20\"][FEN \"B:W31:B1:H3:F60\"] 60... 1-7 *", &["convert", "-"]),
        0,
        ":H3:F60\"] 60... 1-7",
    );
    let misstated = "[GameType \"20,W,10,10,N1,0\"] 1. 32-28 *";
    says(fed(misstated, &["check", "-"]), 0, "[odd-tag]");
    says(fed(misstated, &["convert", "-"]), 0, "N2,0\"] 1. 32-28");
}

#[test]
fn lenient_makes_do_with_a_notice() {
    for text in ["[FEN \"P3k3/8/8/8/8/8/8/4K3 w - - 0 1\"] 1. Kd2 *", "1. e4 e5 3. Nf3 *"] {
        for command in ["check", "convert"] {
            assert_eq!(fed(text, &[command, "-"]).status, 1, "{text}");
            let run = fed(text, &[command, "-", "--lenient"]);
            assert!(run.status == 0 && (run.out + &run.err).contains("notice"), "{text}");
        }
    }
}

#[test]
fn a_list_of_moves_loses_no_word() {
    let position =
        |game, moves| qilu(&["show", game, "--json", "-m", moves]).json()[0]["position"].clone();
    assert_eq!(
        position("chess", "5254 ; e5 Nf3 Nf6 Be2 Be7 00"),
        position("chess", "e4 e5 Nf3 Nf6 Be2 Be7 O-O")
    );
    assert_eq!(position("draughts", "12. 3228 1923"), position("draughts", "32-28 19-23"));
    assert_eq!(
        position("shuqi", "# 好\n第一步：a1-e8\n(\nb1-e7\n)\n*"),
        position("shuqi", "a1-e8")
    );
    assert_eq!(qilu(&["moves", "draughts", "-m", "32-28 19"]).status, 2);
}

#[test]
fn the_faults_of_one_game_are_capped() {
    let games = fed(format!("1. e4 {} *", ")".repeat(100_000)), &["check", "--json", "-"]).json();
    let faults = games[0]["faults"].as_array().unwrap();
    assert_eq!((faults.len(), kind(&faults[100])), (101, "too-many".into()));
}

#[test]
fn a_slip_of_the_pen_does_not_pass_in_silence() {
    let two = "0右斜进跨871（8-7-1=0）\n9左斜进跨54";
    for (text, status, code) in [
        ("1. e4 {good move e5 2. Nf3 {fine} 1-0", 0, "open-brace"),
        ("1. d4 e5 2. Dxe5 *", 0, "odd-sign"),
        ("[GameType \"20\"] 1. 32x28 *", 0, "odd-sign"),
        ("1. 32-28 19-23 2. 28-19 *", 0, "odd-sign"),
        ("4k3/8/8/8/8/8/4P3/4K3 w - - id \"x\" bm e5;", 1, "syntax"),
        ("4k3/8/8/8/8/8/4P3/4K3 w - - Bm e5;", 1, "no-such-move"),
        (&format!("{two}\n因为5+4=8"), 1, "false-step"),
        (&format!("{two}，因为5+4=8"), 1, "false-step"),
        (&format!("{two}\n8佐斜进跨62（6+2=7）"), 1, "unread-move"),
        (&format!("{two}（5+4=9）\n八左斜进跨六二"), 1, "unread-move"),
        ("d4-e8\nl1-k4\ne8到f9", 1, "unread-move"),
        (&format!("{two}\n五加四等于八"), 0, "unread-equation"),
        (&format!("{two}\n红方胜\n绿方胜"), 0, "odd-result"),
        ("1. c1xc3 d3-d2 村民胜\n豺狗胜", 0, "odd-result"),
        ("1、0右斜进跨871\n红方胜\n2、8左斜进跨62", 1, "misnumbered"),
        (&format!("绿方先走\n{two}"), 0, "green-starts"),
        ("回合\t绿方\t红方\n1\t0右斜进跨871\t9左斜进跨54", 0, "green-starts"),
    ] {
        says(fed(text, &["check", "-"]), status, &format!("[{code}]"));
    }
}

#[test]
fn a_name_is_no_side_and_a_suite_is_chess() {
    says(fed("小绿：0右斜进跨871\n小红：9左斜进跨54", &["convert", "-"]), 0, "# 小红 第二步");
    let suite = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - bm e4 d4;";
    says(fed(suite, &["convert", "-"]), 0, suite);
}

#[test]
fn a_fraction_stays_a_fraction() {
    let record = "[Variant \"shuqi-grade4\"]
[FEN \"./../..2/...j/.........../....g.f9../..74...../.a.h..d./.......e5/....8...../...30....../i.b1/6../../c r\"]
第一步：⑤左斜进跨⑨⑨②（9－9÷2＝9/2），右斜退跨②⑨（9÷2＝9/2）";
    says(fed(record, &["convert", "-"]), 0, "（9－9÷2＝9/2），右斜退跨②⑨（9÷2＝9/2）");
}

#[test]
fn a_file_of_settings_is_no_game() {
    let text = std::fs::read_to_string(input("records/settings.txt")).unwrap();
    for text in [&text, "[remote \"origin\"]\n", "[Desktop Entry]\n"] {
        for game in
            [&[][..], &["-g", "chess"], &["-g", "draughts"], &["-g", "chaigou"], &["-g", "shuqi"]]
        {
            assert_ne!(fed(text, &[&["check", "-"], game].concat()).status, 0, "{text} {game:?}");
        }
    }
}

#[test]
fn a_named_game_overrules_a_type_that_is_not_known() {
    let file = input("records/hcheckers-killer.pdn");
    says(qilu(&["check", &file]), 1, "[unsupported-game-type]");
    for game in ["killer", "international"] {
        let played = format!("played as {game} [odd-tag] {file}: 1 game, 4 legal plies");
        says(qilu(&["check", "-g", game, &file]), 0, &played);
    }
    let written = qilu(&["convert", "-g", "killer", &file]).out;
    assert_eq!(fed(written, &["check", "--json", "-"]).json()[0]["game"], "killer");
    says(fed("[GameType \"25\"] 1. 32-28 *", &["check", "-g", "killer", "-"]), 1, "fault");
}

#[test]
fn a_study_keeps_its_board_without_kings() {
    let file = input("records/study-no-kings.pgn");
    let run = qilu(&["convert", &file]);
    assert!(run.err.contains("no king") && run.out.contains("1. e4 e5 *"), "{run:?}");
    says(run, 0, "PP3PPP/8 w - - 0 1\"] [SetUp \"1\"] {The isolated pawn.} *");
    assert_eq!(fed("[FEN \"8/8 w\"] {Torn.} *", &["convert", "-"]).status, 1);
}

#[test]
fn a_site_that_starts_every_variant_from_rank_one_is_read() {
    let hops = "[FEN \"W:Wa1,h2:Bb2,d4,h8\"] 1. a1xc3 {[%clk 0:01:00]} c3xe5 2. h8-g7 *";
    for (variant, moves, written) in [
        ("American/English", hops, "[FEN \"B:W8,15,29:B4,5\"] [GameType \"21\"] 1. 4x18"),
        ("Russian", hops, "1. a1:e5 {[%clk 0:01:00]} 1... h8-g7"),
        ("Pool", "1. e3-f4 d6-c5 *", "1. 10-14 23-19"),
    ] {
        let text = format!("[P1 \"a\"] [P2 \"b\"] [Variant \"{variant}\"] {moves}");
        says(fed(text, &["convert", "-"]), 0, written);
    }
}

#[test]
fn letters_pass_from_game_to_game_only_within_a_language() {
    let (french, english) = ("1. e4 e5 2. Cf3 Cc6 3. Fc4 *\n\n", "1. Nf3 Nc6 *\n\n");
    let either = "[FEN \"6kr/8/8/8/8/8/8/R5K1 w - - 0 1\"] 1. Rf1 Rh7 *\n\n";
    let rooks = "[FEN \"6kr/8/8/8/8/8/8/R5K1 w - - 0 1\"] 1. Ra8+ *";
    for (games, last) in [
        (&[either][..], "1. Rf1 Rh7 *"),
        (&[french, "1. e4 *\n\n", either, either], "1. Kf1 Kh7 *"),
        (&[french, english, either], "1. Rf1 Rh7 *"),
        (&[french, rooks], "1. Ra8+ *"),
    ] {
        let run = fed(games.concat(), &["convert", "-"]);
        assert!(run.status == 0 && run.out.trim_end().ends_with(last), "{run:?}");
    }
}

#[test]
fn every_reader_takes_an_encoding_and_names_its_guess() {
    let file = input("records/windows-1250.pgn");
    for call in [
        &["check"][..],
        &["convert"],
        &["review", "-d", "1"],
        &["show", "chess", "--record"],
        &["play", "chess", "-c", "none", "--resume"],
    ] {
        let told = |more: &[&str]| {
            let run = qilu(&[call, &[&file], more].concat());
            assert_eq!(run.status, 0, "{run:?}");
            (run.out + &run.err).matches("read as windows-1250").count()
        };
        assert_eq!([told(&[]), told(&["--encoding", "CP1250"])], [1, 0], "{call:?}");
    }
    says(qilu(&["convert", &file, "--encoding", "latin1"]), 0, "£êcki");
    qilu(&["check", &file, "--encoding", "klingon"]).fails(2, "klingon");

    let table = b"Er\xf6ffnung f\xfcr Anf\xe4nger\t32-28 19-23\n";
    fed(table, &["ballots", "draughts", "-"]).fails(0, "windows-1252");
    says(fed(table, &["ballots", "draughts", "-", "--encoding", "latin1"]), 0, "Eröffnung");
}

#[test]
fn a_long_file_is_recognised_wherever_its_sample_ends() {
    for padding in 0..3 {
        let game = "第一步：◎右斜进跨⑧⑦①（8－7－1＝0）\n";
        let text = format!("{game}# {}{}\n", "a".repeat(padding), "好棋".repeat(12_000));
        says(fed(text, &["check", "-"]), 0, "1 legal ply");
    }
}
