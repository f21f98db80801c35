use chaigou::{Move, Position, Rules::*, Style, prelude::*};

use crate::position;

#[test]
fn the_examples_of_the_source_are_read_and_written() {
    for (start, text, plain, style) in [
        ("vvvvv/vvvvv/vvvvv/5/1jjj1 j", "豺狗C1進C3", "c1xc3", Style::Traditional),
        ("vvvvv/vvvvv/vvvvv/5/1jjj1 j", "豺狗C1进C3", "c1xc3", Style::Simplified),
        ("vvvvv/vvvvv/vvvvv/5/1jjj1 v", "村民D3落D2", "d3-d2", Style::Traditional),
        ("v3v/5/1j3/2j2/4j j", "豺狗B3落B2", "b3-b2", Style::Traditional),
        ("4v/5/v4/5/1jjj1 v", "村民A3退A4", "a3-a4", Style::Traditional),
        ("v3v/5/1j3/2j2/4j j", "豺狗C2平B2", "c2-b2", Style::Traditional),
        ("jjj2/2v2/5/5/2v2 v", "○C4→D4", "c4-d4", Style::Short),
        ("v3v/5/5/3j1/jj3 j", "●D2 ↓ D1", "d2-d1", Style::Short),
        ("jjj2/2v2/5/5/2v2 v", "○C1←B1", "c1-b1", Style::Short),
        ("v3v/5/5/3j1/jj3 j", "●B1 ↑ B2", "b1-b2", Style::Short),
    ] {
        let start = position(Revised, start);
        let mv = start.read_move(text).unwrap();
        assert_eq!(start.write_move(mv), plain);
        assert_eq!(start.write_move_as(mv, style), text.replace(' ', ""));
    }
}

#[test]
fn text_that_contradicts_its_move_is_refused() {
    let jackals = Position::default();
    let villagers = position(Revised, "4v/5/v4/5/1jjj1 v");
    for (start, text, message) in [
        (jackals, "豺狗C1落C3", "c1xc3 is written with 進, not with 落"),
        (jackals, "豺狗C1退C2", "c1-c2 is written with 進, not with 退"),
        (jackals, "豺狗B1进A1", "b1-a1 is written with 平, not with 进"),
        (jackals, "●B1→A1", "b1-a1 is written with ←, not with →"),
        (jackals, "c1xc2", "c1-c2 is written with -, not with x"),
        (villagers, "村民A3進A4", "a3-a4 is written with 退, not with 進"),
    ] {
        let error = start.read_move(text).unwrap_err();
        assert_eq!((error.code(), error.to_string().as_str()), ("wrong-direction", message));
    }
    assert_eq!(jackals.read_move("村民C1進C3").unwrap_err().code(), "wrong-piece");
    assert_eq!(jackals.read_move("村民C3落C2").unwrap_err().code(), "opponents-piece");
}

#[test]
fn moves_are_read_as_people_type_them() {
    let start = Position::default();
    for text in
        ["c1c3", " C1XC3 ", "c1-c3", "“豺狗 Ｃ１ 進 Ｃ３”", "c1×c3!", "⚫\u{fe0f}c1↑c3", "C1进C3"]
    {
        assert_eq!(start.read_move(text), Ok("c1xc3".parse().unwrap()), "{text}");
    }
    for text in ["", "c1", "c1-c", "c1-c22", "g1-g2", "c0-c1", "豺C1進C3", "C1飛C3", "c1--c2", "é1"]
    {
        assert_eq!(start.read_move(text).unwrap_err().code(), "syntax", "{text}");
    }
    assert!("c1xc2".parse::<Move>().is_err() && "豺狗C1落C3".parse::<Move>().is_err());
}

#[test]
fn positions_are_read_as_people_type_them() {
    for text in [
        "\u{feff}\"VVVVV/VVVVV/VVVVV/5/1JJJ1  J\"\r\n",
        "vvvvv / vvvvv / vvvvv / ５ / 1jjj1\u{3000}jackals",
    ] {
        assert_eq!(position(Revised, text), Position::default());
    }
}

#[test]
fn a_malformed_position_names_its_field() {
    for (text, field) in [
        ("", "board"),
        ("vvvvv/vvvvv/5/1jjj1 j", "board"),
        ("vvvvv/vvvv/vvvvv/5/1jjj1 j", "rank"),
        ("vvvvv/vvvvvv/vvvvv/5/1jjj1 j", "rank"),
        ("vvvvv/vvxvv/vvvvv/5/1jjj1 j", "rank"),
        ("vvvvv/vvvvv/vvvvv/05/1jjj1 j", "rank"),
        (&format!("5/5/5/{}/1jjj1 j", "9".repeat(99)), "rank"),
        ("vvvvv/vvvvv/vvvvv/5/1jjj1", "side to move"),
        ("vvvvv/vvvvv/vvvvv/5/1jjj1 j 1", "side to move"),
    ] {
        let error = Position::read_position(Revised, text).unwrap_err();
        assert!(error.to_string().starts_with(&format!("{field}: ")), "{text}: {error}");
    }
}

#[test]
fn the_board_is_drawn_in_text() {
    let expected =
        "5  v v v v v\n4  v v v v v\n3  v v v v v\n2  . . . . .\n1  . J J J .\n   a b c d e\n";
    assert_eq!(Position::default().board_text(), expected);
}
