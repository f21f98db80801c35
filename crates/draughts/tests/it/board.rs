//! What an engine builds on: masks, shifts and the null move.

use draughts::{Board, Color, Direction, Position, Rules, Set128, Square, prelude::*};

use crate::{position, variant_position};

fn every_board() -> Vec<Board> {
    let sizes = || (4..=12).flat_map(|width| (4..=12).map(move |height| (width, height)));
    let of_kind = |kind: fn(u8, u8) -> Option<Board>| sizes().filter_map(move |(x, y)| kind(x, y));
    let boards =
        Vec::from_iter([Board::dark, Board::mirrored, Board::full].into_iter().flat_map(of_kind));
    assert_eq!(boards.len(), 75);
    boards
}

#[test]
fn a_shift_leads_to_the_next_square_or_off_the_board() {
    let steps = [(1, 1), (1, -1), (-1, -1), (-1, 1), (0, 1), (1, 0), (0, -1), (-1, 0)];
    let directions = [Direction::DIAGONAL, Direction::ORTHOGONAL].concat();
    for board in every_board() {
        for (&direction, (files, ranks)) in directions.iter().zip(steps) {
            let length: i8 = if board.is_full() || files * ranks != 0 { 1 } else { 2 };
            for square in board.squares(board.all()) {
                let file = square.file().wrapping_add_signed(length * files);
                let rank = square.rank().wrapping_add_signed(length * ranks);
                let next = Square::from_coords(board, file, rank).map(Square::to_set);
                let shifted = board.shift(square.to_set(), direction);
                assert_eq!(shifted, next.unwrap_or_default(), "{board} {square} {direction:?}");
                assert_eq!(board.shift(shifted, direction.opposite()).any(), next.is_some());
                assert!(board.shift(shifted, direction.opposite()).is_subset(square.to_set()));
            }
            assert_eq!(board.shift(!board.all(), direction), Set128::EMPTY);
        }
    }
}

#[test]
fn masks_hold_the_squares_of_their_lines() {
    for board in every_board() {
        let all_where = |holds: &dyn Fn(&Square) -> bool| -> Set128 {
            board.squares(board.all()).filter(holds).map(Square::index).collect()
        };
        for line in (0..14).chain([255]) {
            assert_eq!(board.rank(line), all_where(&|it| it.rank() == line));
            assert_eq!(board.file(line), all_where(&|it| it.file() == line));
        }
        assert_eq!(board.crowning_squares(Color::White), board.rank(board.height() - 1));
        assert_eq!(board.crowning_squares(Color::Black), board.rank(0));
        let squares = (0..=255).filter_map(|bit| Square::from_index(board, bit));
        assert!(squares.eq(board.squares(board.all())));
    }
}

#[test]
fn the_bits_are_as_the_manual_draws_them() {
    for (rules, name, bit) in [
        (Rules::International, "b10", 0),
        (Rules::International, "b8", 11),
        (Rules::International, "i1", 53),
        (Rules::Russian, "a7", 5),
        (Rules::Russian, "g1", 41),
        (Rules::Italian, "a8", 5),
        (Rules::Canadian, "b10", 13),
        (Rules::Turkish, "b7", 9),
    ] {
        assert_eq!(rules.read_square(name).unwrap().index(), bit, "{rules} {name}");
    }
}

#[test]
fn a_null_move_passes_the_turn_unless_a_capture_is_compulsory() {
    for &rules in Rules::ALL {
        let start = Position::initial(rules);
        let passed = start.after_null_move().unwrap();
        assert_eq!(passed.to_string()[1..], start.to_string()[1..]);
        assert_eq!((passed.turn(), passed.after_null_move()), (!start.turn(), Ok(start)));
    }
    let counted = position(Rules::Frisian, "W:WK46,50:B1:H4:F9:+0+246");
    assert_eq!(counted.after_null_move().unwrap().to_string(), "B:WK46,50:B1");

    let code = |name, fen| variant_position(name, fen).after_null_move().unwrap_err().code();
    assert_eq!(code("international", "W:W32:B28"), "capture-required");
    assert_eq!(code("breakthrough", "B:WK1:B20"), "already-crowned");
}
