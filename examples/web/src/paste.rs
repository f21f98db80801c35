//! Pasted text: a position or a record, of this game or of any other.

use std::iter;

use qilu::record::MAX_GAME_BYTES;
use qilu::records::{self, Report, Settings};
use qilu::{AnyGame, Error, GameKind};

use crate::message::Message;
use crate::score_sheet::{Link, ScoreSheet};

pub fn read(text: &str, present: GameKind) -> Result<ScoreSheet, Message> {
    if text.len() > MAX_GAME_BYTES {
        return Err(Message::new("the text is over the limit of 8 MiB", "文字超过了 8 MiB 的上限"));
    }
    let kinds = iter::once(present).chain(GameKind::all());
    let mut impossible = None;
    for kind in kinds {
        match AnyGame::from_position(kind, text) {
            Ok(game) => return Ok(ScoreSheet::new(game)),
            Err(error @ Error::Refused { .. }) => impossible = impossible.or(Some(error)),
            Err(_) => {}
        }
    }
    impossible.map_or_else(|| read_record(text, present), |error| Err(error.into()))
}

fn read_record(text: &str, present: GameKind) -> Result<ScoreSheet, Message> {
    // The course prints its solitaires without saying that they are.
    let guesses =
        [(Some(present), None), (Some(present), Some("solo")), (None, None), (None, Some("solo"))];
    let reports = guesses.into_iter().filter_map(|(kind, start)| first_game(text, kind, start));
    let reports = reports.filter(|report| report.plies > 0 || !report.faults.is_empty());
    let best = reports.rev().max_by_key(|report| (report.faults.is_empty(), report.plies));
    match best {
        Some(Report { faults, .. }) if !faults.is_empty() => Err((&faults[0]).into()),
        Some(Report { game: Some(game), .. }) => ScoreSheet::from_link(&Link {
            game: game.name().into(),
            position: Some(game.start()),
            moves: game.history("plain")?,
        }),
        _ => {
            Err(Message::new("this is neither a position nor a record", "这既不是局面，也不是棋谱"))
        }
    }
}

fn first_game(text: &str, kind: Option<GameKind>, start: Option<&str>) -> Option<Report> {
    let mut settings = Settings::default();
    (settings.kind, settings.position) = (kind, start.map(String::from));
    records::check(text.as_bytes(), &settings).ok()?.next()?.ok()
}
