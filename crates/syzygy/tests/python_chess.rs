//! Agreement with python-chess on random positions.

#[path = "it/corpus.rs"]
mod corpus;

use std::{collections::BTreeMap, env, process::Command};

use chess::prelude::*;
use syzygy::Tables;

#[test]
fn wdl_and_dtz_agree_with_python_chess() {
    let folder = env::var_os("QILU_SYZYGY_TABLES").map_or(corpus::path("tables"), Into::into);
    let count = env::var("QILU_SYZYGY_POSITIONS").unwrap_or("5000".into());
    let script = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/python_chess.py");
    let output = Command::new("python3").arg(script).arg(&folder).arg(&count).output().unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));

    let tables = Tables::open(folder).unwrap();
    let mut kinds = BTreeMap::new();
    for line in String::from_utf8(output.stdout).unwrap().lines() {
        let position = corpus::check_epd(&tables, line);
        let kind = match (position.has_moves(), position.is_check()) {
            (false, true) => "mate",
            (false, false) => "stalemate",
            _ if position.en_passant().is_some() => "en passant",
            _ => "other",
        };
        *kinds.entry(kind).or_insert(0) += 1;
    }
    println!("{kinds:?}");
    assert_eq!((kinds.len(), kinds.values().sum::<u32>()), (4, count.parse().unwrap()));
}
