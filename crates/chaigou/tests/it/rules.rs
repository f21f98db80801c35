//! Each rule of the position, and the refusal that names it.

use chaigou::{BoardSize, Fault, Position, Reason, Rules, Rules::*, Setup, Side, prelude::*};
use game_core::Outcome;

use crate::{moves, position};

const START: &str = "vvvvv/vvvvv/vvvvv/5/1jjj1 j";

#[track_caller]
fn refusal(rules: Rules, start: &str, text: &str) -> &'static str {
    let mut played = position(rules, start);
    let error = played.play_text(text).unwrap_err();
    assert_eq!(played, position(rules, start));
    error.code()
}

#[test]
fn the_jackals_start_and_need_not_capture() {
    assert_eq!(Position::default(), position(Revised, START));
    assert_eq!(moves(&Position::default()), "b1-a1 b1-b2 b1xb3 c1-c2 c1xc3 d1-d2 d1-e1 d1xd3");
}

#[test]
fn a_side_steps_its_own_piece_along_a_line_to_an_empty_point() {
    for (text, code) in [
        ("a1-a2", "no-piece"),
        ("a3-a2", "opponents-piece"),
        ("b1-a2", "not-in-line"),
        ("b1-b1", "not-in-line"),
        ("b1-c1", "occupied"),
        ("b1-b4", "too-far"),
        ("d1-f1", "off-board"),
    ] {
        assert_eq!(refusal(Revised, START, text), code, "{text}");
    }
}

#[test]
fn only_a_jackal_captures_and_only_over_an_empty_point() {
    let board = "v4/5/2v2/2v2/j1j1j";
    assert_eq!(refusal(Classic, &format!("{board} j"), "c1xc3"), "path-blocked");
    assert_eq!(refusal(Classic, &format!("{board} j"), "a1xa3"), "nothing-to-capture");
    assert_eq!(refusal(Classic, &format!("{board} j"), "a1xc1"), "nothing-to-capture");
    assert_eq!(refusal(Classic, "vvvvv/vvvvv/vvvvv/5/1jjj1 v", "c3xc1"), "too-far");
}

#[test]
fn a_turn_has_one_capture() {
    let mut played = position(Classic, "2v2/5/2v2/5/j1j1j j");
    played.play_text("c1xc3").unwrap();
    assert_eq!(played.to_string(), "2v2/5/2j2/5/j3j v");
}

#[test]
fn the_last_villager_is_captured_only_in_the_classic_game() {
    let last = "5/5/2v2/5/j1j1j j";
    assert_eq!(refusal(Revised, last, "c1xc3"), "last-villager-captured");
    assert!(position(Revised, "v4/5/2v2/5/j1j1j j").read_move("c1xc3").is_ok());
    let mut classic = position(Classic, last);
    classic.play_text("c1xc3").unwrap();
    assert_eq!(classic.outcome(), Some(Outcome::win(Side::Jackals, Reason::NoVillagers)));
    assert_eq!(refusal(Classic, "5/5/5/5/j1j1j j", "a1-a2"), "no-villagers");
}

#[test]
fn the_last_villager_may_not_step_in_front_of_a_jackal() {
    let last = "5/5/1v3/5/j1j1j v";
    assert_eq!(moves(&position(Revised, last)), "b3-b2 b3-b4");
    assert_eq!(moves(&position(Classic, last)), "b3-a3 b3-b2 b3-b4 b3-c3");
    assert_eq!(refusal(Revised, last, "b3-c3"), "last-villager-faced");
    // The point that it leaves is the empty one between them.
    assert_eq!(refusal(Revised, "5/5/5/2v2/j1j1j v", "c2-c3"), "last-villager-faced");
    assert!(position(Revised, "4v/5/1v3/5/j1j1j v").read_move("b3-c3").is_ok());
}

#[test]
fn a_side_without_a_move_loses() {
    let outcome = |rules, text| position(rules, text).outcome();
    let jackals_lose = Outcome::win(Side::Villagers, Reason::JackalsTrapped);
    assert_eq!(outcome(Classic, "5/5/5/vvv2/jjjv1 j"), Some(jackals_lose));
    assert_eq!(outcome(Classic, "5/5/5/vvv2/jjjv1 v"), None);
    let villagers_lose = Some(Outcome::win(Side::Jackals, Reason::VillagersTrapped));
    assert_eq!(outcome(Classic, "4j/5/5/j4/vj3 v"), villagers_lose);
    assert_eq!(outcome(Revised, "4j/5/5/j4/v2j1 v"), villagers_lose);
    assert_eq!(outcome(Classic, "4j/5/5/j4/v2j1 v"), None);
}

#[test]
fn the_large_board_has_the_same_moves() {
    let large = position(Revised, "j4j/6/5v/6/6/3v1j j");
    assert_eq!(large.geometry(), BoardSize::Six);
    assert_eq!(moves(&large), "a6-a5 a6-b6 f1-e1 f1-f2 f1xd1 f6-e6 f6-f5 f6xf4");
}

#[test]
fn validation_lists_every_fault_and_waives_those_that_moves_survive() {
    let crowd = "vvvvv/vvvvv/vvvvv/v4/1jj2 j";
    let faults = [Fault::JackalCount { count: 2 }, Fault::TooManyVillagers { count: 16, most: 15 }];
    assert_eq!(Position::read_position(Revised, crowd).unwrap_err().faults(), faults);
    assert!(Position::read_position_waiving(Revised, crowd, |_| true).is_ok());
    assert!(Position::read_position(Revised, "vvvvvv/vvvvvv/vvvvvv/6/6/1jjj2 j").is_ok());

    let mut setup = Setup::default();
    assert_eq!(setup.validate(Revised), Ok(Position::default()));
    setup.pieces.extend(["f1", "c1"].map(|name| (name.parse().unwrap(), Side::Villagers)));
    let error = setup.validate_waiving(Revised, |_| true).unwrap_err();
    assert!(error.faults().iter().map(Fault::code).eq(["off-board", "doubled-point"]));
}

#[test]
fn a_setup_is_its_position_or_lists_every_fault() {
    let start = position(Classic, "v4/5/5/5/jjj2 v");
    let mut setup = Setup::from(&start);
    assert_eq!(setup.validate(Classic), Ok(start));

    setup.pieces.extend(["f1", "a5", "e3"].map(|point| (point.parse().unwrap(), Side::Jackals)));
    let codes: Vec<_> =
        setup.validate(Classic).unwrap_err().faults().iter().map(|it| it.code()).collect();
    assert_eq!(codes, ["off-board", "doubled-point", "jackal-count"]);
}
