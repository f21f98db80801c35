//! Holding a record to the rules.

use alloc::{format, string::String, vec::Vec};
use core::fmt::Display;

use expr_solver::Equation;
use game_core::{Coded, MoveError, Position as _, text::excerpt};
use record::{Fault, Format, Options, Record, Report, Text};

use super::repair::{self, MOST_MOVES, Mending};
use crate::spoken::{Utterance, fit};
use crate::{Position, Reading, Refusal, Rules};

pub(super) fn replay(record: &Record, options: &Options<Position>) -> Report<Position> {
    let mut report = match start_of(record, options) {
        Ok(start) => {
            let mut report = play(record, start, &[]);
            if options.repair && report.plies < record.line.moves().count() {
                let texts: Vec<_> = record.line.moves().map(Text::as_str).collect();
                report = play(record, start, &repair::mendings(start, &texts));
                if (MOST_MOVES..texts.len()).contains(&report.plies) {
                    let message = format!("only the first {MOST_MOVES} moves are repaired");
                    report.notices.push(record.fault(record.place, "repair-limit", message));
                }
            }
            let given =
                options.rules.or(options.start.map(|start| start.rules)).unwrap_or_default();
            if Position::rules_of(record, Some(given)) != Ok(start.rules) {
                let message = format!("the equations need {}, so it is read as that", start.rules);
                report.notices.push(record.fault(record.place, "level-inferred", message));
            }
            report
        }
        Err(fault) => Report::unplayable(fault),
    };
    report.faults.extend(record.faults.iter().cloned());
    report.faults.sort_by_key(|fault| fault.place);
    report
}

/// A start that the caller gives at the default level leaves the level open.
fn start_of(record: &Record, options: &Options<Position>) -> Result<Position, Fault> {
    let of_start = options.start.map(|start| start.rules).filter(|&it| it != Rules::default());
    let rules = Position::rules_of(record, options.rules.or(of_start))?;
    let mut options = options.clone().with_rules(rules);
    options.start = options.start.map(|start| Position { rules, ..start });
    record::start_of(record, &options)
}

pub(super) fn evident_rules(record: &Record) -> Rules {
    const RISING: [Rules; 3] = [Rules::Standard, Rules::Grade3, Rules::Grade4];
    let start = Position::default();
    let legs = record.line.moves().flat_map(|text| match start.utterance(text.as_str()) {
        Ok(Utterance::Spoken(speech)) => speech.legs,
        _ => Vec::new(),
    });
    let needs = legs.filter_map(|leg| {
        let numbers: Vec<u64> = leg.digits.into_iter().map(u64::from).collect();
        let equation = leg.steps.into_iter().reduce(Equation::then)?;
        RISING.iter().position(|rules| equation.judge(&numbers, rules.level()).value().is_some())
    });
    RISING[needs.max().unwrap_or(0)]
}

/// Replays the moves, taking the first ones as `mendings` say.
fn play(record: &Record, start: Position, mendings: &[Mending]) -> Report<Position> {
    let mut report = Report::new(start);
    let Report { game: Some(game), faults, plies, .. } = &mut report else { return report };
    for (index, text) in record.line.moves().enumerate() {
        let mut note = |kind, cause: &dyn Display| {
            faults.push(fault(record, text, kind, cause).at_ply(index + 1))
        };
        let position = *game.position();
        let utterance = position.utterance(text.as_str());
        let heard = utterance.clone().map_err(MoveError::from).and_then(|it| position.hear(&it));
        let reading = match (mendings.get(index), utterance, heard) {
            (Some(mending), Ok(utterance), heard)
                if heard.as_ref().map(Reading::to_move) != Ok(mending.mv) =>
            {
                let (kind, why) = match &heard {
                    Ok(_) => ("misprint", "the later moves do not follow from it".into()),
                    Err(error) => (error.code(), format!("{error}")),
                };
                note(kind, &format_args!("{why}; repaired: {}", describe(&utterance, mending)));
                mended(&position, &utterance, mending).map_err(MoveError::Illegal)
            }
            (_, _, heard) => heard,
        };
        match reading {
            Ok(reading) => {
                reading.faults.iter().for_each(|refusal| note(refusal.code(), refusal));
                if let Err(error) = game.play(reading.to_move()) {
                    note(error.code(), &error);
                    break;
                }
                *plies += 1;
            }
            Err(error) => {
                note(error.code(), &error);
                break;
            }
        }
    }
    report
}

fn fault(record: &Record, text: &Text, kind: &'static str, cause: &dyn Display) -> Fault {
    record.fault(text.place(), kind, format_args!("`{}`: {cause}", excerpt(text.as_str())))
}

fn mended(
    position: &Position,
    utterance: &Utterance,
    mending: &Mending,
) -> Result<Reading, Refusal> {
    match (utterance, &mending.route) {
        (Utterance::Spoken(speech), Some(route)) => position.follow(speech, route.clone()),
        _ => position.check_move(mending.mv).map(|()| Reading::plain(mending.mv)),
    }
}

fn describe(utterance: &Utterance, mending: &Mending) -> String {
    let changes = match (utterance, &mending.route) {
        (Utterance::Spoken(speech), Some(route)) => fit::changes(speech, route),
        _ => Vec::new(),
    };
    if changes.is_empty() {
        return format!("read it as {}", mending.mv);
    }
    format!("{}, which is {}", changes.join(" and "), mending.mv)
}
