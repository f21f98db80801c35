//! Published perft counts.

use std::fs;

use chess::{Position, Rules, perft, prelude::*};

use crate::{corpus, position};

fn check_table(most_nodes: u64) {
    for row in include_str!("../data/perft.tsv").lines().skip(1) {
        let (fen, counts) = row.split_once('\t').unwrap();
        let counts = counts.split(' ').map(|count| count.parse::<u64>().unwrap());
        for (depth, count) in (1..).zip(counts).filter(|&(_, count)| count <= most_nodes) {
            assert_eq!(perft(&position(fen), depth), count, "{fen} at depth {depth}");
        }
    }
}

#[test]
fn the_usual_positions() {
    check_table(20_000_000);
}

#[test]
#[ignore = "deep"]
fn the_usual_positions_in_depth() {
    check_table(u64::MAX);
}

/// The FEN and the counts of each entry, from either layout of the suites.
pub fn suite(path: &str) -> Vec<(String, Vec<(u8, u64)>)> {
    let count = |text: &str| {
        let (depth, nodes) = text.trim().split_once(' ').unwrap();
        (depth.parse().unwrap(), nodes.trim().parse().unwrap())
    };
    let mut entries: Vec<(String, Vec<_>)> = Vec::new();
    for line in fs::read_to_string(corpus(path)).unwrap().lines() {
        if let Some(fen) = line.strip_prefix("epd ") {
            entries.push((fen.into(), Vec::new()));
        } else if let Some(text) = line.strip_prefix("perft ") {
            entries.last_mut().unwrap().1.push(count(text));
        } else if let Some((fen, rest)) = line.split_once(';').filter(|_| path.ends_with(".epd")) {
            let counts = rest.split(';').filter_map(|text| text.trim().strip_prefix('D'));
            entries.push((fen.into(), counts.map(count).collect()));
        }
    }
    entries
}

/// Every position is run to each depth of up to 30 million leaves, and to its shallowest in any
/// case. `QILU_PERFT_NODES` sets another ceiling.
#[test]
#[ignore = "reads the corpus"]
fn the_corpus_suites() {
    let ceiling = std::env::var("QILU_PERFT_NODES").map_or(30_000_000, |n| n.parse().unwrap());
    let (mut positions, mut waived) = (0, Vec::new());
    let names =
        "standard.epd double-checks.epd en-passant.epd random.epd tricky.perft chess960.perft";
    for (fen, counts) in names.split(' ').flat_map(|name| suite(&format!("chess/perft/{name}"))) {
        let read = |rules| Position::read_position(rules, &fen);
        let position =
            read(Rules::Standard).or_else(|_| read(Rules::Chess960)).unwrap_or_else(|_| {
                let waive = |fault: &chess::Fault| {
                    waived.push(fault.code());
                    true
                };
                Position::read_position_waiving(Rules::Standard, &fen, waive).unwrap()
            });
        assert!(!counts.is_empty(), "{fen}");
        for (index, &(depth, count)) in counts.iter().enumerate() {
            if index == 0 || count <= ceiling {
                assert_eq!(perft(&position, depth), count, "{fen} at depth {depth}");
            }
        }
        positions += 1;
    }
    assert_eq!(positions, 2520);
    assert_eq!(waived, ["impossible-check"; 5]);
}
