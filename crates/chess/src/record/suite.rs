//! A file of EPD as records: each line is a set-up, whose operations' moves are its variations.

use alloc::{
    string::{String, ToString},
    vec::Vec,
};
use std::io;

use game_core::{Coded, text::excerpt};
use record::{Decoding, Item, Place, Record, RecordBuilder, Tag, Text};

use crate::notation::epd::{read_operations, split_position};
use crate::{Operation, Setup, chesslike::Chesslike, messages};

/// The tag that holds a line's operations, and marks its record as one of EPD.
const TAG: &str = "EPDOperations";

/// Whether a file that starts so has a position on each line, under a title at most.
pub fn opens(text: &str) -> bool {
    let lines = || text.lines().map(str::trim).filter(|line| !line.is_empty()).take(20);
    let is_pgn = |line: &str| line.starts_with(['[', '{']) || line.starts_with("1.");
    lines().any(has_board) && !lines().any(is_pgn)
}

fn has_board(line: &str) -> bool {
    line.split_whitespace().next().is_some_and(|word| word.matches('/').count() >= 6)
}

pub fn records(
    lines: impl Iterator<Item = io::Result<(String, Decoding)>>,
) -> impl Iterator<Item = io::Result<Record>> {
    let mut lines = (1..)
        .zip(lines)
        .filter(|(_, line)| !line.as_ref().is_ok_and(|(it, _)| it.trim().is_empty()))
        .peekable();
    let mut index = 0;
    std::iter::from_fn(move || {
        let place = |line| Place { line, column: 1 };
        let mut builder = RecordBuilder::new(index, place(lines.peek()?.0));
        let mut is_read = false;
        // Remarks after a position go with it, so that those at the end of the file have a record.
        while let Some((number, line)) =
            lines.next_if(|(_, it)| !is_read || it.as_ref().is_ok_and(|(it, _)| is_remark(it)))
        {
            let (line, decoding) = match line {
                Ok(line) => line,
                Err(error) => return Some(Err(error)),
            };
            let column = |offset: usize| line[..offset].chars().count() + 1;
            builder
                .check_decoding(&line, decoding, |at| Place { line: number, column: column(at) });
            if is_remark(&line) || (index == 0 && !has_board(&line)) {
                let cause = messages::skipped_line(excerpt(&line));
                builder.add_notice(place(number), "skipped-line", cause);
            } else {
                read_line(&line, place(number), &mut builder);
                is_read = true;
            }
        }
        index += 1;
        Some(Ok(builder.finish()))
    })
}

fn is_remark(line: &str) -> bool {
    line.trim_start().starts_with(['#', ';', '%']) || line.trim_start().starts_with("//")
}

fn read_line(line: &str, start: Place, builder: &mut RecordBuilder) {
    let place = |offset: usize| Place { column: line[..offset].chars().count() + 1, ..start };
    builder.record().place = start;
    let (fields, rest) = split_position(line);
    // The position is read with the rules, which say what its FEN may hold.
    let operations = match Operation::all_in(line) {
        Ok(operations) => operations,
        Err(error) => return builder.add_fault(start, error.code(), error.to_message()),
    };
    let tags = [("FEN", fields), (TAG, rest)];
    let tags = tags.map(|(name, value)| Tag::new(name, Text::new(value.trim(), start)));
    builder.record().tags.extend(tags.into_iter().flatten());
    let is_opcode =
        |word: &String| Operation::new(word, Vec::new()).is_ok_and(|it| it.takes_moves());
    if operations.iter().any(|it| it.operands().iter().skip(1).any(is_opcode)) {
        builder.add_fault(place(fields.len()), "syntax", messages::no_semicolon());
    }
    let mut offset = fields.len();
    for operation in operations.iter().filter(|operation| operation.takes_moves()) {
        let in_a_row = if operation.opcode().eq_ignore_ascii_case("pv") { usize::MAX } else { 1 };
        for moves in operation.operands().chunks(in_a_row) {
            builder.open_variation(start);
            for text in moves {
                offset += line[offset..].find(text).unwrap_or(0);
                builder.push(Item::Move(Text::new(text, place(offset))));
            }
            builder.close_variation(start);
        }
    }
}

/// Whether a record was read from EPD, and still holds no more than a line can.
pub fn is_line(record: &Record) -> bool {
    let has_moves_only = |line: &record::Line| line.moves().count() == line.items.len();
    let is_bare = |item: &Item| matches!(item, Item::Variation(line) if has_moves_only(line));
    record.tag(TAG).is_some() && record.line.items.iter().all(is_bare)
}

/// The text of a record that [is a line](is_line).
pub fn write(record: &Record, start: &(impl Chesslike + ToString)) -> Option<String> {
    let mut counters = Setup::from(start.chess());
    let operations = read_operations(record.tag(TAG)?, &mut counters).ok()?;
    let mut moves = record.line.all_moves().map(|text| text.as_str().into());
    let mut respell = |operation: Operation| match operation.takes_moves() {
        true => {
            let operands = operation.operands().iter().map(|_| moves.next());
            Operation::new(operation.opcode(), operands.collect::<Option<_>>()?).ok()
        }
        false => Some(operation),
    };
    let operations: Vec<_> = operations.into_iter().map(&mut respell).collect::<Option<_>>()?;
    if moves.next().is_some() || !record.faults.is_empty() || !is_line(record) {
        return None;
    }
    Some(Operation::write_line(&start.to_string(), &operations, &counters) + "\n")
}
