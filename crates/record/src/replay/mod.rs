//! Holding a record to the rules.

mod settle;
mod trail;
mod walker;

use game_core::Coded;

use self::{trail::Trail, walker::Walker};
use crate::{Fault, Format, Item, Options, Record, Report, result::odd_result};

/// The position that a record starts from: its own set-up, else the caller's, else the usual one.
pub fn start_of<P: Format>(record: &Record, options: &Options<P>) -> Result<P, Fault> {
    let given = options.rules.or(options.start.as_ref().map(P::rules));
    let rules = P::rules_of(record, given)?;
    match record.find_tag(P::POSITION_TAG).filter(|tag| !tag.value().trim().is_empty()) {
        Some(tag) => P::read_position(rules, tag.value())
            .map_err(|error| record.finding(tag.place(), error.code(), error.to_message())),
        None => {
            let start = options.start.clone().filter(|start| start.rules() == rules);
            Ok(start.unwrap_or_else(|| P::initial(rules)))
        }
    }
}

/// Replays a record: the default for [`Format::check`].
///
/// A line stops at the first move that cannot be played, and the line around it goes on.
pub fn replay<P: Format>(record: &Record, options: &Options<P>) -> Report<P> {
    walk(record, options, |_| {}).report
}

/// What a replay meets, in the order of the file.
pub(crate) enum Event<'a, P: Format> {
    Start(&'a P),
    Move {
        before: &'a P,
        mv: P::Move,
        written: &'a str,
        says_more: bool,
    },
    Null(&'a P),
    SetUp(&'a P),
    /// A comment or a glyph.
    Note(&'a Item),
    Open,
    Close,
}

/// A finished replay.
pub(crate) struct Walked<P: Format> {
    pub report: Report<P>,
    start: Option<P>,
    /// The first fault that ended a line, or that the reader found.
    first_break: Option<Fault>,
}

impl<P: Format> Walked<P> {
    /// The start and the report, if the record has no fault, or none but those that were mended.
    pub fn whole(self, mends: bool) -> Result<(P, Report<P>), Fault> {
        let fault = if mends { self.first_break } else { self.report.faults.first().cloned() };
        match (fault, self.start) {
            (None, Some(start)) => Ok((start, self.report)),
            (fault, _) => Err(fault.expect("a record without a start has a fault")),
        }
    }
}

/// Replays a record, and shows `visit` each part of it that is legal.
pub(crate) fn walk<P: Format>(
    record: &Record,
    options: &Options<P>,
    mut visit: impl FnMut(Event<'_, P>),
) -> Walked<P> {
    let mut notices = Vec::new();
    let opening = P::opening(record, options, &mut notices);
    let (mut report, first_break) = match &opening {
        Ok(start) => {
            visit(Event::Start(start));
            Walker::new(record, options, Trail::new(start.clone()), visit).run()
        }
        Err(fault) => (Report::unplayable(fault.clone()), Some(fault.clone())),
    };
    report.faults.extend(record.faults.iter().cloned());
    report.faults.sort_by_key(|fault| fault.place);
    report.notices.splice(..0, notices.into_iter().chain(record.notices.iter().cloned()));
    report.notices.extend(odd_result(record, &report));
    let breaks = first_break.into_iter().chain(record.faults.first().cloned());
    Walked { report, start: opening.ok(), first_break: breaks.min_by_key(|fault| fault.place) }
}
