use chaigou::{Position, Rules::*, Style, prelude::*};
use record::{Format, Options, Record, Report, Source};

use crate::game;

fn records(text: impl AsRef<[u8]>) -> Vec<Record> {
    Position::records(Source::new(text.as_ref())).collect::<Result<_, _>>().unwrap()
}

fn check(text: impl AsRef<[u8]>) -> Report<Position> {
    let [record] = &records(text)[..] else { panic!("not one game") };
    Position::check(record, &Options::default())
}

#[test]
fn a_record_is_read_as_people_write_it() {
    let gb18030 =
        b"\xb2\xf2\xb9\xb7C1\xbd\xf8C3 \xb4\xe5\xc3\xf1D3\xc2\xe4D2 \xb2\xf2\xb9\xb7B1\xc6\xbdA1";
    let texts = [
        "c1xc3 d3-d2 b1-a1",
        "1. 豺狗C1進C3 村民D3落D2\n2. 豺狗B1平A1 *",
        "\u{feff}豺狗棋 第一局\r\n\r\n１、豺狗Ｃ１进Ｃ３，村民Ｄ３落Ｄ２；\r\n２、豺狗Ｂ１平Ａ１。\r\n",
        "● C1 ↑ C3\n○D3 ↓ D2\n●B1\u{3000}←\u{3000}A1\n",
        "“豺狗C1進C3”、“村民D3落D2”、“豺狗B1平A1”",
        "豺狗C1進C3村民D3落D2豺狗B1平A1",
        "# not b1xb3\nc1xc3! {forced}; d3-d2 (b3-b2 c3xa3) % or e3-e2\nb1 - a1 1/2-1/2",
    ];
    for text in texts.map(str::as_bytes).into_iter().chain([&gb18030[..]]) {
        let (report, shown) = (check(text), String::from_utf8_lossy(text));
        assert_eq!((report.plies, &report.faults[..]), (3, &[][..]), "{shown}");
        assert_eq!(report.position().unwrap().to_string(), "vvvvv/vvvvv/vvj1v/3v1/j2j1 v");
    }
}

#[test]
fn a_fault_names_its_place_and_the_next_game_is_read() {
    let file = records("1. 豺狗C1進C3 村民D3退D2 *\n\n豺狗C1飛C3 *\n[Variant \"go\"] *\nc1-c2");
    let first_fault = |record| {
        let faults = Position::check(record, &Options::default()).faults;
        faults.first().map(|fault| (fault.kind, fault.ply, fault.place.line, fault.place.column))
    };
    assert_eq!(
        file.iter().map(first_fault).collect::<Vec<_>>(),
        [
            Some(("wrong-direction", 2, 1, 12)),
            Some(("syntax", 1, 3, 1)),
            Some(("unsupported-variant", 1, 4, 11)),
            None
        ]
    );
}

#[test]
fn a_record_keeps_the_bans_of_its_rule_set() {
    let moves = "[FEN \"j3j/4v/5/v4/j4 j\"] a1-b1 a2-b2 b1-c1 b2-c2 c1-d1 c2-d2 d1-e1 d2-e2";
    assert_eq!((check(moves).plies, check(moves).faults[0].kind), (7, "following"));
    assert_eq!(check(format!("[Variant \"classic\"] {moves}")).plies, 8);
}

#[test]
fn a_game_is_written_and_read_again() {
    let won = game(Classic, "5/5/1v3/5/j1j1j v", "b3-c3 c1xc3");
    let text = Position::write(&record::Tree::from(&won).to_record().unwrap(), &Options::default())
        .unwrap();
    let roster = "[Event \"?\"]\n[Site \"?\"]\n[Date \"????.??.??\"]\n[Round \"?\"]\n[White \"?\"]\n[Black \"?\"]\n";
    let tags = "[Result \"1-0\"]\n[Variant \"chaigou-classic\"]\n[FEN \"5/5/1v3/5/j1j1j v\"]";
    assert_eq!(text, format!("{roster}{tags}\n\n1... 村民B3平C3 2. 豺狗C1進C3 1-0\n\n"));
    assert_eq!(check(text).outcome(), won.outcome());
}

#[test]
fn rewriting_in_another_notation_loses_nothing() {
    let options = Options::default();
    let text = "[Event \"廣水\"] [Variant \"chaigou\"] c1xc3 $1 {好棋} d3-d2 (b3-b2) % a } b\n 1-0";
    let original = records(text).remove(0);
    for &style in Style::ALL {
        let converted = Position::convert(&original, &options, style).unwrap();
        let read = records(Position::write(&converted, &options).unwrap()).remove(0);
        assert_eq!(Position::convert(&read, &options, Style::Plain).unwrap().record, original);
    }
}

#[test]
fn a_resignation_ends_a_game_and_a_title_heads_the_next() {
    let file = records("第一局\n1. c1xc3 d3-d2\n村民认输\n\n第二局\n1. c1xc3 d3-d2");
    let [first, second] = [0, 1].map(|at| Position::check(&file[at], &Options::default()));
    assert_eq!((&first.faults, &second.faults), (&vec![], &vec![]));
    assert_eq!((first.result.unwrap().by_name().winner, second.result), (Some("jackals"), None));
    assert_eq!(first.notices[0].kind, "game-split");
    assert_eq!(file[1].line.items[0], record::Item::Comment("第二局".into()));
}
