//! What the release stored still opens, and means what it meant.
//!
//! Released code wrote everything in `data/released`: the samples, and the facts that it read from
//! them. Commit 5799566 wrote those of the fourteen later draughts variants, of the time call, of
//! learning and of dead positions, and commit a024641 the rest. Add to them, but never write them
//! anew with later code.

/// Calls a function that is generic over the position with the type that a kind of game has.
macro_rules! for_kind {
    ($kind:expr, $function:ident($($argument:expr),*)) => {
        match $kind {
            qilu::GameKind::Chess(_) => $function::<qilu::chess::Position>($($argument),*),
            qilu::GameKind::Draughts(_) => $function::<qilu::draughts::Position>($($argument),*),
            qilu::GameKind::Chaigou(_) => $function::<qilu::chaigou::Position>($($argument),*),
            qilu::GameKind::Shuqi(_) => $function::<qilu::shuqi::Position>($($argument),*),
            other => panic!("the release had no {other}"),
        }
    };
}

mod facts;
mod games;
mod learning;
mod positions;
mod records;
mod table;

use std::{fs, path::PathBuf};

fn path(name: &str) -> PathBuf {
    [env!("CARGO_MANIFEST_DIR"), "data/released", name].iter().collect()
}

/// The rows of a table below its header. There is at least one.
fn rows<const COLUMNS: usize>(name: &str) -> Vec<[String; COLUMNS]> {
    let split = |line: &str| line.split('\t').map(String::from).collect::<Vec<_>>().try_into();
    let text = fs::read_to_string(path(name)).unwrap();
    let rows: Vec<_> = text.lines().skip(1).map(|line| split(line).unwrap()).collect();
    assert!(!rows.is_empty(), "{name}");
    rows
}

fn bytes(hex: &str) -> Vec<u8> {
    let byte = |at| u8::from_str_radix(&hex[at..at + 2], 16).unwrap();
    (0..hex.len()).step_by(2).map(byte).collect()
}
