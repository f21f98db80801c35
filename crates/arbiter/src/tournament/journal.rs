//! The file of a tournament's games, which is also all that it needs to resume.

use std::{
    fs::{File, TryLockError},
    io::{BufRead, BufReader, Read, Write},
    path::{Path, PathBuf},
};

use qilu::{
    AnyTree, GameKind, Message, Verdict, game_core::Coded, record::MAX_GAME_BYTES, records,
};

use super::{Standings, Tournament, identity::Identity, schedule::Slot};
use crate::{Error, messages};

pub struct Journal {
    file: File,
    path: PathBuf,
    /// Whether the end of a game that was being written has been removed.
    pub was_torn: bool,
}

impl Journal {
    /// Opens or makes the file, and counts its games. Each starts with the tournament's `Event` tag.
    pub fn open(
        path: &Path,
        tournament: &Tournament,
        standings: &mut Standings,
        identities: &mut [Identity],
    ) -> Result<Self, Error> {
        if identities.iter().any(|identity| identity.uses(path)) {
            return Err(Error::in_file(path, messages::engines_file()));
        }
        let is_file = path.metadata().map_or(true, |metadata| metadata.is_file());
        let file = File::options().read(is_file).append(true).create(true).open(path);
        let mut journal =
            Self { file: file.map_err(Error::io(path))?, path: path.into(), was_torn: false };
        if is_file {
            // Some file systems have no locks.
            if let Err(TryLockError::WouldBlock) = journal.file.try_lock() {
                return Err(Error::in_file(path, messages::in_use()));
            }
            journal.count(tournament, standings, identities)?;
        }
        Ok(journal)
    }

    pub fn append(&mut self, game: &AnyTree) -> Result<(), Error> {
        let text = game.write().map_err(|fault| Error::in_file(&self.path, fault.to_message()))?;
        let text = format!("{}\n\n", text.trim_end());
        self.file.write_all(text.as_bytes()).map_err(Error::io(&self.path))?;
        // A pipe or a terminal cannot be synchronised, and need not be.
        let _ = self.file.sync_data();
        Ok(())
    }

    fn count(
        &mut self,
        tournament: &Tournament,
        standings: &mut Standings,
        identities: &mut [Identity],
    ) -> Result<(), Error> {
        let (path, mut reader) = (&self.path, BufReader::new(&self.file));
        let first_line = format!("[Event \"{}\"]", tournament.event());
        let foreign = || Error::in_file(path, messages::other_games());
        // The game being gathered, the offset and the line at which it starts, and the lines read.
        let (mut game, mut start, mut place, mut lines) = (Vec::new(), 0, 1, 0);
        loop {
            let mut line = Vec::new();
            let limited = &mut reader.by_ref().take(MAX_GAME_BYTES as u64);
            limited.read_until(b'\n', &mut line).map_err(Error::io(path))?;
            lines += 1;
            let text = String::from_utf8_lossy(&line);
            let text = text.trim_start_matches('\u{feff}').trim();
            let is_torn = !line.ends_with(b"\n") && !text.is_empty();
            let starts_game =
                text == first_line || (is_torn && is_closed(&game) && first_line.starts_with(text));
            if !game.is_empty() && (starts_game || line.is_empty()) {
                match result_of(&game, tournament.openings.kind()) {
                    Ok((slot, verdict, tree)) if standings.add(slot, verdict, &tree) => {
                        for (side, engine) in standings.engines(slot).into_iter().enumerate() {
                            let known = identities[engine].recognise(&tree, side);
                            known.map_err(|cause| Error::in_file(path, cause))?;
                        }
                    }
                    Ok((slot, ..)) => {
                        let cause = messages::twice(slot.label()).at(messages::line(place));
                        return Err(Error::in_file(path, cause));
                    }
                    Err(Flaw::Foreign) => return Err(foreign()),
                    Err(Flaw::Unfinished(_)) if line.is_empty() => {
                        self.was_torn = true;
                        return self.file.set_len(start).map_err(Error::io(path));
                    }
                    Err(Flaw::Unfinished(cause) | Flaw::Damaged(cause)) => {
                        return Err(Error::in_file(path, messages::damaged(place, cause)));
                    }
                }
                if line.is_empty() && !is_closed(&game) {
                    (&self.file).write_all(b"\n\n").map_err(Error::io(path))?;
                }
                (start, place) = (start + game.len() as u64, lines);
                game.clear();
            }
            match (game.is_empty() && !starts_game, text) {
                _ if line.is_empty() => return Ok(()),
                (true, "") => (start, place) = (start + line.len() as u64, lines + 1),
                (false, _) if game.len() <= MAX_GAME_BYTES => game.extend(line),
                _ => return Err(foreign()),
            }
        }
    }
}

/// Whether another game may follow.
fn is_closed(text: &[u8]) -> bool {
    text.is_empty() || text.ends_with(b"\n\n") || text.ends_with(b"\n\r\n")
}

enum Flaw {
    /// A game of someone else's follows it.
    Foreign,
    /// It stops before its result, as when the power failed.
    Unfinished(Message),
    Damaged(Message),
}

fn result_of(text: &[u8], kind: GameKind) -> Result<(Slot, Verdict, AnyTree), Flaw> {
    let mut settings = records::Settings::default();
    (settings.kind, settings.encoding) = (Some(kind), Some(qilu::record::Encoding::UTF_8));
    let records = records::read(text, &settings).into_iter().flatten().flatten();
    let records: Vec<_> = records.take(2).collect();
    let record = match &records[..] {
        [] => return Err(Flaw::Unfinished(messages::no_result())),
        [record] => record,
        _ => return Err(Flaw::Foreign),
    };
    let tags = record.record();
    if tags.result.is_none() {
        // An edit may hide the result in a comment. Such a game is whole, and is not removed.
        let is_whole = tags.tag("Result").is_some_and(|result| {
            let last_word = text.trim_ascii_end().rsplit(u8::is_ascii_whitespace).next();
            is_closed(text) && last_word.is_some_and(|it| it == result.as_bytes() || it == b"*")
        });
        return Err(if is_whole { Flaw::Damaged } else { Flaw::Unfinished }(messages::no_result()));
    }
    let tree = record.to_tree().map_err(|fault| Flaw::Damaged(fault.cause().clone()))?;
    let (game, slot) = (tree.game(tree.end()), tags.tag("Round").and_then(Slot::from_label));
    let (slot, verdict) =
        slot.zip(game.outcome()).ok_or_else(|| Flaw::Damaged(messages::no_result()))?;
    Ok((slot, verdict, tree))
}
