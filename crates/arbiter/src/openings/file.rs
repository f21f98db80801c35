//! Files of openings.

use std::{
    collections::{BTreeMap, BTreeSet, HashSet},
    ffi::OsStr,
    fs::File,
    io::Read,
    path::Path,
};

use qilu::{
    AnyGame, GameKind, Message,
    draughts::{self, BallotError, Ballots},
    game_core::text,
    prelude::*,
    record::{Decoded, Encoding, Source},
    records,
};
use serde_json::Value;

use super::{Opening, is_open, replay};
use crate::{Error, messages};

const MAX_FILE_BYTES: u64 = 256 << 20;

/// The openings, and how many are left out.
pub(super) fn read(
    kind: GameKind,
    path: &Path,
    text: &str,
    plies: usize,
) -> Result<(Vec<Opening>, usize), Error> {
    let mut reader =
        Reader { kind, plies, listed: Vec::new(), reached: HashSet::new(), left_out: 0 };
    let extension = path.extension().and_then(OsStr::to_str).map(str::to_ascii_lowercase);
    let read = match (extension.as_deref(), kind) {
        _ if is_json(text) => reader.json(text),
        (Some("epd"), _) => reader.lines(text),
        (Some("pgn" | "pdn"), _) => reader.records(text),
        _ if text.lines().any(|line| line.trim_start().starts_with('[')) => reader.records(text),
        (_, GameKind::Draughts(rules)) => match Ballots::read(rules, text) {
            // Plain lines may have comments and results, which a table of ballots may not.
            Err(error) => reader.lines(text).map_err(|_| error.to_message()),
            table => reader.ballots(table),
        },
        _ => reader.lines(text),
    };
    match read {
        Err(cause) => Err(Error::in_file(path, cause)),
        Ok(()) if reader.listed.is_empty() => Err(Error::in_file(path, messages::no_openings())),
        Ok(()) => Ok((reader.listed, reader.left_out)),
    }
}

pub(super) fn read_text(path: &Path, encoding: Option<Encoding>) -> Result<Decoded, Error> {
    let file = File::open(path).map_err(Error::io(path))?;
    let too_long = || Error::in_file(path, messages::long_file(MAX_FILE_BYTES >> 20));
    if file.metadata().is_ok_and(|metadata| metadata.len() > MAX_FILE_BYTES) {
        return Err(too_long());
    }
    let mut file = file.take(MAX_FILE_BYTES + 1);
    let text = Source::with_encoding(&mut file, encoding).decode().map_err(Error::io(path))?;
    if file.limit() == 0 { Err(too_long()) } else { Ok(text) }
}

/// A record may start with a brace or a bracket too, but has no quotation right after it.
fn is_json(text: &str) -> bool {
    text.trim_start()
        .strip_prefix(['{', '['])
        .is_some_and(|rest| rest.trim_start().starts_with('"'))
}

struct Reader {
    kind: GameKind,
    plies: usize,
    listed: Vec<Opening>,
    reached: HashSet<u64>,
    left_out: usize,
}

impl Reader {
    fn add(&mut self, start: &str, moves: &[String]) -> Result<(), Message> {
        let moves = &moves[..moves.len().min(self.plies)];
        let game = replay(self.kind, Some(start), moves).map_err(|error| error.to_message())?;
        if is_open(&game) && self.reached.insert(game.hash64()) {
            self.listed.push(Opening { start: start.into(), moves: moves.join(" ").into() });
        } else {
            self.left_out += 1;
        }
        Ok(())
    }

    fn add_game(&mut self, game: &AnyGame) -> Result<(), Message> {
        if game.kind().name() != self.kind.name() {
            return Err(messages::other_rules(game.kind().title(), self.kind.title()));
        }
        self.add(&game.start(), &game.history("plain").map_err(|error| error.to_message())?)
    }

    /// A position, or else moves from the start.
    fn entry(&self, entry: &str) -> Result<AnyGame, Message> {
        AnyGame::from_position(self.kind, entry).or_else(|not_a_position| {
            let moves = self.kind.split_moves(entry).unwrap_or_default();
            let is_move =
                |text| !matches!(replay(self.kind, None, [text]), Err(qilu::Error::Malformed(_)));
            let game = match moves.first() {
                Some(first) if is_move(first) => replay(self.kind, None, &moves),
                _ => Err(not_a_position),
            };
            game.map_err(|error| error.to_message())
        })
    }

    fn lines(&mut self, text: &str) -> Result<(), Message> {
        for (index, line) in text.lines().enumerate() {
            let line = line.trim_matches(|it: char| it.is_whitespace() || text::is_invisible(it));
            if line.is_empty() || line.starts_with(['#', ';', '%']) || line.starts_with("//") {
                continue;
            }
            let unnamed =
                line.rsplit_once('\t').or(line.rsplit_once(" = ")).map_or(line, |it| it.1);
            let game = self.entry(line).or_else(|_| self.entry(unnamed));
            // Every position and every move has a digit or a slash, and a heading in words has none.
            let is_heading =
                self.listed.is_empty() && !line.contains(|it: char| it.is_numeric() || it == '/');
            if game.is_ok() || !is_heading {
                game.and_then(|game| self.add_game(&game))
                    .map_err(|it| it.at(messages::line(index + 1)))?;
            }
        }
        Ok(())
    }

    fn ballots(&mut self, table: Result<Ballots, BallotError>) -> Result<(), Message> {
        for opening in table.map_err(|error| error.to_message())?.openings() {
            let mut game = draughts::Game::new(match opening.moves[..] {
                [] => opening.position,
                _ => draughts::Position::initial(opening.position.rules()),
            });
            let played = opening.moves.iter().try_for_each(|&mv| game.play(mv));
            let added =
                played.map_err(|it| it.to_message()).and_then(|()| self.add_game(&game.into()));
            added.map_err(|cause| cause.at(text::excerpt(&opening.name)))?;
        }
        Ok(())
    }

    /// A list, or a table by names. Where the table is `all`, `standard` may name those in use.
    fn json(&mut self, text: &str) -> Result<(), Message> {
        let json: Value = serde_json::from_str(text)
            .map_err(|error| messages::not_ballots().at(messages::line(error.line())))?;
        let entries: BTreeMap<String, &Value> = match json.get("all").unwrap_or(&json) {
            Value::Object(table) => {
                table.iter().map(|(name, entry)| (name.clone(), entry)).collect()
            }
            Value::Array(list) => {
                (1..).zip(list).map(|(number, it)| (format!("{number:07}"), it)).collect()
            }
            _ => return Err(messages::not_ballots()),
        };
        let standard: Option<BTreeSet<_>> = json["standard"]
            .as_array()
            .map(|names| names.iter().filter_map(Value::as_str).collect());
        for (name, entry) in entries {
            if standard.as_ref().is_none_or(|names| names.contains(&*name)) {
                let game =
                    entry.as_str().ok_or_else(messages::not_ballots).and_then(|it| self.entry(it));
                game.and_then(|game| self.add_game(&game))
                    .map_err(|it| it.at(text::excerpt(&name)))?;
            }
        }
        Ok(())
    }

    fn records(&mut self, text: &str) -> Result<(), Message> {
        let mut settings = records::Settings::default();
        settings.kind = Some(self.kind);
        let records = records::read(text.as_bytes(), &settings).map_err(|it| it.to_message())?;
        for (index, record) in records.enumerate() {
            let report = record.map_err(|error| Message::from(&error))?.check();
            // What is wrong after the moves that are kept does not matter.
            let fault = report
                .faults
                .first()
                .filter(|_| report.game.is_none() || report.plies < self.plies);
            if let Some(fault) = fault {
                return Err(fault.to_message());
            }
            if let Some(game) = &report.game {
                self.add_game(game).map_err(|cause| cause.at(messages::record(index + 1)))?;
            }
        }
        Ok(())
    }
}
