use game_core::Rng;
use record::{Format, Item, MAX_GAME_BYTES, Options, Record, Report, Source};
use shuqi::{Game, Position, Rules, Side, Style, prelude::*};

use crate::rows;

/// The course's four solitaires as they are printed, misprints and all.
const PRINTED: &str = include_str!("../data/course-records.txt");

fn read(text: impl AsRef<[u8]>) -> Vec<Record> {
    Position::records(Source::new(text.as_ref())).map(Result::unwrap).collect()
}

fn solo() -> Options<Position> {
    Options::default().with_start("solo".parse().unwrap())
}

fn plain_moves(report: &Report<Position>) -> String {
    let moves = report.game.as_ref().unwrap().moves().iter().map(ToString::to_string);
    moves.collect::<Vec<_>>().join(" ")
}

fn faults(report: &Report<Position>) -> Vec<(usize, &'static str)> {
    report.faults.iter().map(|fault| (fault.ply, fault.kind)).collect()
}

#[test]
fn the_printed_records_are_checked_up_to_their_first_wrong_route() {
    let summary = |record| {
        let report = Position::check(record, &solo());
        let faults = report.faults.iter().map(|it| (it.ply, it.place.line, it.kind));
        (report.plies, faults.collect::<Vec<_>>())
    };
    assert_eq!(
        read(PRINTED).iter().map(summary).collect::<Vec<_>>(),
        [
            (15, vec![(16, 14, "off-board")]),
            (16, vec![(4, 25, "false-step"), (17, 37, "wrong-digits")]),
            (
                24,
                vec![
                    (17, 54, "reused-number"),
                    (19, 55, "missing-number"),
                    (19, 55, "missing-number")
                ]
            ),
            (7, vec![(8, 66, "nothing-to-jump")]),
        ]
    );
}

#[test]
fn repair_finds_the_ten_misprints_and_the_nine_false_equations() {
    let false_equations: [&[_]; 4] = [
        &[(20, "extra-number"), (22, "extra-number")],
        &[(4, "false-step"), (22, "missing-number")],
        &[(17, "reused-number"), (19, "missing-number"), (19, "missing-number")],
        &[(12, "reused-number"), (20, "missing-number"), (22, "wrong-value")],
    ];
    let vectors: Vec<_> = rows(include_str!("../data/shuqi-records.tsv")).collect();
    let records = read(PRINTED);
    assert_eq!(records.len(), 4);
    for ((record, rows), equations) in
        records.iter().zip(vectors.chunk_by(|a, b| a[0] == b[0])).zip(false_equations)
    {
        let report = Position::check(record, &solo().with_repair(true));
        let end = report.position().unwrap();
        assert!(record.tag("Title").unwrap().starts_with(rows[0][0]));
        assert_eq!((end.score(Side::Red), end.rules().level().name()), (285, rows[0][1]));
        assert_eq!(
            plain_moves(&report),
            rows.iter().map(|row| row[3]).collect::<Vec<_>>().join(" ")
        );

        let (repairs, others): (Vec<_>, Vec<_>) =
            report.faults.iter().partition(|fault| fault.to_string().contains("repaired: "));
        let misprints = rows.iter().filter(|row| !row[4].is_empty()).map(|row| row[2]);
        assert!(repairs.iter().map(|fault| fault.ply.to_string()).eq(misprints));
        assert!(
            repairs.iter().all(|fault| fault.to_string().matches(" in leg ").count() == 1),
            "one word each"
        );
        assert_eq!(
            others.iter().map(|fault| (fault.ply, fault.kind)).collect::<Vec<_>>(),
            equations
        );

        let mended = Position::convert(record, &solo().with_repair(true), Style::Spoken).unwrap();
        let text = Position::write(&mended, &Options::default()).unwrap();
        let again = Position::check(&read(text)[0], &Options::default());
        assert_eq!((faults(&again), again.position()), (vec![], Some(end)));
        assert!(Position::convert(record, &solo(), Style::Plain).is_err());
    }
}

#[test]
fn a_given_level_is_not_raised() {
    let report = Position::check(&read(PRINTED)[1], &solo().with_rules(Rules::Standard));
    assert_eq!(faults(&report), [(4, "false-step"), (8, "no-common-value")]);
}

#[test]
fn a_misprint_that_is_legal_is_found_from_the_later_moves() {
    let text = "1、①左斜进移\n2、④右平跨②③，右斜进跨①\n3、②右平跨③，右斜进跨①④\n4、⑦右斜进跨①④②";
    let report = Position::check(&read(text)[0], &solo().with_repair(true));
    assert_eq!((faults(&report), report.plies), (vec![(1, "misprint")], 4));
    assert!(report.faults[0].to_string().ends_with("右斜进 for 左斜进 in leg 1, which is d4-e8"));

    let report = Position::check(&read("d4-e9 d1-f8 e8-e9")[0], &solo().with_repair(true));
    assert_eq!(plain_moves(&report), "d4-e8 d1-f8 e8-e9");
}

#[test]
fn a_wrong_verb_or_piece_is_repaired() {
    for (text, change) in [("3右斜进邻", "移 for 邻 in leg 1"), ("9右斜进跨871", "piece ◎ for ⑨")]
    {
        let report =
            Position::check(&read(format!("{text}\n1右平移"))[0], &solo().with_repair(true));
        assert!(report.faults[0].to_string().contains(change), "{:?}", report.faults);
    }
}

#[test]
fn repair_says_where_it_stops_looking() {
    let text = "a1-e8 e8-f8 ".to_owned() + &"f8-e8 e8-f8 ".repeat(500) + "f8-o1";
    let start = "./../.../..../.........../........../........./......../........./........../.........../...1/..7/.8/0 r";
    let options = Options::default().with_start(start.parse().unwrap());
    let report = Position::check(&read(text)[0], &options.with_repair(true));
    assert_eq!((report.plies, report.notices[0].kind), (1002, "repair-limit"));
}

#[test]
fn every_encoding_and_line_end_reads_alike() {
    let utf16 =
        |text: &str, bytes: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(bytes).collect();
    let marked = format!("\u{feff}{}", PRINTED.replace('\n', "\r\n\r\n"));
    for bytes in [
        marked.clone().into_bytes(),
        utf16(&marked, u16::to_le_bytes),
        utf16(&marked, u16::to_be_bytes),
        encoding_rs::GB18030.encode(PRINTED).0.into_owned(),
    ] {
        assert_eq!(read(bytes), read(PRINTED));
    }
}

#[test]
fn moves_are_found_however_they_are_laid_out() {
    for text in [
        "练习\n第一步：①右斜进移 第二步：①左斜进移\n第三步 ④右平跨②③（3－2＝1），右斜进跨①",
        "第1步:1右斜进移;第2步:1左斜进移;第3步:4右平跨2、3,右斜进跨1。",
        "1、①右斜进移，2、①左斜进移，3、④右平跨②③\n（3－2＝1），\n右斜进跨①\n",
        "１．红：①右斜进移　绿：①左斜进移\n２．红方 ④右平跨②③，右斜进跨①",
        "1. ①右斜进移 ①左斜进移\n2. ④右平跨②③，右斜进跨①",
        "(1) 1 右斜进移\n(2) 1 左斜进移\n(3) 4 右平跨 2 3 右斜进跨 1",
        "1 右斜进移\n1号棋左斜进移\n4 右平跨 2 3 右斜进跨 1",
        "1. d4-e8 l1-k5 2. D1 - F8",
        "d4-e8, l1-k5, d1-(2.8)\n完",
        "\"第一步\",\"①右斜进移\"\n\"第二步\",\"①左斜进移\"\n\"第三步\",\"④右平跨②③，右斜进跨①\"",
    ] {
        let records = read(text);
        let report = Position::check(&records[0], &Options::default());
        assert_eq!((records.len(), &report.faults), (1, &vec![]), "{text}");
        assert_eq!(plain_moves(&report), "d4-e8 l1-k5 d1-f8", "{text}");
    }
}

#[test]
fn nothing_that_should_be_a_move_is_passed_over() {
    for (text, expected) in [
        ("1、①右斜进移\n2、不记得\n3、①左斜进移", vec![(2, "syntax")]),
        ("1、不记得\n2、①右斜进移", vec![(1, "syntax")]),
        ("第一步：①右斜进移\n第三步：①左斜进移", vec![(2, "misnumbered")]),
        ("①右斜进移\n①左斜迸移", vec![(2, "syntax")]),
        ("d4-e8\nd1-f88", vec![(2, "syntax")]),
        ("这不是棋谱", vec![(1, "no-game")]),
        ("[Variant \"go\"]\nd4-e8", vec![(1, "unsupported-variant")]),
    ] {
        assert_eq!(faults(&Position::check(&read(text)[0], &solo())), expected, "{text}");
    }
    assert_eq!(read("\n \n"), []);
}

#[test]
fn games_are_written_and_read_back() {
    let mut rng = Rng::new(88);
    let starts = Rules::ALL.iter().flat_map(|&it| [Position::initial(it), Position::solitaire(it)]);
    let mut games: Vec<_> = starts.map(Game::new).collect();
    for game in &mut games[1..] {
        (0..30).for_each(|_| game.play(*rng.pick(&game.legal_moves()).unwrap()).unwrap());
    }
    games.push(shuqi::Lesson::named("tiger").unwrap().game());
    games.last_mut().unwrap().play_text("stop").unwrap();
    let mut records: Vec<_> =
        games.iter().map(|game| record::Tree::from(game).to_record().unwrap()).collect();
    for (record, title) in
        records.iter_mut().zip(["空", "决赛", "1、①右斜进移", "[\"x\"] \\", "1-0"])
    {
        record.tags.insert(0, record::Tag::new("Title", title).unwrap());
        record.line.items.push(Item::Comment("第一步：不是着法".into()));
    }
    let file: String =
        records.iter().map(|it| Position::write(it, &Options::default()).unwrap()).collect();
    assert_eq!(read(&file), records);
    for (record, game) in read(&file).iter().zip(&games) {
        let report = Position::check(record, &Options::default());
        assert_eq!((&report.faults, report.position()), (&vec![], Some(game.position())));
    }
}

#[test]
fn a_remark_about_green_does_not_change_who_started() {
    let mut tree = record::Tree::new(Position::default());
    tree.play_text(record::NodeId::ROOT, "a1-e8").unwrap();
    tree[record::NodeId::ROOT].set_comment("下一局绿方先走");
    let report = Position::check(&read(tree.write().unwrap())[0], &Options::default());
    assert_eq!(plain_moves(&report), "a1-e8");
}

#[test]
fn the_next_game_is_not_sought_for_ever() {
    let filler = format!("# {}\n", "x".repeat(1 << 20)).repeat(3 * (MAX_GAME_BYTES >> 20));
    let text = format!("1、d4-e8\n{filler}1、d4-e8");
    let mut records = Position::records(Source::new(text.as_bytes()));
    assert_eq!(records.next().unwrap().unwrap().faults[0].kind, "too-long");
    assert!(records.next().unwrap().unwrap_err().to_string().contains("limit"));
    assert!(records.next().is_none());
}

#[test]
fn a_game_over_the_limit_is_refused_and_the_next_is_read() {
    let filler = format!("# {}\n", "x".repeat(1 << 20)).repeat(MAX_GAME_BYTES >> 20);
    let records = read(format!("1、d4-e8\n{filler}2、d1-f8\n1、d4-e8"));
    assert_eq!(records[0].faults.iter().map(|fault| fault.kind).collect::<Vec<_>>(), ["too-long"]);
    assert_eq!(Position::check(&records[1], &solo()).plies, 1);
}

#[test]
fn text_without_a_game_is_not_written_as_an_empty_file() {
    let written = Position::write(&read("Title")[0], &Options::default());
    assert_eq!(written.unwrap_err().kind, "unwritable");
}
