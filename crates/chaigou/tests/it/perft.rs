use crate::{position, rows};

#[test]
fn counts_match_the_table() {
    let table: Vec<_> = rows(include_str!("../data/perft.tsv")).collect();
    assert_eq!(table.len(), 32);
    for row in table {
        let start = position(row[0].parse().unwrap(), row[1]);
        let nodes = game_core::perft(&start, row[2].parse().unwrap());
        assert_eq!(nodes.to_string(), row[3], "{row:?}");
    }
}
