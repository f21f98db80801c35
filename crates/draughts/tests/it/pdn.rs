use std::collections::BTreeMap;

use draughts::{Game, Position, Rules, Rules::*, Style, prelude::*};
use record::{Format, Options, Record, Report, Source};

use crate::{CORPUS, position, rows};

fn records(bytes: &[u8]) -> Vec<Record> {
    Position::records(Source::new(bytes)).collect::<Result<_, _>>().unwrap()
}

fn check(text: &str, options: &Options<Position>) -> Report<Position> {
    Position::check(&records(text.as_bytes())[0], options)
}

fn detected(text: &str) -> Result<Rules, &'static str> {
    Position::rules_of(&records(text.as_bytes())[0], None).map_err(|fault| fault.kind)
}

#[test]
fn the_game_type_names_the_variant() {
    assert_eq!(detected("[GameType \"20,W,10,10,N1,0\"] *"), Ok(International));
    assert_eq!(detected("[GameType \"26\"] *"), Ok(Brazilian));
    assert_eq!(detected("[GameType \"40\"] 1. 32-28 *"), Ok(Frisian));
    assert_eq!(detected("[GameType \"77\"] 1. 32-28 *"), Err("unsupported-game-type"));
    assert_eq!(detected("[GameType \"25,W,10,8,A0,0\"] *"), Err("unsupported-game-type"));
    assert_eq!(detected("[Variant \"Frisian\"] 1. 32-28 *"), Ok(Frisian));
    assert_eq!(detected("[Variant \"Lasca\"] 1. 32-28 *"), Err("unsupported-game-type"));
    assert_eq!(detected("[Variant \"Standard\"] 1. 32-28 *"), Ok(International));
    assert_eq!(detected("[Variant \"Shashki\"] [GameType \"25\"] *"), Ok(Russian));
    let report = check("[GameType \"21\"] 1. 11-15 *", &Options::default().with_rules(Russian));
    assert_eq!((report.plies, report.position().unwrap().rules()), (1, English));
}

#[test]
fn the_moves_decide_the_variant_or_a_message_says_that_they_cannot() {
    assert_eq!(detected("1. 32-28 19-23 *"), Ok(International));
    assert_eq!(detected("1. 11-15 23-19 *"), Ok(English));
    assert_eq!(detected("[FEN \"W:Wa3,h2:Bb4,d6,g3\"] 1. h2xf4 *"), Ok(Russian));
    assert_eq!(detected("[FEN \"W:Wb6:Bc7,f6\"] 1. b6xd8 *"), Ok(Brazilian));
    assert_eq!(detected("1. c3-d4 *"), Err("unknown-game-type"));

    let alike = check("1. c3-d4 *", &Options::default());
    assert_eq!(
        (alike.plies, alike.faults.len(), alike.notices[0].kind),
        (1, 0, "unknown-game-type")
    );
    let crowned_or_not = check("[FEN \"W:Wb6:Bc7,e7\"] 1. b6xf6 *", &Options::default());
    assert_eq!(crowned_or_not.faults[0].kind, "unknown-game-type");
}

#[test]
fn repair_settles_an_ambiguous_capture_by_the_later_moves() {
    let text = "[FEN \"B:WK2,10,K13,23,29,K39,45:BK8,K25\"]\n1... 8x44 2. 29-24 *";
    let options = Options::default().with_rules(International);
    let strict = check(text, &options);
    assert_eq!(
        (strict.plies, strict.faults[0].kind, strict.faults[0].place.line),
        (0, "ambiguous", 2)
    );
    assert_eq!(check(text, &options.with_repair(true)).plies, 2);
}

#[test]
fn a_game_is_written_with_its_type_start_and_result() {
    let mut game = Game::new(position(Russian, "B:Wc3:Bd4"));
    game.play_text("d4xb2").unwrap();
    let text =
        Position::write(&record::Tree::from(&game).to_record().unwrap(), &Options::default())
            .unwrap();
    assert_eq!(
        text,
        "[Event \"?\"]\n[Site \"?\"]\n[Date \"????.??.??\"]\n[Round \"?\"]\n[White \"?\"]\n[Black \"?\"]\n\
         [Result \"0-1\"]\n[GameType \"25\"]\n[FEN \"B:Wc3:Bd4\"]\n\n1... d4:b2 *\n\n"
    );
}

#[test]
#[ignore = "reads the corpus"]
fn real_files_replay_as_expected() {
    let expected = std::fs::read_to_string(format!("{CORPUS}/expected.tsv")).unwrap();
    let mut files: BTreeMap<_, Vec<_>> = BTreeMap::new();
    rows(&expected).for_each(|row| files.entry(row[0]).or_default().push(row));
    assert!(!files.is_empty());
    for (file, rows) in files {
        let records = records(&std::fs::read(format!("{CORPUS}/{file}")).unwrap());
        assert_eq!(records.len(), rows.len(), "{file}");
        for (record, row) in records.iter().zip(rows) {
            let (status, plies, fen) = (row[4], row[3].parse::<usize>().unwrap(), row[5]);
            let options = Options::default().with_rules(row[2].parse().unwrap());
            let faults = Position::check(record, &options).faults;
            assert_eq!(faults.is_empty(), status == "ok", "{row:?} {faults:?}");
            if !["ok", "ambiguous"].contains(&status) {
                continue;
            }
            let options = options.with_repair(true);
            let end = |report: Report<Position>| {
                (report.plies, report.position().map(Position::to_string))
            };
            assert_eq!(
                end(Position::check(record, &options)),
                (plies, Some(fen.into())),
                "{row:?}"
            );

            let converted = Position::convert(record, &options, Style::NumericLong).unwrap();
            let text = Position::write(&converted, &options).unwrap();
            assert_eq!(end(check(&text, &Options::default())), (plies, Some(fen.into())), "{text}");

            // With no variant given, a game is read rightly or not at all.
            let guessed = Position::check(record, &Options::default().with_repair(true));
            let is_undecided = guessed.faults.iter().any(|fault| fault.kind == "unknown-game-type");
            assert!(
                is_undecided && plies < 10 || end(guessed) == (plies, Some(fen.into())),
                "{row:?}"
            );
        }
    }
}

#[test]
fn a_conversion_fills_in_tags_that_said_nothing() {
    let start = position(BrazilianCbd, "B:Wc3:Bd4");
    let record = &records(b"[Variant \"?\"] [GameType \"\"] [FEN \"\"] d4xb2 *")[0];
    let converted = Position::convert(record, &Options::default().with_start(start), Style::Pdn);
    assert_eq!(record::start_of(&converted.unwrap(), &Options::default()), Ok(start));
}
