//! Missing, cut and damaged files, and builds that resume.

use std::fs;

use chaigou::prelude::*;
use chaigou_table::{Error, Probe, Table, build, file_name};
use game_core::Rng;

use crate::{built, position};

fn probe(folder: &tempfile::TempDir, text: &str) -> Result<Probe, Error> {
    Table::open(folder)?.probe(&position(text))
}

/// The first entry of the layer of one villager, and so in its first block.
const FIRST: &str = "5/5/5/5/jjjv1 v";

#[test]
fn a_missing_table_or_layer_is_named() {
    let folder = tempfile::tempdir().unwrap();
    assert_eq!(Table::open(&folder).unwrap_err().code(), "no-table");
    assert_eq!(Table::open(folder.path().join("absent")).unwrap_err().code(), "no-table");
    build(&folder, 1, |_| {}).unwrap();
    let error = probe(&folder, "vv3/5/5/5/jjj2 v").unwrap_err();
    let advice = "villagers-02.cgt is missing: build the table up to 2 villagers";
    assert!(error.to_string().ends_with(advice), "{error}");
    for villagers in [0, 16] {
        assert_eq!(build(&folder, villagers, |_| {}).unwrap_err().code(), "villager-count");
    }
}

#[test]
fn a_cut_or_lengthened_file_is_refused() {
    let folder = built(1);
    let path = folder.path().join(file_name(1));
    let whole = fs::read(&path).unwrap();
    let table = Table::open(&folder).unwrap();
    for len in [whole.len() + 1, whole.len() - 1, 4096, 48, 47, 0] {
        fs::write(&path, whole.iter().copied().chain([0]).take(len).collect::<Vec<_>>()).unwrap();
        assert_eq!(Table::open(&folder).unwrap_err().code(), "damaged-table", "{len}");
    }
    assert_eq!(table.probe(&position(FIRST)).unwrap_err().code(), "damaged-table");
}

#[test]
fn a_changed_bit_never_gives_another_value() {
    let folder = built(1);
    let path = folder.path().join(file_name(1));
    let (whole, mut rng) = (fs::read(&path).unwrap(), Rng::new(1));
    for byte in (0..60).chain((60..4148).step_by(67)) {
        let mut damaged = whole.clone();
        damaged[byte] ^= 1 << rng.below(8);
        fs::write(&path, damaged).unwrap();
        let expected = if matches!(byte, 8 | 9) { "table-version" } else { "damaged-table" };
        assert_eq!(probe(&folder, FIRST).unwrap_err().code(), expected, "byte {byte}");
    }
}

#[test]
fn a_file_or_a_block_out_of_its_place_is_refused() {
    let folder = built(2);
    let [one, two] = [1, 2].map(|villagers| folder.path().join(file_name(villagers)));
    let mut bytes = fs::read(&two).unwrap();
    bytes.copy_within(4148..8248, 48);
    fs::write(&two, bytes).unwrap();
    assert_eq!(probe(&folder, "5/5/5/5/jjjvv v").unwrap_err().code(), "damaged-table");
    fs::copy(one, two).unwrap();
    assert!(Table::open(&folder).unwrap_err().to_string().contains("the file for 1 villagers"));
}

#[test]
fn a_build_keeps_whole_files_and_makes_the_others_again() {
    let folder = built(4);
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
    assert_eq!(Table::open(&folder).unwrap().villagers(), 3);

    build(&folder, 4, |_| {}).unwrap();
    assert!(contents() == whole && !paths[3].with_extension("partial").exists());
    assert_eq!([written(0), written(2)], kept);
}

#[test]
fn progress_rises_to_its_total_and_a_second_build_is_kept_out() {
    let (folder, mut reports) = (tempfile::tempdir().unwrap(), Vec::new());
    let watch = |progress| {
        reports.push(progress);
        assert_eq!(build(&folder, 1, |_| {}).unwrap_err().code(), "table-busy");
    };
    build(&folder, 2, watch).unwrap();
    assert!(reports.is_sorted_by_key(|progress| progress.done));
    let last = reports.last().unwrap();
    assert_eq!((last.villagers, last.done, last.total), (2, 319 * (22 + 231), 319 * (22 + 231)));
}
