//! Tests of the Chaigou rules.

mod bans;
mod contract;
mod generator;
mod notation;
mod perft;
mod records;
mod reference;
mod rules;
#[path = "../../../../tests/seeded.rs"]
mod seeded;
mod tablebase;
mod terms;

use chaigou::{Game, Position, Rules, prelude::*};

#[track_caller]
fn position(rules: Rules, text: &str) -> Position {
    Position::read_position(rules, text).unwrap()
}

#[track_caller]
fn game(rules: Rules, start: &str, moves: &str) -> Game {
    let mut game = Game::new(position(rules, start));
    for text in moves.split_whitespace() {
        game.play_text(text).unwrap_or_else(|error| panic!("{text}: {error}"));
    }
    game
}

/// The legal moves, sorted and joined by spaces.
fn moves(position: &Position) -> String {
    let mut moves: Vec<_> = position.legal_moves().iter().map(ToString::to_string).collect();
    moves.sort();
    moves.join(" ")
}

fn rows(table: &str) -> impl Iterator<Item = Vec<&str>> {
    table.lines().skip(1).map(|line| line.split('\t').collect())
}
