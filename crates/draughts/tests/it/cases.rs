//! Faults that other libraries have shipped.

use draughts::{Color, Game, Position, Reason, Rules::*, Style, prelude::*};
use game_core::{MoveError, Outcome};

use crate::{after, moves, position};

const TWO_WAYS: &str = "B:WK2,10,K13,23,29,K39,45:BK8,K25";

#[test]
fn a_russian_king_lands_where_it_can_go_on() {
    let start = position(Russian, "W:WKa1:Bc3,f4");
    assert_eq!(moves(&start), ["a1xe5xg3", "a1xe5xh2"]);
    for text in ["a1xd4", "a1xe5", "a1xf6", "a1xh8"] {
        assert_eq!(start.read_move(text).unwrap_err().code(), "unfinished-capture");
    }
}

#[test]
fn a_russian_man_crowned_in_mid_capture_stays_a_king() {
    assert_eq!(after(position(Russian, "W:Wb6:Bc7,f6"), "b6xd8xh4"), "B:WKh4:B");
}

#[test]
fn rival_russian_captures_differ_in_length() {
    let start = position(Russian, "B:WKf8,Kc7,Ke7,e5,a3,c3,e3,d2:BKg5,Kd4");
    assert_eq!(start.count_moves(), 8);
    for (text, taken) in [("d4xf2", 1), ("d4xf6xd8xb6xf2", 4)] {
        let mv = start.read_move(text).unwrap();
        assert_eq!((mv.captured().len(), start.write_move(mv).as_str()), (taken, text));
    }
}

#[test]
fn an_ambiguous_capture_lists_its_candidates() {
    let candidates = vec!["8x19x28x44".into(), "8x24x33x44".into()];
    let read = position(International, TWO_WAYS).read_move("8x44");
    assert_eq!(read, Err(MoveError::Ambiguous { candidates }));
}

#[test]
fn an_ambiguous_capture_is_written_in_full() {
    let start = position(International, TWO_WAYS);
    let mv = "8x50[13,23,39]".parse().unwrap();
    assert_eq!(start.write_move(mv), "8x19x28x50");
    assert_eq!(start.write_move_as(mv, Style::Pdn), "8x19x28x50");
}

#[test]
fn a_side_may_have_no_pieces() {
    let lost = position(International, "B:WK28:B");
    assert_eq!(lost.count_moves(), 0);
    assert_eq!(lost.outcome(), Some(Outcome::win(Color::White, Reason::NoPieces)));
}

#[test]
fn a_fen_has_three_fields() {
    assert_eq!(after(position(International, "W:W32:B19"), "32-28"), "B:W28:B19");
}

#[test]
fn a_fen_has_ranges_but_no_stray_or_doubled_squares() {
    let read = |fen| Position::read_position(International, fen);
    assert_eq!(read("W:W51:B1").unwrap_err().code(), "syntax");
    assert_eq!(read("W:W20:B20").unwrap_err().faults()[0].code(), "doubled-square");
    assert_eq!(read("W:W31-33:BK1-2").unwrap().to_string(), "W:W31,32,33:BK1,K2");
}

#[test]
fn a_man_may_not_stand_on_its_crowning_row() {
    let error = Position::read_position(International, "W:W3:B20").unwrap_err();
    assert_eq!(error.faults()[0].code(), "uncrowned-man");
    assert!(Position::read_position_waiving(International, "W:W3:B20", |_| true).is_ok());
}

#[test]
fn a_move_of_a_man_resets_the_count_of_king_moves() {
    let mut game = Game::new(position(International, "W:WK46,35,45:BK1,6,16"));
    let counts = ["46-41", "1-7", "35-30"].map(|text| {
        game.play_text(text).unwrap();
        game.tally().king_moves
    });
    assert_eq!(counts, [1, 2, 0]);
}

#[test]
fn a_king_does_not_move_to_its_own_square() {
    let start = position(International, "W:WK28:B1");
    let own_square = International.read_square("28").unwrap();
    assert_eq!(start.count_moves(), 17);
    assert!(start.legal_moves().iter().all(|mv| mv.to() != own_square));
    assert!(start.read_move("28-28").is_err());
}
