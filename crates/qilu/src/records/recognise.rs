//! Telling which game a file holds, by trying each on its start.

use std::{
    boxed::Box,
    cmp::Reverse,
    io::{Cursor, Read},
    vec::Vec,
};

use super::{AnyRecord, OpenError, Settings, read_as};
use crate::GameKind;

const SAMPLE_BYTES: u64 = 64 << 10;
const SAMPLE_GAMES: usize = 8;

/// The file's game, and a reader that is still at its start.
pub fn open<R: Read>(
    mut reader: R,
    settings: &Settings,
) -> Result<(GameKind, impl Read + use<R>), OpenError> {
    let mut sample = Vec::new();
    let kind = match settings.kind {
        Some(kind) => kind,
        None => {
            reader.by_ref().take(SAMPLE_BYTES).read_to_end(&mut sample)?;
            recognise(&sample, settings)?
        }
    };
    Ok((kind, Cursor::new(sample).chain(reader)))
}

/// How well a game explains a sample. The fields are in the order of their weight.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Evidence {
    /// Whether a record's tags name its rules, or set up a position of it.
    is_named: bool,
    /// The legal plies and, if there are any, the words that have the form of a move.
    moves: usize,
    has_its_extension: bool,
    /// A game that is wrong from its first move has only these.
    well_formed_moves: usize,
    /// Whether it read a game that is sound, or that is refused by a rule.
    is_understood: bool,
    /// Whether it could tell where a game starts from.
    has_start: bool,
    /// Whether it read something with the form of a game.
    has_form: bool,
}

fn recognise(sample: &[u8], settings: &Settings) -> Result<GameKind, OpenError> {
    let trial = Settings { repair: false, ..settings.clone() };
    let (mut tried, mut refusals) = (Vec::new(), Vec::new());
    for kind in GameKind::families() {
        match read_as(kind, Box::new(sample), &trial) {
            Ok(records) => {
                let records: Vec<_> = records.take(SAMPLE_GAMES).collect::<Result<_, _>>()?;
                tried.push((kind, weigh(kind, &records, settings)));
            }
            Err(refusal) => refusals.push((kind, refusal)),
        }
    }
    // The position fits no game: the one that it was meant for says best what is wrong with it.
    if tried.is_empty() {
        let meant = recognise(sample, &Settings { position: None, ..trial })?;
        let refusal = refusals.into_iter().find(|(kind, _)| *kind == meant);
        return Err(refusal.map_or(OpenError::Unrecognised, |(_, refusal)| refusal.into()));
    }
    let is_named_by_position = tried.len() == 1;
    let best = tried.iter().min_by_key(|(_, evidence)| Reverse(evidence));
    let best = best.filter(|(_, it)| it.has_form || it.has_its_extension || is_named_by_position);
    best.map(|(kind, _)| *kind).ok_or(OpenError::Unrecognised)
}

fn weigh(kind: GameKind, records: &[AnyRecord], settings: &Settings) -> Evidence {
    let reports: Vec<_> = records.iter().map(AnyRecord::check).collect();
    let has_game_without = |codes: &[&str]| {
        reports.iter().any(|report| report.faults.iter().all(|fault| !codes.contains(&fault.kind)))
    };
    let extension = settings.extension.as_ref().map(|extension| extension.to_ascii_lowercase());
    let plies: usize = reports.iter().map(|report| report.plies).sum();
    let format = kind.format();
    let well_formed_moves = records.iter().map(|it| (format.well_formed_moves)(&it.record)).sum();
    Evidence {
        is_named: records.iter().any(AnyRecord::names_its_game),
        moves: if plies > 0 { plies + well_formed_moves } else { 0 },
        well_formed_moves,
        has_its_extension: extension.is_some() && extension.as_deref() == format.extension,
        is_understood: has_game_without(&["no-game", "syntax"]),
        has_start: reports.iter().any(|report| report.game.is_some()),
        has_form: has_game_without(&["no-game"]),
    }
}
