//! The labelled positions of the Chess Unwinnability Analyzer, and final positions of real games.

use std::fs;

use chess::{Budget, Color, Game, Position, Reason, prelude::*};
use game_core::Rng;

use super::{answer, random::assert_stays_unwinnable};
use crate::{corpus, position};

fn lines(name: &str) -> Vec<String> {
    let text = fs::read_to_string(corpus(&format!("dead-positions/{name}"))).unwrap();
    text.lines().filter(|it| !it.is_empty() && !it.starts_with('#')).map(Into::into).collect()
}

/// Each position, with whether White and Black can mate.
fn labelled() -> Vec<(Position, [bool; 2])> {
    let read = |line: &String| (position(&line[3..]), [0, 1].map(|at| line.as_bytes()[at] != b'-'));
    let labelled: Vec<_> = lines("test-vector.txt").iter().map(read).collect();
    assert_eq!(labelled.len(), 1803);
    labelled
}

fn questions() -> impl Iterator<Item = (Position, Color, bool)> {
    let both = |(position, [white, black]): (_, [_; 2])| {
        [(position, Color::White, white), (position, Color::Black, black)]
    };
    labelled().into_iter().flat_map(both)
}

#[test]
#[ignore = "reads the corpus"]
fn the_large_budget_settles_every_question() {
    for (position, winner, can) in questions() {
        assert_eq!(answer(&position, winner, Budget::Large), Some(can), "{winner} {position:?}");
    }
}

#[test]
#[ignore = "reads the corpus"]
fn a_flag_fall_sees_99_in_100_of_the_sides_that_cannot_mate() {
    let (mut seen, rng) = (0, &mut Rng::new(1));
    for (position, winner, can) in questions().filter(|(it, winner, _)| !it.can_win(*winner)) {
        assert!(!can, "{winner} {position:?}");
        assert_stays_unwinnable(&position, winner, rng);
        seen += 1;
    }
    assert!(seen >= 1846, "{seen} of 1857");
}

#[test]
#[ignore = "reads the corpus"]
fn most_dead_positions_are_drawn_or_can_be_claimed() {
    let mut seen = 0;
    for (position, can) in labelled() {
        let game = Game::new(position);
        let is_drawn = game.outcome().is_some_and(|it| it.is_draw());
        if is_drawn || game.claims().contains(&Reason::DeadPosition) {
            assert_eq!(can, [false; 2], "{position:?}");
            seen += 1;
        }
    }
    assert!(seen >= 767, "{seen} of 806");
}

#[test]
#[ignore = "reads the corpus"]
fn a_flag_fall_is_right_in_every_real_position() {
    for position in lines("lichess-final-positions.txt").iter().map(|fen| position(fen)) {
        for &winner in Color::ALL {
            let answer = answer(&position, winner, Budget::Large);
            assert_eq!(answer, Some(position.can_win(winner)), "{winner} {position:?}");
        }
    }
}
