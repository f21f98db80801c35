//! `check` and `convert`.

use std::fs;

use serde_json::json;

use crate::{fed, qilu};

const TWO_GAMES: &str =
    "[Event \"a\"]\n\n1. e4 e5\n2. Ke3 *\n\n[Event \"b\"]\n\n1. f3 e5 2. g4 Qh4# 0-1\n";

#[test]
fn check_reports_each_game() {
    let run = fed(TWO_GAMES, &["check", "--json", "-"]);
    let [faulty, clean] = &run.json()[..] else { panic!("{run:?}") };
    assert_eq!((run.status, &faulty["file"], &faulty["plies"]), (1, &json!("-"), &json!(2)));
    let fault = &faulty["faults"][0];
    assert_eq!([&fault["ply"], &fault["line"], &fault["column"]], [3, 4, 4]);
    assert_eq!((&clean["index"], &clean["faults"]), (&json!(1), &json!([])));
    assert_eq!(clean["outcome"], json!({ "winner": "black", "reason": "checkmate" }));
    assert!(fed(TWO_GAMES, &["check", "-"]).out.contains("game 1, line 4, column 4, ply 3: `Ke3`"));
}

#[test]
fn an_unreadable_file_does_not_stop_the_others() {
    let run = fed("1. e4 *", &["check", "no-such-file.pgn", "-"]);
    run.fails(2, "no-such-file.pgn");
    assert_eq!(run.out, "-: 1 game, 1 legal ply, 0 with faults\n");
    fed("", &["check", "--game", "chess", "-"]).fails(2, "no game");
    fed("Dear Sir", &["check", "-"]).fails(2, "--game");
    fed(b"PK\x03\x04\0\0\x08\0", &["check", "-"]).fails(2, "compressed");
}

#[test]
fn control_characters_do_not_reach_the_terminal() {
    let run = fed(
        "[Variant \"\x1b[2J\"]\n1. e4 *\n[Event \"\"]\n1. e4 \u{9b}\x07\u{202e} *",
        &["check", "-"],
    );
    assert_eq!(run.status, 1);
    assert!(!run.out.contains(['\x1b', '\x07', '\u{9b}', '\u{202e}']), "{run:?}");
}

#[test]
fn a_failed_conversion_leaves_the_old_file_whole() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("games.pgn");
    let name = path.to_str().unwrap();
    fs::write(&path, "1. Nf3 {kept} *").unwrap();
    assert_eq!(qilu(&["convert", name, "--notation", "chinese", "--output", name]).status, 0);
    let written = fs::read_to_string(&path).unwrap();
    assert!(written.ends_with("\"*\"]\n\n1. 马f3 {kept} *\n\n"));

    fed(TWO_GAMES, &["convert", "-", "--output", name]).fails(1, "was not written");
    assert_eq!(fs::read_to_string(&path).unwrap(), written);
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
}

#[test]
fn a_conversion_names_its_repairs() {
    let run = fed("1、◎左斜进跨⑧⑦①", &["convert", "-", "--position", "solo", "--repair"]);
    assert!(run.status == 0 && run.out.contains("◎右斜进跨⑧⑦①"), "{run:?}");
    assert!(run.err.contains("repaired: game 1, line 1"), "{run:?}");
}

#[test]
fn chinese_numbering_is_read_in_every_game() {
    let records = [("1、e4 e5\n2、马f3", "chess"), ("1、32-28 19-23\n2、28x19", "international")];
    for (record, game) in records {
        let report = &fed(record, &["check", "--json", "-"]).json()[0];
        assert_eq!((report["game"].as_str(), report["plies"].as_u64()), (Some(game), Some(3)));
    }
    fed("1. e4", &["check", "-", "--position", "x"]).fails(2, "--position");
}
