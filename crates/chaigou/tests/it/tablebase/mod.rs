//! Tests of the tables.
//!
//! The ignored tests build six villagers, and seven in theory. If `QILU_TABLE` names a folder, they
//! build or resume all fifteen there, and check those.

mod bans;
mod files;
mod plain;
mod tiers;
mod values;

use std::{
    path::{Path, PathBuf},
    sync::LazyLock,
};

use chaigou::{BoardSize, Material, Point, Position, Rules, Setup, Side, prelude::*};
use game_core::Rng;
use tablebase::{Endgame, Error, Scope};
use tempfile::TempDir;

type Tables = tablebase::Tables<Material>;

#[track_caller]
fn position(text: &str) -> Position {
    crate::position(Rules::Revised, text)
}

fn build(folder: impl AsRef<Path>, villagers: u8, scope: Scope) -> Result<(), Error> {
    tablebase::build::<Position>(folder, Rules::Revised, villagers, scope, |_| {}, || false)
}

fn built(villagers: u8, scope: Scope) -> TempDir {
    let folder = tempfile::tempdir().unwrap();
    build(&folder, villagers, scope).unwrap();
    folder
}

fn open(folder: impl AsRef<Path>) -> Result<Tables, Error> {
    Tables::open::<Position>(folder, Rules::Revised)
}

fn materials(villagers: u8, scope: Scope) -> Vec<Material> {
    Position::materials(Rules::Revised, villagers, scope).unwrap()
}

fn solved(villagers: u8, scope: Scope) -> Tables {
    Tables::solve(&materials(villagers, scope), &mut || false).unwrap()
}

/// The most villagers that there is a table for.
fn largest(tables: &Tables, scope: Scope) -> u8 {
    let has = |&villagers: &u8| materials(villagers, scope).into_iter().all(|it| tables.has(it));
    (1..=15).rfind(has).unwrap()
}

fn large_tables() -> &'static Tables {
    static TABLES: LazyLock<Tables> = LazyLock::new(|| {
        let scratch = PathBuf::from(env!("CARGO_TARGET_TMPDIR")).join("chaigou-table");
        let (folder, sizes) = match std::env::var_os("QILU_TABLE") {
            Some(folder) => (folder.into(), [15, 15]),
            None => {
                // An earlier run's files would be kept.
                let _ = std::fs::remove_dir_all(&scratch);
                (scratch, [7, 6])
            }
        };
        build(&folder, sizes[0], Scope::Theory).unwrap();
        build(&folder, sizes[1], Scope::Rules).unwrap();
        open(folder).unwrap()
    });
    &TABLES
}

fn villagers_in(position: &Position) -> u8 {
    position.pieces(Side::Villagers).len() as u8
}

fn scattered(villagers: u8, rng: &mut Rng) -> Position {
    let mut points: Vec<Point> = BoardSize::Five.points(BoardSize::Five.all()).collect();
    rng.shuffle(&mut points);
    let mut setup = Setup::empty();
    setup.turn = Side::ALL[rng.below(2)];
    let sides = [Side::Jackals; 3].into_iter().chain(vec![Side::Villagers; villagers.into()]);
    setup.pieces.extend(points.into_iter().zip(sides));
    setup.validate(Rules::Revised).unwrap()
}
