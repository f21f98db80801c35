use std::ops::RangeBounds;

use draughts::{Position, Rules, prelude::*};
use game_core::perft;

use crate::{position, rows, variant_position};

const QUICK: u64 = 4_000_000;

/// The same position under a copy of its row, which the generator reads at run time.
fn as_own_row(position: &Position) -> Position {
    let mut row = *position.rules().row();
    row.name = "own";
    crate::position(Rules::new(Box::leak(Box::new(row))).unwrap(), &position.to_string())
}

fn check_rows(nodes: impl RangeBounds<u64>) {
    let mut checked = [0; 2];
    for row in rows(include_str!("../data/perft.tsv")) {
        let (depth, expected) = (row[2].parse().unwrap(), row[3].parse().unwrap());
        if nodes.contains(&expected) {
            let start = position(row[0].parse().unwrap(), row[1]);
            assert_eq!(perft(&start, depth), expected, "{row:?}");
            if expected < QUICK / 2 {
                assert_eq!(perft(&as_own_row(&start), depth), expected, "{row:?}");
            }
            checked[0] += 1;
        }
    }
    for row in rows(include_str!("../data/variant-perft.tsv")) {
        let (depth, expected) = (row[2].parse().unwrap(), row[3].parse().unwrap());
        if nodes.contains(&expected) {
            assert_eq!(perft(&variant_position(row[0], row[1]), depth), expected, "{row:?}");
            checked[1] += 1;
        }
    }
    assert!(!checked.contains(&0));
}

#[test]
fn shallow_counts_match_the_tables() {
    check_rows(..QUICK);
}

#[test]
#[ignore = "counts billions of nodes"]
fn deep_counts_match_the_tables() {
    check_rows(QUICK..);
}

#[test]
fn whole_move_lists_match_the_table() {
    for row in rows(include_str!("../data/variant-moves.tsv")) {
        let start = variant_position(row[0], row[1]);
        let mut expected =
            Vec::from_iter(row[2].split_whitespace().map(|text| start.read_move(text)));
        expected.dedup();
        assert!(expected.iter().all(Result::is_ok), "{row:?} {expected:?}");
        assert_eq!(start.count_moves(), expected.len(), "{row:?}");
        assert_eq!(perft(&start, row[3].parse().unwrap()).to_string(), row[4], "{row:?}");
        assert_eq!(start.to_string(), row[1]);
    }
}
