//! Probes of games whose history matters.

use chaigou::{Game, Move, Rules::Revised, Side, prelude::*};
use game_core::Rng;
use tablebase::Scope::{Rules, Theory};
use tablebase::Value;

use super::plain::can_force;
use super::{Tables, large_tables, largest, scattered, solved};
use crate::game;

fn winner_in_theory(tables: &Tables, game: &Game) -> Option<Side> {
    tables.value(game.position(), Theory).unwrap().winner(game.position().turn())
}

fn story(game: &Game) -> String {
    format!("after {:?} from {}", game.moves(), game.start())
}

/// A move that seeks repetitions, follows and chases, and that mostly keeps the result in theory.
fn loiter(tables: &Tables, game: &Game, rng: &mut Rng) -> Move {
    let position = game.position();
    let appeal = |&(mv, value): &(Move, Value)| {
        let repeats = game.occurrences(&position.after_unchecked(mv)) > 0;
        let follows = position.turn() == Side::Villagers && game.tally().followed_by(mv).is_some();
        let presses = follows || position.chased_by(mv).any();
        let appeal = 4 * usize::from(repeats) + 2 * usize::from(presses) + rng.below(7);
        (value.at(0), !mv.is_capture(), appeal)
    };
    let values = tables.values(position, &game.legal_moves(), Theory).unwrap();
    values.into_iter().max_by_key(appeal).unwrap().0
}

/// Each unfinished stage of some loitering games, which start from every result in turn.
fn histories(tables: &Tables, villagers: u8, games: usize, rng: &mut Rng) -> Vec<Game> {
    let mut stages = Vec::new();
    for winner in [Some(Side::Jackals), None, Some(Side::Villagers)].into_iter().cycle().take(games)
    {
        let mut starts = (0..50_000).map(|_| Game::new(scattered(villagers, rng)));
        let Some(mut game) = starts.find(|it| winner_in_theory(tables, it) == winner) else {
            continue;
        };
        while game.outcome().is_none() && game.moves().len() < 30 {
            stages.push(game.clone());
            game.play(loiter(tables, &game, rng)).unwrap();
        }
    }
    stages
}

/// Tests exact values against the plain search, and counts those that differ from the theory.
fn check_against_search(tables: &Tables, histories: &[Game], plies: u32) -> usize {
    let mut changed = 0;
    for mut game in histories.iter().cloned() {
        let probe = tables.probe(&game).unwrap();
        assert!(!probe.best.is_empty() && probe.best.iter().all(|&mv| game.check_move(mv).is_ok()));
        let winner = probe.value.winner(game.position().turn());
        for side in Side::ALL.iter().copied().filter(|&side| winner != Some(side) && probe.is_exact)
        {
            // The results that this side would prefer.
            let better = &[Some(side), None][..1 + usize::from(winner.is_some())];
            let is_wrong = can_force(&mut game, side, better, plies, tables);
            assert!(!is_wrong, "{probe:?} {}", story(&game));
        }
        changed += usize::from(probe.is_exact && winner != winner_in_theory(tables, &game));
    }
    changed
}

/// A side that plays the first best move gets at least an exact value, against a loiterer that
/// sometimes plays best moves too. Each probe on the way sees the win.
fn check_playouts(tables: &Tables, histories: &[Game], rng: &mut Rng) {
    for mut game in histories.iter().cloned() {
        let probe = tables.probe(&game).unwrap();
        let winner = probe.value.winner(game.position().turn());
        let (side, plies) = (winner.unwrap_or(Side::ALL[rng.below(2)]), game.moves().len());
        while probe.is_exact && game.outcome().is_none() {
            if winner.is_none() && game.moves().len() > plies + 40 {
                break;
            }
            let mv = match game.position().turn() == side || rng.below(3) == 0 {
                true => {
                    let later = tables.probe(&game).unwrap();
                    let still = later.value.winner(game.position().turn());
                    assert!(still == winner || winner.is_none(), "{}", story(&game));
                    later.best[0]
                }
                false => loiter(tables, &game, rng),
            };
            game.play(mv).unwrap();
        }
        let result = game.outcome().and_then(|outcome| outcome.winner);
        let is_kept = !probe.is_exact || result == Some(side) || result == winner;
        assert!(is_kept, "{probe:?} at ply {plies}, {}", story(&game));
    }
}

#[test]
#[ignore = "builds a large table"]
fn a_draw_that_needs_a_banned_move_is_a_loss() {
    let moves = "a4-a5 c4-d4 a5-a4 d4-c4 a4-a5 c4-d4 d5-e5 d4-e4 e5-d5";
    let (tables, game) = (large_tables(), game(Revised, "3j1/jvv2/jv3/v4/3v1 j", moves));
    assert_eq!(winner_in_theory(tables, &game), None);
    let probe = tables.probe(&game).unwrap();
    assert!(probe.value < Value::Draw && probe.is_exact, "{probe:?}");
    assert!(probe.best.iter().all(|&mv| game.check_move(mv).is_ok()));
}

#[test]
fn a_win_through_a_position_that_has_stood_twice_is_no_win() {
    let moves = "d4-e4 c4-d4 e4-e5 d4-e4 e5-d5 e4-e5 d5-c5 c1-c2 e3-e4 e2-e3 e4-d4 c2-d2 \
                 d4-d5 e3-e2 d5-d4 e2-e3 d4-d5 e5-e4";
    let (tables, game) = (solved(4, Rules), game(Revised, "1j3/1vvj1/4j/4v/2v2 j", moves));
    let quickest = ["d5-d4".parse().unwrap()];
    assert_eq!(tables.values(game.position(), &quickest, Theory).unwrap()[0].1, Value::Win(3));
    // The reply e4-e5 draws by repetition.
    let probe = tables.probe_among(&game, &quickest, &mut || false).unwrap();
    assert!(probe.value <= Value::Draw, "{probe:?}");
}

#[test]
fn exact_values_agree_with_a_plain_search_and_with_play() {
    let (tables, mut rng) = (solved(4, Rules), Rng::new(1));
    let histories = histories(&tables, 4, 30, &mut rng);
    assert!(check_against_search(&tables, &histories, 4) > 0);
    let some: Vec<_> = histories.into_iter().step_by(10).collect();
    check_playouts(&tables, &some, &mut rng);
}

#[test]
#[ignore = "builds a large table"]
fn exact_values_hold_in_the_large_table() {
    let (tables, mut rng) = (large_tables(), Rng::new(1));
    for villagers in 5..=largest(tables, Rules) {
        let histories = histories(tables, villagers, 12, &mut rng);
        check_against_search(tables, &histories, 4);
        let some: Vec<_> = histories.into_iter().step_by(10).collect();
        check_playouts(tables, &some, &mut rng);
    }
}
