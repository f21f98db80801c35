//! Missing, cut and damaged files, and builds that resume.

use std::fs;

use chaigou::{Game, Position, Rules};
use game_core::{Coded, Rng};
use tablebase::{Error, Material, Scope, Scope::Theory, Value};

use super::values::check_published;
use super::{build, built, largest, materials, open, position, scattered, solved};

const HEADER_LEN: usize = 88;
const BLOCK_LEN: usize = 4100;

fn file_name(villagers: u8) -> String {
    materials(villagers, Theory)[0].file_name()
}

fn probe(folder: &tempfile::TempDir, text: &str) -> Result<Value, Error> {
    open(folder)?.value(&position(text), Theory)
}

/// The first entry of the layer of one villager, and so in its first block.
const FIRST: &str = "5/5/5/5/jjjv1 v";

#[test]
fn a_missing_table_or_layer_is_named() {
    let folder = tempfile::tempdir().unwrap();
    assert_eq!(open(&folder).unwrap_err().code(), "no-table");
    assert_eq!(open(folder.path().join("absent")).unwrap_err().code(), "no-table");
    build(&folder, 1, Theory).unwrap();
    let error = probe(&folder, "vv3/5/5/5/jjj2 v").unwrap_err();
    let advice = "villagers-02.cgt is missing: build the table up to size 2";
    assert!(error.to_string().ends_with(advice), "{error}");
    for villagers in [0, 16] {
        assert_eq!(build(&folder, villagers, Theory).unwrap_err().code(), "table-size");
    }
}

#[test]
fn a_cut_or_lengthened_file_is_refused() {
    let folder = built(1, Theory);
    let path = folder.path().join(file_name(1));
    let whole = fs::read(&path).unwrap();
    let table = open(&folder).unwrap();
    for len in [whole.len() + 1, whole.len() - 1, 4096, HEADER_LEN, HEADER_LEN - 1, 0] {
        fs::write(&path, whole.iter().copied().chain([0]).take(len).collect::<Vec<_>>()).unwrap();
        assert_eq!(open(&folder).unwrap_err().code(), "damaged-table", "{len}");
    }
    assert_eq!(table.probe(&Game::new(position(FIRST))).unwrap_err().code(), "damaged-table");
}

#[test]
fn a_changed_bit_never_gives_another_value() {
    let folder = built(1, Theory);
    let path = folder.path().join(file_name(1));
    let (whole, mut rng) = (fs::read(&path).unwrap(), Rng::new(1));
    for byte in (0..100).chain((100..HEADER_LEN + BLOCK_LEN).step_by(67)) {
        let mut damaged = whole.clone();
        damaged[byte] ^= 1 << rng.below(8);
        fs::write(&path, damaged).unwrap();
        let expected = if matches!(byte, 8 | 9) { "table-version" } else { "damaged-table" };
        assert_eq!(probe(&folder, FIRST).unwrap_err().code(), expected, "byte {byte}");
    }
}

#[test]
fn a_file_or_a_block_out_of_its_place_is_refused() {
    let folder = built(2, Theory);
    let [one, two] = [1, 2].map(|villagers| folder.path().join(file_name(villagers)));
    let mut bytes = fs::read(&two).unwrap();
    bytes.copy_within(HEADER_LEN + BLOCK_LEN..HEADER_LEN + 2 * BLOCK_LEN, HEADER_LEN);
    fs::write(&two, bytes).unwrap();
    assert_eq!(probe(&folder, "5/5/5/5/jjjvv v").unwrap_err().code(), "damaged-table");
    fs::copy(one, two).unwrap();
    assert!(open(&folder).unwrap_err().to_string().contains("built for other pieces"));
}

#[test]
fn a_build_keeps_whole_files_and_makes_the_others_again() {
    let folder = built(4, Theory);
    let paths = [1, 2, 3, 4].map(|villagers| folder.path().join(file_name(villagers)));
    let contents = || paths.each_ref().map(|path| fs::read(path).unwrap());
    let written = |index: usize| fs::metadata(&paths[index]).unwrap().modified().unwrap();
    let (whole, kept) = (contents(), [written(0), written(2)]);

    let mut damaged = whole[1].clone();
    damaged[50_000] ^= 1;
    fs::write(&paths[1], damaged).unwrap();
    // As a build leaves it that is killed while it writes.
    fs::remove_file(&paths[3]).unwrap();
    fs::write(paths[3].with_extension("partial"), &whole[3][..1000]).unwrap();
    assert_eq!(largest(&open(&folder).unwrap(), Theory), 3);

    build(&folder, 4, Theory).unwrap();
    assert!(contents() == whole && !paths[3].with_extension("partial").exists());
    assert_eq!([written(0), written(2)], kept);
}

#[test]
fn progress_rises_to_its_total_and_a_second_build_is_kept_out() {
    let (folder, mut reports) = (tempfile::tempdir().unwrap(), Vec::new());
    let watch = |progress| {
        reports.push(progress);
        assert_eq!(build(&folder, 1, Theory).unwrap_err().code(), "table-busy");
    };
    tablebase::build::<Position>(&folder, Rules::Revised, 2, Theory, watch, || false).unwrap();
    assert!(reports.is_sorted_by_key(|progress| progress.done));
    let last = reports.last().unwrap();
    // Each side to move counts.
    assert_eq!([last.done, last.total], [2 * 319 * (22 + 231); 2]);
}

#[test]
fn released_files_give_the_same_values_and_a_build_adds_to_them() {
    let folder = tempfile::tempdir().unwrap();
    let released = concat!(env!("CARGO_MANIFEST_DIR"), "/../../qilu/tests/data/released/table/");
    for name in [1, 2].map(file_name) {
        fs::copy(format!("{released}{name}"), folder.path().join(name)).unwrap();
    }
    let (old, new, mut rng) = (open(&folder).unwrap(), solved(2, Scope::Rules), Rng::new(1));
    check_published(&old);
    for villagers in [1, 2].repeat(200) {
        let game = Game::new(scattered(villagers, &mut rng));
        assert_eq!(old.probe(&game).unwrap(), new.probe(&game).unwrap());
    }

    let read = || fs::read(folder.path().join(file_name(2))).unwrap();
    let before = read();
    build(&folder, 2, Scope::Rules).unwrap();
    assert!(largest(&open(&folder).unwrap(), Scope::Rules) == 2 && read() == before);
}
