//! PDN files: which variant a record holds, and what its tags say.

use alloc::{
    format,
    string::{String, ToString},
    vec::Vec,
};
use std::io::{self, Read};

use game_core::{Argument, Coded, Color, Named, Position as _, text::excerpt};
use record::{Fault, Format, Options, Reader, Record, Report, Source, Syntax, Tag};

use crate::{Position, Rules, Style, say};

/// The variants with their PDN game types, in the order of preference where the moves fit several.
const GAME_TYPES: [(Rules, &str); 4] = [
    (Rules::International, "20"),
    (Rules::English, "21"),
    (Rules::Russian, "25"),
    (Rules::Brazilian, "26"),
];

/// Draughts records are PDN 3.0.
///
/// The variant is the one that the `GameType` tag names, else the caller's, else the one that the
/// moves fit best. If they fit several, a check goes on only where those end in one position,
/// and says so in a notice.
impl Format for Position {
    const EXTENSION: Option<&'static str> = Some("pdn");

    fn records(source: Source<impl Read>) -> impl Iterator<Item = io::Result<Record>> {
        Reader::new(source, Syntax::Pdn)
    }

    fn write(record: &Record, options: &Options<Self>) -> Result<String, Fault> {
        // A record is written as it was read, even if its start is at fault.
        let start = record::start_of(record, options).ok();
        let first_ply = start.is_some_and(|start| start.turn != start.rules.first_to_move());
        record::write(record, Syntax::Pdn, first_ply.into())
    }

    fn record_style() -> Style {
        Style::Pdn
    }

    fn rules_of(record: &Record, given: Option<Rules>) -> Result<Rules, Fault> {
        if let Some(rules) = stated_rules(record, given)? {
            return Ok(rules);
        }
        match &best_fits(record)[..] {
            [(rules, _)] => Ok(*rules),
            fits => Err(undecided(record, fits)),
        }
    }

    fn start_tags(&self) -> Vec<Tag> {
        let is_cbd = self.rules == Rules::BrazilianCbd;
        let moves_as = if is_cbd { Rules::Brazilian } else { self.rules };
        let game_type = GAME_TYPES.iter().find(|(rules, _)| *rules == moves_as);
        let tags = [
            game_type.map(|(_, id)| Tag::new("GameType", *id)),
            is_cbd.then(|| Tag::new("Variant", self.rules.name())),
            (*self != Self::initial(self.rules)).then(|| Tag::new("FEN", self.to_string())),
        ];
        tags.into_iter().flatten().flatten().collect()
    }

    /// The side that starts is named first.
    fn result_text(rules: Rules, winner: Option<Color>) -> &'static str {
        let [win, draw, loss] = match rules {
            Rules::International => ["2-0", "1-1", "0-2"],
            _ => ["1-0", "1/2-1/2", "0-1"],
        };
        winner.map_or(draw, |winner| if winner == rules.first_to_move() { win } else { loss })
    }

    fn opening(
        record: &Record,
        options: &Options<Self>,
        notices: &mut Vec<Fault>,
    ) -> Result<Self, Fault> {
        let given = options.rules.or(options.start.map(|start| start.rules));
        if stated_rules(record, given)?.is_some() {
            return record::start_of(record, options);
        }
        let fits = best_fits(record);
        let (rules, first) = &fits[0];
        if !fits.iter().all(|(_, other)| last_board(other) == last_board(first)) {
            return Err(undecided(record, &fits));
        }
        notices.extend((fits.len() > 1).then(|| undecided(record, &fits)));
        record::start_of(record, &options.clone().with_rules(*rules))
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
    // The fields after the size are often wrong in real files, and the moves show the notation.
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
