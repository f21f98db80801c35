//! The positions that are measured.

use std::hint::black_box;

use qilu::game_core::{History, Rng};
use qilu::{GameKind, Notation, Position, prelude::*, shuqi};

/// A name, a position, and the depth of its perft.
pub type Root = (&'static str, &'static str, u8);

/// The usual three of chess.
pub const CHESS: [Root; 3] = [
    ("start", "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1", 6),
    ("Kiwipete", "r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 0 1", 5),
    ("position 3", "8/2p5/3p4/KP5r/1R3p1k/8/4P1P1/8 w - - 0 1", 6),
];

/// The usual three of International draughts.
pub const INTERNATIONAL: [Root; 3] = [
    ("start", "W:W31-50:B1-20", 9),
    ("random 178", "B:BK17,K24:W6,9,10,11,20,21,22,23,30,K31,33,37,41,42,43,44,46", 8),
    ("Woldouby", "W:B12,13,14,16,18,19,21,23,24,26:W25,27,28,30,32,33,34,35,37,38", 14),
];

/// The positions from races in Shuqi's test vectors, at one level.
pub fn shuqi_races(rules: shuqi::Rules) -> Vec<shuqi::Position> {
    let rows = test_data("shuqi", "shuqi-moves.tsv").lines();
    let read = |row: &str| match row.split('\t').collect::<Vec<_>>()[..] {
        [name, "game", text, ..] if name == rules.name() => {
            Some(shuqi::Position::read_position(rules, text).unwrap())
        }
        _ => None,
    };
    rows.filter_map(read).collect()
}

/// The positions of seeded random games.
pub fn played<P: Position>(rules: P::Rules, count: usize) -> Vec<P> {
    let (mut rng, mut positions) = (Rng::new(1), Vec::new());
    while positions.len() < count {
        let mut position = P::initial(rules);
        for _ in 0..80 {
            let Some(&mv) = rng.pick(&position.legal_moves()) else { break };
            positions.push(position.clone());
            position.play_unchecked(mv);
        }
    }
    positions
}

/// The slowest positions that a search has found in each game.
pub fn slowest() -> impl Iterator<Item = (GameKind, &'static str)> {
    let files =
        ["chess", "draughts", "chaigou", "shuqi"].map(|game| test_data(game, "slowest.tsv"));
    files.into_iter().flat_map(|file| file.lines().skip(1)).map(|row| {
        let mut fields = row.split('\t');
        (fields.next().unwrap().parse().unwrap(), fields.next().unwrap())
    })
}

/// Lists a typed game's moves, and gives their number.
pub fn list_moves(game: &qilu::AnyGame) -> usize {
    fn list<P: History>(game: &qilu::AnyGame) -> Option<usize> {
        Some(black_box(&game.typed::<P>()?.position().legal_moves()).len())
    }
    let listed = match black_box(game).kind() {
        GameKind::Chess(_) => list::<qilu::chess::Position>(game),
        GameKind::Draughts(_) => list::<qilu::draughts::Position>(game),
        GameKind::Chaigou(_) => list::<qilu::chaigou::Position>(game),
        _ => list::<qilu::shuqi::Position>(game),
    };
    listed.expect("the game is one of Qilu's")
}

/// Read at run time, since `cargo package` builds this crate apart from the others.
fn test_data(game: &str, file: &str) -> &'static str {
    let path = format!("{}/../crates/{game}/tests/data/{file}", env!("CARGO_MANIFEST_DIR"));
    std::fs::read_to_string(&path).unwrap_or_else(|error| panic!("{path}: {error}")).leak()
}
