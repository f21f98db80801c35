//! Telling what a person pasted: a position or records, of any game.

use std::{boxed::Box, cmp::Reverse, string::String, sync::Arc, vec, vec::Vec};

use game_core::{Coded, Message};
use record::{Fault, MAX_GAME_BYTES, NodeId, Place, Proofread, Record, Source};

use super::{AnyRecord, Settings, read};
use crate::{AnyGame, AnyTree, Error, GameKind, say};

/// The most games in a text that [`identify`] takes.
pub const MAX_PASTED_GAMES: usize = 1000;

/// One thing that a pasted text may mean. See [`identify`].
#[derive(Clone, Debug)]
pub struct Candidate(Meaning);

#[derive(Clone, Debug)]
enum Meaning {
    Position { game: Box<AnyGame>, title: String, is_assumed: bool },
    Record { record: Arc<AnyRecord>, kind: GameKind, is_chosen: bool },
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
        return Err(refused("too-long", say::too_much_pasted(MAX_GAME_BYTES >> 20)));
    }
    let lines: Result<Vec<_>, _> = Source::new(bytes).lines().collect();
    let lines = lines.map_err(|error| refused("no-game", (&error).into()))?;
    let filled: Vec<_> = lines.iter().map(|line| line.trim()).filter(|it| !it.is_empty()).collect();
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
    /// The game and the rules that it is read by. A record that states others has its way.
    pub fn kind(&self) -> GameKind {
        match &self.0 {
            Meaning::Position { game, .. } => game.kind(),
            Meaning::Record { kind, .. } => *kind,
        }
    }

    /// The record as it was written, unless the text is a position.
    pub fn record(&self) -> Option<&Record> {
        match &self.0 {
            Meaning::Position { .. } => None,
            Meaning::Record { record, .. } => Some(record.record()),
        }
    }

    /// The game, [whatever its faults](record::Tree::proofread). Rules and starts that the text
    /// leaves unsaid are among the notices.
    pub fn open(&self) -> Result<Proofread<AnyTree>, Fault> {
        match &self.0 {
            Meaning::Position { game, title, is_assumed } => {
                let mut opened = Proofread::sound(AnyTree::from(&**game));
                opened.written.tree[NodeId::ROOT].set_comment(title);
                let cause = say::rules_assumed(game.kind().title());
                let notice = Fault::saying(0, Place::default(), "rules-assumed", cause);
                opened.notices.extend(is_assumed.then_some(notice));
                Ok(opened)
            }
            Meaning::Record { record, kind, is_chosen } => {
                let (record, is_assumed) = best_reading(record, *kind, *is_chosen);
                let (mut opened, record) = (record.proofread()?, record.record());
                let notice = record.finding(record.place, "start-assumed", say::start_assumed());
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
    let kinds = present.into_iter().chain(GameKind::all().filter(|&kind| Some(kind) != present));
    let (mut games, mut refusal) = (Vec::new(), None);
    for kind in kinds {
        match AnyGame::from_position(kind, text) {
            Ok(game) => games.push(game),
            Err(Error::Malformed(_)) => {}
            Err(impossible) => refusal = refusal.or(Some(impossible)),
        }
    }
    let Some(first) = games.first() else { return refusal.map(Err) };
    let is_one_board = games.iter().all(|game| game.board_text() == first.board_text());
    let is_assumed = is_one_board && games.len() > 1 && Some(first.kind()) != present;
    games.truncate(if is_one_board { 1 } else { usize::MAX });
    let meaning = |game| Meaning::Position { game, title: title.into(), is_assumed };
    Some(Ok(games.into_iter().map(Box::new).map(meaning).map(Candidate).collect()))
}

fn records(bytes: &[u8], present: Option<GameKind>) -> Result<Vec<Candidate>, Error> {
    let unknown = || refused("no-game", say::nothing_pasted());
    let (recognised, _) =
        super::recognise::open(bytes, &Settings::default()).map_err(|_| unknown())?;
    let is_game = |record: &AnyRecord| record.record().faults.iter().all(|it| it.kind != "no-game");
    let games = read(bytes, &Settings::default()).map_err(|_| unknown())?;
    let games = games.filter(|game| game.as_ref().map_or(true, is_game));
    let games: Result<Vec<_>, _> = games.take(MAX_PASTED_GAMES + 1).collect();
    let games = games.map_err(|error| refused("no-game", (&error).into()))?;
    let games: Vec<_> = games.into_iter().map(Arc::new).collect();

    let present = present.filter(|kind| kind.family() == recognised.family());
    let candidate = |record: &Arc<AnyRecord>, kind: Option<GameKind>| {
        let (is_chosen, kind) = (kind.is_some(), kind.unwrap_or(recognised));
        Candidate(Meaning::Record { record: record.clone(), kind, is_chosen })
    };
    let record = match &games[..] {
        [] => return Err(unknown()),
        [record] => record,
        _ if games.len() > MAX_PASTED_GAMES => {
            return Err(refused("too-long", say::too_many_pasted(MAX_PASTED_GAMES)));
        }
        _ => return Ok(games.iter().map(|record| candidate(record, present)).collect()),
    };
    let (best, _) = best_reading(record, present.unwrap_or(recognised), present.is_some());
    let report = best.repairing().check();
    if report.plies > 0 || report.faults.is_empty() || report.game.is_some() && is_stated(record) {
        return Ok(vec![candidate(record, present)]);
    }
    // No rules were evident, so those under which it goes furthest are offered.
    let reach = |kind| best_reading(record, kind, true).0.check().plies;
    let reaches: Vec<_> = recognised.variants().map(|kind| (kind, reach(kind))).collect();
    match reaches.iter().map(|&(_, plies)| plies).max() {
        None | Some(0) => Err(refused(report.faults[0].code(), report.faults[0].to_message())),
        Some(most) => {
            let furthest = reaches.iter().filter(|&&(_, plies)| plies == most);
            Ok(furthest.map(|&(kind, _)| candidate(record, Some(kind))).collect())
        }
    }
}

fn is_stated(record: &AnyRecord) -> bool {
    !record.record().tags.is_empty() && record.names_its_game()
}

/// The record with the rules and the start that explain it best, and whether that start is one
/// that it leaves unsaid. Of equals, the chosen rules and the usual start come first.
fn best_reading(record: &AnyRecord, kind: GameKind, is_chosen: bool) -> (AnyRecord, bool) {
    let unstated = kind.erased().family.format().unstated_starts();
    let mut readings = Vec::new();
    for start in [None].into_iter().chain(unstated.iter().copied().map(Some)) {
        for given in is_chosen.then_some(Some(kind)).into_iter().chain([None]) {
            let position = start.map(String::from);
            let mut settings = Settings { kind: given, position, ..Settings::default() };
            // A set-up that no game could reach still opens, with a notice.
            let strict = record.judged(kind, &settings).ok().filter(|it| it.check().game.is_some());
            settings.lenient = true;
            let reading = strict.or_else(|| record.judged(kind, &settings).ok());
            readings.extend(reading.map(|reading| (reading, start.is_some())));
        }
    }
    // A repair is slow, so it only parts those that go equally far without one.
    keep_best(&mut readings, AnyRecord::clone);
    if readings.len() > 1 && !readings[0].0.check().faults.is_empty() {
        keep_best(&mut readings, AnyRecord::repairing);
    }
    readings.into_iter().next().unwrap_or_else(|| (record.clone(), false))
}

fn keep_best(readings: &mut Vec<(AnyRecord, bool)>, judged: fn(&AnyRecord) -> AnyRecord) {
    let reports = readings.iter().map(|(reading, _)| judged(reading).check());
    let merits: Vec<_> = reports.map(|it| (it.plies, Reverse(it.faults.len()))).collect();
    let (best, mut merits) = (merits.iter().max(), merits.iter());
    readings.retain(|_| merits.next() == best);
}

fn refused(code: &'static str, message: Message) -> Error {
    Error::Refused { code, cause: Box::new(message.clone()), message }
}
