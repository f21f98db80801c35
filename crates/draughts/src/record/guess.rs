//! Which variant the moves of an untagged record fit.

use alloc::{sync::Arc, vec::Vec};
use core::cmp::Reverse;

use game_core::{Argument, Named};
use record::{Fault, Format, Item, Options, Record, Report};

use crate::{Position, Rules, messages};

/// The variants that are guessed, in the order of preference where the moves fit several. Too many
/// of the others play most games alike, so those are only suggested.
const GUESSED: [Rules; 4] =
    [Rules::International, Rules::English, Rules::Russian, Rules::Brazilian];

/// The variant that a record is read in.
pub struct Guess {
    pub rules: Rules,
    /// A notice that others end in the same position.
    pub doubt: Option<Fault>,
    /// A notice that the record's tags or moves speak for another variant.
    pub notice: Option<Fault>,
}

impl Guess {
    pub fn sure(rules: Rules) -> Self {
        Self { rules, doubt: None, notice: None }
    }

    pub fn from_moves(record: &Record) -> Result<Self, Fault> {
        let fits = best_fits(record);
        let (rules, first) = &fits[0];
        let other_fit = (!is_sound(record, first)).then(|| other_fit(record)).flatten();
        let is_fit = |&sibling: &Rules| {
            let game_type = |rules: Rules| rules.row().game_type;
            let is_bare = record.tag("FEN").is_none();
            is_bare || fits.iter().any(|&(rules, _)| game_type(rules) == game_type(sibling))
        };
        let sibling =
            record.sibling.as_ref().and_then(|sibling| Position::rules_of(sibling, None).ok());
        if let Some(rules) = sibling.filter(is_fit) {
            return Ok(Self::sure(rules));
        }
        let undecided = || {
            let names = Argument::list(fits.iter().map(|(rules, _)| rules.name()));
            record.finding(record.place, "unknown-game-type", messages::unknown_game_type(names))
        };
        if !fits.iter().all(|(_, other)| last_board(other) == last_board(first)) {
            return Err(with_fit(undecided(), other_fit.as_ref()));
        }
        Ok(Self { rules: *rules, doubt: (fits.len() > 1).then(undecided), notice: other_fit })
    }
}

/// A fault that leaves no room for a notice, with a [`Guess::notice`] in its message.
pub fn with_fit(fault: Fault, other_fit: Option<&Fault>) -> Fault {
    let Some(fit) = other_fit else { return fault };
    let message = messages::fault_with_fit(fault.cause().clone(), fit.cause().clone());
    Fault::new(fault.game, fault.place, fault.kind, message).at_ply(fault.ply)
}

/// Shows each game without moves, such as a forfeit, the start of the last one that had some.
pub fn link_sibling(record: &mut Record, last: &mut Option<Arc<Record>>) {
    const TELLING_PLIES: usize = 40;
    if record.line.moves().next().is_none() {
        return record.sibling.clone_from(last);
    }
    let mut start = Record::default();
    let tags = ["GameType", "Variant", "FEN"].map(|name| record.find_tag(name).cloned());
    let plies = if tags[0].is_some() { 0 } else { TELLING_PLIES };
    start.tags.extend(tags.into_iter().flatten());
    start.line.items.extend(record.line.moves().take(plies).cloned().map(Item::Move));
    *last = Some(Arc::new(start));
}

fn replay(record: &Record, rules: Rules) -> Report<Position> {
    Position::check(record, &Options::default().with_rules(rules).with_repair(true))
}

/// Whether the start and the whole main line could be played.
fn is_sound(record: &Record, report: &Report<Position>) -> bool {
    report.game.is_some() && report.plies >= record.line.moves().count()
}

/// Whether a record names its squares as the variant does.
fn names_fit(record: &Record, variant: Rules) -> bool {
    let is_square = |pair: &[u8]| matches!(pair, [b'a'..=b'j', b'1'..=b'9']);
    let is_numeric = |text: &str| !text.as_bytes().windows(2).any(is_square);
    let sample = record.line.moves().next().map(|mv| mv.as_str()).or(record.tag("FEN"));
    sample.is_some_and(|text| is_numeric(text) == variant.row().names.are_numbers())
}

/// The guessed variants, at least one, in which the record gets furthest. Among equals, those that
/// name their squares as the record does come first.
fn best_fits(record: &Record) -> Vec<(Rules, Report<Position>)> {
    let has_colons = record.line.moves().any(|mv| mv.as_str().contains(':'));
    let score = |&(rules, ref report): &(Rules, Report<Position>)| {
        let faults = report.faults.iter().filter(|fault| fault.kind != "ambiguous").count();
        let marks_fit = has_colons && rules.row().capture_sign == ':';
        let names_fit = names_fit(record, rules);
        (report.game.is_some(), report.plies, Reverse(faults), names_fit, marks_fit)
    };
    let mut fits = Vec::from_iter(GUESSED.map(|rules| (rules, replay(record, rules))));
    let best = fits.iter().map(score).max();
    fits.retain(|fit| Some(score(fit)) == best);
    fits
}

/// The notice of those variants, not among the guessed, in which the record is sound.
fn other_fit(record: &Record) -> Option<Fault> {
    let is_sound_in = |&variant: &Rules| {
        !GUESSED.contains(&variant) && is_sound(record, &replay(record, variant))
    };
    let mut fits = Vec::from_iter(Rules::ALL.iter().copied().filter(is_sound_in));
    if fits.iter().any(|&variant| names_fit(record, variant)) {
        fits.retain(|&variant| names_fit(record, variant));
    }
    let message = messages::fits_other_variant(Argument::list(fits.iter().map(|it| it.name())));
    (!fits.is_empty()).then(|| record.finding(record.place, "other-game-type", message))
}

/// The position after a main line, without its variant.
fn last_board(report: &Report<Position>) -> Option<impl PartialEq> {
    report.position().map(|position| (position.geometry(), position.turn, position.sets()))
}
