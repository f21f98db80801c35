//! Whole games. A win is one by the rules, within the ply limit.

use game_core::{Game, Named, Position, Rng, Settings};
use search::{Evaluate, Limits, Searcher, random_move};

const PLY_LIMIT: usize = 600;

fn wins<P: Evaluate>(rules: P::Rules, side: P::Side, games: u64, nodes: u64) -> usize {
    let is_won = |&seed: &u64| {
        let settings = Settings::default().with_ply_limit(PLY_LIMIT);
        let mut game = Game::with_settings(P::initial(rules), settings);
        let (mut searcher, mut rng) = (Searcher::with_seed(seed), Rng::new(seed));
        while let Some(random) = random_move(&game, &mut rng) {
            let is_ours = game.position().turn() == side;
            let found = is_ours.then(|| searcher.search(&game, Limits::nodes(nodes)).unwrap());
            game.play(found.map_or(random, |found| found.best)).unwrap();
        }
        game.outcome().unwrap().winner == Some(side)
    };
    (0..games).filter(is_won).count()
}

/// Half of the games are played with each side.
fn beats_random<P: Evaluate>(rules: P::Rules, games: u64, needed: usize) {
    let won: Vec<_> =
        P::Side::ALL.iter().map(|&side| wins::<P>(rules, side, games / 2, 3000)).collect();
    println!("{}: {won:?} of {games}", rules.name());
    assert!(won.iter().sum::<usize>() >= needed, "{}: {won:?}", rules.name());
}

fn every_game(games: u64, needed: usize) {
    use draughts::Rules::{Brazilian, English, International, Russian};
    beats_random::<chess::Position>(chess::Rules::Standard, games, needed);
    for rules in [International, Brazilian, Russian, English] {
        beats_random::<draughts::Position>(rules, games, needed);
    }
    for &rules in chaigou::Rules::ALL {
        beats_random::<chaigou::Position>(rules, games, needed);
    }
    for &rules in shuqi::Rules::ALL {
        beats_random::<shuqi::Position>(rules, games, needed);
    }
}

#[test]
#[ignore = "slow"]
fn a_random_player_is_beaten() {
    every_game(2, 2);
}

#[test]
#[ignore = "plays 100 games under each set of rules"]
fn a_random_player_is_beaten_95_times_in_100() {
    every_game(100, 95);
}

#[test]
#[ignore = "slow"]
fn a_random_player_is_beaten_in_every_further_variant_of_draughts() {
    for &variant in &draughts::Rules::ALL[5..] {
        beats_random::<draughts::Position>(variant, 6, 5);
    }
}

#[test]
#[ignore = "slow"]
fn a_shuqi_race_is_run_to_its_end() {
    for seed in 0..4 {
        let settings = Settings::default().with_ply_limit(300);
        let mut game = Game::with_settings(shuqi::Position::initial(Default::default()), settings);
        let mut searcher = Searcher::with_seed(seed);
        while let Some(found) = searcher.search(&game, Limits::nodes(2000)) {
            game.play(found.best).unwrap();
        }
        let caller = game.position().stopped_by();
        assert!(caller.is_some(), "{}", game.position());
        assert!([None, caller].contains(&game.outcome().unwrap().winner));
    }
}
