//! Playing moves in the games that have no peer in Rust, and whole games through `Game`.

use qilu::{
    chaigou, chess, draughts,
    game_core::{History, Position},
    shuqi,
};

use super::{
    Comparison, Entrant,
    chess::{cozy_perft, entrant},
};
use crate::walks::{play_and_hash, random_games, seeking_in_vain};

pub fn comparisons() -> Vec<Comparison> {
    vec![
        hashing::<draughts::Position>("International", 8),
        hashing::<chaigou::Position>("Chaigou", 8),
        games::<chess::Position>("chess", 4_000),
        games::<draughts::Position>("International", 10_000),
        games::<chaigou::Position>("Chaigou", 10_000),
        games::<shuqi::Position>("Shuqi", 30),
    ]
}

fn hashing<P: Position>(name: &str, depth: u8) -> Comparison {
    let ours = entrant("qilu", &P::initial(P::Rules::default()), move |root| {
        seeking_in_vain(|hash| play_and_hash(root, depth, hash))
    });
    beside_yardstick(format!("{name}, play and hash: start, depth {depth}"), "nodes", ours)
}

fn games<P: History>(name: &str, games: usize) -> Comparison {
    let ours =
        entrant("qilu", &P::initial(P::Rules::default()), move |start| random_games(start, games));
    beside_yardstick(format!("{name}, whole random games"), "plies", ours)
}

fn beside_yardstick(work: String, unit: &'static str, ours: Entrant) -> Comparison {
    let perft = entrant("cozy-chess", &cozy_chess::Board::default(), |root| cozy_perft(root, 6));
    Comparison { work, unit, ours, peers: vec![perft], is_yardstick: true }
}
