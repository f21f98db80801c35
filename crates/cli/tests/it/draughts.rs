//! Real PDN files through `check`.

use std::{collections::BTreeMap, fs};

use crate::qilu;

const CORPUS: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../../../shared/corpus/draughts");

#[test]
#[ignore = "reads the corpus"]
fn real_files_are_checked_as_expected() {
    let expected = fs::read_to_string(format!("{CORPUS}/expected.tsv")).unwrap();
    let mut files: BTreeMap<_, Vec<_>> = BTreeMap::new();
    for row in expected.lines().skip(1).map(|line| line.split('\t').collect::<Vec<_>>()) {
        files.entry((row[0], row[2])).or_default().push(row);
    }
    assert!(!files.is_empty());

    for ((file, variant), rows) in files {
        let path = format!("{CORPUS}/{file}");
        let strict = qilu(&["check", "--json", "--game", variant, &path]);
        let repaired = qilu(&["check", "--json", "--game", variant, "--repair", &path]).json();
        assert_eq!(strict.status, i32::from(rows.iter().any(|row| row[4] != "ok")), "{file}");
        assert_eq!((strict.json().len(), repaired.len()), (rows.len(), rows.len()), "{file}");

        for ((row, strict), repaired) in rows.iter().zip(strict.json()).zip(repaired) {
            let &[_, index, _, plies, status, fen, first_bad_ply, _] = &row[..] else { panic!() };
            let fault = &strict["faults"][0];
            assert_eq!(strict["index"].to_string(), index, "{row:?}");
            assert_eq!(fault.is_null(), status == "ok", "{row:?} {strict}");
            match status {
                "ambiguous" => assert_eq!(fault["kind"], "ambiguous", "{row:?}"),
                // The column holds the ply, and then its move.
                "illegal" => {
                    assert!(first_bad_ply.starts_with(&format!("{} ", fault["ply"])), "{row:?}")
                }
                "ok" => {}
                _ => continue,
            }
            let game = if status == "ambiguous" { repaired } else { strict };
            assert_eq!(game["plies"].to_string(), plies, "{row:?}");
            assert_eq!(game["position"], fen, "{row:?}");
        }
    }
}

#[test]
fn one_file_may_hold_any_variants_whatever_game_is_given() {
    let file = tempfile::NamedTempFile::with_suffix(".pdn").unwrap();
    let games = "[GameType \"40\"] 1. 32-28 *\n\n[Event \"forfeit\"] *\n\n[GameType \"25\"] 1. c3-d4 *\n\n\
                 [GameType \"30\"] 1. a3-a4 *\n\n[GameType \"20\"] [Variant \"killer\"] 1. 32-28 *\n";
    fs::write(&file, games).unwrap();
    let path = file.path().to_str().unwrap();
    for (given, forfeit) in
        [(&[][..], "frisian"), (&["--game", "english"], "english"), (&["--game", "thai"], "thai")]
    {
        let run = qilu(&[&["check", "--json", path], given].concat());
        let names = Vec::from_iter(run.json().iter().map(|game| game["game"].clone()));
        assert_eq!(names, ["frisian", forfeit, "russian", "turkish", "killer"]);
        assert_eq!(run.status, 0);
    }
}

#[test]
fn any_number_of_threads_gives_the_same_output() {
    let file = tempfile::NamedTempFile::with_suffix(".pdn").unwrap();
    let game = |index: usize| {
        format!(
            "[Round \"{index}\"] [GameType \"40\"] 1. 32-28 {} *\n\n",
            ["19-23", "1-7"][index % 7 / 6]
        )
    };
    fs::write(&file, String::from_iter((0..3000).map(game))).unwrap();
    for command in ["check", "convert"] {
        let run = |threads| qilu(&[command, "--threads", threads, file.path().to_str().unwrap()]);
        let (alone, together) = (run("1"), run("3"));
        assert!(alone.status == 1 && alone.out.len() > 10_000);
        assert_eq!((together.status, together.out), (alone.status, alone.out));
    }
}

#[test]
fn a_game_that_is_restarted_keeps_its_draw_clock() {
    let after = |position: &str, moves| {
        qilu(&["show", "international", "--json", "-p", position, "-m", moves]).json().remove(0)
    };
    let middle = after("W:WK46,K47,K48,K49,36:BK5,K4,15:H48:F60", "47-42");
    assert!(middle["outcome"].is_null());
    assert_eq!(
        after(middle["restart"].as_str().unwrap(), "4-10")["outcome"]["reason"],
        "king-moves"
    );
}
