//! The tables of three and four pieces, which are not ours to publish.

use std::path::{Path, PathBuf};

use chess::{Epd, Position, Rules};
use syzygy::Tables;

pub fn path(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../../../shared/corpus/syzygy").join(name)
}

/// Checks the `wdl` and the `dtz` that a line states, and returns its position.
pub fn check_epd(tables: &Tables, line: &str) -> Position {
    let epd = Epd::read(Rules::Standard, line).expect(line);
    let stated = ["wdl", "dtz"].map(|opcode| epd.operands(opcode)[0].parse::<i32>().unwrap());
    let position = epd.position;
    assert!(tables.covers(&position), "{line}");
    let found = [tables.wdl(&position).unwrap() as i32, tables.dtz(&position).unwrap()];
    assert_eq!(found, stated, "{line}");
    position
}
