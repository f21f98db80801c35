//! Making a record fit to hand to other programs.

use crate::result::{stated, winner_of};
use crate::{Format, Item, Options, Record, Tag, state_start};

/// States the start and the result, and lets the game add what its format asks for.
pub fn export<P: Format>(record: &mut Record, start: &P, style: P::Style, options: &Options<P>) {
    state_start(record, start);
    settle_result::<P>(record, start.rules());
    start.export(record, style, options);
}

/// Gives the tag and the end of the moves one result, on the game's own scale. Where they disagree
/// the tag counts, and the other is kept as a comment. A result that is no usual one stays.
fn settle_result<P: Format>(record: &mut Record, rules: P::Rules) {
    let said: Vec<_> =
        stated(record).map(|(text, _)| (text.to_owned(), winner_of::<P>(text, rules))).collect();
    let Some(&(_, Some(winner))) = said.iter().rfind(|(_, winner)| winner.is_some()) else {
        return;
    };
    let others = said.into_iter().filter(|&(_, other)| other != Some(winner));
    record.line.items.extend(others.map(|(text, _)| Item::Comment(text)));
    let result = P::result_text(rules, winner);
    record.result = Some(result.into());
    if record.find_tag("Result").is_some() {
        Tag::new("Result", result).into_iter().for_each(|tag| record.set_tag(tag));
    }
}

/// Puts PGN's seven roster tags first and in their order, with `?` for those that are unknown. One
/// that is given again with another value is kept as a comment.
pub fn put_roster_first(record: &mut Record) {
    if has_roster_first(record) {
        return;
    }
    let mut others = std::mem::take(&mut record.tags);
    for (name, unknown) in Record::ROSTER {
        let given: Vec<_> =
            others.extract_if(.., |tag| tag.name().eq_ignore_ascii_case(name)).collect();
        let ending = record.result.as_ref().filter(|_| name == "Result").map(|it| it.as_str());
        let value =
            given.first().map(Tag::value).filter(|it| ending.is_none() || !["", "?"].contains(it));
        let value = value.or(ending).unwrap_or(unknown);
        let repeats = given.iter().skip(1).filter(|tag| tag.value() != value);
        record.line.items.splice(..0, repeats.map(|tag| Item::Comment(tag.to_string())));
        record.tags.extend(Tag::new(name, value));
    }
    record.tags.extend(others);
}

fn has_roster_first(record: &Record) -> bool {
    let Some((first, others)) = record.tags.split_first_chunk::<7>() else { return false };
    let is_repeat =
        |tag: &Tag| Record::ROSTER.iter().any(|(name, _)| tag.name().eq_ignore_ascii_case(name));
    first.iter().map(Tag::name).eq(Record::ROSTER.map(|(name, _)| name))
        && !["", "?"].contains(&first[6].value())
        && !others.iter().any(is_repeat)
}
