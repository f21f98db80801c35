//! The tests of Shuqi.

mod conformance;
mod generator;
mod lessons;
mod proofs;
mod records;
mod referee;
mod reference;
#[path = "../../../../tests/seeded.rs"]
mod seeded;
mod solitaire;
mod spoken;
mod storage;
mod vectors;

use game_core::{Notation, Position as _, Rng};
use shuqi::{Digit, Piece, Point, Position, Rules, Setup, Side};

/// The rows of a tab-separated file below its header.
fn rows(text: &str) -> impl Iterator<Item = Vec<&str>> {
    text.lines().skip(1).map(|line| line.split('\t').collect())
}

fn position(game: &str, text: &str) -> Position {
    Position::read_position(game.parse().unwrap(), text).unwrap()
}

/// Pieces by symbol and point, such as `8h1 ch3`, with Red to move.
fn arranged(rules: Rules, pieces: &str) -> Position {
    let mut setup = Setup::empty();
    for (symbol, point) in pieces.split(' ').map(|piece| piece.split_at(1)) {
        setup.set(point.parse().unwrap(), symbol.chars().next().and_then(Piece::from_symbol));
    }
    setup.validate(rules).unwrap()
}

fn sorted_moves(position: &Position) -> Vec<String> {
    let mut moves: Vec<_> = position.legal_moves().iter().map(ToString::to_string).collect();
    moves.sort();
    moves
}

/// Up to twenty pieces, crowded round one point so that they meet.
fn scattered(rules: Rules, rng: &mut Rng) -> Position {
    let (centre, spread) = (rng.below(Point::COUNT) as u8, 2 + rng.below(8));
    let mut points: Vec<Point> = Point::all().collect();
    points.sort_by_cached_key(|point| {
        Point::BOARD.distance(centre, point.index() as u8).unwrap() as usize + rng.below(spread)
    });
    let mut pieces: Vec<Piece> = [Side::Red, Side::Green]
        .into_iter()
        .flat_map(|side| Digit::all().map(move |digit| Piece { side, digit }))
        .collect();
    rng.shuffle(&mut pieces);
    pieces.truncate(3 + rng.below(18));
    let mut setup = Setup::empty();
    setup.turn = pieces[0].side;
    points.into_iter().zip(pieces).for_each(|(point, piece)| setup.set(point, Some(piece)));
    setup.validate(rules).unwrap()
}

fn property_config(cases: u32) -> proptest::test_runner::Config {
    proptest::test_runner::Config { max_shrink_iters: 0, ..seeded::config(285, cases) }
}
