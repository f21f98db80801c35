//! Telling what a person pasted: a position or records, of any game.

use std::{boxed::Box, io, string::String, sync::Arc, vec::Vec};

use record::{Fault, MAX_GAME_BYTES, NodeId, Place, Proofread, Record, Source};

use super::reading::{Reading, Written};
use super::{AnyRecord, Settings, read};
use crate::{AnyGame, AnyTree, Error, GameKind, messages};

/// The most games in a text that [`identify`] takes.
pub const MAX_PASTED_GAMES: usize = 1000;

/// One thing that a pasted text may mean. See [`identify`].
#[derive(Clone, Debug)]
pub struct Candidate(Meaning);

#[derive(Clone, Debug)]
enum Meaning {
    Position { game: Box<AnyGame>, title: String, notice: Option<Fault> },
    Record(Arc<Written>),
}

/// What a text may mean: a position, or the records of any game. `present` is the game on the
/// board, which is taken where the text fits it as well as any other.
///
/// Several candidates are a question for the person: the text holds several games, or fits
/// variants that read it differently.
///
/// ```
/// let candidates = qilu::records::identify(b"1. e4 {Best by test.} e5 1-0", None)?;
/// assert!(candidates[0].open()?.written.tree.write()?.contains("{Best by test.}"));
///
/// let candidates = qilu::records::identify(b"W:Wc3:Bf6", None)?;
/// assert!(candidates.iter().any(|it| it.kind().name() == "russian"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn identify(bytes: &[u8], present: Option<GameKind>) -> Result<Vec<Candidate>, Error> {
    if bytes.len() > MAX_GAME_BYTES {
        return Err(Error::refused("too-long", messages::too_much_pasted(MAX_GAME_BYTES >> 20)));
    }
    let decoded = Source::new(bytes).decode();
    let text = decoded.map_err(|error| Error::refused("no-game", (&error).into()))?.text;
    let filled: Vec<_> = text.lines().map(str::trim).filter(|it| !it.is_empty()).collect();
    // What follows a semicolon, as in EPD, is more than a position can keep.
    if let [line] = filled[..]
        && !line.contains(';')
        && let Some(found) = positions(line, "", present)
    {
        return found;
    }
    let found = records(bytes, present);
    match filled[..] {
        [title, line] if found.is_err() => positions(line, title, present).unwrap_or(found),
        _ => found,
    }
}

impl Candidate {
    /// The game and the rules that it is read by. For a record, this takes a replay.
    pub fn kind(&self) -> GameKind {
        match &self.0 {
            Meaning::Position { game, .. } => game.kind(),
            Meaning::Record(written) => written.kind(),
        }
    }

    /// This game under each variant that takes it further than [its own](Self::kind), and under
    /// that. [`identify`] lists them for a text of one game, and leaves them to this in a longer one.
    pub fn rivals(&self) -> Vec<Self> {
        let Meaning::Record(written) = &self.0 else { return [self.clone()].into() };
        let all = written.clone().with_rivals().unwrap_or_else(|_| [written.clone()].into());
        all.into_iter().map(Meaning::Record).map(Self).collect()
    }

    /// The record as it was written, unless the text is a position.
    pub fn record(&self) -> Option<&Record> {
        match &self.0 {
            Meaning::Position { .. } => None,
            Meaning::Record(written) => Some(written.record.record()),
        }
    }

    /// The game, [whatever its faults](record::Tree::proofread). Rules and starts that the text
    /// leaves unsaid are among the notices.
    pub fn open(&self) -> Result<Proofread<AnyTree>, Fault> {
        match &self.0 {
            Meaning::Position { game, title, notice } => {
                let mut opened = Proofread::sound(AnyTree::from(&**game));
                opened.written.tree[NodeId::ROOT].set_comment(title);
                opened.notices.extend(notice.clone());
                Ok(opened)
            }
            Meaning::Record(written) => {
                let Reading { record, is_assumed, .. } = written.best();
                let (mut opened, record) = (record.proofread()?, record.record());
                let notice =
                    record.finding(record.place, "start-assumed", messages::start_assumed());
                opened.notices.extend(is_assumed.then_some(notice));
                Ok(opened)
            }
        }
    }
}

/// `None` says that the text has the form of no game's position.
fn positions(
    text: &str,
    title: &str,
    present: Option<GameKind>,
) -> Option<Result<Vec<Candidate>, Error>> {
    let (mut games, is_teaching) = match games_from(text, present) {
        Ok(found) => found,
        Err(refusal) => return refusal.map(Err),
    };
    let first = games.first()?;
    let is_one_board = games.iter().all(|game| game.board_text() == first.board_text());
    let is_assumed = is_one_board && games.len() > 1 && Some(first.kind()) != present;
    let notice = match is_teaching {
        true => Some(("missing-king", messages::teaching_board())),
        false => {
            is_assumed.then(|| ("rules-assumed", messages::rules_assumed(first.kind().title())))
        }
    };
    let notice = notice.map(|(code, cause)| Fault::new(0, Place::default(), code, cause));
    games.truncate(if is_one_board { 1 } else { usize::MAX });
    let meaning = |game| Meaning::Position { game, title: title.into(), notice: notice.clone() };
    Some(Ok(games.into_iter().map(Box::new).map(meaning).map(Candidate).collect()))
}

/// The games that a position fits, and whether it does so only as a board for teaching.
///
/// Nearly any FEN fits some variant of chess. So one is taken only if it is on the board, or if the
/// text has what chess cannot read, or lacks a king and is no board for teaching either.
fn games_from(
    text: &str,
    present: Option<GameKind>,
) -> Result<(Vec<AnyGame>, bool), Option<Error>> {
    let is_variant = |kind: &GameKind| kind.is_chess_variant();
    let kinds = present.into_iter().chain(GameKind::all().filter(|&kind| Some(kind) != present));
    let (variants, usual): (Vec<_>, Vec<_>) = kinds.partition(is_variant);
    let read = |kinds: &[GameKind]| fitting(text, kinds, |_| false);
    let on_board = Vec::from_iter(present.filter(is_variant));
    let refusal = match read(&on_board).or_else(|_| read(&usual)) {
        Ok(games) => return Ok((games, false)),
        Err(refusal) => refusal,
    };
    let mut lacks_a_king = false;
    let teaching = fitting(text, &usual, |code| {
        lacks_a_king |= code == "missing-king";
        lacks_a_king && matches!(code, "missing-king" | "bad-castling-right")
    });
    match teaching {
        Ok(games) => Ok((games, true)),
        Err(_) if refusal.is_some() && !lacks_a_king => Err(refusal),
        Err(_) => read(&variants).map(|games| (games, false)).map_err(|it| refusal.or(it)),
    }
}

/// The games of those kinds that the position fits, or else the first rule that it breaks.
fn fitting(
    text: &str,
    kinds: &[GameKind],
    mut waive: impl FnMut(&'static str) -> bool,
) -> Result<Vec<AnyGame>, Option<Error>> {
    let (mut games, mut refusal) = (Vec::new(), None);
    for &kind in kinds {
        match AnyGame::from_position_waiving(kind, text, &mut waive) {
            Ok(game) => games.push(game),
            Err(Error::Malformed(_)) => {}
            Err(impossible) => refusal = refusal.or(Some(impossible)),
        }
    }
    if games.is_empty() { Err(refusal) } else { Ok(games) }
}

fn records(bytes: &[u8], present: Option<GameKind>) -> Result<Vec<Candidate>, Error> {
    let unknown = || Error::refused("no-game", messages::nothing_pasted());
    let kind = game_of(bytes, present).ok_or_else(unknown)?;
    let is_game = |record: &AnyRecord| record.record().faults.iter().all(|it| it.kind != "no-game");
    let games = games_as(bytes, kind).filter(|game| game.as_ref().map_or(true, is_game));
    let games: Result<Vec<_>, _> = games.take(MAX_PASTED_GAMES + 1).collect();
    let games = games.map_err(|error| Error::refused("no-game", (&error).into()))?;

    // In PGN, a game that has tags but names no variant is one of chess.
    let written = |game: AnyRecord| {
        let is_chess = kind.is_chess_variant() && !game.record().tags.is_empty();
        Arc::new(Written::new(game, kind, Some(kind) == present && !is_chess))
    };
    let mut games: Vec<_> = games.into_iter().map(written).collect();
    match games.len() {
        0 => return Err(unknown()),
        1 => games = games.remove(0).with_rivals()?,
        2..=MAX_PASTED_GAMES => {}
        _ => return Err(Error::refused("too-long", messages::too_many_pasted(MAX_PASTED_GAMES))),
    }
    Ok(games.into_iter().map(Meaning::Record).map(Candidate).collect())
}

/// The present game, unless the text shows another whose first record goes as far.
fn game_of(bytes: &[u8], present: Option<GameKind>) -> Option<GameKind> {
    let shown = super::recognise::open(bytes, &Settings::default()).ok().map(|(kind, _)| kind);
    let reach = |kind| games_as(bytes, kind).next()?.ok().map(|record| record.check().plies);
    let is_better = |&present: &GameKind| {
        shown.is_some_and(|shown| shown.family() == present.family())
            || reach(present).unwrap_or(0) > shown.and_then(reach).unwrap_or(0)
    };
    present.filter(is_better).or(shown)
}

fn games_as(bytes: &[u8], kind: GameKind) -> impl Iterator<Item = io::Result<AnyRecord>> {
    read(bytes, &Settings { kind: Some(kind), ..Settings::default() }).into_iter().flatten()
}
