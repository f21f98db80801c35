use draughts::{BallotError, Ballots, Rules::*, prelude::*};

use crate::{CORPUS, position};

#[test]
fn a_table_holds_lines_and_positions() {
    let table =
        "\u{feff}Openings of 2026\r\n\r\n# forced\r\n1. cd4 ba5\r\nflying\tB:Wa5,c1:Bh8\r\n";
    let ballots = Ballots::read(Russian, table).unwrap();
    let [line, flying] = ballots.openings() else { panic!("{ballots:?}") };
    assert_eq!((line.name.as_str(), line.moves.len()), ("1. cd4 ba5", 2));
    assert_eq!((flying.name.as_str(), flying.moves.len()), ("flying", 0));
    assert_eq!(*flying.game().position(), position(Russian, "B:Wa5,c1:Bh8"));
}

#[test]
fn a_bad_entry_names_its_line() {
    let error = Ballots::read(English, "11-15\n\n11-15 23-14").unwrap_err();
    assert!(error.to_string().starts_with("line 3, ply 2: "), "{error}");
    assert_eq!(Ballots::read(English, "W:W1:B2").unwrap_err().code(), "impossible-position");
    assert_eq!(Ballots::read(English, "\n"), Err(BallotError::Empty));
}

#[test]
fn all_openings_are_distinct_positions() {
    // English draughts has 302 lines of three plies, which reach 216 positions.
    assert_eq!(Ballots::all(English, 3).unwrap().openings().len(), 216);
    assert_eq!(Ballots::all(International, 1).unwrap().openings()[0].name, "31-26");
    assert_eq!(Ballots::all(International, usize::MAX), Err(BallotError::TooMany));
}

#[test]
fn a_seed_always_draws_the_same_opening() {
    let ballots = Ballots::all(Russian, 1).unwrap();
    let drawn: std::collections::BTreeSet<_> =
        (0..100).map(|seed| &ballots.draw(seed).name).collect();
    assert_eq!(drawn.len(), 7);
    // SplitMix64's first number for the seed 0 is 0.883 of its range.
    assert_eq!(ballots.draw(0).name, "g3-h4");
}

#[test]
#[ignore = "reads the corpus"]
fn published_tables_load() {
    for (file, rules, count) in [
        ("russian", Russian, 745),
        ("brazilian", Brazilian, 736),
        ("150russian_and_brazilian", Russian, 150),
        ("3move_english", English, 174),
    ] {
        let json = std::fs::read(format!("{CORPUS}/ballots/{file}.json")).unwrap();
        let json: serde_json::Value = serde_json::from_slice(&json).unwrap();
        let all = json["all"].as_object().unwrap();
        let entries = all.iter().map(|(name, fen)| (name.as_str(), fen.as_str().unwrap()));
        assert_eq!(Ballots::from_entries(rules, entries).unwrap().openings().len(), count);
    }
}
