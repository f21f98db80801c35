//! Rewriting a record's moves in another notation.

use crate::{Fault, Format, Item, Line, Options, Record, Text, replay::walk, start_of};

pub fn convert<P: Format>(
    record: &Record,
    options: &Options<P>,
    style: P::Style,
) -> Result<Record, Fault> {
    let mut texts = Vec::new();
    let report = walk(record, options, |position: &P, mv| {
        texts.push(mv.map_or_else(|| "--".into(), |mv| position.write_move_as(mv, style)));
    });
    let mut converted = record.clone();
    let is_whole = rewrite(&mut converted.line, &mut texts.into_iter());
    // With every move rewritten, a fault that is left is one that was repaired.
    let is_mended = |fault: &Fault| is_whole && options.repair && fault.kind == "ambiguous";
    if let Some(fault) = report.faults.into_iter().find(|fault| !is_mended(fault)) {
        return Err(fault);
    }
    state_start(&mut converted, &start_of(record, options)?);
    Ok(converted)
}

/// Makes a record say its rules and its start, which only the caller may have known. A tag that is
/// there stays, unless the record would then read otherwise, as with `[FEN ""]`.
pub fn state_start<P: Format>(record: &mut Record, start: &P) {
    let tags = start.start_tags();
    for tag in &tags {
        if record.find_tag(tag.name()).is_none() {
            record.tags.push(tag.clone());
        }
    }
    if start_of(record, &Options::default()).as_ref() != Ok(start) {
        tags.into_iter().for_each(|tag| record.set_tag(tag));
    }
}

/// Replaces the moves in the order of the file. `false` says that the texts ran out.
fn rewrite(line: &mut Line, texts: &mut impl Iterator<Item = String>) -> bool {
    line.items.iter_mut().all(|item| match item {
        Item::Move(old) => texts.next().map(|new| *old = Text::new(new, old.place())).is_some(),
        Item::Variation(variation) => rewrite(variation, texts),
        _ => true,
    })
}
