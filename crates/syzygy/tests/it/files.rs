//! Folders, and files that are missing or damaged.

use std::fs;

use chess::{Position, Rules, Setup, prelude::*};
use game_core::Coded;
use syzygy::{Error, FiftyMoves::Counted, Tables, Value, Wdl};
use tempfile::TempDir;

use crate::{corpus, position};

const ROOK: &str = "8/8/8/3k4/8/8/8/KR6 w";

fn folder_of(files: &[(&str, &[u8])]) -> TempDir {
    let folder = tempfile::tempdir().unwrap();
    for (name, bytes) in files {
        let path = folder.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).and_then(|()| fs::write(path, bytes)).unwrap();
    }
    folder
}

fn real(name: &str) -> Vec<u8> {
    fs::read(corpus::path("tables").join(name)).unwrap()
}

#[track_caller]
fn check_error<T>(result: Result<T, Error>, code: &str, named: &str) {
    let error = result.err().expect("an error");
    assert!(error.code() == code && error.to_string().contains(named), "{error}");
}

#[test]
fn a_folder_needs_a_table() {
    let strays =
        ["notes", "KRvK.rtbw.part", "KvKR.rtbw", "KvK.rtbw", "王v王.rtbw", "a/b/KRvK.rtbw"];
    let folder = folder_of(&strays.map(|name| (name, &[][..])));
    check_error(Tables::open(&folder), "no-table", "holds no Syzygy tables");
    check_error(Tables::open(folder.path().join("absent")), "io", "absent");
    check_error(Tables::open(folder.path().join("notes")), "io", "notes");
}

#[test]
fn files_are_listed_at_once_and_read_when_needed() {
    let folder = folder_of(&[("wdl/KRvK.RTBW", b"<html>Not found</html>")]);
    let tables = Tables::open(&folder).unwrap();
    assert!(tables.covers(&position(ROOK)) && tables.covers(&position("8/8/8/3K4/8/8/8/kr6 w")));
    check_error(tables.wdl(&position(ROOK)), "damaged-table", "KRvK.RTBW");

    let kings = position("8/8/8/3k4/8/8/8/K7 w");
    assert!(tables.covers(&kings));
    assert!(tables.moves(&kings, Counted).unwrap().iter().all(|it| it.1 == Value::Draw));

    let other = position("8/8/8/3k4/1pp5/8/8/KQ6 w");
    assert!(!tables.covers(&other));
    check_error(tables.value(&other, Counted), "missing-table", "KPPvKQ.rtbw");
}

#[test]
fn positions_that_no_table_holds_are_refused() {
    let folder = folder_of(&[("KRvK.rtbw", b""), ("KPvK.rtbw", b"")]);
    let tables = Tables::open(&folder).unwrap();
    let mut stranded = Setup::from(&position("8/8/8/3k4/8/8/8/K7 w"));
    stranded.board.set(chess::Square::H1, chess::Piece::from_letter('P'));
    for (position, why) in [
        (Position::initial(Rules::Standard), "at most 7 pieces"),
        (position("4k3/8/8/8/8/8/8/4K2R w K"), "castling"),
        (stranded.validate_waiving(Rules::Standard, |_| true).unwrap(), "back rank"),
    ] {
        assert!(!tables.covers(&position));
        check_error(tables.dtz(&position), "unsolved-position", why);
        check_error(tables.moves(&position, Counted), "unsolved-position", why);
    }
}

#[test]
#[ignore = "needs the corpus"]
fn two_folders_are_open_at_once_and_each_names_what_it_lacks() {
    let (wdl, dtz) = (real("KRvK.rtbw"), real("KRvK.rtbz"));
    let whole = folder_of(&[("wdl/KRvK.rtbw", &wdl), ("dtz/KRVK.RTBZ", &dtz)]);
    let names = ["KRvK.rtbw", "KPvK.rtbw", "KQvKR.rtbw"];
    let files = names.map(real);
    let part = folder_of(&[0, 1, 2].map(|nth| (names[nth], &files[nth][..])));
    let [whole, part] = [&whole, &part].map(|folder| Tables::open(folder).unwrap());

    assert!(whole.dtz(&position(ROOK)).unwrap() > 0);
    assert_eq!(part.wdl(&position(ROOK)).unwrap(), Wdl::Win);
    check_error(part.dtz(&position(ROOK)), "missing-table", "KRvK.rtbz");
    check_error(part.wdl(&position("8/8/8/3k4/8/8/8/KQ5r w")), "missing-table", "KQvK.rtbw");
    check_error(part.dtz(&position("8/4P3/8/8/8/k7/8/7K w")), "missing-table", "is missing");
}

#[test]
#[ignore = "needs the corpus"]
fn any_flipped_byte_and_any_cut_is_damage() {
    let (wdl, dtz) = (real("KRvK.rtbw"), real("KRvK.rtbz"));
    let folder = folder_of(&[("KRvK.rtbw", &wdl), ("KRvK.rtbz", &dtz)]);
    let probe = |name, bytes: &[u8]| {
        let path = folder.path().join(name);
        // Some file systems flush a file that is overwritten, which is slow.
        fs::remove_file(&path).and_then(|()| fs::write(&path, bytes)).unwrap();
        Tables::open(&folder).unwrap().dtz(&position(ROOK))
    };
    for (name, sound) in [("KRvK.rtbw", &wdl), ("KRvK.rtbz", &dtz)] {
        for at in 0..sound.len() {
            let mut flipped = sound.clone();
            flipped[at] ^= 1 << (at % 8);
            check_error(probe(name, &flipped), "damaged-table", name);
            check_error(probe(name, &sound[..at]), "damaged-table", name);
        }
        probe(name, sound).unwrap();
    }
    check_error(probe("KRvK.rtbz", &real("KQvK.rtbz")), "damaged-table", "pieces");
    check_error(probe("KRvK.rtbz", &wdl), "damaged-table", "KRvK.rtbz");
}
