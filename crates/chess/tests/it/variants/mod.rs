//! The tests of the variants, a module for each topic.

mod corpus;
mod generator;
mod longest;
mod material;
mod random;
mod records;
mod rules;
mod stored;
mod vectors;

use chess::{
    prelude::*,
    variant::{Position, Rules},
};

fn read(rules: &str, fen: &str) -> Position {
    let rules = Rules::from_name(rules).unwrap();
    Position::read_position(rules, fen).unwrap_or_else(|error| panic!("{fen}: {error}"))
}
