//! Damage to a table's file gives an error or the right value. A forged file, whose
//! checksums fit, can give any value but no panic.

use std::{fs, sync::LazyLock};

use crate::check_message;
use arbitrary::{Result, Unstructured};
use chaigou::{Game, Move, Position, Rules, prelude::*};
use tablebase::{Error, Probe, Scope, Tables, Totals};
use tempfile::TempDir;

const FILE: &str = "villagers-01.cgt";
const HEADER_LEN: usize = 88;
const BLOCK_LEN: usize = 4096;
const CHECKSUM_LEN: usize = 4;

/// The first two read the first block, and the others the second.
const PROBED: [&str; 4] =
    ["5/5/5/5/jjjv1 v", "5/5/5/v4/jjj2 j", "5/1j1j1/2j2/5/v4 v", "4v/2j2/2j2/2j2/5 j"];

/// A table of one villager, with its file and its answers.
struct Sound {
    folder: TempDir,
    file: Vec<u8>,
    answers: Answers,
}

type Answers = (Vec<[Totals; 2]>, Vec<Probe<Move>>);

static SOUND: LazyLock<Sound> = LazyLock::new(|| {
    // A static is never dropped, so the folder goes where `cargo clean` finds it.
    let folder = tempfile::tempdir_in(std::env::current_exe().unwrap().parent().unwrap()).unwrap();
    tablebase::build::<Position>(&folder, Rules::Revised, 1, Scope::Rules, |_| {}, || false)
        .unwrap();
    let file = fs::read(folder.path().join(FILE)).unwrap();
    Sound { file, answers: answers(&folder).unwrap(), folder }
});

pub fn run(bytes: &[u8]) {
    let Ok((mut file, is_forged)) = damaged(Unstructured::new(bytes)) else { return };
    if is_forged {
        forge_checksums(&mut file);
    }
    let path = SOUND.folder.path().join(FILE);
    // Some file systems flush a file that is overwritten, which is slow.
    fs::remove_file(&path).and_then(|()| fs::write(&path, &file)).unwrap();
    match answers(&SOUND.folder) {
        Ok(answers) => assert!(is_forged || answers == SOUND.answers),
        Err(error) => {
            assert!(file != SOUND.file, "{error}");
            check_message(error);
        }
    }
}

fn answers(folder: &TempDir) -> Result<Answers, Error> {
    let tables = Tables::open::<Position>(folder, Rules::Revised)?;
    let position = |text| Position::read_position(Rules::Revised, text).unwrap();
    let probes = PROBED.into_iter().map(|text| tables.probe(&Game::new(position(text))));
    Ok((
        tables.iter().map(|(_, table)| table.totals()).collect(),
        probes.collect::<Result<_, _>>()?,
    ))
}

/// The sound file with runs of bytes overwritten, and perhaps cut or lengthened.
fn damaged(mut dice: Unstructured) -> Result<(Vec<u8>, bool)> {
    let (mut file, is_forged) = (SOUND.file.clone(), dice.arbitrary()?);
    let len = if dice.ratio(7, 8)? { file.len() } else { dice.arbitrary::<u16>()?.into() };
    while !dice.is_empty() {
        let (start, (run, byte)) = (dice.choose_index(file.len())?, dice.arbitrary::<(u8, u8)>()?);
        file[start..].iter_mut().take(run.into()).for_each(|old| *old = byte);
    }
    file.resize(len, 0);
    Ok((file, is_forged))
}

fn forge_checksums(file: &mut [u8]) {
    let seal = |prefix: &[u8], part: &mut [u8]| {
        if let Some((content, checksum)) = part.split_last_chunk_mut::<CHECKSUM_LEN>() {
            *checksum = crc32fast::hash(&[prefix, content].concat()).to_le_bytes();
        }
    };
    let Some((header, blocks)) = file.split_at_mut_checked(HEADER_LEN) else { return };
    seal(&[], header);
    for (number, block) in (0u32..).zip(blocks.chunks_mut(BLOCK_LEN + CHECKSUM_LEN)) {
        // The key follows the magic, the version and two bytes.
        seal(&[&header[12..16], &number.to_le_bytes()].concat(), block);
    }
}
