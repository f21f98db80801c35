//! Checking a record against the rules.

mod fast;
mod settle;
mod trail;
mod walker;

use game_core::Game;

use crate::{
    BareGame, Fault, Format, Item, Opening, Options, Place, Record, Report, messages, result,
};

/// What a replay meets, in the order of the file.
#[derive(Clone)]
pub(crate) enum Event<'a, P: Format> {
    /// A brief replay may start a second time.
    Start(&'a P),
    Move {
        before: &'a P,
        mv: P::Move,
        written: &'a str,
        place: Place,
        says_more: bool,
        /// Whether `written` is known to be [exact](Format::is_exact).
        is_exact: bool,
    },
    Null(&'a P, Place),
    SetUp(&'a P, Place),
    /// A comment or a glyph.
    Note(&'a Item),
    /// The rest of a line, from what cannot be played.
    Unplayed(&'a [Item], &'a Opening<P>),
    Open,
    Close,
}

/// Who is shown the events, if anyone. It is no type parameter, so that a replay is compiled once
/// for each game.
pub(crate) type Visitor<'a, P> = Option<&'a mut dyn FnMut(Event<'_, P>)>;

impl<P: Format> Event<'_, P> {
    #[inline]
    fn show(self, visitor: &mut Visitor<'_, P>) {
        if let Some(visit) = visitor {
            visit(self);
        }
    }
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

/// Replays a record, and shows `visit` each part of it that is legal. `is_brief` stands in for
/// [`Options::brief`]. `bare` has the moves that `record` leaves out, if it is only a frame. Unless
/// the fast replay takes them all, none is played.
pub(crate) fn walk<P: Format>(
    record: &Record,
    bare: Option<&BareGame<'_>>,
    options: &Options<P>,
    is_brief: bool,
    mut visit: Visitor<'_, P>,
) -> Walked<P> {
    let opening = P::opening(record, options);
    // A start that the caller gives may be any number of moves into a game.
    let is_late_start =
        |fault: &Fault| fault.kind == "misnumbered" && options.start.is_some() && fault.ply == 1;
    let is_forgiven = |fault: &Fault| {
        is_late_start(fault) || options.lenient && ["misnumbered", "bad-tag"].contains(&fault.kind)
    };
    let (mut forgiven, mut flaws): (Vec<_>, Vec<_>) =
        record.faults.iter().cloned().partition(is_forgiven);
    forgiven.iter_mut().for_each(|it| it.is_gap &= !is_late_start(it));
    // After this many plies, it is not known whose move is whose, even if that is only a notice.
    let inferred = opening.as_ref().map_or(usize::MAX, |it| before_gap(&it.notices));
    let in_step = before_gap(&flaws).min(before_gap(&forgiven)).min(inferred).min(kept_gap(record));
    let (mut report, first_break) = match &opening {
        Ok(opening)
            if is_brief && let Some(report) = fast::replay(record, bare, opening, &mut visit) =>
        {
            (report, None)
        }
        Ok(opening) => walker::replay(record, options, opening, in_step, visit),
        Err(fault) => {
            (Report { faults: vec![fault.clone()], ..Report::of(None) }, Some(fault.clone()))
        }
    };
    if record.tags.is_empty() && record.result.is_some() && record.line.all_moves().next().is_none()
    {
        flaws.push(record.finding(record.place, "no-game", messages::no_moves()));
    }
    let first_break =
        first_break.into_iter().chain(flaws.first().cloned()).min_by_key(|it| it.place);
    report.faults.extend(flaws);
    report.faults.sort_by_key(|fault| fault.place);
    let (start, assumed) = opening.map_or((None, Vec::new()), |it| (Some(it.start), it.notices));
    report.notices.splice(..0, [assumed, record.notices.clone(), forgiven].concat());
    report.movers.truncate(in_step);
    let gap = in_step.min(before_gap(&report.faults));
    report.sound_plies = report.plies.min(gap);
    let written = bare.map_or_else(|| record.line.moves().count(), |bare| bare.plies);
    report.is_whole &= gap == usize::MAX
        && report.plies == written
        && result::kept(record, "[%unplayed ").next().is_none();
    if report.is_whole && P::SCORE_SHEET.is_some_and(|sheet| sheet.ends_at_time_call(record)) {
        // A game that was over keeps its own end.
        let _ = report.game.as_mut().map(Game::call_time);
    }
    report.result = result::of_replay(record, &report);
    report.notices.extend(result::odd_result(record, &report));
    report.notices.extend(result::odd_ply_count(record, written));
    Walked { report, start, first_break }
}

/// The plies before the first gap among some faults, or `usize::MAX`.
fn before_gap(faults: &[Fault]) -> usize {
    let gaps = faults.iter().filter(|fault| fault.is_gap);
    gaps.map(|gap| gap.ply.saturating_sub(1)).min().unwrap_or(usize::MAX)
}

/// The same for a record that was renumbered when its tree was written.
fn kept_gap(record: &Record) -> usize {
    result::kept(record, "[%gap ").find_map(|plies| plies.parse().ok()).unwrap_or(usize::MAX)
}
