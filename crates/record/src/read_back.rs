//! Making sure that written text says what its record does.

use std::io;

use game_core::text::excerpt;

use crate::{Fault, Item, Line, Record, messages};

/// Refuses a record unless `again`, the games read from its written text, is that record alone.
///
/// A reader keeps whatever stands where a move should. Such text can join its neighbour or pass
/// for something else once it is written, and only reading it again shows that.
pub fn ensure_reads_back(
    record: &Record,
    mut again: impl Iterator<Item = io::Result<Record>>,
) -> Result<(), Fault> {
    let unwritable = |place, cause| Err(record.finding(place, "unwritable", cause));
    let first = again.next().and_then(Result::ok);
    let Some(game) = first.filter(|game| game.tags.starts_with(&record.tags)) else {
        return unwritable(record.place, messages::unwritable());
    };
    let (mut written, mut read) = (Vec::new(), Vec::new());
    flatten(&record.line, &mut written);
    flatten(&game.line, &mut read);
    let kept = written.iter().zip(&read).take_while(|(old, new)| old == new).count();
    let is_alone =
        game.faults.iter().all(|fault| fault.kind == "misnumbered") && again.next().is_none();
    match written.get(kept) {
        None if kept == read.len() && is_alone => Ok(()),
        Some(Item::Move(text) | Item::SetUp(text)) => {
            unwritable(text.place(), messages::unwritable_text(excerpt(text.as_str())))
        }
        _ => unwritable(record.place, messages::unwritable()),
    }
}

/// The moves, glyphs and set-ups of a line and its variations, in the order of the file.
fn flatten<'a>(line: &'a Line, items: &mut Vec<&'a Item>) {
    for item in &line.items {
        match item {
            Item::Variation(variation) => flatten(variation, items),
            Item::Comment(_) => {}
            _ => items.push(item),
        }
    }
}
