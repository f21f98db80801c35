//! Faults that other libraries have shipped.

use chess::{Reason, Style, prelude::*};

use crate::{game, position, position960};

#[test]
fn every_known_fault_is_avoided() {
    for row in include_str!("../data/chess-cases.tsv").lines().skip(1) {
        let [fault, check, fen, input, expected] = row.split('\t').collect::<Vec<_>>()[..] else {
            panic!("bad row {row}");
        };
        let start = if check == "legal960" { position960(fen) } else { position(fen) };
        let found = match check {
            "legal" | "legal960" => {
                let is_legal = start.is_legal(input.parse().unwrap());
                format!("{is_legal} (legal moves: {})", start.count_moves())
            }
            "parse_san" => match start.read_move(input) {
                Ok(mv) => mv.to_string(),
                Err(chess::MoveError::Illegal(_)) => "error: IllegalMoveError".into(),
                Err(other) => other.to_string(),
            },
            "san" => start.write_move_as(input.parse().unwrap(), Style::San),
            "threefold" => {
                game(start, input).claims().contains(&Reason::ThreefoldRepetition).to_string()
            }
            "insufficient" => start
                .outcome()
                .is_some_and(|end| end.reason == Reason::InsufficientMaterial)
                .to_string(),
            _ => panic!("unknown check {check}"),
        };
        assert_eq!(found, expected, "{fault}");
    }
}
