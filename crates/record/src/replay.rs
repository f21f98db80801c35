//! Holding a record to the rules.

use std::{fmt::Display, iter};

use game_core::{Coded, Game, GameError, MoveError, Named, text::excerpt};

use crate::{
    Fault, Format, Item, MAX_NESTING, Options, Record, Report, Text, report::without_draws,
};

/// The most readings of ambiguous moves that a repair follows at once.
const MAX_READINGS: usize = 256;

/// The position that a record starts from: its own set-up, else the caller's, else the usual one.
pub fn start_of<P: Format>(record: &Record, options: &Options<P>) -> Result<P, Fault> {
    let given = options.rules.or(options.start.as_ref().map(P::rules));
    let rules = P::rules_of(record, given)?;
    match record.find_tag(P::POSITION_TAG).filter(|tag| !tag.value().trim().is_empty()) {
        Some(tag) => P::read_position(rules, tag.value())
            .map_err(|error| record.fault(tag.place(), error.code(), error)),
        None => {
            let start = options.start.clone().filter(|start| start.rules() == rules);
            Ok(start.unwrap_or_else(|| P::initial(rules)))
        }
    }
}

/// Replays a record: the default for [`Format::check`].
///
/// A line stops at its first fault, and the line around it goes on.
pub fn replay<P: Format>(record: &Record, options: &Options<P>) -> Report<P> {
    walk(record, options, |_, _| {})
}

/// Replays a record, and shows `visit` each move item in the order of the file: the position
/// before it, and the move unless it is null.
pub(crate) fn walk<P: Format>(
    record: &Record,
    options: &Options<P>,
    visit: impl FnMut(&P, Option<P::Move>),
) -> Report<P> {
    let mut report = match start_of(record, options) {
        Ok(start) => {
            let (faults, notices) = (Vec::new(), Vec::new());
            let mut walker = Walker { record, repair: options.repair, faults, notices, visit };
            let mut game = without_draws(start);
            let plies = walker.line(&record.line.items, &mut game, 0, 0);
            Report { game: Some(game), plies, faults: walker.faults, notices: walker.notices }
        }
        Err(fault) => Report::unplayable(fault),
    };
    report.faults.extend(record.faults.iter().cloned());
    report.faults.sort_by_key(|fault| fault.place);
    report.notices.extend(odd_result(record, &report));
    report
}

struct Walker<'a, V> {
    record: &'a Record,
    repair: bool,
    faults: Vec<Fault>,
    notices: Vec<Fault>,
    visit: V,
}

impl<V> Walker<'_, V> {
    /// Plays a line whose first move follows `plies` others, and gives the count at its end.
    fn line<P: Format>(
        &mut self,
        items: &[Item],
        game: &mut Game<P>,
        mut plies: usize,
        depth: usize,
    ) -> usize
    where
        V: FnMut(&P, Option<P::Move>),
    {
        let mut branch_point = (game.position().clone(), plies);
        let mut watches_draws = depth == 0;
        for (index, item) in items.iter().enumerate() {
            let step = match item {
                Item::Move(text) => {
                    branch_point = (game.position().clone(), plies);
                    let draw = watches_draws.then(|| game.automatic_draw()).flatten();
                    self.play(game, text, &items[index + 1..], plies + 1).map(|()| {
                        plies += 1;
                        if let Some(draw) = draw {
                            let message = format!("play goes on after a draw ({})", draw.name());
                            self.notices.push(self.at(text, plies, "play-after-draw", message));
                            watches_draws = false;
                        }
                    })
                }
                Item::SetUp(text) => P::read_position(game.position().rules(), text.as_str())
                    .map(|position| *game = without_draws(position))
                    .map_err(|error| self.at(text, plies + 1, error.code(), error)),
                Item::Variation(_) if depth == MAX_NESTING => {
                    let message = format!("variations nest deeper than {MAX_NESTING}");
                    Err(self.record.fault(self.record.place, "too-deep", message))
                }
                Item::Variation(variation) => {
                    let mut side_game = Box::new(without_draws(branch_point.0.clone()));
                    self.line(&variation.items, &mut side_game, branch_point.1, depth + 1);
                    Ok(())
                }
                Item::Glyph(_) | Item::Comment(_) => Ok(()),
            };
            if let Err(mut fault) = step {
                if depth > 0 {
                    fault.message.push_str(" (in a variation)");
                }
                self.faults.push(fault);
                break;
            }
        }
        plies
    }

    // Kept out of the recursive function, whose stack frame must stay small.
    #[inline(never)]
    fn play<P: Format>(
        &mut self,
        game: &mut Game<P>,
        text: &Text,
        later: &[Item],
        ply: usize,
    ) -> Result<(), Fault>
    where
        V: FnMut(&P, Option<P::Move>),
    {
        let before = game.position().clone();
        let quoted = |cause: &dyn Display| format!("`{}`: {cause}", excerpt(text.as_str()));
        if let Some(after) = before.read_null_move(text.as_str()) {
            let after = after.map_err(|error| self.at(text, ply, error.code(), quoted(&error)))?;
            *game = without_draws(after);
            self.notices.push(self.at(text, ply, "null-move", "a null move"));
            (self.visit)(&before, None);
            return Ok(());
        }
        let mv = game.play_text(text.as_str()).or_else(|error| {
            let fault = self.at(text, ply, error.code(), quoted(&error));
            let reading = match &error {
                GameError::Move(MoveError::Ambiguous { candidates }) if self.repair => {
                    settle(&before, candidates, later)
                }
                _ => None,
            };
            let Some(reading) = reading else { return Err(fault) };
            let mv = game.play_text(reading).map_err(|_| fault.clone())?;
            let message = format!("{}; the later moves show {reading}", fault.message);
            self.faults.push(Fault { message, ..fault });
            Ok(mv)
        })?;
        (self.visit)(&before, Some(mv));
        Ok(())
    }

    fn at(&self, text: &Text, ply: usize, kind: &'static str, message: impl Display) -> Fault {
        self.record.fault(text.place(), kind, message).at_ply(ply)
    }
}

/// The candidate that the later moves leave standing. Readings that meet again count as one.
fn settle<'a, P: Format>(
    position: &P,
    candidates: &'a [String],
    later: &[Item],
) -> Option<&'a str> {
    let after = |position: &P, text: &str| {
        let mut position = position.clone();
        position.play_text(text).map(|_| position)
    };
    let mut readings: Vec<(&str, P)> = candidates
        .iter()
        .filter_map(|text| Some((text.as_str(), after(position, text).ok()?)))
        .collect();
    for item in later.iter().take_while(|item| !matches!(item, Item::SetUp(_))) {
        let Item::Move(text) = item else { continue };
        if readings.iter().all(|reading| reading.0 == readings[0].0) {
            break;
        }
        let mut survivors: Vec<(&str, P)> = Vec::new();
        for (first, position) in &readings {
            let next = match after(position, text.as_str()) {
                Ok(next) => vec![next],
                Err(MoveError::Ambiguous { candidates }) => {
                    candidates.iter().filter_map(|text| after(position, text).ok()).collect()
                }
                Err(_) => Vec::new(),
            };
            for reading in iter::repeat(*first).zip(next) {
                if survivors.iter().all(|other| other.1 != reading.1) {
                    survivors.push(reading);
                }
            }
            if survivors.len() > MAX_READINGS {
                return None;
            }
        }
        readings = survivors;
    }
    let first = readings.first()?.0;
    readings.iter().all(|reading| reading.0 == first).then_some(first)
}

/// A result that is no usual one, or that contradicts the Result tag or the board.
fn odd_result<P: Format>(record: &Record, report: &Report<P>) -> Option<Fault> {
    let tag = record.find_tag("Result").map(|tag| (tag.value().trim(), tag.place()));
    let ending = record.result.as_ref().map(|result| (result.as_str(), result.place()));
    let mut stated =
        [ending, tag].into_iter().flatten().filter(|(text, _)| !["*", "?", ""].contains(text));
    let (text, place) = stated.next()?;
    let message = match (points(text), stated.next(), report.outcome()) {
        (None, ..) => format!("`{}` is not a usual result", excerpt(text)),
        (points_stated, Some((tagged, _)), _) if points(tagged) != points_stated => {
            format!("the moves end in {text}, but the Result tag says `{}`", excerpt(tagged))
        }
        (points_stated, _, Some(outcome))
            if report.faults.is_empty()
                && points(P::result_text(report.position()?.rules(), outcome.winner))
                    != points_stated =>
        {
            format!("the record says {text}, but the board shows {outcome}")
        }
        _ => return None,
    };
    Some(record.fault(place, "odd-result", message).at_ply(report.plies + 1))
}

/// The first-named side's share of two points.
fn points(result: &str) -> Option<u8> {
    match result {
        "1-0" | "2-0" => Some(2),
        "1/2-1/2" | "1-1" => Some(1),
        "0-1" | "0-2" => Some(0),
        _ => None,
    }
}
