//! Finding the rules and the start that a record leaves unsaid.

use std::{
    cmp::Reverse,
    string::String,
    sync::{Arc, OnceLock},
    vec,
    vec::Vec,
};

use game_core::Coded;

use super::{AnyRecord, Report, Settings};
use crate::{AnyGame, Error, GameKind};

/// A record of a pasted text.
#[derive(Debug)]
pub struct Written {
    pub record: AnyRecord,
    kind: GameKind,
    /// Whether `kind` is to be tried first, or only says which game it is.
    is_chosen: bool,
    best: OnceLock<Reading>,
}

impl Written {
    pub fn new(record: AnyRecord, kind: GameKind, is_chosen: bool) -> Self {
        Self { record, kind, is_chosen, best: OnceLock::new() }
    }

    /// Only the game that the person takes needs this, so it waits until it is asked for.
    pub fn best(&self) -> &Reading {
        self.best.get_or_init(|| Reading::best(&self.record, self.kind, self.is_chosen))
    }

    pub fn kind(&self) -> GameKind {
        self.best().report.game.as_ref().map_or(self.kind, AnyGame::kind)
    }

    /// The record under each variant that takes it further, and as it is, unless that shows nothing.
    pub fn with_rivals(self: Arc<Self>) -> Result<Vec<Arc<Self>>, Error> {
        let Reading { record, report, .. } = self.best();
        let Some(fault) = report.faults.first() else { return Ok(vec![self]) };
        let refusal = Error::refused(fault.code(), fault.to_message());
        let reach = |kind| Some((kind, Reading::new(record, kind, Some(kind), None)?.report.plies));
        let mut rivals: Vec<_> = self.kind.variants().filter_map(reach).collect();
        rivals.retain(|&(_, plies)| plies > report.plies);
        keep_best(&mut rivals, |&(_, plies)| plies);

        let is_set_up =
            report.game.is_some() && !record.record().tags.is_empty() && record.names_its_game();
        let shows_something = report.plies > 0 || is_set_up || record.check_with_repair().plies > 0;
        let mut all: Vec<_> = rivals
            .iter()
            .map(|&(kind, _)| Arc::new(Self::new(record.clone(), kind, true)))
            .collect();
        all.extend(shows_something.then_some(self));
        if all.is_empty() { Err(refusal) } else { Ok(all) }
    }
}

/// A record, replayed by some rules from some start.
#[derive(Debug)]
pub struct Reading {
    pub record: AnyRecord,
    report: Report,
    /// Whether that start is one that it leaves unsaid.
    pub is_assumed: bool,
}

impl Reading {
    /// The one that explains the record best. Of equals, the chosen rules and the usual start.
    fn best(record: &AnyRecord, kind: GameKind, is_chosen: bool) -> Self {
        let unstated = kind.format().unstated_starts;
        let mut readings = Vec::<Self>::new();
        for start in [None].into_iter().chain(unstated.iter().copied().map(Some)) {
            for given in is_chosen.then_some(Some(kind)).into_iter().chain([None]) {
                match Self::new(record, kind, given, start) {
                    Some(sound) if sound.report.faults.is_empty() => return sound,
                    Some(new) if readings.iter().all(|old| old.start() != new.start()) => {
                        readings.push(new)
                    }
                    _ => {}
                }
            }
        }
        // A repair is slow, so it only parts those that go equally far without one.
        let merit =
            |report: &Report| (report.game.is_some(), report.plies, Reverse(report.faults.len()));
        keep_best(&mut readings, |reading| merit(&reading.report));
        if readings.len() > 1 {
            keep_best(&mut readings, |reading| merit(&reading.record.check_with_repair()));
        }
        let as_read = || Self { record: record.clone(), report: record.check(), is_assumed: false };
        readings.into_iter().next().unwrap_or_else(as_read)
    }

    /// `kind` says whose record it is, and `given` names the rules, if it names none itself.
    fn new(
        record: &AnyRecord,
        kind: GameKind,
        given: Option<GameKind>,
        start: Option<&str>,
    ) -> Option<Self> {
        let read = |lenient| {
            let position = start.map(String::from);
            let settings = Settings { kind: given, position, lenient, ..Settings::default() };
            // The start is read by these rules, and a level that is not the usual one would bind.
            let record = record.judged(given.unwrap_or(kind.usual()), settings).ok()?;
            Some(Self { report: record.check(), record, is_assumed: start.is_some() })
        };
        // A set-up that no game could reach still opens, with a notice.
        read(false).filter(|strict| strict.report.game.is_some()).or_else(|| read(true))
    }

    fn start(&self) -> Option<(GameKind, String)> {
        self.report.game.as_ref().map(|game| (game.kind(), game.start()))
    }
}

fn keep_best<T, Merit: Ord>(items: &mut Vec<T>, merit: impl Fn(&T) -> Merit) {
    let merits: Vec<_> = items.iter().map(merit).collect();
    let (best, mut merits) = (merits.iter().max(), merits.iter());
    items.retain(|_| merits.next() == best);
}
