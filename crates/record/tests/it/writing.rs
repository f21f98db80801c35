//! What is written reads back the same.

use proptest::prelude::*;
use record::{Item, Line, Record, Syntax, Tag, TagError, write};

use crate::{read, read_as};

/// Text that is dense in what means something to a reader.
const AWKWARD: &str = r#"([a {}()\[\]"\\;%$*“”］｝棋\x1b]|1-0|\[Event "){0,8}"#;

fn line() -> impl Strategy<Value = Line> {
    let item = prop_oneof![
        "e4|Nxf3\\+|32-28|c3:e5".prop_map(|text| Item::Move(text.into())),
        any::<u16>().prop_map(Item::Glyph),
        // So that braces can hold a comment, the writer trims it, and indents a line that would
        // open a game or be skipped.
        prop::collection::vec(AWKWARD, 1..3)
            .prop_map(|lines| String::from(lines.join("\n").trim()))
            .prop_map(|text| text.replace("\n[", "\n [").replace("\n%", "\n %"))
            .prop_filter("an empty comment is dropped", |text| !text.is_empty())
            .prop_map(Item::Comment),
    ];
    let line_of = |item| prop::collection::vec(item, 0..6).prop_map(|items| Line { items });
    line_of(
        item.prop_recursive(3, 24, 4, move |item| line_of(item).prop_map(Item::Variation)).boxed(),
    )
}

proptest! {
    #![proptest_config(crate::seeded::config(1, 2000))]

    #[test]
    fn any_tree_reads_back(line in line(), name in AWKWARD, is_pdn: bool) {
        let syntax = if is_pdn { Syntax::Pdn } else { Syntax::Pgn };
        let mut record = Record::default();
        record.tags.push(Tag::new("White", name).unwrap());
        (record.line, record.result) = (line, Some("*".into()));
        let text = write(&record, syntax, 0).unwrap();
        prop_assert_eq!(read_as(syntax, text.repeat(2)), [record.clone(), record], "{}", text);
    }
}

#[test]
fn text_cannot_pass_for_moves_or_tags() {
    let mut record = Record::default();
    for text in ["e4 1-0", "{", "", "1-0", "e4\n[Event \"x\"]"] {
        record.line.items = vec![Item::Move(text.into())];
        assert_eq!(write(&record, Syntax::Pgn, 0).unwrap_err().kind, "unwritable", "{text}");
    }
    assert_eq!(Tag::new("White", "a\nb"), Err(TagError::LineBreak("White".into())));
    assert_eq!(Tag::new("A \"", "b"), Err(TagError::Name("A \"".into())));
}

#[test]
fn lines_wrap_within_80_columns() {
    let text = write(&read("Nf3 Nf6 Ng1 Ng8 ".repeat(30))[0], Syntax::Pgn, 0).unwrap();
    assert!(text.lines().count() > 5 && text.lines().all(|line| line.len() < 80), "{text}");
}

#[test]
fn text_that_would_change_beside_its_neighbour_is_refused() {
    for (syntax, text, column) in [
        (Syntax::Pdn, "1. 29-24 2\t-0", 4),
        (Syntax::Pgn, "1. $2 e4", 1),
        (Syntax::Prose, "c1-c2 d3-d2 ○D2；○D2←C2", 13),
        (Syntax::Pgn, &format!("{}[Event \"\0\"] 1. e4 *", " ".repeat(64)), 65),
    ] {
        let fault = write(&read_as(syntax, text)[0], syntax, 0).unwrap_err();
        assert_eq!((fault.kind, fault.place.column), ("unwritable", column), "{text}");
    }
}

#[test]
fn a_comment_is_wrapped_only_once() {
    let rewritten = |text: &str| write(&read(text)[0], Syntax::Pgn, 0).unwrap();
    let once = rewritten(&format!("1. e4 {{{}  b}} *", "a".repeat(90)));
    assert_eq!(rewritten(&once), once);
}
