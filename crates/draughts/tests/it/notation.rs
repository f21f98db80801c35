use draughts::{Position, Rules, Rules::*, Style, prelude::*};
use proptest::prelude::*;
use proptest::sample::select;

use crate::{generator, position};

#[test]
fn squares_have_their_numbers_and_names() {
    for (number, name) in [(1, "b8"), (4, "h8"), (5, "a7"), (29, "a1"), (32, "g1")] {
        let square = Russian.square(number).unwrap();
        assert_eq!((square.to_string().as_str(), Russian.label(square).number()), (name, number));
    }
    assert_eq!(International.label(International.read_square("J10").unwrap()).number(), 5);
    for name in ["0", "33", "a2", "i1", "a0", "+1", "", "z99", "256"] {
        assert!(Russian.read_square(name).is_err(), "{name}");
    }
}

#[test]
fn each_style_writes_its_form() {
    let start = position(Russian, "W:Wa3:Bb4,d6");
    let mv = start.legal_moves()[0];
    let written: Vec<_> = Style::ALL.iter().map(|&style| start.write_move_as(mv, style)).collect();
    let expected =
        ["a3xe7", "a3xc5xe7", "21x7", "21x14x7", "a3xe7", "a3xc5xe7", "a3:e7", "21x7x10x17"];
    assert_eq!(written, expected);
}

#[test]
fn moves_read_as_people_type_them() {
    let same = |start: Position, clean: &str, typed: &[&str]| {
        let mv = start.read_move(clean).unwrap();
        typed.iter().for_each(|text| assert_eq!(start.read_move(text), Ok(mv), "{text}"));
    };
    same(
        Position::default(),
        "32-28",
        &[" 32 - 28 ", "３２－２８", "“32–28”", "32x28", "32-28!?", "32 28"],
    );
    same(position(International, "B:W50:B1"), "1-7", &["01-07", "1- 7", "b10-c9"]);
    same(Position::initial(Russian), "c3-d4", &["C3-D4", "c3d4", "cd4", "22-18"]);
    same(
        position(Russian, "W:Wa3:Bb4,d6"),
        "a3xe7",
        &["a3:c5:e7", "a3×e7", "a3-e7", "a:e7", "A3XE7"],
    );
}

#[test]
fn a_straight_capture_reads_with_any_landing_square() {
    let start = position(International, "W:WK46:B37,10");
    let mv = start.legal_moves()[0];
    assert_eq!(start.write_move_as(mv, Style::Long), "46x32x5");
    assert_eq!(start.read_move("46x19x5"), Ok(mv));
    assert_eq!(start.read_move("46x41x5").unwrap_err().code(), "no-such-capture");
}

#[test]
fn positions_read_as_people_type_them() {
    let clean = position(International, "W:W31,K32:B1,2");
    for text in [
        "w:b1-2:wk32,31.",
        " \"W : W 31, K32 : B 01, 02\" ",
        "Ｗ：Ｗ３１，Ｋ３２：Ｂ１，２",
        "?:W31,K32:B1,2:H0:F1",
        "[FEN \"W:W31,K32:B1,2\"]",
    ] {
        assert_eq!(Position::read_position(International, text), Ok(clean), "{text}");
    }
}

#[test]
fn counters_are_kept_in_text_and_bytes() {
    use game_core::Compact;

    let plain = position(International, "W:WK47:BK4");
    for (given, written) in [
        (":H49:F60", ":H49:F60"),
        (":f60", ":H0:F60"),
        (":H3:F0", ":H3:F1"),
        (":H4294967295:F4294967295", ":H65535:F65536"),
        (":H0:F1", ""),
    ] {
        let start = position(International, &format!("{plain}{given}"));
        assert_eq!(start.to_string(), format!("{plain}{written}"));
        assert_eq!(Position::from_bytes(International, &start.to_bytes()), Ok(start));
        assert_eq!(draughts::Setup::from(&start).validate(International), Ok(start));
        assert_eq!(start.hash64(), plain.hash64());
        start.for_each_child(|mv, child| {
            let mut played = start;
            played.play_unchecked(mv);
            assert_eq!(played, *child);
        });
    }
}

#[test]
fn a_malformed_position_names_its_field() {
    for (text, field) in [
        ("", "side to move"),
        ("X:W1:B2", "side to move"),
        ("W:W31", "piece list"),
        ("W:W31:W32", "piece list"),
        ("W:W33-31:B1", "range"),
        ("W:W31;32:B1", "square"),
        ("Wbbbbbbbbbbbbbbbbbbbbeeee", "Hub position"),
    ] {
        let error = Position::read_position(International, text).unwrap_err();
        assert!(error.to_string().starts_with(field), "{text}: {error}");
    }
}

#[test]
fn validation_lists_every_fault() {
    let error = Position::read_position(English, "W:W1,10-22:B10,29").unwrap_err();
    let codes: Vec<_> = error.faults().iter().map(|fault| fault.code()).collect();
    assert_eq!(codes, ["doubled-square", "uncrowned-man", "too-many-pieces", "uncrowned-man"]);
    assert_eq!(
        Position::read_position(English, "W:W:B").unwrap_err().faults()[0].code(),
        "empty-board"
    );
}

#[test]
fn hub_text_reads_and_writes() {
    let hub = format!("W{}{}{}", "b".repeat(20), "e".repeat(10), "w".repeat(20));
    assert_eq!(Position::default().to_hub(), hub);
    assert_eq!(position(International, &hub), Position::default());
    let start = position(International, "W:W28:B23,K1");
    assert_eq!(position(International, &start.to_hub()), start);
    assert_eq!(start.write_move_as(start.read_move("28x19x23").unwrap(), Style::Hub), "28x19x23");
}

#[test]
fn the_board_is_drawn_with_coordinates() {
    let text = position(English, "B:WK1,29:B4").board_text();
    let lines: Vec<_> = text.lines().collect();
    assert_eq!(lines[0], " 8    W   .   .   b   1-4");
    assert_eq!(lines[7..], [" 1  w   .   .   .     29-32", "    a b c d e f g h"]);
}

proptest! {
    #![proptest_config(crate::seeded::config(1, 3000))]

    #[test]
    fn no_text_panics(start in generator::scattered(select(Rules::ALL)), text in "([0-9]{1,2}|[a-k][0-9]|[-x:,.\\[\\]KWBé ]){0,9}") {
        if let Ok(mv) = start.read_move(&text) {
            prop_assert!(start.is_legal(mv));
        }
        if let Ok(read) = Position::read_position_waiving(Rules::Russian, &format!("W:W{text}:B"), |_| true) {
            prop_assert_eq!(Position::read_position_waiving(Russian, &read.to_string(), |_| true), Ok(read));
        }
    }

    #[test]
    fn every_written_move_reads_back(start in generator::scattered(select(Rules::ALL))) {
        let start = crate::reference::within_reach(start);
        for mv in start.legal_moves() {
            for style in [Style::Plain, Style::Long, Style::Hub] {
                prop_assert_eq!(start.read_move(&start.write_move_as(mv, style)), Ok(mv));
            }
        }
    }
}

#[test]
fn cyrillic_letters_read_as_the_latin_ones() {
    let start = position(Russian, "W:WКа3:Вb4,d6");
    assert_eq!(start, position(Russian, "W:WKa3:Bb4,d6"));
    assert_eq!(start.read_move("а3хс5хе7"), Ok(start.read_move("a3xe7").unwrap()));
}
