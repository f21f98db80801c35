//! Writing a record: a line for each tag, move, glyph, comment and bracket of a variation.

use alloc::{
    format,
    string::{String, ToString},
    vec::Vec,
};

use record::{Fault, Flaw, Item, Line, MAX_NESTING, Record, Text, ordinal};

use super::{RESULTS, TITLE_TAG, read};
use crate::messages;

pub(super) fn write(record: &Record) -> Result<String, Fault> {
    if record.faults.iter().any(|fault| fault.kind == "no-game") {
        return Err(unwritable(record));
    }
    let has_moves = record.line.moves().next().is_some();
    let mut lines = Vec::new();
    for (index, tag) in record.tags.iter().enumerate() {
        let is_bare =
            index == 0 && has_moves && tag.name() == TITLE_TAG && read::is_title(tag.value());
        lines.push(if is_bare { tag.value().into() } else { tag.to_string() });
    }
    write_line(record, &record.line, 0, 0, &mut lines)?;
    match record.result.as_ref().map(Text::as_str) {
        Some(result) if !RESULTS.contains(&result) => return Err(unwritable(record)),
        result => lines.extend(result.map(String::from)),
    }
    Ok(lines.join("\n") + "\n\n")
}

/// Writes a line whose first move follows `plies` others.
fn write_line(
    record: &Record,
    line: &Line,
    mut plies: usize,
    depth: usize,
    lines: &mut Vec<String>,
) -> Result<(), Fault> {
    let (indent, mut branch) = ("  ".repeat(depth.min(8)), plies);
    for item in &line.items {
        match item {
            Item::Move(text) if !text.as_str().contains(['\n', '\r']) => {
                (branch, plies) = (plies, plies + 1);
                lines.push(format!("{indent}第{}步：{}", ordinal::chinese(plies), text.as_str()));
            }
            Item::Comment(comment) => {
                lines.extend(comment.split(['\n', '\r']).map(|line| format!("{indent}# {line}")));
            }
            Item::Glyph(glyph) => lines.push(format!("{indent}${glyph}")),
            Item::Variation(_) if depth == MAX_NESTING => {
                return Err(Flaw::TooDeep.in_record(record, record.place, ""));
            }
            Item::Variation(variation) => {
                lines.push(format!("{indent}("));
                write_line(record, variation, branch, depth + 1, lines)?;
                lines.push(format!("{indent})"));
            }
            _ => return Err(unwritable(record)),
        }
    }
    Ok(())
}

fn unwritable(record: &Record) -> Fault {
    record.finding(record.place, "unwritable", messages::unwritable())
}
