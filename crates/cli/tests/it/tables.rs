//! Endgame tables, in each command that takes them.

use std::fs;

use serde_json::json;

use crate::{
    fed,
    matches::{own, played},
    qilu,
};

const SYZYGY: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../../../shared/corpus/syzygy/tables");

#[test]
fn chaigous_table_is_built_and_probed() {
    let folder = tempfile::tempdir().unwrap();
    let folder = folder.path().to_str().unwrap();
    let probe = |position| qilu(&["table", "probe", folder, "--position", position]);
    probe("5/5/5/j3v/jj1v1 j").fails(2, "no table");
    assert_eq!(qilu(&["table", "build", folder, "--villagers", "2"]).status, 0);
    assert!(probe("5/5/5/j3v/jj1v1 j").out.starts_with("jackals "));
    let said = probe("5/5/5/j3v/jj1v1 v");
    assert!(
        said.last_line().starts_with("To move: villagers. With best play it is a win for jackals")
    );
    qilu(&["table", "probe", folder, "-p", "5/5/5/j3v/jj1v1 j", "-n", "morse"]).fails(2, "plain");
    probe("vvvvv/vvvvv/vvvvv/5/1jjj1 j").fails(2, "is missing");
}

#[test]
#[ignore = "slow"]
fn a_move_that_a_ban_forbids_saves_nothing() {
    let folder = tempfile::tempdir().unwrap();
    let folder = folder.path().to_str().unwrap();
    assert_eq!(qilu(&["table", "build", folder, "--villagers", "5"]).status, 0);
    let record = "[Variant \"chaigou\"]\n[FEN \"3j1/jvv2/jv3/v4/3v1 j\"]\n\n\
        a4-a5 c4-d4 a5-a4 d4-c4 a4-a5 c4-d4 d5-e5 d4-e4 e5-d5 d1-c1 *";
    let probe = fed(record, &["table", "probe", folder, "--record", "-", "--ply", "9", "--all"]);
    assert!(probe.out.starts_with("jackals ") && !probe.out.contains("draw"), "{probe:?}");
    assert!(!probe.out.contains("e4-d4") && !probe.out.contains("may still change"), "{probe:?}");
    let review = fed(record, &["review", "-", "--table", folder]);
    assert!(review.out.contains("The game was lost at move 4, d4-e4"), "{review:?}");
}

#[test]
fn draughts_tables_follow_the_counters_and_report_damage() {
    let folder = tempfile::tempdir().unwrap();
    let (file, folder) = (folder.path().join("english-kk-k.cgt"), folder.path().to_str().unwrap());
    let built = qilu(&["table", "build", folder, "--game", "english", "--pieces", "3"]);
    assert!(built.out.contains("english-kk-k.cgt\twhite\t14846\t34\t0\t33\n"), "{built:?}");
    let probe = |position, more: &[&str]| {
        qilu(&[&["table", "probe", folder, "--game", "english", "-p", position], more].concat())
    };
    assert!(probe("W:WK4,K29:BK1", &[]).out.starts_with("white "));
    assert!(probe("W:WK4,K29:BK1:H70", &[]).out.starts_with("draw "));
    assert!(probe("W:WK4,K29:BK1:H70", &["--draws", "none"]).out.starts_with("white "));
    assert_eq!(probe("W:WK4,K29:BK1", &["--all"]).out.lines().count(), 4);
    probe("W:WK4,K29:BK1,K2", &[]).fails(2, "english-kk-kk.cgt is missing");
    qilu(&["table", "probe", folder, "--game", "russian"]).fails(2, "no table of this game");

    let best = || qilu(&["best", "english", "-p", "W:WK4,K29:BK1", "--table", folder]);
    let mut bytes = fs::read(&file).unwrap();
    bytes[100..].iter_mut().step_by(1000).for_each(|byte| *byte ^= 1);
    fs::write(&file, bytes).unwrap();
    best().fails(2, "english-kk-k.cgt is damaged");
    fs::remove_file(&file).unwrap();
    probe("W:WK4,K29:BK1", &[]).fails(2, "english-kk-k.cgt is missing");
}

#[test]
fn a_build_says_what_it_needs() {
    let folder = tempfile::tempdir().unwrap();
    let build = |more: &[&str]| {
        qilu(&[&["table", "build", folder.path().to_str().unwrap()], more].concat())
    };
    build(&["--game", "frisian"]).fails(2, "--pieces");
    build(&["--pieces", "3"]).fails(2, "--villagers");
    build(&["--game", "chess", "--pieces", "3"]).fails(2, "Syzygy");
    build(&["--game", "shuqi"]).fails(2, "no endgame tables");
    build(&["--game", "chaigou-classic"]).fails(2, "revised rules");
    build(&["--game", "canadian", "--pieces", "6"]).fails(2, "fewer pieces");
}

#[test]
fn the_computer_knows_that_two_kings_draw_against_one() {
    let said = qilu(&["best", "international", "-p", "W:WK1,K2:BK50", "--depth", "4"]);
    assert!(said.out.lines().next().unwrap().ends_with("+0"), "{said:?}");
}

#[test]
#[ignore = "needs the corpus"]
fn syzygy_probes_plays_reviews_and_adjudicates() {
    let probe = |fen, more: &[&str]| {
        qilu(&[&["table", "probe", SYZYGY, "--game", "chess", "-p", fen], more].concat())
    };
    let late = "8/8/8/8/3k4/8/8/KBN5 w - - 80 120";
    assert!(probe(late, &[]).out.starts_with("draw "));
    assert!(probe(late, &["--draws", "none"]).out.starts_with("white "));
    probe("8/8/8/8/3k4/8/PP6/KBN5 w", &[]).fails(2, "KBNPPvK");

    // Only the king's steps forward win.
    let fen = "8/8/4k3/8/8/3K4/4P3/8 w - - 0 1";
    assert_eq!(qilu(&["best", "chess", "-p", fen, "--table", SYZYGY]).last_line(), "d3d4");
    let served =
        fed(format!("position fen {fen}\ngo depth 1\n"), &["engine", "chess", "--table", SYZYGY]);
    assert_eq!(served.last_line(), "bestmove d3d4");
    let review =
        fed(format!("[FEN \"{fen}\"]\n\n1. e4 Ke5 *"), &["review", "-", "--table", SYZYGY]);
    assert!(review.out.contains("turns a win into a draw. Kd4 wins"), "{review:?}");

    let unclaimed = "[FEN \"8/8/8/8/8/k7/7P/7K b - - 99 80\"]\n\n80... Ka2 81. h4 1-0";
    assert!(!fed(unclaimed, &["review", "-", "--table", SYZYGY]).out.contains("At move"));
    let stranded = [
        "best",
        "chess",
        "-d",
        "1",
        "--lenient",
        "-p",
        "4k3/8/8/8/8/8/8/P4K2 w",
        "--table",
        SYZYGY,
    ];
    assert_eq!(qilu(&stranded).status, 0);

    let openings = tempfile::NamedTempFile::new().unwrap();
    fs::write(&openings, fen).unwrap();
    let flags = format!("--depth 1 --table {SYZYGY} --openings {}", openings.path().display());
    let (lines, _) = played("chess", &[own("chess", 1), own("chess", 2)], &flags);
    assert_eq!(lines[0]["outcome"], json!({"winner": "white", "reason": "adjudication"}));
}
