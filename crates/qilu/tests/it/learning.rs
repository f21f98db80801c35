//! Observations, actions, the time call and batches.

use std::collections::BTreeSet;

use qilu::game_core::{Observable, Rng, Symmetric, hash_words};
use qilu::learning::Batch;
use qilu::{AnyGame, DrawPolicy, Game, GameKind, Settings, chess, draughts, prelude::*, shuqi};

use crate::{game, play_at_random};

fn planes(game: &AnyGame) -> Vec<f32> {
    let mut planes = vec![f32::NAN; game.observation_shape().unwrap().iter().product()];
    game.observe(&mut planes).unwrap();
    planes
}

fn mask(game: &AnyGame) -> Vec<bool> {
    let mut mask = vec![true; game.action_count().unwrap()];
    game.write_action_mask(&mut mask).unwrap();
    mask
}

/// The cells of a plane that are not 0, as row, column and value.
fn cells(game: &AnyGame, plane: usize) -> Vec<(usize, usize, f32)> {
    let [_, height, width] = game.observation_shape().unwrap();
    let all = planes(game).into_iter().skip(plane * height * width).take(height * width);
    all.enumerate().filter(|it| it.1 != 0.0).map(|(at, it)| (at / width, at % width, it)).collect()
}

fn level(game: &AnyGame, plane: usize) -> f32 {
    let [_, height, width] = game.observation_shape().unwrap();
    let cells = cells(game, plane);
    assert!(cells.is_empty() || cells.len() == height * width);
    cells.first().map_or(0.0, |cell| cell.2)
}

fn limited(name: &str, plies: usize) -> AnyGame {
    let settings = Settings::default().with_draws(DrawPolicy::Automatic).with_time_call(plies);
    game(name, None, "").restarted(settings)
}

fn assert_actions_match_moves(game: &AnyGame) {
    let (actions, moves) = (game.legal_actions().unwrap(), game.legal_moves());
    let set: BTreeSet<_> = actions.iter().copied().collect();
    assert_eq!((set.len(), actions.len()), (moves.len(), moves.len()), "{}", game.position());
    assert!(mask(game).iter().enumerate().all(|(action, &is_on)| is_on == set.contains(&action)));
    for (&action, text) in actions.iter().zip(&moves).take(12) {
        assert_eq!(&game.move_of_action(action).unwrap(), text);
        assert_eq!(game.action_of_move(text).unwrap(), action);
    }
}

#[test]
fn every_move_of_every_game_has_an_action_of_its_own() {
    for kind in GameKind::all() {
        play_at_random(AnyGame::new(kind), 3, 120, |game, text| {
            assert_actions_match_moves(game);
            assert!(planes(game).iter().all(|value| (0.0..=1.0).contains(value)));
            let (mut by_action, mut by_text) = (game.clone(), game.clone());
            by_action.play_action(game.action_of_move(text).unwrap()).unwrap();
            by_text.play(text).unwrap();
            assert_eq!(by_action.position(), by_text.position());

            let mut listed = Vec::new();
            game.for_each_legal_move(&mut |text| listed.push(text.to_owned()));
            assert_eq!(listed, game.legal_moves());
        });
    }
}

#[test]
fn captures_that_share_an_index_keep_it_and_get_an_action_each() {
    let any = game("draughts", Some("B:WK9,13,21,31,32,36:BK48"), "");
    let typed = any.typed::<draughts::Position>().unwrap();
    let shared = |mv: &&_| typed.position().move_index(**mv) == 2386;
    let moves = typed.legal_moves();
    let actions: BTreeSet<_> =
        moves.iter().filter(shared).map(|&mv| typed.action_of_move(mv).unwrap()).collect();
    // Black sees the index turned about, as 2499 − 2386.
    // The spare actions go in order, so first to the captures that share a lower index.
    let mut seen: Vec<_> = moves.iter().map(|&mv| 2499 - typed.position().move_index(mv)).collect();
    seen.sort_unstable();
    let earlier_spares = seen.windows(2).filter(|it| it[0] == it[1] && it[0] < 113).count();
    assert_eq!(actions, [113, 2500 + earlier_spares].into());
    assert_actions_match_moves(&any);
}

#[test]
fn a_crowd_of_captures_goes_on_into_the_unused_indices() {
    let text = "W:WK1,K2,K4,K6,K35,K36,K45,K46,K50:BK7,K11,K14,K21,K24,K27,K29,K32,K33,K42,K43";
    let crowd = game("draughts", Some(text), "");
    assert_actions_match_moves(&crowd);
    let typed = crowd.typed::<draughts::Position>().unwrap();
    let indices: BTreeSet<_> =
        typed.legal_moves().iter().map(|&mv| typed.position().move_index(mv)).collect();
    let others = typed.legal_moves().len() - indices.len();
    assert!(others > 50);
    let spare = (2500..2550).chain((0..).filter(|index| !indices.contains(index))).take(others);
    let actions: BTreeSet<_> = typed.legal_actions().into_iter().collect();
    assert_eq!(actions, spare.chain(indices.iter().copied()).collect());
}

/// So one network plays either side. Returns how many spare actions it met.
fn assert_sides_see_alike<P>(start: P, swap: P::Symmetry, games: u64) -> usize
where
    P: Observable + Symmetric,
{
    let (mut spares, mut rng) = (0, Rng::new(5));
    for _ in 0..games {
        let mut game = Game::new(start.clone());
        let mut image = Game::new(start.transformed(swap).unwrap());
        while let Some(&mv) = rng.pick(&game.legal_moves()).filter(|_| game.moves().len() < 150) {
            let [count, height, width] = game.observation_shape();
            let [mut seen, mut mirrored] = [(); 2].map(|()| vec![0.0; count * height * width]);
            game.observe(&mut seen).unwrap();
            image.observe(&mut mirrored).unwrap();
            let side_plane = (count - 3) * height * width..(count - 2) * height * width;
            assert!(seen.drain(side_plane.clone()).ne(mirrored.drain(side_plane)));
            assert_eq!(seen, mirrored);

            game.for_each_action(|action, mv| {
                let turned = game.position().transform_move(mv, swap);
                let is_spare = action >= game.position().move_index_count();
                spares += usize::from(is_spare);
                if is_spare || game.moves().len().is_multiple_of(16) {
                    assert_eq!(image.move_of_action(action), Ok(turned));
                }
            });
            image.play(game.position().transform_move(mv, swap)).unwrap();
            game.play(mv).unwrap();
        }
    }
    spares
}

#[test]
fn both_sides_see_a_game_alike() {
    use draughts::{Position, Rules, Symmetry};
    assert_sides_see_alike(chess::Position::default(), chess::Symmetry::SwapSides, 8);
    assert_sides_see_alike(shuqi::Position::default(), shuqi::Symmetry::SwapSides, 2);
    let spares = Rules::ALL.iter().map(|&variant| {
        assert_sides_see_alike(Position::initial(variant), Symmetry::SwapSides, 12)
    });
    assert!(spares.sum::<usize>() > 0);
}

#[test]
fn the_planes_are_as_the_manual_lays_them_out() {
    let chess = game("chess", Some("r3k3/8/8/8/3pP3/8/8/4K2R b Kq e3 0 9"), "");
    assert_eq!(chess.observation_shape().unwrap(), [19, 8, 8]);
    assert_eq!((cells(&chess, 0), cells(&chess, 6)), (vec![(4, 3, 1.0)], vec![(4, 4, 1.0)]));
    assert_eq!((cells(&chess, 5), cells(&chess, 9)), (vec![(0, 4, 1.0)], vec![(7, 7, 1.0)]));
    assert_eq!(cells(&chess, 12), [(0, 0, 1.0), (7, 7, 1.0)]);
    assert_eq!(cells(&chess, 13), [(5, 4, 1.0)]);

    let mut repeated = game("chess", None, "Nf3 Nf6 Ng1 Ng8 Nf3");
    repeated.set_settings(Settings::default().with_ply_limit(20));
    assert_eq!([14, 15, 16, 17, 18].map(|it| level(&repeated, it)), [0.05, 1.0, 1.0, 0.5, 0.25]);

    // 46 is a1, and 5 is j10.
    let draughts = game("draughts", Some("W:WK45,46:BK1,5"), "45-50");
    assert_eq!(draughts.observation_shape().unwrap(), [10, 10, 10]);
    assert_eq!((cells(&draughts, 0), cells(&draughts, 2)), (vec![(0, 0, 1.0)], vec![(9, 9, 1.0)]));
    assert_eq!((cells(&draughts, 1), level(&draughts, 4)), (vec![(0, 8, 1.0)], 0.01));

    let chaigou = game("chaigou", None, "c1xc3");
    assert_eq!(chaigou.observation_shape().unwrap(), [6, 5, 5]);
    assert_eq!(cells(&chaigou, 1), [(0, 1, 1.0), (0, 3, 1.0), (2, 2, 1.0)]);

    let shuqi = game("shuqi", None, "");
    assert_eq!(shuqi.observation_shape().unwrap(), [28, 15, 14]);
    assert_eq!((cells(&shuqi, 0), cells(&shuqi, 10)), (vec![(0, 10, 1.0)], vec![(14, 3, 1.0)]));
    assert_eq!((cells(&shuqi, 9), cells(&shuqi, 8)), (vec![(1, 9, 1.0)], vec![(1, 10, 1.0)]));
    assert_eq!((cells(&shuqi, 20).len(), cells(&shuqi, 21)[1]), (88, (1, 9, 1.0)));
}

/// Trained networks depend on these. Moves are drawn by action, which no order of a list changes.
#[test]
fn the_layouts_are_frozen() {
    let digest = |name| {
        let (mut game, mut rng, mut digest) = (limited(name, 300), Rng::new(1), 0);
        while game.outcome().is_none() {
            let mut actions = game.legal_actions().unwrap();
            actions.sort_unstable();
            let bits = planes(&game).into_iter().map(|value| u64::from(value.to_bits()));
            let words = bits.chain(actions.iter().map(|&action| action as u64));
            digest = words.fold(digest, |digest, word| hash_words([digest, word]));
            game.play_action(*rng.pick(&actions).unwrap()).unwrap();
        }
        digest as u32
    };
    let names = ["chess", "international", "english", "frisian", "turkish", "chaigou", "shuqi"];
    let frozen = [70084082, 262433358, 2553572615, 3334087296, 1710918776, 3208087844, 2785387154];
    assert_eq!(names.map(digest), frozen);
}

#[test]
fn a_wrong_buffer_or_action_is_refused() {
    let mut chess = game("chess", None, "");
    assert_eq!(chess.observe(&mut [0.0; 7]).unwrap_err().code(), "buffer-length");
    assert_eq!(chess.write_action_mask(&mut []).unwrap_err().code(), "buffer-length");
    assert_eq!(chess.observe_as("red", &mut planes(&chess)).unwrap_err().code(), "syntax");
    for action in [0, 4168, usize::MAX] {
        assert_eq!(chess.play_action(action).unwrap_err().code(), "illegal-action");
    }
    let mut mated = game("chess", None, "f3 e5 g4 Qh4");
    assert_eq!(mated.play_action(796).unwrap_err().code(), "game-over");
    assert!(!mask(&mated).contains(&true));
}

#[test]
fn the_time_call_lets_the_score_decide_and_is_stored() {
    let mut decided = 0;
    for seed in 0..10 {
        let (mut game, mut rng) = (limited("shuqi", 400), Rng::new(seed));
        while let Some(&action) = rng.pick(&game.legal_actions().unwrap()) {
            game.play_action(action).unwrap();
        }
        let ([red, green], outcome) = (game.scores().unwrap(), game.outcome().unwrap());
        let leader = (red != green).then_some(if red > green { "red" } else { "green" });
        assert_eq!((game.plies(), outcome.reason, outcome.winner), (400, "time-call", leader));
        decided += usize::from(leader.is_some());

        let json: AnyGame = serde_json::from_value(serde_json::to_value(&game).unwrap()).unwrap();
        let bytes: AnyGame = postcard::from_bytes(&postcard::to_allocvec(&game).unwrap()).unwrap();
        for copy in [json, bytes] {
            assert_eq!((copy.settings(), copy.outcome()), (game.settings(), Some(outcome)));
        }
        assert!(game.write_record().unwrap().contains("time-call"));
    }
    assert!(decided > 0);

    let mut chess = limited("chess", 1);
    chess.play("e4").unwrap();
    assert_eq!(chess.outcome().unwrap().reason, "ply-limit");
}

fn buffers(batch: &Batch) -> (Vec<f32>, Vec<bool>) {
    let cells: usize = batch.observation_shape().iter().product();
    (vec![f32::NAN; batch.size() * cells], vec![true; batch.size() * batch.action_count()])
}

#[test]
fn a_batch_is_its_games_played_one_by_one() {
    for name in ["chess", "english", "frisian", "chaigou", "shuqi"] {
        let start = limited(name, 70);
        let mut batch = Batch::new(std::slice::from_ref(&start), 3, 9).unwrap();
        let (mut games, (mut all_planes, mut masks)) = (vec![start.clone(); 3], buffers(&batch));
        for _ in 0..150 {
            let actions = batch.random_actions();
            batch.step(&actions, &mut all_planes, &mut masks).unwrap();
            for (index, (game, last)) in games.iter_mut().zip(batch.transitions()).enumerate() {
                let mover = game.turn();
                game.play_action(actions[index]).unwrap();
                let winner = game.outcome().and_then(|outcome| outcome.winner);
                assert_eq!(
                    last.reward,
                    winner.map_or(0.0, |it| if it == mover { 1.0 } else { -1.0 })
                );
                assert_eq!(last.outcome, game.outcome());
                assert_eq!(
                    last.is_truncated,
                    last.outcome.is_some_and(|it| it.reason == "ply-limit")
                );
                if last.outcome.is_some() {
                    assert_eq!(batch.finished_game(index).unwrap().position(), game.position());
                    *game = start.clone();
                }
                assert_eq!(game.sides()[last.turn], game.turn());
            }
            assert_eq!(all_planes, games.iter().flat_map(planes).collect::<Vec<_>>());
            assert_eq!(masks, games.iter().flat_map(mask).collect::<Vec<_>>());
        }
        assert!(batch.finished_game(0).is_some() && batch.game(3).is_none());
    }
}

#[test]
fn threads_change_nothing_and_the_seed_draws_the_starts() {
    let start = |number| AnyGame::from_number("chess960".parse().unwrap(), number).unwrap();
    let starts = [0, 1, 2].map(|it| start(it).restarted(Settings::default().with_ply_limit(5)));
    let run = |threads, seed| {
        let mut batch = Batch::new(&starts, 300, 0).unwrap().with_threads(threads);
        batch.reset(seed);
        let (mut planes, mut masks) = buffers(&batch);
        for _ in 0..12 {
            let actions = batch.random_actions();
            batch.step(&actions, &mut planes, &mut masks).unwrap();
        }
        let drawn: BTreeSet<_> = (0..300).map(|it| batch.game(it).unwrap().start()).collect();
        assert_eq!(drawn.len(), 3);
        (planes, masks)
    };
    assert!(run(1, 4) == run(2, 4) && run(1, 4) != run(1, 5));
}

#[test]
fn a_batch_refuses_without_a_change() {
    let code = |starts: &[AnyGame], size| Batch::new(starts, size, 0).unwrap_err().code();
    let chess = || game("chess", None, "");
    assert_eq!(code(&[], 1), "no-start");
    assert_eq!([0, usize::MAX].map(|size| code(&[chess()], size)), ["batch-size"; 2]);
    for other in ["chess960", "shuqi"] {
        assert_eq!(code(&[chess(), game(other, None, "")], 1), "unlike-start");
    }
    assert_eq!(code(&[game("chess", None, "f3 e5 g4 Qh4")], 1), "game-over");

    let mut batch = Batch::of(&[chess::Game::default()], 2, 0).unwrap();
    let (mut planes, mut masks) = buffers(&batch);
    let error = batch.step(&[796, 0], &mut planes, &mut masks).unwrap_err();
    assert_eq!(error.to_string(), "game 1 of the batch: the action 0 is not legal here");
    assert_eq!(batch.step(&[796], &mut planes, &mut masks).unwrap_err().code(), "buffer-length");
    assert_eq!(batch.step(&[796; 2], &mut [], &mut masks).unwrap_err().code(), "buffer-length");
    assert_eq!(batch.game(0).unwrap().plies(), 0);
}

#[test]
fn a_count_can_be_stopped() {
    let chess = game("chess", None, "");
    let all = chess.divide(5, || false);
    assert_eq!(all.iter().map(|(_, leaves)| leaves).sum::<u64>(), 4_865_609);
    // Black has 20 replies to each move, and each reply is asked about once.
    let mut questions = 0..50;
    assert_eq!(chess.divide(5, || questions.next().is_none()), all[..2]);
    assert_eq!(chess.divide(40, || true), []);
}
