//! Files as people have them.

use record::{Item, Syntax};

use crate::{faults, moves, read, read_as};

#[test]
fn habits_of_typists_read_as_the_clean_game() {
    let clean = read("[White \"A\"]\n\n1. e4 e5 2. Nf3 $1 1-0\n");
    for text in [
        "[White \"A\"]\r\n\r\n1.e4 e5\r\n2.Nf3! 1-0\r\n\x1a",
        "[White \"A\"]\r1 e4 1... e5 2 Nf3 (!) 1:0",
        "\u{feff}\n\n[ White  “A” ]\n\n\n1. e4, e5\t2.\u{a0}Nf3！ 1–0",
        "［White \"A\"］\n１．e4　e5　２．Nf3！　１－０",
    ] {
        assert_eq!(read(text), clean, "{text:?}");
    }
}

#[test]
fn games_without_tags_or_results_part_where_the_numbers_start_again() {
    for (syntax, text, games) in [
        (Syntax::Pgn, "1. e4 e5\n\n1. d4 d5\n", ["e4 e5", "d4 d5"]),
        (Syntax::Pgn, "1、e4 e5\r2、Nf3\r １、d4", ["e4 e5 Nf3", "d4"]),
        (Syntax::Pgn, "1) e4 e5 2) Nf3\n1) d4", ["e4 e5 Nf3", "d4"]),
        (Syntax::Pgn, "1. e4\n1... e5 (\n1... c5)\n1. d4", ["e4 e5", "d4"]),
        (Syntax::Pdn, "1. 32-28 17-21\n1-6\n1. 33-29", ["32-28 17-21 1-6", "33-29"]),
        (Syntax::Prose, "1、c1xc3 a3-a2\n1、b1-a1", ["c1xc3 a3-a2", "b1-a1"]),
    ] {
        let records = read_as(syntax, text);
        assert_eq!(records.iter().map(moves).collect::<Vec<_>>(), games, "{text:?}");
        assert!(records.iter().all(|record| record.faults.is_empty()), "{text:?}");
    }
}

#[test]
fn games_part_at_results_and_at_tags() {
    let records =
        read("1. e4 1-0\n1. d4 *\n[Event \"c\"]\n1. c4\n[Event \"d\"]\n[Event \"e\"]\n1. f4");
    assert_eq!(records.iter().map(moves).collect::<Vec<_>>(), ["e4", "d4", "c4", "", "f4"]);
    assert_eq!(records[4].index, 4);
}

#[test]
fn odd_and_doubled_results_end_one_game() {
    for (result, movetext, played) in [
        ("*", "* *", ""),
        ("1-0", "1. e4 1-0 {time} 1-0", "e4"),
        ("(+)-(-)", "(+)-(-) (+)-(-)", ""),
        ("1-0 ff", "1. e4 1-0 ff", "e4"),
        ("4-6", "1. e4 4-6", "e4"),
    ] {
        let records = read(format!("[Result \"{result}\"]\n\n{movetext}\n\n").repeat(2));
        assert_eq!(records.len(), 2, "{movetext}");
        for record in records {
            assert_eq!((moves(&record).as_str(), faults(&record)), (played, vec![]));
            assert_eq!(record.result, Some(result.into()));
        }
    }
}

#[test]
fn a_title_is_kept_as_a_comment() {
    let records = read("My best games, 2024\n\n[Event \"a\"]\n\n1. e4 *");
    assert_eq!(records.len(), 1);
    assert_eq!(records[0].line.items[0], Item::Comment("My best games, 2024".into()));
    assert_eq!(faults(&read("Dear Sir,\nno games here.")[0]), [("no-game", 1, 1)]);
    assert_eq!(read(" \n\n"), []);
}

#[test]
fn tag_values_survive_missing_escapes() {
    let record = &read(
        r#"[A "say "hi" now"] [B "C:\"]
[C "a \"b\" \\"] *"#,
    )[0];
    let values = ["A", "B", "c"].map(|name| record.tag(name).unwrap());
    assert_eq!(values, [r#"say "hi" now"#, r"C:\", r#"a "b" \"#]);
}

#[test]
fn a_flaw_has_its_place_and_spares_the_next_game() {
    for (text, fault) in [
        ("[Event \"a\"]\n[\"x\"]\n1. e4 *", ("bad-tag", 2, 1)),
        ("[Event \"a\"]\r\n1. e4 {never", ("unclosed-comment", 2, 7)),
        ("[Event \"a\"]\n{棋路} 1. e4 (1. d4", ("unclosed-variation", 2, 12)),
        ("[Event \"a\"]\r1. e4 ) *", ("unopened-variation", 2, 7)),
    ] {
        let records = read(format!("{text}\n[Event \"b\"]\n1. d4 *"));
        assert_eq!(faults(&records[0]), [fault]);
        assert_eq!((moves(&records[1]).as_str(), faults(&records[1])), ("d4", vec![]));
    }
}

#[test]
fn draughts_moves_may_be_padded() {
    let record = &read_as(Syntax::Pdn, "1. 32 - 28 1- 7 2. 28x 19x10 /FEN \"W:W1:B2\"/ 2-0")[0];
    assert_eq!(moves(record), "32-28 1-7 28x19x10");
    assert_eq!(record.line.items[3], Item::SetUp("W:W1:B2".into()));
    assert_eq!(record.result, Some("2-0".into()));
}

#[test]
fn where_the_buffer_is_cut_makes_no_difference() {
    let game = "[Event \"é\"]\r\n\r\n1. e4 {棋\r\n路} e5 (1... c5) 2. Nf3 1/2-1/2 {end}\r\n\r\n";
    let (alone, count) = (read(game).remove(0), 140_000 / game.len());
    for padding in 0..game.len() {
        let records = read(" ".repeat(padding) + &game.repeat(count));
        assert_eq!(records.len(), count);
        assert!(records.iter().all(|record| *record == alone), "padding {padding}");
        assert_eq!(records[count - 1].place.line, 5 * (count - 1) + 1);
    }
}

#[test]
fn a_huge_move_number_is_only_a_gap() {
    let record = &read(format!("1. e4 e5 {}. Nf3 2 Nc6 (3... d6) *", "9".repeat(40)))[0];
    assert_eq!(moves(record), "e4 e5 Nf3 Nc6");
    assert!(!record.faults.is_empty() || !record.notices.is_empty());
}
