//! The generator against the reference implementation.

use game_core::{Named, Position as _, Rng};
use proptest::prelude::*;
use shuqi::expr_solver::{Level, Solver};
use shuqi::{Piece, Rules};

use crate::{arranged, position, property_config, reference::agrees, rows, scattered};

proptest! {
    #![proptest_config(property_config(300))]

    #[test]
    fn the_reference_agrees_on_scattered_positions(rules in prop::sample::select(Rules::ALL), seed: u64) {
        agrees(&scattered(rules, &mut Rng::new(seed)), 0);
    }

    #[test]
    fn the_reference_agrees_on_played_positions(start in 0..290usize, plies in 0..12, seed: u64) {
        let row = rows(include_str!("../data/shuqi-moves.tsv")).nth(start).unwrap();
        let (mut position, mut rng) = (position(row[0], row[2]), Rng::new(seed));
        for _ in 0..plies {
            position = rng.pick(&position.legal_moves()).map_or(position, |&mv| position.after(mv).unwrap());
        }
        agrees(&position, 0);
    }
}

/// A piece on every other point of every other row makes more segments than a word has bits.
#[test]
fn the_reference_agrees_where_the_segments_are_many() {
    let points = "e2 e4 e6 e8 e10 g1 g3 g5 g7 g9 i1 i3 i5 i7 i9 k2 k4 k6 k8 k10";
    let (mut symbols, mut rng) = (*b"0123456789abcdefghij", Rng::new(64));
    for _ in 0..3 {
        rng.shuffle(&mut symbols);
        let piece = |(&symbol, point)| format!("{}{point}", char::from(symbol));
        let pieces: Vec<_> = symbols.iter().zip(points.split(' ')).map(piece).collect();
        agrees(&arranged(Rules::Grade1, &pieces.join(" ")), 0);
    }
}

#[test]
fn a_span_over_six_digits_needs_the_movers_digit_among_their_values() {
    let mut refused = 0;
    for symbols in ["0a1b2c", "0a4e8i", "0a1b9j", "123456"] {
        let digit = |symbol| u64::from(Piece::from_symbol(symbol).unwrap().digit);
        let digits: Vec<_> = symbols.chars().map(digit).collect();
        let line: String = symbols.chars().zip(2..).map(|(it, at)| format!(" {it}e{at}")).collect();
        for mover in ('0'..='9').filter(|&mover| !symbols.contains(mover)) {
            let position = arranged(Rules::Standard, &format!("{mover}e1{line}"));
            let is_made = Solver::new(&digits, Level::Standard).unwrap().reaches(digit(mover));
            let is_legal = position.is_legal("e1-e8".parse().unwrap());
            assert_eq!(Ok(is_legal), is_made, "{position}");
            refused += usize::from(!is_legal);
        }
    }
    assert!(refused > 0);
}

/// Their segments are too long for the reference. The counts are those with every value from the solver.
#[test]
fn the_slowest_positions_have_their_moves() {
    let count = |row: Vec<&str>| position(row[0], row[1]).count_moves();
    let counts: Vec<_> = rows(include_str!("../data/slowest.tsv")).map(count).collect();
    assert_eq!(counts, [136, 238, 219, 113, 173, 115, 148]);
}

#[test]
#[ignore = "takes a minute"]
fn the_reference_agrees_on_longer_segments() {
    let mut rng = Rng::new(1993);
    for &rules in Rules::ALL {
        (0..500).for_each(|_| agrees(&scattered(rules, &mut rng), 1));
    }
}
