//! The search for short solitaires.

use game_core::{Named, Position as _};
use shuqi::{Move, Position, Rules, Side, Solitaire};

fn line_of_at_most(moves: usize, rules: Rules, seed: u64) -> Vec<Move> {
    let mut search = Solitaire::new(rules, seed);
    for _ in 0..10 {
        let before = search.best().map_or(usize::MAX, <[_]>::len);
        let is_shorter = search.improve(|| false);
        assert_eq!(is_shorter, search.best().is_some_and(|line| line.len() < before));
        if let Some(line) = search.best().filter(|line| line.len() <= moves) {
            let play = |position: Position, &mv| position.after(mv).unwrap();
            assert!(line.iter().fold(Position::solitaire(rules), play).is_in_place(Side::Red));
            return line.to_vec();
        }
    }
    panic!("ten beams found only {:?} at {rules}", search.best());
}

#[test]
fn every_level_has_a_line_that_brings_each_piece_home() {
    for &rules in Rules::ALL {
        line_of_at_most(32, rules, 0);
    }
}

#[test]
fn the_seed_decides_the_line() {
    let line = |seed| line_of_at_most(32, Rules::Standard, seed);
    assert_eq!(line(1), line(1));
    assert_ne!(line(1), line(2));
}

#[test]
fn giving_up_keeps_the_best_line() {
    let mut search = Solitaire::new(Rules::Standard, 0);
    assert!(!search.improve(|| true) && search.best().is_none());
    assert!((0..5).any(|_| search.improve(|| false)));
    let best = search.best().unwrap().to_vec();
    assert!(!search.improve(|| true));
    assert_eq!(search.best().unwrap(), best);
}

#[test]
#[ignore = "deep"]
fn the_search_beats_the_course() {
    line_of_at_most(21, Rules::Standard, 0);
}
