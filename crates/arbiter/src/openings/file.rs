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
    chess::{self, polyglot::Book},
    draughts::{self, Ballots},
    game_core::{Rng, text},
    prelude::*,
    record::{Decoded, Encoding, Source},
    records,
};
use serde_json::Value;

use super::{Opening, Openings, is_open};
use crate::{Error, messages};

const MAX_FILE_BYTES: u64 = 256 << 20;
const MAX_BOOK_PLIES: usize = 1000;

impl Openings {
    /// Reads records (EPD, PGN, PDN, or Shuqi's and Chaigou's), ballots in JSON or as text, or a
    /// position or moves on each line. Of each opening, the first `plies` moves are kept.
    /// Without an `encoding`, it is guessed.
    ///
    /// A `.bin` file is a Polyglot book, from which each opening is drawn by the moves' weights.
    pub fn read(
        kind: GameKind,
        path: &Path,
        plies: usize,
        encoding: Option<Encoding>,
    ) -> Result<Self, Error> {
        let extension = path.extension().and_then(OsStr::to_str).map(str::to_ascii_lowercase);
        let bytes = read_bytes(path)?;
        if extension.as_deref() == Some("bin") {
            return Self::of_book(kind, &bytes, plies).map_err(|cause| Error::in_file(path, cause));
        }
        let decoded = Source::with_encoding(&bytes[..], encoding).decode();
        let Decoded { ref text, notices, .. } = decoded.map_err(Error::io(path))?;
        drop(bytes);
        let openings = Self { notices, ..Self::random(kind, 0) };
        let mut reader = Reader { openings, plies, reached: HashSet::new() };
        let read = match (extension.as_deref(), kind) {
            _ if is_json(text) => reader.json(text),
            (Some("epd"), _) => reader.lines(text),
            (Some("pgn" | "pdn"), _) => reader.records(text),
            _ if text.lines().any(|line| line.trim_start().starts_with('[')) => {
                reader.records(text)
            }
            (_, GameKind::Draughts(rules)) => match Ballots::read(rules, text) {
                // Plain lines may have comments and results, which a table of ballots may not.
                Err(error) => reader.lines(text).map_err(|_| error.to_message()),
                Ok(table) => reader.ballots(&table),
            },
            _ => reader.lines(text),
        };
        read.map_err(|cause| Error::in_file(path, cause))?;
        if reader.openings.listed.is_empty() {
            return Err(Error::in_file(path, messages::no_openings()));
        }
        Ok(reader.openings)
    }

    fn of_book(kind: GameKind, bytes: &[u8], plies: usize) -> Result<Self, Message> {
        if kind != chess::Rules::default().into() {
            return Err(messages::book_for_chess());
        }
        let book = Book::from_bytes(bytes).map_err(|error| error.to_message())?;
        book.pick(&chess::Position::default(), &mut Rng::new(0))
            .ok_or_else(messages::no_openings)?;
        Ok(Self { book: Some(book), ..Self::random(kind, plies.min(MAX_BOOK_PLIES)) })
    }
}

fn read_bytes(path: &Path) -> Result<Vec<u8>, Error> {
    let file = File::open(path).map_err(Error::io(path))?;
    let too_long = || Error::in_file(path, messages::long_file(MAX_FILE_BYTES >> 20));
    if file.metadata().is_ok_and(|metadata| metadata.len() > MAX_FILE_BYTES) {
        return Err(too_long());
    }
    let (mut file, mut bytes) = (file.take(MAX_FILE_BYTES + 1), Vec::new());
    file.read_to_end(&mut bytes).map_err(Error::io(path))?;
    if file.limit() == 0 { Err(too_long()) } else { Ok(bytes) }
}

/// A record may start with a brace or a bracket too, but has no quotation right after it.
fn is_json(text: &str) -> bool {
    text.trim_start()
        .strip_prefix(['{', '['])
        .is_some_and(|rest| rest.trim_start().starts_with('"'))
}

struct Reader {
    openings: Openings,
    plies: usize,
    reached: HashSet<u64>,
}

impl Reader {
    fn add(&mut self, game: &AnyGame) -> Result<(), Message> {
        let Openings { kind, listed, left_out, .. } = &mut self.openings;
        if game.kind().name() != kind.name() {
            return Err(messages::other_rules(game.kind().title(), kind.title()));
        }
        let mut moves = game.history("plain").map_err(|error| error.to_message())?;
        moves.truncate(self.plies);
        let opening = Opening { start: game.start().into(), moves: moves.join(" ").into() };
        let game = opening.play(*kind).map_err(|error| error.to_message())?;
        if is_open(&game) && self.reached.insert(game.hash64()) {
            listed.push(opening);
        } else {
            *left_out += 1;
        }
        Ok(())
    }

    /// A position, or else moves from the start.
    fn entry(&self, entry: &str) -> Result<AnyGame, Message> {
        let kind = self.openings.kind;
        AnyGame::from_position(kind, entry).or_else(|not_a_position| {
            let moves = kind.split_moves(entry).unwrap_or_default();
            let mut game = AnyGame::new(kind);
            match moves.iter().try_for_each(|text| game.play(text).map(drop)) {
                Ok(()) | Err(qilu::Error::Malformed(_)) if game.plies() == 0 => {
                    Err(not_a_position.to_message())
                }
                played => played.map(|()| game).map_err(|error| error.to_message()),
            }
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
            let is_heading = self.openings.listed.is_empty()
                && !line.contains(|it: char| it.is_numeric() || it == '/');
            if game.is_ok() || !is_heading {
                game.and_then(|game| self.add(&game))
                    .map_err(|it| it.at(messages::line(index + 1)))?;
            }
        }
        Ok(())
    }

    fn ballots(&mut self, table: &Ballots) -> Result<(), Message> {
        for opening in table.openings() {
            let mut game = draughts::Game::new(match opening.moves[..] {
                [] => opening.position,
                _ => draughts::Position::initial(opening.position.rules()),
            });
            let played = opening.moves.iter().try_for_each(|&mv| game.play(mv));
            let added = played.map_err(|it| it.to_message()).and_then(|()| self.add(&game.into()));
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
                game.and_then(|game| self.add(&game)).map_err(|it| it.at(text::excerpt(&name)))?;
            }
        }
        Ok(())
    }

    fn records(&mut self, text: &str) -> Result<(), Message> {
        let mut settings = records::Settings::default();
        settings.kind = Some(self.openings.kind);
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
                self.add(game).map_err(|cause| cause.at(messages::record(index + 1)))?;
            }
        }
        Ok(())
    }
}
