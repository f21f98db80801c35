//! Input past the limits.

use std::io::{self, Read};

use record::{MAX_GAME_BYTES, MAX_NESTING, Reader, Source, Syntax};

use crate::{faults, moves, read};

#[test]
fn a_game_that_is_too_long_is_skipped() {
    let comment = "x".repeat(MAX_GAME_BYTES + (1 << 20));
    let records = read(format!("[Event \"a\"]\n1. e4 {{{comment}}} *\n[Event \"b\"]\n1. d4 *"));
    assert_eq!(faults(&records[0]), [("too-long", 1, 1)]);
    assert_eq!((records.len(), moves(&records[1]).as_str(), records[1].place.line), (2, "d4", 3));
}

#[test]
#[ignore = "slow"]
fn endless_input_without_a_game_ends_in_an_error() {
    let endless = b"1. e4 {".chain(io::repeat(b'x'));
    let mut reader = Reader::new(Source::new(endless), Syntax::Pgn);
    assert_eq!(reader.next().unwrap().unwrap().faults[0].kind, "too-long");
    assert!(reader.next().unwrap().unwrap_err().to_string().contains("limit"));
    assert!(reader.next().is_none());

    let error = Source::new(io::repeat(b'x')).lines().next().unwrap().unwrap_err();
    assert!(error.to_string().contains("limit"));
}

#[test]
fn nesting_is_limited() {
    let nested = |depth| read(format!("1. e4 {}{} e5 *", "(".repeat(depth), ")".repeat(depth)));
    assert_eq!(faults(&nested(MAX_NESTING)[0]), []);
    let too_deep = &nested(1_000_000)[0];
    assert_eq!(faults(too_deep), [("too-deep", 1, 7 + MAX_NESTING)]);
    assert_eq!(moves(too_deep), "e4 e5");
}
