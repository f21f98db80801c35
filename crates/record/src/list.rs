//! A list of moves that is typed or pasted without a record around it.

use crate::{Fault, Format, Item, Source, messages};

/// Cuts a pasted list into its moves, without its numbers, comments, variations and result.
///
/// ```
/// assert_eq!(record::split_moves::<chess::Position>("1. e4, e5 2.Nf3!")?, ["e4", "e5", "Nf3"]);
/// # Ok::<(), record::Fault>(())
/// ```
pub fn split_moves<P: Format>(text: &str) -> Result<Vec<String>, Fault> {
    if let Some(sheet) = P::SCORE_SHEET {
        return Ok(sheet.split_moves(text));
    }
    // After a tag, no word is taken for a title.
    let text = format!("[List \"\"] {}", text.replace([';', '"', '\'', '“', '”', '‘', '’'], " "));
    let mut games = P::records(Source::of_text(&text)).map_while(Result::ok);
    let list = games.next().unwrap_or_default();
    let has_set_up = list.line.items.iter().any(|item| matches!(item, Item::SetUp(_)));
    // A list may start at any number, but one that no move follows is half a move.
    let last = text.split_whitespace().next_back().filter(|it| it.parse::<u16>().is_ok());
    let is_moved = |last| list.line.moves().last().is_some_and(|mv| mv.as_str().ends_with(last));
    let ends_in_number = last.is_some_and(|last: &str| !is_moved(last));
    match list.faults.iter().find(|fault| fault.kind != "misnumbered" || fault.ply > 1) {
        Some(fault) => Err(fault.clone()),
        None if has_set_up || ends_in_number || list.tags.len() != 1 || games.next().is_some() => {
            Err(list.finding(list.place, "syntax", messages::not_a_list()))
        }
        None => Ok(list.line.moves().map(|text| text.as_str().into()).collect()),
    }
}
