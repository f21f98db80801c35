//! The portable code against that for AVX2, on a processor that has it.

use std::process::Command;

use crate::{QILU, qilu};

fn assert_same_on_both_paths(arguments: &[&str]) {
    let portable = Command::new(QILU).args(arguments).env("QILU_PORTABLE", "1").output().unwrap();
    assert!(portable.status.success(), "{portable:?}");
    assert_eq!(String::from_utf8(portable.stdout).unwrap(), qilu(arguments).out, "{arguments:?}");
}

#[test]
fn every_game_counts_and_lists_the_same_on_both_paths() {
    for kind in qilu::GameKind::all() {
        let depth = if kind.family() == "shuqi" { "3" } else { "5" };
        assert_same_on_both_paths(&["perft", kind.name(), depth]);
        assert_same_on_both_paths(&["moves", kind.name()]);
    }
}
