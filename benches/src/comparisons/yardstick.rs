//! Work that has no peer in Rust. A chess perft shows how fast the machine is.

use qilu::{DrawPolicy, Position, chaigou, chess, draughts, game_core::History, prelude::*, shuqi};

use super::{Comparison, Entrant, chess::cozy_perft, entrant};
use crate::positions::shuqi_races;
use crate::walks::{list_all, play_and_hash, random_games, seeking_in_vain};

/// Passes over Shuqi's positions in one run, so that it is long enough to time.
const PASSES: usize = 200;

pub fn comparisons() -> Vec<Comparison> {
    let perft = entrant("qilu", &chaigou::Position::default(), |root| qilu::perft(root, 9));
    let mut comparisons = vec![comparison("Chaigou perft: start, depth 9".into(), "nodes", perft)];
    comparisons.extend(shuqi::Rules::ALL.iter().copied().map(listing));
    comparisons.extend([
        hashing::<draughts::Position>("International", 8),
        hashing::<chaigou::Position>("Chaigou", 8),
        games::<chess::Position>("chess", 4_000),
        games::<draughts::Position>("International", 10_000),
        games::<chaigou::Position>("Chaigou", 10_000),
        games::<shuqi::Position>("Shuqi", 30),
    ]);
    comparisons
}

fn listing(rules: shuqi::Rules) -> Comparison {
    let races = shuqi_races(rules);
    let ours = entrant("qilu", &races, |races| (0..PASSES).map(|_| list_all(races)).sum());
    comparison(format!("Shuqi moves listed: {}", rules.level()), "moves", ours)
}

fn hashing<P: Position + Default>(name: &str, depth: u8) -> Comparison {
    let ours = entrant("qilu", &P::default(), move |root| {
        seeking_in_vain(|hash| play_and_hash(root, depth, hash))
    });
    comparison(format!("{name}, play and hash: start, depth {depth}"), "nodes", ours)
}

fn games<P: History + Default>(name: &str, games: usize) -> Comparison {
    let ours = entrant("qilu", &P::default(), move |start| {
        random_games(start, DrawPolicy::Official, games)
    });
    comparison(format!("{name}, whole random games"), "plies", ours)
}

fn comparison(work: String, unit: &'static str, ours: Entrant) -> Comparison {
    let perft = entrant("cozy-chess", &cozy_chess::Board::default(), |root| cozy_perft(root, 6));
    Comparison::beside(work, unit, ours, perft)
}
