use chaigou::{Game, Move, Position, Rules::*, Set64, prelude::*};

use crate::{game, position};

fn names(set: Set64) -> String {
    let names: Vec<_> = chaigou::BoardSize::Six.points(set).map(|at| at.to_string()).collect();
    names.join(" ")
}

fn remarks(game: &Game, text: &str) -> Vec<&'static str> {
    let remarks = Position::explain(game, game.read_move(text).unwrap());
    remarks.iter().map(|remark| remark.code).collect()
}

fn mv(text: &str) -> Move {
    text.parse().unwrap()
}

#[test]
fn a_jackal_faces_over_one_empty_point() {
    let position = position(Revised, "2v2/2v2/v1j1v/5/j3j j");
    let faced = |name: &str| names(position.faced_by(name.parse().unwrap()));
    assert_eq!([faced("c3"), faced("a1"), faced("c1")], ["a3 e3", "a3", ""]);
    assert_eq!(names(position.forking_jackals()), "c3");
}

#[test]
fn a_double_attack_takes_two_jackals() {
    assert!(position(Revised, "j4/5/1v2v/5/1j2j v").has_double_attack());
    assert!(!position(Revised, "j3j/5/1v3/5/1j1v1 v").has_double_attack());
}

#[test]
fn a_trapped_jackal_has_no_empty_neighbour() {
    assert_eq!(names(position(Revised, "4j/5/5/v4/jj3 v").trapped_jackals()), "a1");
}

#[test]
fn only_a_step_that_faces_chases() {
    let position = position(Revised, "j1v1j/5/1vv2/5/2j2 j");
    let chased = |text| names(position.chased_by(mv(text)));
    assert_eq!([chased("c1-b1"), chased("c1-d1"), chased("c1xc3")], ["b3", "", ""]);
}

#[test]
fn following_needs_neighbours_before_and_after() {
    assert!(mv("a2-b2").follows(mv("a1-b1")));
    assert!(mv("a2-a1").follows(mv("a1-b1")));
    assert!(!mv("a2-a3").follows(mv("a1-b1")));
    assert!(!mv("b3-b2").follows(mv("a1-b1")));
}

#[test]
fn a_capture_is_unavoidable_when_no_move_parries_every_threat() {
    let is_unavoidable = |text| position(Revised, text).capture_is_unavoidable();
    assert!(is_unavoidable("j4/5/1v2v/5/1j2j v"));
    assert!(!is_unavoidable("j4/5/1v2v/5/1j2j j"));
    assert!(!is_unavoidable("j3j/5/1v1v1/5/1j3 v"));
    assert!(!is_unavoidable("4j/5/5/j4/vj3 v"));
}

#[test]
fn a_move_is_explained_in_these_terms() {
    let forked = game(Revised, "j3j/5/1v3/5/2jv1 j", "");
    assert_eq!(
        remarks(&forked, "c1-b1"),
        ["step", "chases", "faces", "fork", "unavoidable-capture"]
    );
    let opening = Position::explain(&Game::default(), mv("c1xc3"));
    assert_eq!(opening[0].to_string(), "the jackal on c1 captures (吃掉) the villager on c3");
    assert!(opening.iter().any(|remark| remark.code == "double-attack"));
    assert_eq!(remarks(&game(Revised, "j3j/4v/5/v4/j4 j", "a1-b1"), "a2-b2"), ["step", "follows"]);
    assert_eq!(
        remarks(&game(Revised, "5/5/5/vvv2/jjj1v v", ""), "e1-d1"),
        ["step", "trapped", "trapped", "trapped", "ends-game"]
    );
}
