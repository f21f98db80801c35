//! The tests of chess, a module for each topic.

mod cases;
mod endings;
mod engine;
mod generator;
mod notation;
mod perft;
mod pgn;
mod polyglot;
mod reference;
mod rules;
#[path = "../../../../tests/seeded.rs"]
mod seeded;
mod setup;
mod stored;
mod variants;
mod winnable;

use std::path::PathBuf;

use chess::{Game, Position, Rules, prelude::*};

fn position(fen: &str) -> Position {
    fen.parse().unwrap_or_else(|error| panic!("{fen}: {error}"))
}

fn position960(fen: &str) -> Position {
    Position::read_position(Rules::Chess960, fen).unwrap_or_else(|error| panic!("{fen}: {error}"))
}

fn game(start: Position, moves: &str) -> Game {
    let mut game = Game::new(start);
    for text in moves.split_whitespace() {
        game.play_text(text).unwrap_or_else(|error| panic!("{text}: {error}"));
    }
    game
}

fn sorted(moves: &[chess::Move]) -> String {
    let mut texts: Vec<_> = moves.iter().map(ToString::to_string).collect();
    texts.sort();
    texts.join(" ")
}

fn corpus(path: &str) -> PathBuf {
    let path =
        PathBuf::from(env!("CARGO_MANIFEST_DIR")).join("../../../../shared/corpus").join(path);
    assert!(path.exists(), "the corpus is missing: {}", path.display());
    path
}
