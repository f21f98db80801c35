//! The board as data, and what a host asks of a game by name.

use std::collections::BTreeSet;

use qilu::{AnyGame, DrawPolicy, Effects, GameKind, Placed, Request, Settings, prelude::*};

use crate::{game, play_at_random};

fn sorted(pieces: Vec<Placed>) -> Vec<[String; 3]> {
    let pieces = pieces.into_iter().map(|Placed { point, side, kind }| [point, side, kind]);
    pieces.collect::<BTreeSet<_>>().into_iter().collect()
}

/// As the docs of `Effects` tell a host to.
fn applied(mut pieces: Vec<Placed>, effects: &Effects) -> Vec<Placed> {
    for gone in effects.removed.iter().chain(effects.moved.iter().map(|moved| &moved.piece)) {
        pieces.remove(pieces.iter().position(|piece| piece == gone).unwrap());
    }
    pieces
        .extend(effects.moved.iter().map(|it| Placed { point: it.to.clone(), ..it.piece.clone() }));
    pieces.retain(|piece| effects.added.iter().all(|added| added.point != piece.point));
    pieces.extend(effects.added.iter().cloned());
    pieces
}

fn assert_effects_make(game: &AnyGame, text: &str) -> Effects {
    let (effects, mut after) = (game.effects(text).unwrap(), game.clone());
    after.play(text).unwrap();
    let made = sorted(applied(game.pieces(), &effects));
    assert_eq!(made, sorted(after.pieces()), "{text} in {}", game.position());
    assert!(effects.jumped.iter().all(|piece| game.pieces().contains(piece)));
    effects
}

#[test]
fn effects_turn_each_board_into_the_next() {
    for (kind, seed) in GameKind::all().flat_map(|kind| [1, 2, 3].map(|seed| (kind, seed))) {
        let start = AnyGame::from_number(kind, 77 * seed as u32 % kind.start_count()).unwrap();
        play_at_random(start, seed, 150, |game, text| drop(assert_effects_make(game, text)));
    }
}

#[test]
fn special_moves_have_their_effects() {
    for (name, position, text, counts) in [
        ("chess", "r3k3/8/8/8/8/8/8/R3K3 w Q", "O-O-O", [2, 0, 0, 0]),
        ("chess960", "6k1/8/8/8/8/8/8/5KR1 b G", "Kh8", [1, 0, 0, 0]),
        ("chess960", "k7/8/8/8/8/8/8/5KR1 w G", "O-O", [2, 0, 0, 0]),
        ("chess960", "k7/8/8/8/8/8/8/6KR w H", "O-O", [1, 0, 0, 0]),
        ("chess", "7k/8/8/3pP3/8/8/8/K7 w - d6", "exd6", [1, 1, 0, 0]),
        ("chess", "1r5k/P7/8/8/8/8/8/K7 w", "axb8=N", [1, 1, 1, 0]),
        ("crazyhouse", "7k/8/8/8/8/8/8/K7[N] w", "N@e4", [0, 0, 1, 0]),
        ("atomic", "7k/8/2pn4/3r4/4P3/8/8/K7 w", "exd5", [0, 3, 0, 0]),
        ("russian", "W:Wb6:Bc7,f6", "b6xg5", [1, 2, 1, 2]),
        ("draughts", "W:WK2:B7,8,17,18", "2x2", [1, 4, 0, 4]),
        ("shuqi", "solo", "a1-e8", [1, 0, 0, 3]),
    ] {
        let Effects { moved, removed, added, jumped, .. } =
            assert_effects_make(&game(name, Some(position), ""), text);
        assert_eq!([moved.len(), removed.len(), added.len(), jumped.len()], counts, "{text}");
    }
}

#[test]
fn effects_are_the_same_after_json() {
    let effects = game("draughts", Some("W:W32:B28,19"), "").effects("32x14").unwrap();
    let json = serde_json::to_value(&effects).unwrap();
    assert_eq!(json["moved"][0]["via"], serde_json::json!(["23"]));
    assert_eq!(serde_json::from_value::<Effects>(json).unwrap(), effects);
}

/// Every move that clicks can complete, with the first click and the last.
fn clicked(game: &AnyGame, earlier: &[String], point: &str, found: &mut BTreeSet<[String; 3]>) {
    let Ok(entry) = game.click(earlier, point) else { return };
    found.extend(entry.moves.iter().map(|mv| [mv.clone(), entry.clicks[0].clone(), point.into()]));
    entry.targets.iter().for_each(|target| clicked(game, &entry.clicks, target, found));
}

#[test]
fn clicks_enter_exactly_the_legal_moves() {
    for kind in GameKind::all() {
        let plies = if kind.family() == "shuqi" { 4 } else { 50 };
        play_at_random(AnyGame::new(kind), 9, plies, |game, _| {
            let mut moves = BTreeSet::new();
            let pockets = "PNBRQpnbrq".chars().map(|letter| format!("{letter}@"));
            let pockets = pockets.filter(|_| kind.name().starts_with("crazyhouse"));
            for point in game.pieces().into_iter().map(|piece| piece.point).chain(pockets) {
                let mut found = BTreeSet::new();
                clicked(game, &[], &point, &mut found);
                let ends: BTreeSet<_> = found.iter().map(|[.., to]| to.clone()).collect();
                assert_eq!(ends, game.destinations(&point).unwrap().into_iter().collect());
                moves.extend(found.into_iter().map(|[mv, ..]| mv));
            }
            assert_eq!(moves, game.legal_moves().into_iter().collect(), "{}", game.position());
        });
    }
}

#[test]
fn a_wrong_click_names_its_rule() {
    let banned = "a1-b1 a2-b2 b1-a1 b2-a2 a1-b1 a2-b2 b1-c1";
    for (game, clicks, key) in [
        (game("chess", None, ""), "e7", "chess.refusal.wrong-side"),
        (game("chess", None, ""), "a1 a3", "chess.refusal.blocked"),
        (game("chess", Some("7k/8/8/8/8/8/8/K7 w"), ""), "a1", "request.game-over"),
        (game("chess", Some("K6r/1P6/8/8/8/8/8/7k w"), ""), "a8 b8", "chess.refusal.into-check"),
        (
            game("chess", Some("7k/1P6/8/8/8/8/8/K6r w"), ""),
            "b7 b8",
            "chess.refusal.still-in-check",
        ),
        (game("draughts", Some("W:W32,50:B28"), ""), "50", "draughts.refusal.capture-required"),
        (game("chaigou", Some("4v/5/5/v4/j2jj j"), banned), "b2 c2", "chaigou.refusal.following"),
        (game("shuqi", None, ""), "a1 h4", "shuqi.refusal.no-route"),
    ] {
        let entered =
            clicks.split(' ').try_fold(qilu::Entry::default(), |entry: qilu::Entry, point| {
                game.click(&entry.clicks, point)
            });
        assert_eq!(entered.unwrap_err().to_message().key(), key);
    }
}

#[test]
fn a_click_puts_down_lifts_another_or_settles_a_long_capture() {
    let (chess, lifted) = (game("chess", None, ""), ["e2".to_string()]);
    assert!(chess.click(&lifted, "e2").unwrap().clicks.is_empty());
    assert_eq!(chess.click(&lifted, "g1").unwrap().clicks, ["g1"]);
    assert!(chess.click(&[], "e4").unwrap().clicks.is_empty());

    let draughts = game("draughts", Some("W:W32:B28,19"), "");
    assert_eq!(draughts.click(&["32".into()], "14").unwrap().moves, ["32x14"]);

    let promoting = game("chess", Some("7k/P7/8/8/8/8/8/K7 w"), "");
    let moves = promoting.click(&["a7".into()], "a8").unwrap().moves;
    let choices: BTreeSet<_> =
        moves.iter().map(|it| promoting.choice(it).unwrap().to_string()).collect();
    assert_eq!(Vec::from_iter(choices), ["bishop", "knight", "queen", "rook"]);
}

#[test]
fn check_scores_and_numbered_starts_go_by_name() {
    assert_eq!(game("chess", None, "e4 f5 Qh5").point_in_check().as_deref(), Some("e8"));
    assert_eq!(
        (game("chess", None, "e4").point_in_check(), game("chess", None, "").scores()),
        (None, None)
    );
    let solved = AnyGame::from(qilu::shuqi::Lesson::named("tiger").unwrap().game());
    assert_eq!((solved.scores(), solved.is_played_alone()), (Some([285, 0]), true));

    let [standard, random] = ["chess", "chess960"].map(|name| name.parse().unwrap());
    assert_eq!(
        AnyGame::from_number(random, 518).unwrap().position(),
        AnyGame::new(standard).position()
    );
    assert!(AnyGame::from_number(random, 960).unwrap_err().to_string().contains("0 to 959"));
    assert!(AnyGame::from_number(standard, 1).is_err());
}

#[test]
fn a_host_claims_with_a_move_and_crosses_offers() {
    let mut repeated = game("chess", None, "Nf3 Nf6 Ng1 Ng8 Nf3 Nf6 Ng1");
    assert_eq!(
        repeated.request(Request::ClaimDrawWith("black", "e5")).unwrap_err().code(),
        "no-claim"
    );
    repeated.request(Request::ClaimDrawWith("black", "Ng8")).unwrap();
    assert_eq!((repeated.plies(), repeated.outcome().unwrap().reason), (8, "threefold-repetition"));

    for (moves, reason) in [("e4 e5", Some("agreement")), ("e4", None)] {
        let mut game = game("chess", None, moves);
        game.request(Request::OfferDraw("black")).unwrap();
        assert_eq!(game.draw_offer(), Some("black"));
        game.request(Request::OfferDraw("white")).unwrap();
        assert_eq!(game.outcome().map(|outcome| outcome.reason), reason, "both must have moved");
    }
    assert_eq!(
        game("chess", None, "").request(Request::CallTime).unwrap_err().code(),
        "no-time-call"
    );
}

#[test]
fn settings_change_with_the_history_kept_and_stored() {
    let mut game = game("chess", None, "");
    game.set_settings(Settings::default().with_draws(DrawPolicy::None));
    for text in "Nf3 Nf6 Ng1 Ng8 ".repeat(5).split_whitespace().chain(["e4", "e5"]) {
        game.play(text).unwrap();
    }
    for (settings, reason) in
        [(Settings::default(), None), (Settings::default().with_ply_limit(3), Some("ply-limit"))]
    {
        game.set_settings(settings);
        let again: AnyGame = serde_json::from_str(&serde_json::to_string(&game).unwrap()).unwrap();
        assert_eq!((again.plies(), again.settings()), (22, settings));
        assert_eq!(again.outcome().map(|outcome| outcome.reason), reason);
    }
}

#[test]
fn a_refused_click_in_draughts_has_the_reason_of_the_typed_move() {
    let mut refused = 0;
    for kind in GameKind::all().filter(|kind| kind.family() == "draughts") {
        play_at_random(AnyGame::new(kind), 11, 60, |game, _| {
            let Some(capture) = game.legal_moves().into_iter().find(|mv| mv.contains('x')) else {
                return;
            };
            let from = game.effects(&capture).unwrap().moved[0].piece.point.clone();
            for to in AnyGame::new(kind).pieces().into_iter().map(|piece| piece.point) {
                let is_own =
                    game.pieces().iter().any(|it| it.point == to && it.side == game.turn());
                if let (Err(clicked), false) =
                    (game.click(std::slice::from_ref(&from), &to), is_own)
                {
                    let typed = game.write_move(&format!("{from}x{to}"), "plain").unwrap_err();
                    assert_eq!(clicked.to_string(), typed.to_string());
                    refused += 1;
                }
            }
        });
    }
    assert!(refused > 1000, "{refused}");

    let early = game("draughts", Some("W:W32:B27,17,8,28,19,5"), "");
    let code = |to| early.click(&["32".into()], to).unwrap_err().code();
    assert_eq!([code("14"), code("12")], ["longer-capture", "unfinished-capture"]);
}

#[test]
fn the_king_is_put_on_its_rook_to_castle() {
    let game = game("chess", Some("4k3/8/8/8/8/8/8/RN2K2R w KQ - 0 1"), "");
    assert_eq!(game.click(&["e1".into()], "h1").unwrap().moves, ["e1g1"]);
    // Where it may not castle, the rook is lifted.
    assert_eq!(game.click(&["e1".into()], "a1").unwrap().clicks, ["a1"]);
}

#[test]
fn a_solitaire_is_solved_by_its_moves_and_not_by_a_call_of_stop() {
    let mut solved = AnyGame::from(qilu::shuqi::Lesson::named("twenty-four").unwrap().game());
    solved.play("stop").unwrap();
    assert_eq!(solved.solved_in(), Some(24));

    let swapped = solved.position().replace("89", "98").replace(" stop", "");
    assert_eq!(game("shuqi", Some(&swapped), "").solved_in(), None);
}
