//! python-chess's answers for positions of random games.

use chess::{Reason, Style, perft, prelude::*};

use super::read;
use crate::sorted;

#[test]
fn every_row_has_its_moves_its_san_its_count_and_its_winner() {
    let rows = include_str!("../../data/variant-moves.tsv").lines().skip(1);
    assert_eq!(rows.clone().count(), 700);
    for row in rows {
        let [rules, fen, moves, sans, count, winner] =
            row.split('\t').collect::<Vec<_>>().try_into().unwrap();
        let position = read(rules, fen);
        assert_eq!(position.to_string(), fen);
        assert_eq!(sorted(&position.legal_moves()), moves, "{fen}");
        for (plain, san) in moves.split_whitespace().zip(sans.split_whitespace()) {
            let mv = plain.parse().unwrap();
            assert_eq!(position.write_move_as(mv, Style::San), san, "{fen}");
            assert_eq!(position.read_move(san), Ok(mv), "{fen}");
        }
        assert_eq!(perft(&position, 2).to_string(), count, "{fen}");
        // The rows do not mark the draws that leave moves to play.
        let unmarked = [Reason::InsufficientMaterial, Reason::SeventyFiveMoves];
        let outcome = position.outcome().filter(|outcome| !unmarked.contains(&outcome.reason));
        let found = outcome.map_or("", |it| it.winner.map_or("draw", |side| side.name()));
        assert_eq!(found, winner, "{fen}");
    }
}
