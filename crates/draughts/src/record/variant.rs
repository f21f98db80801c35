//! Which variant a record's tags name.

use alloc::{format, string::String, vec::Vec};

use game_core::{Argument, Coded, Named, SyntaxError, text};
use record::{Fault, Record, Tag};

use super::guess::Guess;
use crate::{Rules, messages};

/// The variant that a `GameType` number means.
fn of_type(id: u8) -> Option<Rules> {
    Rules::ALL.iter().copied().find(|variant| variant.row().game_type == Some(id))
}

/// A variant's `GameType` number, if other programs would play the same moves by it.
pub fn game_type(variant: Rules) -> Option<u8> {
    let play = |it: Rules| {
        let row = it.row();
        (row.board, row.rows_of_men, row.empty_back_rows, row.movement, row.goal, row.names)
    };
    let meant = of_type(variant.row().game_type?)?;
    let starts_alike = meant.row().first_to_move == variant.row().first_to_move;
    let is_alike = meant.name() == variant.name() || (starts_alike && play(meant) == play(variant));
    variant.row().game_type.filter(|_| is_alike)
}

/// Whether only a `Variant` tag can tell the variant.
pub fn needs_name(variant: Rules) -> bool {
    game_type(variant).and_then(of_type).is_none_or(|meant| meant.name() != variant.name())
}

/// The variant that the record or the caller names, or else a guess.
pub fn of(record: &Record, given: Option<Rules>) -> Result<Guess, Fault> {
    let Some(rules) = stated(record, given)? else { return Guess::from_moves(record) };
    let overruled = record.find_tag("Variant").and_then(|tag| {
        let named = from_name(tag.value()).ok()?;
        let has_type = record.tag("GameType").is_some() && game_type(rules).is_some();
        let message = || messages::overruled_variant(named.name(), rules.name());
        (has_type && named.name() != rules.name())
            .then(|| record.finding(tag.place(), "odd-tag", message()))
    });
    let unknown = || {
        let tag = match (stated_tag(record, "GameType"), stated_tag(record, "Variant")) {
            (Some(tag), _) => read_game_type(tag.value()).is_none().then_some(tag),
            (None, tag) => tag.filter(|tag| from_name(tag.value()).is_err()),
        }?;
        let cause =
            messages::unknown_is_named(tag.name(), text::excerpt(tag.value()), rules.name());
        Some(record.finding(tag.place(), "odd-tag", cause))
    };
    Ok(Guess { notice: unknown().or(overruled), ..Guess::sure(rules) })
}

/// The tag, unless it says nothing of the rules.
fn stated_tag<'a>(record: &'a Record, name: &str) -> Option<&'a Tag> {
    let is_silent = |value: &str| {
        ["", "?", "Standard", "From Position"].iter().any(|it| it.eq_ignore_ascii_case(value))
    };
    record.find_tag(name).filter(|tag| !is_silent(tag.value().trim()))
}

/// Some sites give a variant two names, as in `American/English`.
fn from_name(names: &str) -> Result<Rules, SyntaxError> {
    names
        .rsplit('/')
        .find_map(|name| Rules::from_name(name).ok())
        .map_or_else(|| Rules::from_name(names), Ok)
}

fn stated(record: &Record, given: Option<Rules>) -> Result<Option<Rules>, Fault> {
    let variant = stated_tag(record, "Variant").map(|tag| (tag, from_name(tag.value())));
    let named = variant.as_ref().and_then(|(_, rules)| rules.clone().ok()).or(given);
    let Some(tag) = stated_tag(record, "GameType") else {
        return match variant {
            // The moves of an unknown variant could pass for a known one's.
            Some((tag, Err(error))) if named.is_none() => {
                Err(record.finding(tag.place(), "unsupported-game-type", error.to_message()))
            }
            _ => Ok(named),
        };
    };
    let typed = read_game_type(tag.value());
    // Programs number the variants that PDN lacks as they please, so a name counts for more.
    if typed.is_none() && named.is_some() {
        return Ok(named);
    }
    let Some(typed) = typed else {
        let mut known = Vec::from_iter(Rules::ALL.iter().copied());
        known.retain(|&variant| !needs_name(variant));
        known.sort_by_key(|variant| variant.row().game_type);
        let known = known.iter().filter_map(|it| Some(format!("{} ({it})", it.row().game_type?)));
        let message =
            messages::unsupported_game_type(text::excerpt(tag.value()), Argument::list(known));
        return Err(record.finding(tag.place(), "unsupported-game-type", message));
    };
    // A variant that has no number of its own goes by that of its nearest kin.
    let refines = |&named: &Rules| {
        let is_kin = named.row().game_type == typed.row().game_type;
        needs_name(named) && is_kin && named.board() == typed.board()
    };
    Ok(Some(named.filter(refines).unwrap_or(typed)))
}

pub fn read_game_type(value: &str) -> Option<Rules> {
    let value: String = value.chars().map(text::fold_char).collect();
    let fields: Vec<_> = value.split(',').map(str::trim).collect();
    let by_name =
        || Rules::ALL.iter().copied().find(|it| it.name().eq_ignore_ascii_case(fields[0]));
    let variant = fields[0].parse().ok().and_then(of_type).or_else(by_name)?;
    let size = [variant.board().width(), variant.board().height()];
    let fits = fields.iter().skip(2).zip(size).all(|(stated, side)| stated.parse() == Ok(side));
    let has_white_first = fields.get(1).is_some_and(|side| side.eq_ignore_ascii_case("W"));
    match variant == Rules::Pool && has_white_first {
        true => fits.then_some(Rules::POOL_WITH_WHITE_FIRST),
        false => fits.then_some(variant),
    }
}
