//! What each variant refuses, says and draws, and how its positions are written.

use chess::variant::{Game, KingSafety, Position, Rules, Variant};
use chess::{Color, FenDialect, PositionError, Reason, Style, attacks, prelude::*};
use game_core::{Explain, conformance::Kit};

use super::read;

const START: &str = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w";

fn played(rules: &str, fen: &str, moves: &str) -> Game {
    let mut game = Game::new(read(rules, fen));
    for text in moves.split_whitespace() {
        game.play_text(text).unwrap_or_else(|error| panic!("{text}: {error}"));
    }
    game
}

#[test]
fn a_refusal_names_the_variants_rule() {
    for (rules, fen, text, code) in [
        ("crazyhouse", "4k3/8/8/8/8/8/8/4K3[n] w", "N@e4", "not-in-pocket"),
        ("crazyhouse", "4k3/8/8/8/8/8/8/4K3[N] w", "N@e8", "drop-on-piece"),
        ("crazyhouse", "4k3/8/8/8/8/8/8/4K3[P] w", "@a8", "pawn-drop-on-back-rank"),
        ("crazyhouse", "4k3/4r3/8/8/8/8/8/4K3[P] w", "@a4", "still-in-check"),
        ("crazyhouse", "4k3/P7/8/8/8/8/8/4K3 w", "a8=K", "promotion-to-king"),
        ("atomic", START, "N@e4", "no-drops"),
        ("atomic", "4k3/8/8/8/8/8/4p3/4K3 w", "Kxe2", "king-cannot-capture"),
        ("atomic", "4k3/8/8/8/8/8/R3p3/4K3 w", "Rxe2", "blows-up-own-king"),
        ("atomic", "4k3/8/4K3/3pP3/8/8/8/8 w - d6", "exd6", "blows-up-own-king"),
        ("atomic", "4k3/4r3/8/8/R2pN3/8/8/4K3 w", "Rxd4", "exposes-king"),
        ("atomic", "4k3/4r3/8/8/R2p4/8/8/4K3 w", "Rxd4", "still-in-check"),
        ("atomic", "8/8/8/8/8/8/4k3/r3K3 w", "Kd1", ""),
        ("antichess", "8/8/8/3p4/4P3/8/8/8 w", "e5", "capture-required"),
        ("antichess", "4k3/8/8/8/8/8/8/4K2R w", "O-O", "no-castling"),
        ("antichess", "4k3/8/8/8/8/8/8/4K2R w", "e1g1", "no-castling"),
        ("horde", "4k2r/8/8/8/8/8/8/P7 b", "O-O", "no-castling-right"),
        ("horde", "4k3/8/8/8/8/8/8/P7 w", "a3", ""),
        ("racing-kings", "8/8/8/8/8/8/k7/6RK w", "Rg2", "gives-check"),
        ("king-of-the-hill", "4k3/8/8/8/4K3/8/8/8 b", "Kd8", "goal-reached"),
    ] {
        let refusal = read(rules, fen).read_move(text).err();
        assert_eq!(refusal.map_or("", |it| it.code()), code, "{text} in {fen}");
    }
}

#[test]
fn a_drop_is_read_as_people_type_it_and_written_in_every_style() {
    let position = read("crazyhouse", "7k/8/8/8/8/8/8/K7[PN] w");
    for (texts, written) in [
        (["N@f7", "n@f7", "N@F7+", "马＠f7"], "N@f7 N@f7+ N@f7+ ♘@f7+ 马@f7+"),
        (["P@e4", "@e4", "p@e4", "兵@e4"], "P@e4 @e4 @e4 @e4 @e4"),
    ] {
        for mv in texts.map(|text| position.read_move(text).unwrap()) {
            let styles = Style::ALL.iter().map(|&style| position.write_move_as(mv, style));
            assert_eq!(Vec::from_iter(styles).join(" "), written);
        }
    }
}

#[test]
fn remarks_tell_what_the_variant_adds() {
    for (rules, fen, text, codes) in [
        ("crazyhouse", "7k/8/8/8/8/8/8/K7[N] w", "N@f7", "drop check"),
        ("crazyhouse", "7k/8/8/8/8/8/q~7/K7 w", "Kxa2", "move capture pocket"),
        ("atomic", "7k/8/2pn4/3r4/4P3/8/8/K7 w", "exd5", "move capture explosion"),
        ("three-check", "7k/8/8/8/8/8/8/KR6 w", "Rb8", "move check checks-left"),
    ] {
        let game = played(rules, fen, "");
        let remarks = Position::explain(&game, game.position().read_move(text).unwrap());
        assert_eq!(Vec::from_iter(remarks.iter().map(|it| it.code)).join(" "), codes);
    }
}

#[test]
fn each_dialect_of_fen_is_read() {
    for (rules, others, usual, lichess) in [
        (
            "crazyhouse",
            &["4k3/1Q~6/8/8/8/8/8/4K3[pPNb] b", "4k3/1Q~6/8/8/8/8/8/4K3/NPbp_b_-_-_0_1"][..],
            "4k3/1Q~6/8/8/8/8/8/4K3[NPbp] b - - 0 1",
            "4k3/1Q~6/8/8/8/8/8/4K3/PNpb b - - 0 1",
        ),
        (
            "crazyhouse",
            &[
                "4k3/8/8/8/8/8/8/4K3[-] w",
                "4k3/8/8/8/8/8/8/4K3 w",
                "4k3/8/8/8/8/8/8/4K3[] w - - bm Kd1;",
            ],
            "4k3/8/8/8/8/8/8/4K3[] w - - 0 1",
            "4k3/8/8/8/8/8/8/4K3/ w - - 0 1",
        ),
        (
            "three-check",
            &["4k3/8/8/8/8/8/8/4K3 w - - 1+2", "4k3/8/8/8/8/8/8/4K3 w - - +2+1"],
            "4k3/8/8/8/8/8/8/4K3 w - - 1+2 0 1",
            "4k3/8/8/8/8/8/8/4K3 w - - 0 1 +2+1",
        ),
    ] {
        for position in others.iter().chain(&[usual, lichess]).map(|fen| read(rules, fen)) {
            assert_eq!(
                [position.to_string(), position.to_fen(FenDialect::Lichess)],
                [usual, lichess]
            );
        }
    }
}

#[test]
fn a_position_is_judged_by_its_variant() {
    let many = format!("4k3/8/8/8/8/8/8/4K3[{}] w", "Q".repeat(300));
    for (rules, fen, causes) in [
        ("atomic", "4k3/8/8/8/8/8/8/4K3[N] w", "pockets"),
        ("crazyhouse", "4k3/8/8/8/8/8/8/4K3[K] w", "pockets"),
        ("crazyhouse", "4k3/8~/8/8/8/8/8/4K3 w", "board"),
        ("crazyhouse", "4k3/8/8/8/8/8/8/4K3 w - - 3+3 0 1", "checks"),
        ("three-check", "4k3/8/8/8/8/8/8/4K3 w - - 4+3 0 1", "checks"),
        ("crazyhouse", &many, "too-many-in-pockets"),
        ("crazyhouse", "4k3/8/8/8/8/PPP5/PPPPPPPP/RNBQKBNR w", ""),
        ("atomic", "4k3/8/8/8/8/PPP5/PPPPPPPP/RNBQKBNR w", "too-many-pawns too-many-pieces"),
        ("atomic", "8/8/8/8/8/8/4k3/r3K3 b", ""),
        ("atomic", "8/8/8/8/8/8/8/r3K3 b", ""),
        ("atomic", "8/8/8/8/8/8/8/4K3 w", "missing-king"),
        ("antichess", "kk6/8/8/8/8/8/8/R7 w", ""),
        ("antichess", "4k3/8/8/8/8/8/8/4K2R w K", "bad-castling-right"),
        ("horde", "4k3/8/8/8/8/8/8/P3K3 w", "foreign-piece"),
        ("horde", "p3k3/8/8/8/8/8/8/P7 w", "pawn-on-back-rank"),
        ("racing-kings", "8/8/8/8/8/7P/k7/7K w", "foreign-piece"),
        ("racing-kings", "8/8/8/8/8/8/k5R1/7K b", "impossible-check"),
    ] {
        let found = match Position::read_position(rules.parse().unwrap(), fen) {
            Ok(_) => String::new(),
            Err(PositionError::Malformed(error)) => {
                error.to_message().argument("field").unwrap().to_string()
            }
            Err(error) => Vec::from_iter(error.faults().iter().map(|it| it.code())).join(" "),
        };
        assert_eq!(found, causes, "{fen}");
    }
}

#[test]
fn castling_rights_choose_the_chess960_form() {
    let position = read("atomic", "8/8/8/8/8/8/2k5/rR4KR w KQ");
    assert_eq!(position.rules(), Rules::Atomic960);
    assert_eq!(position.read_move("O-O-O").unwrap().to_string(), "g1b1");
    let stale = Position::read_position(Rules::Atomic, "r3k2r/8/8/8/8/8/8/R2K3R b KQkq");
    assert_eq!(stale.unwrap_err().faults()[0].code(), "bad-castling-right");
    let horde = Position::numbered_start(Rules::Horde960, 0).unwrap().to_string();
    assert!(horde.starts_with("bbqnnrkr/") && horde.ends_with("/PPPPPPPP w kq - 0 1"), "{horde}");
    assert_eq!(Rules::Antichess.with_chess960(true), None);
    assert_eq!(Rules::ThreeCheck960.uci_name(), "3check");
}

#[test]
fn pockets_and_checks_count_in_repetition() {
    let checks = played("three-check", "7k/8/8/8/8/8/8/KR6 w", "Rh1+ Kg8 Rb1 Kh8");
    assert_eq!((checks.position().board(), checks.repetitions()), (checks.start().board(), 1));
    let pockets = played(
        "crazyhouse",
        "7k/8/8/8/8/8/8/K7[P] w",
        "@h7 Kxh7 Kb1 Kg8 Kb2 Kh8 Ka1 Kg8 Kb1 Kh8 Ka1 Kg8 Kb1 Kg7 Ka1 Kh8",
    );
    assert_eq!((pockets.position().board(), pockets.repetitions()), (pockets.start().board(), 1));
    let shuffled = played("atomic", START, "Nf3 Nf6 Ng1 Ng8 Nf3 Nf6 Ng1 Ng8");
    assert_eq!(shuffled.claims(), [Reason::ThreefoldRepetition]);
}

#[test]
fn a_mate_outranks_the_goal() {
    for (fen, reason) in [
        ("6k1/5ppp/8/8/8/8/8/R3K3 w - - 1+3", Reason::Checkmate),
        ("6k1/5pp1/8/8/8/8/8/R3K3 w - - 1+3", Reason::Checks),
    ] {
        assert_eq!(played("three-check", fen, "Ra8").position().outcome().unwrap().reason, reason);
    }
}

#[test]
fn crazyhouse_alone_counts_no_moves() {
    let (fifty, more) = ("7k/8/8/8/8/8/8/KR6 w - - 100 90", "7k/8/8/8/8/8/8/KR6 w - - 150 90");
    assert_eq!(played("three-check", fifty, "").claims(), [Reason::FiftyMoves]);
    assert_eq!(read("three-check", more).outcome().unwrap().reason, Reason::SeventyFiveMoves);
    assert_eq!(
        (played("crazyhouse", fifty, "").claims(), read("crazyhouse", more).outcome()),
        (vec![], None)
    );
}

#[test]
fn a_flag_falls_by_the_variants_material() {
    for (rules, winner) in [("three-check", None), ("king-of-the-hill", Some(Color::Black))] {
        let mut game = played(rules, "7k/8/8/8/8/8/8/KR6 w", "");
        game.time_out(Color::White).unwrap();
        assert_eq!(game.outcome().unwrap().winner, winner, "{rules}");
    }
}

#[test]
fn any_mix_of_hooks_conforms() {
    for mix in 0..24 {
        let variant = Box::leak(Box::new(Variant {
            king_safety: [KingSafety::Own, KingSafety::Both, KingSafety::Neither][mix % 3],
            blast: [None, Some(attacks::knight as _)][mix / 3 % 2],
            must_capture: mix / 6 % 2 == 1,
            has_drops: mix / 12 == 1,
            checks: Some(9).filter(|_| mix % 5 == 0),
            ..Variant::CHESS
        }));
        let kit = Kit::new(Position::initial(Rules::Custom(variant))).with_games(1).with_plies(90);
        kit.check_moves().unwrap_or_else(|failure| panic!("mix {mix}: {failure}"));
    }
}
