//! Whether a side can still mate.

mod corpus;
mod games;
mod random;

use chess::{
    Budget,
    Color::{self, Black, White},
    Position, Rules, Winnability,
    prelude::*,
};

use crate::{position, position960};

/// The answer, whose line is replayed if it has one.
fn answer(position: &Position, winner: Color, budget: Budget) -> Option<bool> {
    let answer = position.winnability(winner, budget);
    if let Winnability::Yes(line) = &answer {
        let end = line.iter().fold(*position, |position, &mv| position.after(mv).unwrap());
        assert_eq!(end.outcome().unwrap().winner, Some(winner), "{position:?}");
    }
    answer.to_bool()
}

#[track_caller]
fn assert_can_mate(position: Position, expected: [bool; 2]) {
    for (winner, can) in [White, Black].into_iter().zip(expected) {
        assert_eq!(answer(&position, winner, Budget::Large), Some(can), "{winner} {position:?}");
        assert_eq!(position.can_win(winner), can, "{winner} {position:?}");
    }
}

#[test]
fn ordinary_positions_have_a_mate_for_each_side() {
    assert_can_mate(Position::default(), [true, true]);
    assert_can_mate(Position::chess960(0).unwrap(), [true, true]);
    assert_can_mate(position("8/2n5/4k3/8/8/3K4/8/6B1 w"), [true, true]);
    assert_can_mate(position("8/8/4k3/8/8/3K4/8/5BN1 b"), [true, false]);
}

#[test]
fn a_finished_position_is_its_own_answer() {
    let mate = position("R5k1/5ppp/8/8/8/8/8/4K3 b");
    assert_eq!(mate.winnability(White, Budget::Small), Winnability::Yes(vec![]));
    assert_can_mate(mate, [true, false]);
    assert_can_mate(position("7k/5Q2/8/8/8/8/8/4K3 b"), [false, false]);
}

#[test]
fn a_wall_of_pawns_holds_until_something_can_break_it() {
    assert_can_mate(position("4k3/8/8/p2p2p1/P2P2P1/8/8/4K3 w"), [false, false]);
    // The kings walk through the gap.
    assert_can_mate(position("4k3/8/8/p2p4/P2P4/8/8/4K3 w"), [true, true]);
    // These bishops can never touch a pawn, and those can.
    assert_can_mate(position("4kb2/8/8/p1p1p1p1/P1P1P1P1/8/8/4KB2 w"), [false, false]);
    assert_can_mate(position("2b1k3/8/8/p1p1p1p1/P1P1P1P1/8/8/2B1K3 w"), [true, true]);
    // Pawns that still move only meet their opposites.
    assert_can_mate(position("4k3/p7/8/p2p2p1/P2P2P1/8/3P4/4K3 w"), [false, false]);
}

#[test]
fn forced_moves_are_followed() {
    // The only move takes the last piece.
    assert_can_mate(position("7k/6Q1/8/8/8/8/8/K7 b"), [false, false]);
    // The only move mates, so White's queen never gets its turn.
    assert_can_mate(position("K3Q2k/2r3pp/8/8/8/8/8/4r3 b"), [false, true]);
}

#[test]
fn a_capture_that_stalemates_opens_nothing() {
    assert_can_mate(position("7k/6pP/6P1/8/8/8/8/2K5 w"), [false, false]);
    // With a move to spare, Black survives the loss of its pawn.
    assert_can_mate(position("7k/p5pP/6P1/8/8/8/8/2K5 w"), [true, true]);
}

#[test]
fn a_capture_en_passant_opens_the_wall() {
    let wall = "4k3/8/2p5/1pPp1p1p/1P1P1P1P/8/8/3K4 w -";
    assert_can_mate(position(&format!("{wall} -")), [false, false]);
    assert_can_mate(position(&format!("{wall} d6")), [true, true]);
}

#[test]
fn castling_frees_a_rook_that_nothing_else_can() {
    // In Chess960 the rook may jump over a king that stays where it is.
    let board = "4k3/8/8/8/6p1/3p1pPp/3PpP1P/4B1KR b";
    assert_can_mate(position960(&format!("{board} -")), [false, false]);
    assert_can_mate(position960(&format!("{board} H")), [true, true]);
}

#[test]
fn a_position_that_no_game_reaches_is_judged_as_it_stands() {
    let waived = |fen| Position::read_position_waiving(Rules::Standard, fen, |_| true).unwrap();
    // Bishops of one colour could never give this double check.
    assert_can_mate(waived("3rkr2/3B1B2/4K3/8/8/8/8/8 b"), [true, false]);
    // A pawn on the last rank never promotes, and one on the first can.
    assert_can_mate(waived("P3k3/8/8/8/8/8/8/4K3 w"), [false, false]);
    assert_can_mate(waived("4k3/8/8/8/8/8/8/P3K3 w"), [true, false]);
}
