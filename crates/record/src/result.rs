//! The result that a record states.

use game_core::{Named, text::excerpt};

use crate::tagged::words;
use crate::{Fault, Format, Item, Place, Record, Report, Syntax, say};

/// Both sides forfeit.
const NO_POINTS: &str = "0-0";

/// The result after the moves and the Result tag, in that order, unless they say nothing.
pub fn stated(record: &Record) -> impl Iterator<Item = (&str, Place)> {
    let tag = record.find_tag("Result").map(|tag| (tag.value().trim(), tag.place()));
    let ending = record.result.as_ref().map(|result| (result.as_str(), result.place()));
    [ending, tag].into_iter().flatten().filter(|(text, _)| !["*", "?", ""].contains(text))
}

/// The winner that a result names on any scale or in Chinese, which is `None` in a draw.
pub fn winner_of<P: Format>(result: &str, rules: P::Rules) -> Option<Option<P::Side>> {
    let mut result = words::fold(result);
    if result.contains(' ') {
        result = result.replace(' ', "").into();
    }
    if let Some(name) = words::named_winner(&result) {
        let side = P::CHINESE_SIDES.iter().position(|&side| side == name)?;
        return Some(Some(P::Side::ALL[side]));
    }
    let share = points(&result)?;
    let mut winners = P::Side::ALL.iter().copied().map(Some).chain([None]);
    winners.find(|&winner| points(P::result_text(rules, winner)) == Some(share))
}

/// The winner that a record states. Where it states two, the tag counts, as in other programs.
pub fn stated_winner<P: Format>(record: &Record, rules: P::Rules) -> Option<Option<P::Side>> {
    winner_of::<P>(stated(record).last()?.0, rules)
}

/// A result that is no usual one, or that contradicts the Result tag or the board.
pub fn odd_result<P: Format>(record: &Record, report: &Report<P>) -> Option<Fault> {
    let rules = report.position().map_or_else(P::Rules::default, P::rules);
    let (said, winner) = (stated(record).collect::<Vec<_>>(), |text| winner_of::<P>(text, rules));
    let &(text, place) = said.first()?;
    let outcome = report.outcome().filter(|_| report.plies == record.line.moves().count());
    let against_board = outcome.and_then(|outcome| {
        let is_wrong = |text| winner(text).is_some_and(|named| named != outcome.winner);
        let (text, _) = said.iter().find(|(text, _)| is_wrong(text))?;
        Some(say::result_against_board(excerpt(text), outcome.to_message()))
    });
    let message = match said.get(1) {
        _ if winner(text).is_none() && text != NO_POINTS => say::unusual_result(excerpt(text)),
        Some((tagged, _)) if against_board.is_none() && winner(tagged) != winner(text) => {
            say::result_against_tag(excerpt(text), excerpt(tagged))
        }
        _ => against_board.or_else(|| {
            let other = last_comments(record)
                .find(|it| winner(it).is_some_and(|it| Some(it) != winner(text)))?;
            Some(say::second_result(excerpt(text), excerpt(other)))
        })?,
    };
    Some(record.finding(place, "odd-result", message).at_ply(report.plies + 1))
}

/// The comments after the last move, among which a reader keeps a second result.
fn last_comments(record: &Record) -> impl Iterator<Item = &str> {
    record.line.items.iter().rev().map_while(|item| match item {
        Item::Comment(text) => Some(text.as_str()),
        _ => None,
    })
}

/// A PlyCount tag that the moves contradict, which is how a lost last move shows.
pub fn odd_ply_count(record: &Record) -> Option<Fault> {
    let tag = record.find_tag("PlyCount")?;
    let (stated, plies) = (tag.value().trim().parse::<usize>().ok()?, record.line.moves().count());
    let notice = || record.finding(tag.place(), "odd-ply-count", say::ply_count(stated, plies));
    (stated != plies).then(|| notice().at_ply(plies + 1))
}

/// The first-named side's share of two points.
fn points(result: &str) -> Option<u8> {
    match words::result(result, Syntax::Pdn)? {
        "1-0" | "2-0" => Some(2),
        "1/2-1/2" | "1-1" => Some(1),
        "0-1" | "0-2" => Some(0),
        _ => None,
    }
}
