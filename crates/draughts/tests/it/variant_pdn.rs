//! PDN in every variant.

use draughts::{Board, Game, Position, Row, Rules, Style, prelude::*};
use record::{Format, Options, Record, Report, Source};

use crate::{CORPUS, rows};

fn records(bytes: &[u8]) -> Vec<Record> {
    Position::records(Source::new(bytes)).collect::<Result<_, _>>().unwrap()
}

fn check(text: &str) -> Report<Position> {
    Position::check(&records(text.as_bytes())[0], &Options::default())
}

/// The variant and the last position of a record that is sound.
#[track_caller]
fn end(text: &str) -> String {
    let report = check(text);
    assert_eq!((&report.faults[..], &report.notices[..]), (&[][..], &[][..]), "{text}");
    format!("{} {}", report.position().unwrap().rules(), report.position().unwrap())
}

fn converted(text: &str, style: Style) -> String {
    let record = Position::convert(&records(text.as_bytes())[0], &Options::default(), style);
    Position::write(&record.unwrap(), &Options::default()).unwrap()
}

#[test]
fn the_standards_game_types_name_their_variants_in_the_usual_notation() {
    let types = "40,W,10,10,N2,0 frisian;27,W,12,12,N2,0 canadian;22,W,8,8,N2,1 italian;\
                 24,W,8,8,N1,1 spanish;28,W,8,8,N1,1 portuguese;23,B,8,8,N1,0 pool;\
                 29,W,8,8,A0,0 czech;31,B,8,8,N2,0 thai;41,W,10,8,A0,0 spantsiretti;\
                 30,W,8,8,A0,0 turkish;96 breakthrough;97 frysk;98 antidraughts";
    for (game_type, name) in types.split(';').filter_map(|pair| pair.split_once(' ')) {
        let start = Position::initial(name.parse().unwrap());
        let mv = start.legal_moves()[0];
        let text = format!("[GameType \"{game_type}\"] 1. {} *", start.write_move(mv));
        assert_eq!(end(&text), format!("{name} {}", start.after(mv).unwrap()));
        assert!(converted(&text, Style::Pdn).contains(&format!("[GameType \"{game_type}\"]")));
        for style in [Style::Algebraic, Style::Numeric] {
            assert_eq!(end(&converted(&text, style)), end(&text));
        }
    }
}

#[test]
fn every_variant_is_found_again_in_its_record() {
    for &variant in Rules::ALL {
        let record =
            record::Tree::from(&Game::new(Position::initial(variant))).to_record().unwrap();
        assert_eq!(Position::rules_of(&record, None), Ok(variant));
    }
    assert!(end("[GameType \"20\"] [Variant \"Killer\"] 1. 32-28 *").starts_with("killer"));
    assert!(end("[Variant \"Frysk!\"] 1. 46-41 *").starts_with("frysk"));
}

#[test]
fn the_game_type_has_the_last_word_and_a_conflict_is_noticed() {
    let record = &records(b"[GameType \"98\"] 1. 32-28 *")[0];
    assert_eq!(Position::rules_of(record, Some(Rules::Killer)), Ok(Rules::Antidraughts));
    let report = check("[GameType \"20\"] [Variant \"Antidraughts\"] 1. 32-28 *");
    assert_eq!(report.position().unwrap().rules(), Rules::International);
    assert!(report.notices[0].to_string().contains("antidraughts"));
}

#[test]
fn pool_may_have_white_first_and_algebraic_names() {
    let text = "[GameType \"23,W,8,8,A0,0\"] [Result \"1-0\"] [FEN \"W:Wc3:Bd4\"] 1. c3xe5 1-0";
    assert_eq!(end(text), "pool B:W15:B");
    assert_eq!(end(&converted(text, Style::Pdn)), end(text));
    let text = "[GameType \"23,W,8,8,A0,0\"] 1. c3-d4 f6-g5 *";
    assert_eq!(
        end(text),
        "pool W:W18,21,23,24,25,26,27,28,29,30,31,32:B1,2,3,4,5,6,7,8,9,10,12,16"
    );
    assert_eq!(end(&converted(text, Style::Pdn)), end(text));
}

#[test]
fn each_variant_has_its_sign_for_a_capture() {
    let thai = "[GameType \"31\"] [FEN \"B:WK25:BK29\"] 1. 29-22 *";
    assert_eq!(end(thai), "thai W:W:BK22");
    assert!(converted(thai, Style::Pdn).contains("29-22"));
    let spantsiretti = "[GameType \"41\"] [FEN \"W:Wd4:BKc3\"] 1. d4xb2 *";
    assert!(converted(spantsiretti, Style::Pdn).contains("d4:b2"));
}

#[test]
fn an_untagged_game_of_another_variant_is_refused_with_its_name() {
    let italian = check("1. 21-17 12-15 2. 23-19 11-14 3. 19x12 8x15 *");
    let said = italian.faults.iter().chain(&italian.notices).map(|it| it.cause().to_string());
    assert!(!italian.faults.is_empty() && said.collect::<String>().contains("fits italian,"));

    let turkish = check("[FEN \"W:Wa2,b2:Ba7,b7\"] 1. a2-a3 *");
    assert!(turkish.faults[0].to_string().contains("fits turkish,"), "{:?}", turkish.faults);

    let misprint = check("1. 32-28 19-23 2. 31-27 *");
    assert_eq!((misprint.faults[0].kind, misprint.notices.len()), ("capture-required", 0));
}

#[test]
fn a_row_of_ones_own_is_not_passed_off_as_its_model() {
    static SMALL: Row = {
        let mut row = *Rules::International.row();
        (row.name, row.board, row.rows_of_men) = ("small", Board::dark(6, 6).unwrap(), 2);
        row
    };
    let small = Rules::new(&SMALL).unwrap();
    let mut game = Game::new(Position::initial(small));
    game.play_text("14-11").unwrap();
    let options = Options::default().with_rules(small);
    let text = Position::write(&record::Tree::from(&game).to_record().unwrap(), &options).unwrap();
    assert!(text.contains("[Variant \"small\"]") && !text.contains("GameType"), "{text}");
    assert_eq!(
        Position::check(&records(text.as_bytes())[0], &options).position(),
        Some(game.position())
    );
    assert_eq!(check(&text).faults[0].kind, "unsupported-game-type");
    assert!(serde_json::to_string(&game).unwrap_err().to_string().contains("your own"));
}

#[test]
#[ignore = "reads the corpus"]
fn real_tournaments_replay_as_expected() {
    let expected = std::fs::read_to_string(format!("{CORPUS}-variants/expected.tsv")).unwrap();
    let (rows, mut checked) = (Vec::from_iter(rows(&expected)), 0);
    for rows in rows.chunk_by(|one, other| one[0] == other[0]) {
        let records = records(&std::fs::read(format!("{CORPUS}-variants/{}", rows[0][0])).unwrap());
        for row in rows {
            let record = &records[row[1].parse::<usize>().unwrap()];
            let report =
                Position::check(record, &Options::default().with_rules(row[2].parse().unwrap()));
            assert_eq!(report.faults, [], "{row:?}");
            let last = report.position().unwrap().to_string();
            assert_eq!([report.plies.to_string(), last], [row[3], row[5]], "{row:?}");

            // Untagged, it is sound as one of the first four, or its variant is suggested.
            let guessed = Position::check(record, &Options::default());
            let mut said = guessed.faults.iter().chain(&guessed.notices);
            let is_suggested = said.any(|finding| finding.to_string().contains(row[2]));
            assert!(
                is_suggested || guessed.plies == report.plies || guessed.game.is_none(),
                "{row:?}"
            );
            checked += 1;
        }
    }
    assert_eq!(checked, 277);
}
