//! The result that a record states.

use game_core::{Named, text::excerpt};

use crate::{Fault, Format, Place, Record, Report, say};

/// The result after the moves and the Result tag, in that order, unless they say nothing.
fn stated(record: &Record) -> impl Iterator<Item = (&str, Place)> {
    let tag = record.find_tag("Result").map(|tag| (tag.value().trim(), tag.place()));
    let ending = record.result.as_ref().map(|result| (result.as_str(), result.place()));
    [ending, tag].into_iter().flatten().filter(|(text, _)| !["*", "?", ""].contains(text))
}

/// The winner that a record states, which is `None` in a draw.
pub fn stated_winner<P: Format>(record: &Record, rules: P::Rules) -> Option<Option<P::Side>> {
    let share = points(stated(record).next()?.0)?;
    let mut winners = P::Side::ALL.iter().copied().map(Some).chain([None]);
    winners.find(|&winner| points(P::result_text(rules, winner)) == Some(share))
}

/// A result that is no usual one, or that contradicts the Result tag or the board.
pub fn odd_result<P: Format>(record: &Record, report: &Report<P>) -> Option<Fault> {
    let mut stated = stated(record);
    let (text, place) = stated.next()?;
    let message = match (points(text), stated.next(), report.outcome()) {
        (None, ..) => say::unusual_result(excerpt(text)),
        (share, Some((tagged, _)), _) if points(tagged) != share => {
            say::result_against_tag(text, excerpt(tagged))
        }
        (share, _, Some(outcome))
            if report.faults.is_empty()
                && points(P::result_text(report.position()?.rules(), outcome.winner)) != share =>
        {
            say::result_against_board(text, outcome.to_message())
        }
        _ => return None,
    };
    Some(record.finding(place, "odd-result", message).at_ply(report.plies + 1))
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
