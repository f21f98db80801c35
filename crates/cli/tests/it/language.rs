//! `--lang`, and the locale.

use std::process::Command;

use crate::{QILU, fed, qilu};

/// Words that are English prose, and no name, code or notation.
const ENGLISH: [&str; 12] =
    ["the", "is", "to", "of", "and", "not", "for", "with", "expected", "error", "print", "usage"];

#[test]
fn chinese_leaves_no_english_and_changes_no_status() {
    let record = "[Result \"0-1\"]\n1. e4 -- 2. Ke3 ) 1-0";
    let mut calls: Vec<String> = [
        "show chess",
        "show chess -m f3,e5,g4,Qh4",
        "show chess -p 8/8/8/8/8/8/8/8",
        "show chess --highlight z9",
        "show go",
        "why chess Ra3",
        "why shuqi a1-e8",
        "why russian c3-d4",
        "why chaigou c1xc3",
        "moves chess -n runes",
        "moves chess -m e5",
        "moves chess --record - --index 3",
        "best chess -d 1",
        "best chess -d 99",
        "best chess -s soon",
        "perft chess x",
        "perft chess",
        "perft chess 1 --divid",
        "pref",
        "check -",
        "check no-such-file",
        "convert -",
        "solve 1 1 -t 24",
        "solve 1 x -t 24",
        "solve 1 -t 24 --all --count",
        "table probe no-such-folder",
        "diff chess -e no-such-engine",
        "play chess -c none",
        "--help",
        "table build --help",
        "table probe -h",
    ]
    .map(String::from)
    .into();
    let commands = "moves perft show why winnable check convert solve solitaire best play diff suite table review lessons worksheet tournament ballots";
    calls.extend(commands.split(' ').map(|command| format!("{command} --help")));
    for call in calls {
        let run = |lang| {
            fed(record, &["--lang", lang].into_iter().chain(call.split(' ')).collect::<Vec<_>>())
        };
        let (english, chinese) = (run("en"), run("zh"));
        let text = format!("{}{}", chinese.out, chinese.err).to_lowercase();
        let mut words = text.split([' ', '\n']).map(|word| word.trim_end_matches([':', ',']));
        assert_eq!(words.find(|word| ENGLISH.contains(word)), None, "{call}: {text}");
        assert!(text.contains(|it| ('一'..='龥').contains(&it)), "{call}: {text}");
        assert_eq!(english.status, chinese.status, "{call}");
    }
}

#[test]
#[cfg(target_os = "linux")]
fn the_c_locale_overrules_the_list_of_languages() {
    for (locale, end) in [("C", "white.\n"), ("POSIX", "white.\n"), ("en_US.UTF-8", "轮到白方。\n")]
    {
        let mut command = Command::new(QILU);
        command.args(["show", "chess"]).env("LC_ALL", locale).env("LANGUAGE", "zh_CN");
        assert!(command.output().unwrap().stdout.ends_with(end.as_bytes()), "{locale}");
    }
}

#[test]
fn chinese_help_keeps_the_order_the_defaults_and_the_values() {
    let help = qilu(&["perft", "--help", "--lang", "zh"]).out;
    let parts = ["用法：qilu perft", "  <GAME>", "[可用的值：chess, ", "  <DEPTH>", "[默认：1]"];
    assert!(parts.map(|part| help.find(part).expect(part)).is_sorted(), "{help}");
}

#[test]
fn chinese_help_has_chinese_colons_after_its_headings() {
    let headings = |call: &[&str]| {
        let help = qilu(&[call, &["--help", "--lang", "zh"]].concat()).out;
        help.lines().filter(|line| line.ends_with([':', '：'])).collect::<String>()
    };
    assert_eq!(headings(&["perft"]), "参数：选项：");
    assert_eq!(headings(&["table"]), "命令：选项：");
}

#[test]
fn the_locale_chooses_unless_the_flag_does() {
    let show = |locale: &str, flags: &[&str]| {
        let mut command = Command::new(QILU);
        command.args(["show", "chess"]).args(flags).env("LC_ALL", locale).env_remove("LANGUAGE");
        String::from_utf8(command.output().unwrap().stdout).unwrap()
    };
    if cfg!(target_os = "linux") {
        assert!(show("zh_CN.UTF-8", &[]).ends_with("轮到白方。\n"));
        assert!(show("de_DE.UTF-8", &[]).ends_with("To move: white.\n"));
    }
    assert!(show("zh_CN.UTF-8", &["--lang=en"]).ends_with("To move: white.\n"));
    qilu(&["show", "chess", "--lang", "fr"]).fails(2, "en or zh");
}

#[test]
fn what_scripts_read_is_the_same_in_both() {
    for call in ["show shuqi --json", "moves chess", "perft russian 2 --divide", "solve 1 2 3 -t 6"]
    {
        let run = |lang| qilu(&call.split(' ').chain(["--lang", lang]).collect::<Vec<_>>()).out;
        assert_eq!(run("en"), run("zh"));
    }
    let fault =
        fed("1. e4 e5 2. Ra3", &["check", "--json", "--lang", "zh", "-"]).json()[0]["faults"][0]
            .take();
    assert_eq!(
        (&fault["kind"], &fault["cause"]["arguments"]["blocker"]),
        (&"blocked".into(), &"a2".into())
    );
    assert_eq!(fault["message"], "`Ra3`：途中被 a2 上的棋子挡住");
}

#[test]
fn play_takes_its_words_in_chinese() {
    let run = fed(
        "帮助\n提示\ne4\n悔棋\n悔棋\n为什么Ra3\n认输\n退出\nd4",
        &["play", "chess", "-d", "1", "--lang", "zh"],
    );
    for answer in
        ["列出合法着法", "可以试试", "你没有可悔的棋", "a2 上的棋子挡住", "黑方胜（认输）"]
    {
        assert!(run.out.contains(answer), "{answer}: {run:?}");
    }
    assert!(!run.out.contains("对局已经结束"));
}

#[test]
fn a_damaged_save_is_refused_in_chinese() {
    let file = tempfile::NamedTempFile::new().unwrap();
    let path = file.path().to_str().unwrap();
    for (text, cause) in
        [("[\"chess\", {", "第 1 行第 11 列不合 JSON 的格式"), ("[\"chess\", {}]", "内容不全")]
    {
        std::fs::write(path, text).unwrap();
        qilu(&["play", "chess", "--lang", "zh", "--resume", path])
            .fails(2, &format!("对局：{cause}"));
    }
}

#[test]
fn chinese_gives_ranges_and_counts_in_plain_words() {
    let run =
        |call: &str| fed("1. e4 *", &call.split(' ').chain(["--lang", "zh"]).collect::<Vec<_>>());
    for (call, words) in [
        ("best chess -d 99", "应为从 1 到 64 的整数"),
        ("best chess -d x", "应为从 1 到 64 的整数"),
        ("perft chess x", "应为从 0 到 64 的整数"),
        ("perft chess 1 --threads x", "应为从 0 到 1024 的整数"),
        ("best chess --seed x", "应为从 0 到 18446744073709551615 的整数"),
        ("show chess -p 8", "应为八行（现有 1 行），却是"),
    ] {
        run(call).fails(2, words);
    }
    assert!(run("check -").out.contains("合法着法 1 步"));
}
