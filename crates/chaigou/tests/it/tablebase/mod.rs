//! Tests of the table.
//!
//! The ignored test builds eight villagers. If `QILU_TABLE` names a folder, it builds or resumes
//! all fifteen there, and checks those.

mod files;
mod values;

use chaigou::{Position, Rules, prelude::*};
use tempfile::TempDir;

#[track_caller]
fn position(text: &str) -> Position {
    Position::read_position(Rules::Revised, text).unwrap()
}

fn built(villagers: u8) -> TempDir {
    let folder = tempfile::tempdir().unwrap();
    chaigou_table::build(&folder, villagers, |_| {}).unwrap();
    folder
}
