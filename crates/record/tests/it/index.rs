//! The scan for tags finds the reader's games, and each can be read again.

use std::io::Cursor;

use encoding_rs::{BIG5, GB18030, ISO_2022_JP, WINDOWS_1251, WINDOWS_1252};
use proptest::{prelude::*, sample::select};
use record::{Bookmark, Encoding, Headers, Reader, Record, Source, Syntax};

use crate::read;

/// Words that may end a game, hide its end, or only look as if they did.
const TRICKY: &str = "0.|D|=+|remark|1.|1...|1)|1|01.|101.|12|7.|0.5-0.5|1-0|0:1|1/2|*|e4*|Nc61-0|白胜|１．|第1回合|\
    (|)|(!)|{|}|{1-0}|;|%|[|]|$1|!|N|TN|ep|e.p.|+|O-O|O-O-O+|0-0|e8=Q|Nf3=|e4.|1e4|é|\t|\0|32-28";

const TAGS: [&str; 9] = [
    "[Event \"a\"]",
    "[Result \"1-0\"]",
    "[Result \"7\"]",
    "[Site \"A value that is longer than the bytes that are tested at once\"]",
    "[White \"O\\\"Kelly\"]",
    "[Black \"two\nlines\"]",
    "[Round 3]",
    "［Ｄate “Hübner”］",
    "[ECO \"\"]",
];

/// Mostly plain moves, so that the short cuts are taken.
fn movetext() -> impl Strategy<Value = String> {
    let word = prop_oneof![
        12 => select(&["e4", "Nf3", "Qxe5+", "Rad1#", "2.", "13.", "21...", "44.Kh1"][..]),
        1 => select(TRICKY.split('|').collect::<Vec<_>>()),
    ];
    let gap = prop_oneof![12 => Just(" "), 1 => select(&["", "\n", "\r\n", "\r", "\n\n"][..])];
    let words = prop::collection::vec((word, gap), 0..60);
    words.prop_map(|words| words.into_iter().flat_map(<[_; 2]>::from).collect())
}

fn file() -> impl Strategy<Value = String> {
    let tags = prop::collection::vec(select(&TAGS[..]), 0..4);
    let game =
        (tags, movetext()).prop_map(|(tags, moves)| format!("{}\n{moves}\n", tags.join("\n")));
    prop::collection::vec(game, 1..5).prop_map(|games| " ".repeat(64) + "\n" + &games.concat())
}

fn source(bytes: &[u8], given: Option<Encoding>) -> Source<Cursor<&[u8]>> {
    Source::with_encoding(Cursor::new(bytes), given)
}

/// Tests the index of a file against its records, and reads each again from the last to the first.
fn index(bytes: &[u8], given: Option<Encoding>, syntax: Syntax) -> Vec<Bookmark> {
    let mut records: Vec<Record> =
        Reader::new(source(bytes, given), syntax).map(Result::unwrap).collect();
    // A bookmark brings its encoding, so that is no guess.
    records.iter_mut().for_each(|it| it.notices.retain(|it| it.kind != "encoding-guessed"));
    let (mut headers, mut bookmarks) = (Headers::new(source(bytes, given), syntax), Vec::new());
    while let Some(header) = headers.next_game().unwrap() {
        let tags = records[bookmarks.len()].tags.iter();
        let tags: Vec<_> = tags.map(|tag| (tag.name().into(), tag.value().into())).collect();
        assert_eq!(header.tags().collect::<Vec<_>>(), tags);
        bookmarks.push(header.bookmark());
    }
    assert_eq!(bookmarks.len(), records.len());

    let mut reader = Reader::new(source(bytes, given), syntax);
    for (bookmark, record) in bookmarks.iter().zip(&records).rev().take(20) {
        reader.seek(bookmark).unwrap();
        // Unlike `==`, this holds the places and the faults too.
        assert_eq!(format!("{:?}", reader.next().unwrap().unwrap()), format!("{record:?}"));
    }
    bookmarks
}

fn utf16(text: &str, to_bytes: fn(u16) -> [u8; 2]) -> Vec<u8> {
    text.encode_utf16().flat_map(to_bytes).collect()
}

proptest! {
    #![proptest_config(crate::seeded::config(1, 1500))]

    #[test]
    fn games_are_parted_where_the_reader_parts_them(text in file(), form in 0..8) {
        match form {
            0 => index(text.as_bytes(), None, Syntax::Pdn),
            1 => index(&utf16(&text, u16::to_be_bytes), "utf-16be".parse().ok(), Syntax::Pgn),
            2 => index(&GB18030.encode(&text).0, "gb18030".parse().ok(), Syntax::Pgn),
            _ => index(text.as_bytes(), None, Syntax::Pgn),
        };
    }

    /// A tab is no plain byte, so with tabs each word is read by itself.
    #[test]
    fn words_read_the_same_in_blocks_as_one_by_one(moves in movetext()) {
        let first_game = |space| {
            let head = format!("[Event \"{}\"]\n", "a".repeat(64));
            let game = read(head + &moves.replace(' ', space)).remove(0);
            // A comment keeps its own blanks.
            format!("{game:?}").replace("\\\\t", "").replace("\\t", "").replace(' ', "")
        };
        prop_assert_eq!(first_game(" "), first_game("\t"));
    }
}

#[test]
fn offsets_count_the_bytes_of_the_file() {
    type Encode = fn(&str) -> Vec<u8>;
    let cases: [(&str, &str, Encode, _); 10] = [
        ("", "Hübner ♘", |text| text.into(), None),
        ("\u{feff}", "Hübner ♘", |text| text.into(), None),
        ("\u{feff}", "Hübner ♘", |text| text.into(), Some(Encoding::UTF_8)),
        ("\u{feff}", "侯逸凡 𝄞", |text| utf16(text, u16::to_le_bytes), None),
        ("", "侯逸凡 𝄞", |text| utf16(text, u16::to_be_bytes), "utf-16be".parse().ok()),
        ("", "Hübner", |text| WINDOWS_1252.encode(text).0.into(), None),
        ("", "Чижов Алексей", |text| WINDOWS_1251.encode(text).0.into(), None),
        ("", "侯逸凡 𝄞", |text| GB18030.encode(text).0.into(), None),
        ("", "豺狗許功蓋", |text| BIG5.encode(text).0.into(), "big5".parse().ok()),
        ("", "羽生", |text| ISO_2022_JP.encode(text).0.into(), "iso-2022-jp".parse().ok()),
    ];
    for (mark, name, encode, given) in cases {
        // Every other game starts in the middle of a line, and the file is read in several parts.
        let first = encode(&format!("[White \"{name}\"]\r\n1. e4 {{{name}}} *"));
        let second = encode(&format!("[Black \"{name}\"]\r\n\r\n1. d4 Ke9 *\r\n\r\n"));
        let (mut bytes, mut offsets) = (encode(mark), Vec::new());
        for game in [first, second].iter().cycle().take(4000) {
            offsets.push(bytes.len() as u64);
            bytes.extend(game);
        }
        let found = index(&bytes, given, Syntax::Pgn);
        assert!(found.iter().map(|it| it.offset).eq(offsets), "{name} in {given:?}");
    }
}

#[test]
fn a_game_that_is_read_again_keeps_the_encoding_that_earlier_games_showed() {
    let text = "[White \"Чижов Алексей\"]\n1. e4 *\n\n[White \"Я\"]\n1. d4 *\n";
    let bytes = WINDOWS_1251.encode(text).0;
    let last = index(&bytes, None, Syntax::Pgn)[1];
    assert_eq!(last.encoding, "windows-1251".parse().ok());
    assert_ne!(read(&bytes[last.offset as usize..])[0].tag("White"), Some("Я"));
}
