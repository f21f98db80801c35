use std::ops::RangeBounds;

use crate::{position, rows};

const QUICK: u64 = 20_000_000;

fn check_rows(nodes: impl RangeBounds<u64>) {
    let mut checked = 0;
    for row in rows(include_str!("../data/perft.tsv")) {
        let expected = row[3].parse().unwrap();
        if nodes.contains(&expected) {
            let start = position(row[0].parse().unwrap(), row[1]);
            assert_eq!(game_core::perft(&start, row[2].parse().unwrap()), expected, "{row:?}");
            checked += 1;
        }
    }
    assert!(checked > 0);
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
