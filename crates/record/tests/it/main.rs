//! The tests of the reader and the writer. Each game tests its own rules on records.

mod encodings;
mod index;
mod limits;
mod reading;
#[path = "../../../../tests/seeded.rs"]
mod seeded;
mod writing;

use record::{Reader, Record, Source, Syntax};

fn read_as(syntax: Syntax, bytes: impl AsRef<[u8]>) -> Vec<Record> {
    Reader::new(Source::new(bytes.as_ref()), syntax).collect::<Result<_, _>>().unwrap()
}

fn read(bytes: impl AsRef<[u8]>) -> Vec<Record> {
    read_as(Syntax::Pgn, bytes)
}

fn moves(record: &Record) -> String {
    record.line.moves().map(|text| text.as_str()).collect::<Vec<_>>().join(" ")
}

fn faults(record: &Record) -> Vec<(&'static str, usize, usize)> {
    record.faults.iter().map(|fault| (fault.kind, fault.place.line, fault.place.column)).collect()
}
