//! Which variant a record holds.

use alloc::{format, string::String, sync::Arc, vec::Vec};

use game_core::{Argument, Coded, Named, text::excerpt};
use record::{Fault, Format, Item, Options, Record, Report};

use crate::{Position, Rules, say};

/// The variants with their PDN game types, in the order of preference where the moves fit several.
const GAME_TYPES: [(Rules, &str); 4] = [
    (Rules::International, "20"),
    (Rules::English, "21"),
    (Rules::Russian, "25"),
    (Rules::Brazilian, "26"),
];

pub fn game_type(rules: Rules) -> Option<&'static str> {
    let moves_as = if rules == Rules::BrazilianCbd { Rules::Brazilian } else { rules };
    GAME_TYPES.iter().find(|(listed, _)| *listed == moves_as).map(|&(_, id)| id)
}

/// The variant of a record. Where it is one of several that end in the same position, a notice
/// comes with it.
pub fn of(record: &Record, given: Option<Rules>) -> Result<(Rules, Option<Fault>), Fault> {
    if let Some(rules) = stated_rules(record, given)? {
        return Ok((rules, None));
    }
    let fits = best_fits(record);
    let sibling =
        record.sibling.as_ref().and_then(|sibling| Position::rules_of(sibling, None).ok());
    if let Some(rules) =
        sibling.filter(|&rules| fits.iter().any(|fit| game_type(fit.0) == game_type(rules)))
    {
        return Ok((rules, None));
    }
    let (rules, first) = &fits[0];
    if !fits.iter().all(|(_, other)| last_board(other) == last_board(first)) {
        return Err(undecided(record, &fits));
    }
    Ok((*rules, (fits.len() > 1).then(|| undecided(record, &fits))))
}

/// Shows each game without moves, such as a forfeit, the start of the last one that had some.
pub fn link_siblings() -> impl FnMut(Record) -> Record {
    const TELLING_PLIES: usize = 40;
    let mut last = None;
    move |mut record| {
        if record.line.moves().next().is_none() {
            record.sibling.clone_from(&last);
            return record;
        }
        let mut start = Record::default();
        let tags = ["GameType", "Variant", "FEN"].map(|name| record.find_tag(name).cloned());
        let plies = if tags[0].is_some() { 0 } else { TELLING_PLIES };
        start.tags.extend(tags.into_iter().flatten());
        start.line.items.extend(record.line.moves().take(plies).cloned().map(Item::Move));
        last = Some(Arc::new(start));
        record
    }
}

/// The variant that the record or the caller names.
fn stated_rules(record: &Record, given: Option<Rules>) -> Result<Option<Rules>, Fault> {
    let stated = |name| {
        let is_silent = |value: &str| {
            ["", "?", "Standard", "From Position"].iter().any(|it| it.eq_ignore_ascii_case(value))
        };
        record.find_tag(name).filter(|tag| !is_silent(tag.value().trim()))
    };
    let variant = stated("Variant").map(|tag| (tag, Rules::from_name(tag.value())));
    let named = variant.as_ref().and_then(|(_, rules)| rules.clone().ok()).or(given);
    let Some(tag) = stated("GameType") else {
        return match variant {
            // The moves of Frisian or of giveaway draughts could pass for a known variant's.
            Some((tag, Err(error))) if named.is_none() => {
                Err(record.finding(tag.place(), "unsupported-game-type", error.to_message()))
            }
            _ => Ok(named),
        };
    };
    let value: String = tag.value().chars().map(game_core::text::fold_char).collect();
    let fields: Vec<_> = value.split(',').map(str::trim).collect();
    let fits = |&&(rules, id): &&(Rules, &str)| {
        let mut size = fields.iter().skip(2).take(2);
        (fields[0] == id || fields[0].eq_ignore_ascii_case(rules.name()))
            && size.all(|side| side.parse() == Ok(rules.board().width()))
    };
    match GAME_TYPES.iter().find(fits) {
        Some((Rules::Brazilian, _)) if named == Some(Rules::BrazilianCbd) => Ok(named),
        Some(&(rules, _)) => Ok(Some(rules)),
        None => {
            let known = GAME_TYPES.map(|(rules, id)| format!("{id} ({rules})"));
            let message = say::unsupported_game_type(excerpt(tag.value()), Argument::list(known));
            Err(record.finding(tag.place(), "unsupported-game-type", message))
        }
    }
}

/// The variants, at least one, in which the record gets furthest. Among equals, those that name
/// their squares as the record does come first.
fn best_fits(record: &Record) -> Vec<(Rules, Report<Position>)> {
    let sample = record.line.moves().next().map(|mv| mv.as_str()).or(record.tag("FEN"));
    let is_algebraic = |text: &str| {
        let is_square = |pair: &[u8]| matches!(pair, [b'a'..=b'j', b'1'..=b'9']);
        text.as_bytes().windows(2).any(is_square)
    };
    let has_colons = record.line.moves().any(|mv| mv.as_str().contains(':'));
    let score = |(rules, report): &(Rules, Report<Position>)| {
        let names_fit = sample.is_some_and(|text| is_algebraic(text) != rules.numbers_squares());
        let faults = report.faults.iter().filter(|fault| fault.kind != "ambiguous").count();
        let marks_fit = has_colons && *rules == Rules::Russian;
        (report.game.is_some(), report.plies, core::cmp::Reverse(faults), names_fit, marks_fit)
    };
    let replay =
        |rules| record::replay(record, &Options::default().with_rules(rules).with_repair(true));
    let mut fits = Vec::from(GAME_TYPES.map(|(rules, _)| (rules, replay(rules))));
    let best = fits.iter().map(score).max();
    fits.retain(|fit| Some(score(fit)) == best);
    fits
}

/// The position after a main line, without its variant.
fn last_board(report: &Report<Position>) -> Option<impl PartialEq> {
    report.position().map(|at| (at.board(), at.turn, at.own, at.enemy, at.kings))
}

fn undecided(record: &Record, fits: &[(Rules, Report<Position>)]) -> Fault {
    let names = Argument::list(fits.iter().map(|(rules, _)| rules.name()));
    record.finding(record.place, "unknown-game-type", say::unknown_game_type(names))
}
