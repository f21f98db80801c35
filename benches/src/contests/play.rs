//! Playing moves in the games that have no peer in Rust, and whole games through `Game`.

use qilu::{
    chaigou, chess, draughts,
    game_core::{History, Position},
    shuqi,
};

use super::{
    Contest, Entrant,
    chess::{cozy_perft, entrant},
};
use crate::walks::{play_and_hash, random_games, seeking_in_vain};

pub fn contests() -> Vec<Contest> {
    vec![
        hashing::<draughts::Position>("International", 8, 1.0 / 4.0),
        hashing::<chaigou::Position>("Chaigou", 8, 1.0 / 2.0),
        games::<chess::Position>("chess", 4_000, 1.0 / 100.0),
        games::<draughts::Position>("International", 10_000, 1.0 / 100.0),
        games::<chaigou::Position>("Chaigou", 10_000, 1.0 / 100.0),
        games::<shuqi::Position>("Shuqi", 30, 1.0 / 4000.0),
    ]
}

fn hashing<P: Position>(name: &str, depth: u8, target: f64) -> Contest {
    let ours = entrant("qilu", &P::initial(P::Rules::default()), move |root| {
        seeking_in_vain(|hash| play_and_hash(root, depth, hash))
    });
    beside_yardstick(format!("{name}, play and hash: start, depth {depth}"), "nodes", ours, target)
}

fn games<P: History>(name: &str, games: usize, target: f64) -> Contest {
    let ours =
        entrant("qilu", &P::initial(P::Rules::default()), move |start| random_games(start, games));
    beside_yardstick(format!("{name}, whole random games"), "plies", ours, target)
}

fn beside_yardstick(work: String, unit: &'static str, ours: Entrant, target: f64) -> Contest {
    let perft = entrant("cozy-chess", &cozy_chess::Board::default(), |root| cozy_perft(root, 6));
    Contest { work, unit, ours, peers: vec![perft], target, is_yardstick: true }
}
