use expr_solver::Level;
use game_core::{Notation, Position as _, perft};
use shuqi::{Move, Position, Rules, Side};

use crate::{position, rows, sorted_moves};

#[test]
fn move_lists_match_the_vectors() {
    for row in rows(include_str!("../data/shuqi-moves.tsv")) {
        assert_eq!(
            sorted_moves(&position(row[0], row[2])).join(" "),
            row[3],
            "{} {}",
            row[0],
            row[2]
        );
    }
}

#[test]
fn perft_matches_the_vectors() {
    for row in rows(include_str!("../data/shuqi-perft.tsv")) {
        assert_eq!(
            perft(&position(row[0], row[1]), row[2].parse().unwrap()).to_string(),
            row[3],
            "{row:?}"
        );
    }
}

#[test]
fn the_four_solitaires_replay_to_285() {
    let all: Vec<_> = rows(include_str!("../data/shuqi-records.tsv")).collect();
    let records: Vec<_> = all.chunk_by(|a, b| a[0] == b[0]).collect();
    assert_eq!(records.len(), 4);
    for record in records {
        let mut position =
            Position::solitaire(Rules::from_level(record[0][1].parse::<Level>().unwrap()).unwrap());
        for row in record {
            position.play_text(row[3]).unwrap();
            assert_eq!(position.to_string(), row[5]);
        }
        assert_eq!((position.score(Side::Red), position.is_in_place(Side::Red)), (285, true));
    }
}

#[test]
#[ignore = "reads the corpus"]
fn another_programs_game_is_legal_but_for_its_chain_over_two_lone_ones() {
    let path =
        concat!(env!("CARGO_MANIFEST_DIR"), "/../../../../shared/corpus/shuqi/played-game.tsv");
    let text = std::fs::read_to_string(path).expect("the corpus is missing");
    let mut played = Position::default();
    for row in rows(&text) {
        assert_eq!(played.to_string(), row[1]);
        let mv: Move = row[2].parse().unwrap();
        assert_eq!(played.is_legal(mv), row[3] == "yes", "ply {}", row[0]);
        played.play_unchecked(mv);
    }
    assert_eq!((played.score(Side::Red), played.score(Side::Green)), (276, 233));
}
