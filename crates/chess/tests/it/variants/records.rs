//! The variants in PGN and EPD.

use chess::variant::{Game, Position, Rules, Variant};
use chess::{Style, prelude::*};
use record::{Format, Options, Record, Source, Tree};

fn record(text: &str) -> Record {
    Position::records(Source::new(text.as_bytes())).next().unwrap().unwrap()
}

fn converted(text: &str, options: &Options<Position>) -> String {
    let conversion = Position::convert(&record(text), options, Style::San).unwrap();
    Position::write(&conversion, options).unwrap()
}

#[test]
fn the_tag_is_read_as_each_site_spells_it() {
    for (rules, spellings) in [
        (Some(Rules::Crazyhouse), "Crazyhouse|crazyhouse|Crazy House|ZH"),
        (Some(Rules::Atomic), "Atomic|atomic|Atomic chess"),
        (Some(Rules::Antichess), "Antichess|Giveaway|giveaway|Anti chess"),
        (Some(Rules::Horde), "Horde|horde"),
        (Some(Rules::ThreeCheck), "Three-check|Three-Check|threeCheck|3-Check|3check"),
        (Some(Rules::KingOfTheHill), "King of the Hill|kingofthehill|KOTH"),
        (Some(Rules::RacingKings), "Racing Kings|racingkings|racing_kings"),
        (Some(Rules::Crazyhouse960), "Crazyhouse960|Crazyhouse Chess960"),
        (None, "Standard|Chess960|From Position|Suicide|Bughouse|5check"),
    ] {
        for name in spellings.split('|') {
            assert_eq!(
                Rules::shown_by(&record(&format!("[Variant \"{name}\"]\n*"))),
                rules,
                "{name}"
            );
        }
    }
}

#[test]
fn every_start_comes_back_with_its_rules() {
    for &rules in Rules::ALL {
        for number in [0, 518].map(|number| number % Position::start_count(rules)) {
            let start = Position::numbered_start(rules, number).unwrap();
            let text = Tree::from(&Game::new(start)).write().unwrap();
            let report = Position::check(&record(&text), &Options::default());
            assert_eq!((report.position(), report.notices.len()), (Some(&start), 0), "{text}");
        }
    }
    let text = Tree::from(&Game::new(Position::initial(Rules::ThreeCheck))).write().unwrap();
    assert!(text.contains("[Variant \"Three-check\"]") && !text.contains("FEN"), "{text}");
}

#[test]
fn rules_that_were_given_or_shown_are_written_down() {
    let atomic =
        converted("1. Nf3 a6 2. Ne5 a5 3. Nxf7 1-0", &Options::default().with_rules(Rules::Atomic));
    assert!(atomic.contains("[Variant \"Atomic\"]") && atomic.contains("3. Nxf7# 1-0"), "{atomic}");
    let checks =
        converted("[FEN \"7k/8/8/8/8/8/8/KR6 w - - 0 1 +2+0\"]\n1. Rb8+", &Options::default());
    assert!(checks.contains("[Variant \"Three-check\"]") && checks.contains("1. Rb8#"), "{checks}");
}

#[test]
fn a_dropped_pawns_letter_is_no_dutch_knight() {
    let pgn = "[FEN \"7k/8/8/8/8/8/8/K7[PNpn] w - - 0 1\"]\n1. P@e4 @e5 *";
    assert!(converted(pgn, &Options::default()).contains("1. @e4 @e5 *"));

    let mut options = Options::default();
    options.output_letters = Some("nl");
    let dutch = converted(&pgn.replace("P@", "N@"), &options);
    assert!(dutch.contains("1. P@e4 @e5 *"), "{dutch}");
    assert!(converted(&dutch, &Options::default()).contains("1. N@e4 @e5 *"));
}

#[test]
fn other_letters_hold_drops_and_new_kings() {
    let german = "1. e4 d5 2. exd5 Dxd5 3. Sc3 Dd8 4. P@e4 *";
    assert!(converted(german, &Options::default()).contains("3. Nc3 Qd8 4. @e4"));

    let mut options = Options::default().with_rules(Rules::Antichess);
    options.output_letters = Some("ru");
    let russian = converted("[FEN \"8/P7/8/8/8/8/7p/8 w\"]\n1. a8=K *", &options);
    assert!(
        russian.contains("a8=Кр") && converted(&russian, &Options::default()).contains("a8=K ")
    );
}

#[test]
fn a_fen_shows_a_variant_only_beyond_doubt_and_with_a_notice() {
    for (end, rules) in [
        ("[] w", Some(Rules::Crazyhouse)),
        ("/Np w", Some(Rules::Crazyhouse)),
        (" w - - 0 1 +0+0", Some(Rules::ThreeCheck)),
        ("/ w", None),
        ("/8 w", None),
        (" w - - 0 1 +35", None),
    ] {
        let record = record(&format!("[FEN \"7k/8/8/8/8/8/8/K7{end}\"]\n*"));
        assert_eq!(Rules::shown_by(&record), rules, "{end}");
        let notices = Position::check(&record, &Options::default()).notices;
        assert_eq!(notices.iter().any(|it| it.kind == "variant-inferred"), rules.is_some());
    }
}

#[test]
fn a_stray_tag_of_chess960_changes_no_rules() {
    let text =
        converted("[Chess960 \"1\"]\n1. e4 *", &Options::default().with_rules(Rules::Atomic));
    assert_eq!(Rules::shown_by(&record(&text)), Some(Rules::Atomic));
}

#[test]
fn a_variant_of_ones_own_is_written_and_read_back() {
    static OWN: Variant = Variant { name: "my-own", must_capture: true, ..Variant::CHESS };
    let mut game = Game::new(Position::initial(Rules::Custom(&OWN)));
    game.play_text("e4").unwrap();
    let text = Tree::from(&game).write().unwrap();
    let options = Options::default().with_rules(Rules::Custom(&OWN));
    assert_eq!(Position::check(&record(&text), &options).position(), Some(game.position()));
}

#[test]
fn a_line_of_epd_keeps_its_pockets_and_checks() {
    for (line, written) in [
        (
            "7k/8/8/8/8/8/8/K7[N] w - - bm N@f7; id \"a\";",
            "7k/8/8/8/8/8/8/K7[N] w - - bm N@f7+; id \"a\";",
        ),
        (
            "7k/8/8/8/8/8/8/KR6 w - - 1+3 2 9 bm b1b8;",
            "7k/8/8/8/8/8/8/KR6 w - - 1+3 bm Rb8#; hmvc 2; fmvn 9;",
        ),
    ] {
        assert_eq!(converted(line, &Options::default()).trim_end(), written);
    }
}
