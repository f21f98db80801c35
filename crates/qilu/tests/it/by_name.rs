//! Games chosen at run time.

use qilu::{
    AnyGame, Error, GameKind, Request, Verdict, chaigou, chess, draughts,
    game_core::{GameError, Rng},
    prelude::*,
    shuqi,
};

use crate::game;

#[test]
fn names_are_stable_and_read_loosely() {
    let names: Vec<_> = GameKind::all().map(GameKind::name).collect();
    let expected = "chess chess960 crazyhouse atomic antichess horde three-check king-of-the-hill \
                    racing-kings crazyhouse960 atomic960 horde960 three-check960 \
                    king-of-the-hill960 international brazilian russian english brazilian-cbd frisian \
                    frysk antidraughts breakthrough killer canadian italian spanish portuguese pool \
                    czech thai spantsiretti turkish chaigou \
                    chaigou-classic shuqi shuqi-grade1 shuqi-grade3 shuqi-grade4";
    assert_eq!(names.join(" "), expected);
    assert_eq!(" Draughts".parse::<GameKind>().unwrap().name(), "international");
    assert!("go".parse::<GameKind>().unwrap_err().to_string().contains("shuqi-grade4"));
}

#[test]
fn every_game_plays_in_every_notation_and_is_stored_whole() {
    for kind in GameKind::all() {
        let (mut game, mut rng) = (AnyGame::new(kind), Rng::new(1));
        while let Some(text) = rng.pick(&game.legal_moves()).filter(|_| game.plies() < 40) {
            assert!(!game.explain(text).unwrap().is_empty());
            assert_eq!(&game.play(text).unwrap(), text);
        }
        for notation in game.notations() {
            let mut again = AnyGame::from_position(kind, &game.start()).unwrap();
            for text in game.history(notation).unwrap() {
                again.play(&text).unwrap_or_else(|error| panic!("{kind}, {text}: {error}"));
            }
            assert_eq!(again.position(), game.position());
        }
        let copies: [AnyGame; 2] = [
            serde_json::from_str(&serde_json::to_string(&game).unwrap()).unwrap(),
            postcard::from_bytes(&postcard::to_allocvec(&game).unwrap()).unwrap(),
        ];
        for copy in copies {
            assert_eq!(
                (copy.kind(), copy.history("plain").unwrap()),
                (kind, game.history("plain").unwrap())
            );
        }
        let mut sequential = game.divide(2, || false);
        assert_eq!(qilu::parallel::divide(&game, 2, &|_, _| {}), sequential);
        sequential.retain(|(text, _)| game.legal_moves().contains(text));
        assert_eq!(sequential.len(), game.legal_moves().len());
    }
}

#[test]
fn a_stored_game_opens_and_is_validated() {
    const STORED: &str = r#"["chaigou",{"format":1,"start":{"rules":"chaigou","position":"vvvvv/vvvvv/vvvvv/5/1jjj1 j"},"moves":["c1xc3"],"settings":{"draws":"official","ply_limit":null},"declared":null,"draw_offer":null,"take_backs_used":[0,0]}]"#;
    assert_eq!(serde_json::to_string(&game("chaigou", None, "c1xc3")).unwrap(), STORED);
    assert_eq!(serde_json::from_str::<AnyGame>(STORED).unwrap().turn(), "villagers");
    let mislabelled = STORED.replacen("chaigou", "chaigou-classic", 1);
    assert!(
        serde_json::from_str::<AnyGame>(&mislabelled)
            .unwrap_err()
            .to_string()
            .contains("stored as")
    );
}

#[test]
fn a_refusal_keeps_its_code_and_its_fields() {
    let mut game = game("chess", Some("4r1k1/8/8/8/8/8/4N3/4K3 w - - 0 1"), "");
    assert!(matches!(game.play("hello"), Err(Error::Malformed(_))));
    let Err(Error::Refused { code, cause, .. }) = game.play("Nc3") else { panic!("it is pinned") };
    let typed = cause.downcast_ref::<GameError<chess::Position>>().unwrap();
    assert_eq!((code, typed.refusal().unwrap().code(), game.plies()), ("pinned", "pinned", 0));
}

#[test]
fn faults_are_waived_by_code() {
    let (kind, fen) = (game("chess", None, "").kind(), "4k3/8/8/8/8/P7/PPPPPPPP/4K3 w - - 0 1");
    assert_eq!(AnyGame::from_position(kind, fen).unwrap_err().code(), "impossible-position");
    assert_eq!(AnyGame::from_position_waiving(kind, fen, |_| true).unwrap().perft(1), 17);
}

#[test]
fn requests_name_their_sides() {
    let mut game = game("shuqi", None, "");
    assert!(matches!(game.request(Request::Resign("white")), Err(Error::Malformed(_))));
    assert_eq!(game.request(Request::ClaimDraw(game.turn())).unwrap_err().code(), "no-claim");
    game.request(Request::Resign("Red")).unwrap();
    assert_eq!(game.outcome(), Some(Verdict { winner: Some("green"), reason: "resignation" }));
    assert!(game.legal_moves().is_empty());
}

#[test]
fn parallel_progress_reaches_its_total() {
    let seen = std::sync::Mutex::new(Vec::new());
    let counts = qilu::parallel::divide(&game("draughts", None, ""), 7, &|done, total| {
        seen.lock().unwrap().push((done, total))
    });
    assert_eq!(counts.iter().map(|(_, count)| count).sum::<u64>(), 1_049_442);
    assert_eq!(seen.into_inner().unwrap().into_iter().max(), Some((658, 658)));
}

/// This compiles only if the types are `Send` and `Sync`.
const _: () = {
    const fn is_shared<T: Send + Sync>() {}
    is_shared::<(AnyGame, Error, qilu::records::Report, qilu::record::Record)>();
    is_shared::<(chess::Game, draughts::Game, chaigou::Game, shuqi::Game)>();
    is_shared::<(qilu::expr_solver::Solver, qilu::expr_solver::Solutions)>();
    is_shared::<(qilu::search::Searcher<chess::Position>, qilu::diagram::Diagram)>();
};

#[test]
fn every_variant_of_draughts_has_the_one_position_type() {
    for &rules in draughts::Rules::ALL {
        let game = AnyGame::new(rules.name().parse().unwrap());
        assert_eq!(game.typed::<draughts::Position>().map(|it| it.position().rules()), Some(rules));
    }
}

#[test]
fn a_draughts_row_of_ones_own_is_a_kind_like_any_other() {
    use qilu::draughts::{Board, Row, Rules};
    static SMALL: Row = {
        let mut row = *Rules::Turkish.row();
        (row.name, row.board, row.rows_of_men) = ("small", Board::full(5, 6).unwrap(), 1);
        row
    };
    let kind = GameKind::from(Rules::new(&SMALL).unwrap());
    assert_eq!(GameKind::find("Small", GameKind::all().chain([kind])).unwrap(), kind);
    let mut game = AnyGame::new(kind);
    game.play("c2-c3").unwrap();
    assert_eq!((game.kind(), kind.family(), game.pieces().len()), (kind, "draughts", 10));
    assert!(serde_json::to_string(&game).is_err(), "it could not be read again");

    let mut settings = qilu::records::Settings::default();
    settings.kind = Some(kind);
    let text = game.write_record().unwrap();
    let report = qilu::records::check(text.as_bytes(), &settings).unwrap().next().unwrap().unwrap();
    assert_eq!(report.game.unwrap().position(), game.position());
}

#[test]
fn a_restart_and_its_record_keep_the_draw_clock_and_a_kings_run() {
    let game = crate::game("frisian", Some("W:WK47,45:B1,2,K4"), "47-42 4-9 42-47");
    assert_eq!(game.position(), "B:W45,K47:B1,2,K9:+19+247");
    let tree = qilu::AnyTree::from(&game);
    assert_eq!(tree.position(tree.end()), game.position());
    let record = game.restarted(game.settings()).write_record().unwrap();
    assert!(record.contains("[FEN \"B:W45,K47:B1,2,K9:H3:F2:+19+247\"]"), "{record}");
}
