//! Pasted text: a position or a record, of this game or of any other.

use std::iter;

use qilu::record::MAX_GAME_BYTES;
use qilu::records::{self, AnyRecord, Settings};
use qilu::{AnyGame, Error, GameKind};

use crate::message::Refusal;
use crate::score_sheet::ScoreSheet;

pub fn read(text: &str, present: GameKind) -> Result<ScoreSheet, Refusal> {
    if text.len() > MAX_GAME_BYTES {
        return Err(Refusal::own("too-much-text", MAX_GAME_BYTES >> 20));
    }
    let kinds = iter::once(present).chain(GameKind::all());
    for kind in kinds {
        match AnyGame::from_position(kind, text) {
            Ok(game) => return Ok(ScoreSheet::new(game)),
            // Some other variant would allow it, with its squares numbered from another corner.
            Err(impossible @ Error::Refused { .. }) => return Err(impossible.into()),
            Err(_) => {}
        }
    }
    read_record(text, present)
}

fn read_record(text: &str, present: GameKind) -> Result<ScoreSheet, Refusal> {
    // The course prints its solitaires without saying that they are.
    let guesses =
        [(Some(present), None), (Some(present), Some("solo")), (None, None), (None, Some("solo"))];
    let records = guesses.into_iter().filter_map(|(kind, start)| first_game(text, kind, start));
    let checked = records.map(|record| (record.check(), record));
    let checked = checked.filter(|(report, _)| report.plies > 0 || !report.faults.is_empty());
    let best = checked.rev().max_by_key(|(report, _)| (report.faults.is_empty(), report.plies));
    let (_, record) = best.ok_or_else(|| Refusal::own("unknown-text", ""))?;
    ScoreSheet::from_tree(record.to_tree().map_err(|fault| Refusal::from(&fault))?)
}

fn first_game(text: &str, kind: Option<GameKind>, start: Option<&str>) -> Option<AnyRecord> {
    let mut settings = Settings::default();
    (settings.kind, settings.position) = (kind, start.map(String::from));
    records::read(text.as_bytes(), &settings).ok()?.next()?.ok()
}
