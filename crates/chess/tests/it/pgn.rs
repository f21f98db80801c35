//! PGN, checked against the rules.

use std::{collections::BTreeMap, fs};

use chess::{Position, Rules, Style, prelude::*};
use record::{Format, Options, Record, Report, Source};

use crate::{corpus, game};

fn read(bytes: impl AsRef<[u8]>) -> Vec<Record> {
    Position::records(Source::new(bytes.as_ref())).collect::<Result<_, _>>().unwrap()
}

fn check(pgn: &str) -> Report<Position> {
    Position::check(&read(pgn)[0], &Options::default())
}

#[test]
fn a_fault_names_its_place_and_reading_goes_on() {
    let records = read("[Event \"a\"]\n\n1. e4 e5\n2. Ke3 Nc6 *\n\n[Event \"b\"]\n\n1. d4 *\n");
    let reports: Vec<_> =
        records.iter().map(|record| Position::check(record, &Options::default())).collect();
    let fault = &reports[0].faults[0];
    assert_eq!(
        (fault.ply, fault.place.line, fault.place.column, fault.kind),
        (3, 4, 4, "no-such-move")
    );
    assert_eq!((reports[0].plies, reports[0].faults.len()), (2, 1));
    assert_eq!((reports[1].plies, reports[1].faults.len()), (1, 0));
}

/// A conversion keeps a text that is exact already, and must keep no other.
#[test]
fn every_spelling_of_a_move_converts_to_its_san() {
    let mut rng = game_core::Rng::new(1);
    for _ in 0..150 {
        let start = crate::generator::scattered(&mut rng);
        for mv in start.legal_moves() {
            let (san, plain) = (start.write_move_as(mv, Style::San), mv.to_string());
            let (first, rest) = san.split_at(1);
            let spellings = [
                san.clone(),
                san.replace('x', ""),
                san.replace('#', "+"),
                san.replace(['+', '#'], ""),
                san.replace("=Q", ""),
                format!("{first}{}{}", &plain[..1], rest.replace('x', "")),
                format!("{}{rest}", first.to_lowercase()),
                format!("K{}", &plain[2..4]),
            ];
            let options = Options::default().with_start(start);
            for text in spellings.iter().filter(|text| start.read_move(text) == Ok(mv)) {
                let mut record = Record::default();
                record.line.items.push(record::Item::Move(text.as_str().into()));
                let converted = Position::convert(&record, &options, Style::San).unwrap();
                assert_eq!(converted.line.moves().next().unwrap().as_str(), san, "{start:?}");
            }
        }
    }
}

#[test]
fn a_fault_in_a_variation_does_not_stop_the_main_line() {
    let report = check("1. e4 e5 (1... c5 2. Bc4 (2. Bc5)) 2. Nf3 *");
    assert_eq!((report.plies, report.faults.len(), report.faults[0].ply), (3, 1, 3));
}

#[test]
fn oddities_of_real_games_are_notices() {
    let shuffle = "Nf3 Nf6 Ng1 Ng8 ".repeat(5);
    for (pgn, plies, kind) in [
        ("1. e4 -- 2. d4 *", 3, "null-move"),
        (&shuffle, 20, "play-after-draw"),
        ("1. f3 e5 2. g4 Qh4# 1-0", 4, "odd-result"),
        ("[Result \"0-1\"]\n1. e4 1-0", 1, "odd-result"),
        ("[Result \"+/-\"]\n1. e4", 1, "odd-result"),
    ] {
        let report = check(pgn);
        assert_eq!((report.plies, &report.faults[..]), (plies, &[][..]), "{pgn}");
        assert_eq!(report.notices.iter().map(|notice| notice.kind).collect::<Vec<_>>(), [kind]);
    }
}

#[test]
fn tags_choose_the_rules_and_the_start() {
    let report =
        check("[Variant \"Chess960\"]\n[FEN \"4k3/8/8/8/8/8/8/RK6 w Q - 0 1\"]\n1. O-O-O *");
    assert_eq!(
        report.position().map(|end| (end.rules(), end.to_string())),
        Some((Rules::Chess960, "4k3/8/8/8/8/8/8/2KR4 b - - 1 1".into()))
    );
    assert_eq!(check("[Variant \"Atomic\"]\n1. e4 *").faults[0].kind, "unknown-variant");
    assert_eq!(check("[FEN \"kk6/8/8/8/8/8/8/K7 w\"]\n*").faults[0].kind, "impossible-position");
}

#[test]
fn a_game_is_written_and_converted() {
    let start = "4k3/8/8/8/8/8/8/R3K3 b Q - 0 7".parse().unwrap();
    let record = record::Tree::from(&game(start, "Kf7 O-O-O Ke6")).to_record().unwrap();
    let options = Options::default();
    let pgn = Position::write(&record, &options).unwrap();
    assert_eq!(
        pgn,
        "[Event \"?\"]\n[Site \"?\"]\n[Date \"????.??.??\"]\n[Round \"?\"]\n[White \"?\"]\n[Black \"?\"]\n\
         [Result \"*\"]\n[SetUp \"1\"]\n[FEN \"4k3/8/8/8/8/8/8/R3K3 b Q - 0 7\"]\n\n7... Kf7 8. O-O-O Ke6 *\n\n"
    );

    let annotated = &read("1. e4 {a} e5 (1... Nf6! 2. e5) 2. Nf3 1-0")[0];
    let chinese = Position::convert(annotated, &options, Style::Chinese).unwrap();
    let text = Position::write(&chinese, &options).unwrap();
    assert!(text.ends_with("\"1-0\"]\n\n1. e4 {a} 1... e5 (1... 马f6 $1 2. e5) 2. 马f3 1-0\n\n"));
    let back = Position::convert(&read(text)[0], &options, Style::San).unwrap();
    assert_eq!((&back.line, &back.result), (&annotated.line, &annotated.result));
}

#[test]
fn variations_at_the_nesting_limit_fit_the_stack() {
    let nested =
        |depth| check(&format!("1. e4 {}{} *", "(1. d4 ".repeat(depth), ")".repeat(depth)));
    assert_eq!(nested(record::MAX_NESTING).faults, []);
    assert_eq!(
        nested(100_000).faults.iter().map(|fault| fault.kind).collect::<Vec<_>>(),
        ["too-deep"]
    );
}

#[test]
#[ignore = "reads the corpus"]
fn the_corpus_replays_as_expected_and_survives_rewriting() {
    let expected = fs::read_to_string(corpus("chess/expected.tsv")).unwrap();
    let mut files: BTreeMap<&str, Vec<Vec<&str>>> = BTreeMap::new();
    for row in expected.lines().skip(1).map(|row| row.split('\t').collect::<Vec<_>>()) {
        files.entry(row[0]).or_default().push(row);
    }
    let options = Options::default();
    for (file, rows) in files {
        let records = read(fs::read(corpus(&format!("chess/pgn/{file}"))).unwrap());
        assert_eq!(records.len(), rows.len(), "{file}");
        for (record, row) in records.iter().zip(rows) {
            let report = Position::check(record, &options);
            if row[4] != "0" {
                assert!(!report.faults.is_empty(), "{row:?}");
                continue;
            }
            assert_eq!(report.faults, [], "{row:?}");
            let found = [
                record.index.to_string(),
                report.plies.to_string(),
                report.position().unwrap().to_string(),
            ];
            assert_eq!(found, row[1..4], "{file}");
            let again = &read(Position::write(record, &options).unwrap())[0];
            assert_eq!(
                (&again.tags, unwrapped(&again.line)),
                (&record.tags, unwrapped(&record.line)),
                "{row:?}"
            );
        }
    }
}

/// A line without the breaks in its comments, which the writer makes anew.
fn unwrapped(line: &record::Line) -> record::Line {
    use record::Item::{Comment, Variation};
    let items = line.items.iter().filter_map(|item| match item {
        Comment(text) if text.trim().is_empty() => None,
        Comment(text) => Some(Comment(text.split_whitespace().collect::<Vec<_>>().join(" "))),
        Variation(line) => Some(Variation(unwrapped(line))),
        other => Some(other.clone()),
    });
    record::Line { items: items.collect() }
}

#[test]
fn a_brief_check_says_the_same_as_a_full_one() {
    let to_and_fro = |times| "Nf3 Nf6 Ng1 Ng8 ".repeat(times);
    let from = |fen: &str, moves: &str| format!("[FEN \"{fen}\"] {moves}");
    for (pgn, finding) in [
        ("1. e4 d5 (1... e5 2. Qh5 (2. d4) Nc6) 2. exd5 e5 3. dxe6 Bb4 4. exf7+".into(), None),
        ("1. f3 e5 2. g4 Qh4# 1-0".into(), Some("odd-result")),
        ("1. f3 e5 2. g4 Qh4# 3. a3".into(), Some("game-over")),
        ("1. e4 (1. e5) e5".into(), Some("no-such-move")),
        ("1. e4+".into(), Some("odd-sign")),
        ("1. Nxf3".into(), Some("odd-sign")),
        ("1. e4 -- 2. d4".into(), Some("null-move")),
        (to_and_fro(3) + "e4", None),
        (to_and_fro(4) + "1-0", Some("odd-result")),
        (to_and_fro(4) + "e4", Some("play-after-draw")),
        (from("4k3/8/8/8/8/8/8/R3K3 w - - 149 1", "1. Ra2"), None),
        (from("4k3/8/8/8/8/8/8/R3K3 w - - 149 1", "1. Ra2 Kd8"), Some("play-after-draw")),
        (from("4k3/8/8/8/8/8/4r3/4KN2 w", "1. Kxe2 Kd8"), Some("play-after-draw")),
    ] {
        let summary = |is_brief| {
            let mut options = Options::default();
            options.brief = is_brief;
            let report = Position::check(&read(&pgn)[0], &options);
            let findings = [&report.faults[..], &report.notices].concat();
            (findings, report.plies, report.position().copied(), report.outcome())
        };
        assert_eq!(summary(true), summary(false), "{pgn}");
        assert_eq!(summary(true).0.first().map(|it| it.kind), finding, "{pgn}");
    }
}
