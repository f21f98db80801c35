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
fn a_huge_move_number_is_only_odd_if_the_next_is_in_step() {
    let record = &read(format!("1. e4 e5 {}. Nf3 2 Nc6 (3... d6) *", "9".repeat(40)))[0];
    assert_eq!(moves(record), "e4 e5 Nf3 Nc6");
    // The second notice is for the variation, whose move is Black's second.
    let notices: Vec<_> = record.notices.iter().map(|it| (it.kind, it.place.column)).collect();
    assert_eq!(
        (&record.faults[..], &notices[..]),
        (&[][..], &[("odd-number", 10), ("odd-number", 63)][..])
    );
}

#[test]
fn a_guess_of_where_a_game_ends_has_a_notice() {
    for (text, games, notices) in [
        ("0. e4 e5 1. Nf3 Nc6 *", &["e4 e5 Nf3 Nc6"][..], &[][..]),
        ("0. e4 e5 1. Nf3 Nc6\n1. d4", &["e4 e5 Nf3 Nc6", "d4"], &["game-split"]),
        (
            "[Event \"a\"]\n[White \"A\"]\n[Event \"b\"]\n[Round \"1\"]\n1. e4",
            &["e4"],
            &["odd-tag"],
        ),
        (
            "[Event \"a\"]\n[White \"A\"]\n[Event \"b\"]\n[White \"B\"]\n1. e4",
            &["", "e4"],
            &["game-split"],
        ),
        ("[Event \"a\"]\n[White \"A\"]\n\n[Event \"b\"]\n1. e4", &["", "e4"], &["game-split"]),
        ("[Event \"a\"]\n[White \"A\"]\n\n[White \"B\"]\n1. e4", &["", "e4"], &["game-split"]),
        ("1. e4 {forgot 1-0\n\n1. d4 {ok} *", &["e4", "d4"], &[]),
        ("1. e4 {as in\n[White \"Tal\"]\nonce} e5 *", &["e4 e5"], &[]),
    ] {
        let records = read(text);
        assert_eq!(records.iter().map(moves).collect::<Vec<_>>(), games, "{text}");
        let found = records.iter().flat_map(|it| &it.notices).map(|it| it.kind);
        assert_eq!(found.collect::<Vec<_>>(), notices, "{text}");
    }
}

#[test]
fn an_open_comment_ends_at_the_next_games_tags_wherever_a_block_ends() {
    let open = "1. e4 {forgot 1-0\n\n[White \"B\"]\n\n1. d4 {ok} *\n\n";
    let quoting = format!("1. c4 {{as in\n[White \"Tal\"]\n{}}} e5 *\n\n", "once ".repeat(200));
    let records = read([open, &quoting].concat().repeat(300));
    assert!(records.iter().map(moves).eq(["e4", "d4", "c4 e5"].repeat(300)));
    let faults = records.iter().flat_map(|it| &it.faults).map(|it| it.kind);
    assert!(faults.eq(["unclosed-comment"; 300]));
}

#[test]
fn words_after_a_result_stay_with_its_game() {
    for (between, own, next) in [
        (" on time\n\n", "on time", ""),
        (" on time\nGame 2\n", "on time", "Game 2"),
        (" in view of 2. Qh5 Nc6\n\n", "in view of 2. Qh5 Nc6", ""),
        (" (time) ", "(time)", ""),
        ("\nBlack left\nearly\n\nGame 2\n", "Black left\nearly", "Game 2"),
        ("\n\nGame 2\n\n", "", "Game 2"),
    ] {
        let comments = |record: &record::Record| {
            let texts = record.line.items.iter().filter_map(|item| match item {
                record::Item::Comment(text) => Some(text.as_str()),
                _ => None,
            });
            texts.collect::<String>()
        };
        let records = read(format!("1. e4 e5 1-0{between}[White \"B\"]\n1. d4 *"));
        assert_eq!(records.iter().map(comments).collect::<Vec<_>>(), [own, next], "{between:?}");
    }
}

#[test]
fn a_symbol_takes_nothing_from_its_move() {
    assert_eq!(read("1. Qh5++- e5=+ *"), read("1. Qh5+ $18 e5 $15 *"));
    assert_eq!(moves(&read("1. N f3 *")[0]), "N f3");
}

#[test]
fn evaluations_and_clocks_are_read_in_each_programs_form() {
    use record::{Eval, Notes};

    let notes = |command: &str| {
        let mut notes = Notes::default();
        notes.add_comment(format!("[%{command}]"));
        notes
    };
    for (text, eval) in [
        ("25,18", Eval::hundredths(25).with_depth(18)),
        ("-14,20", Eval::hundredths(-14).with_depth(20)),
        ("0.25,18", Eval::hundredths(25).with_depth(18)),
        ("2", Eval::hundredths(200)),
        ("-0.60/16", Eval::hundredths(-60).with_depth(16)),
        ("-M1", Eval::mate(-1)),
        ("+M3/20", Eval::mate(3).with_depth(20)),
        ("#-3", Eval::mate(-3)),
    ] {
        assert_eq!(notes(&format!("eval {text}")).eval(), Some(eval), "{text}");
    }
    for (text, seconds) in [
        ("clock w0:03:00 B0:02:00", Some(180)),
        ("clock W0:03:00 b0:02:58", Some(178)),
        ("clk w0:00:10 B0:00:03", Some(10)),
        ("clock 0:49:11", Some(2951)),
        ("clock w0:03:00 b0:02:00", None),
    ] {
        let mut notes = notes(text);
        assert_eq!(notes.clock().map(|it| it.as_secs()), seconds, "{text}");
        notes.set_clock(None);
        assert!(notes.comments().is_empty());
    }
}

#[test]
fn a_result_tag_under_the_moves_is_their_games() {
    for moves in ["1. e4 e5", "1. e4 e5 1-0"] {
        let records = read(format!("{moves}\n[Result \"1-0\"]\n\n[White \"B\"]\n\n1. d4 *"));
        let results =
            records.iter().map(|it| (it.result.as_ref().unwrap().as_str(), it.tags.len()));
        assert_eq!(results.collect::<Vec<_>>(), [("1-0", 0), ("*", 1)]);
    }
}
