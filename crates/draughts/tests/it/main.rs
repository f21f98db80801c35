//! Tests of the draughts rules.

mod ballots;
mod board;
mod cases;
mod contract;
mod draws;
mod entry;
mod generator;
mod notation;
mod pdn;
mod perft;
mod reference;
mod replies;
mod rules;
#[path = "../../../../tests/seeded.rs"]
mod seeded;
mod stored;
mod tablebase;
mod variant_contract;
mod variant_draws;
mod variant_pdn;
mod variants;

use draughts::{Position, Rules, prelude::*};

const CORPUS: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../../../../shared/corpus/draughts");

#[track_caller]
fn position(rules: Rules, fen: &str) -> Position {
    Position::read_position(rules, fen).unwrap()
}

/// A position of any variant, whatever its faults.
#[track_caller]
fn variant_position(name: &str, fen: &str) -> Position {
    Position::read_position_waiving(name.parse().unwrap(), fen, |_| true).unwrap()
}

/// The legal moves in long form, sorted.
fn moves(position: &Position) -> Vec<String> {
    let write = |&mv| position.write_move_as(mv, draughts::Style::Long);
    let mut moves: Vec<_> = position.legal_moves().iter().map(write).collect();
    moves.sort();
    moves
}

#[track_caller]
fn after(mut position: Position, text: &str) -> String {
    position.play_text(text).unwrap();
    position.to_string()
}

fn rows(table: &str) -> impl Iterator<Item = Vec<&str>> {
    table.lines().skip(1).map(|line| line.split('\t').collect())
}

/// The positions of the perft table, many of which are tricky.
fn tricky_positions() -> Vec<Position> {
    let table = rows(include_str!("../data/perft.tsv"));
    let mut positions: Vec<_> =
        table.map(|row| position(row[0].parse().unwrap(), row[1])).collect();
    positions.dedup();
    positions
}
