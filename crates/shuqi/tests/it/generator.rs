//! The generator against its twin.

use game_core::{Named, Position as _, Rng};
use proptest::prelude::*;
use shuqi::Rules;

use crate::{position, property_config, rows, scattered, twin::agrees};

proptest! {
    #![proptest_config(property_config(300))]

    #[test]
    fn the_twin_agrees_on_scattered_positions(rules in prop::sample::select(Rules::ALL), seed: u64) {
        agrees(&scattered(rules, &mut Rng::new(seed)), 0);
    }

    #[test]
    fn the_twin_agrees_on_played_positions(start in 0..290usize, plies in 0..12, seed: u64) {
        let row = rows(include_str!("../data/shuqi-moves.tsv")).nth(start).unwrap();
        let (mut position, mut rng) = (position(row[0], row[2]), Rng::new(seed));
        for _ in 0..plies {
            position = rng.pick(&position.legal_moves()).map_or(position, |&mv| position.after(mv).unwrap());
        }
        agrees(&position, 0);
    }
}

/// Their segments are too long for the twin. The counts are those with every value from the solver.
#[test]
fn the_slowest_positions_have_their_moves() {
    let count = |row: Vec<&str>| position(row[0], row[1]).count_moves();
    let counts: Vec<_> = rows(include_str!("../data/slowest.tsv")).map(count).collect();
    assert_eq!(counts, [136, 238, 219, 113, 173, 115, 148]);
}

#[test]
#[ignore = "takes a minute"]
fn the_twin_agrees_on_longer_segments() {
    let mut rng = Rng::new(1993);
    for &rules in Rules::ALL {
        (0..500).for_each(|_| agrees(&scattered(rules, &mut rng), 1));
    }
}
