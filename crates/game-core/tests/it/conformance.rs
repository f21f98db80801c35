//! The kit passes a sound game, and names the requirement that a flawed one breaks.

use game_core::{
    Position,
    conformance::{Failure, Kit, same_moves},
};

use crate::toy::{Flaw, Heaps, Take};

type Check = fn(&Kit<Heaps>) -> Result<(), Failure>;

#[track_caller]
fn assert_names(check: Check, flaw: Flaw, requirement: &str) {
    let kit = Kit::new(Heaps::initial(flaw));
    let failure = check(&kit).expect_err("the flaw passed");
    assert!(failure.requirement.contains(requirement), "{failure}");
    assert!(failure.position.contains(&format!("{flaw:?}")), "{failure}");
    assert_eq!(kit.check_all(), Err(failure));
}

#[test]
fn a_sound_game_passes() {
    assert_eq!(Kit::new(Heaps::initial(Flaw::None)).check_all(), Ok(()));
}

#[test]
fn flawed_moves_are_named() {
    assert_names(Kit::check_moves, Flaw::CountsOneTooMany, "the count");
    assert_names(Kit::check_moves, Flaw::AcceptsAnyMove, "is_legal");
    assert_names(Kit::check_moves, Flaw::VisitsPastABreak, "try_for_each_child stops");
    assert_names(Kit::check_moves, Flaw::SkipsAChild, "try_for_each_child and for_each_child");
}

#[test]
fn flawed_notation_is_named() {
    assert_names(Kit::check_notation, Flaw::WritesTheOtherHeap, "`right` reads back as Left");
    assert_names(Kit::check_notation, Flaw::ReadsWhiteToMove, "black` reads back as itself");
}

#[test]
fn flawed_history_is_named() {
    assert_names(Kit::check_history, Flaw::RepeatsWithAnotherHash, "hash alike");
}

#[test]
fn flawed_symmetries_are_named() {
    assert_names(Kit::check_symmetries, Flaw::LeavesMovesUnmirrored, "commutes");
    assert_names(Kit::check_symmetries, Flaw::HasTooFewIndices, "move indices");
}

#[test]
fn flawed_storage_is_named() {
    assert_names(Kit::check_storage, Flaw::StoresWhiteToMove, "bytes read back");
    assert_names(Kit::check_storage, Flaw::IgnoresExtraBytes, "extra byte");
}

#[test]
fn move_lists_may_differ_in_order_alone() {
    let start = Heaps::initial(Flaw::None);
    assert_eq!(same_moves(&start, &[Take::Right, Take::Left]), Ok(()));
    for others in [&[Take::Left][..], &[Take::Left; 2], &[Take::Left, Take::Right, Take::Left]] {
        assert!(same_moves(&start, others).is_err(), "{others:?}");
    }
}
