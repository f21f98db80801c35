//! Positions, moves and games through `serde`, as JSON and in a binary format.

use std::fmt::Debug;

use crate::positions;
use game_core::{Compact, Explain, Named, Position, Symmetric};
use qilu::AnyGame;
use serde::{Serialize, de::DeserializeOwned};

trait Stored: Serialize + DeserializeOwned + Debug {}

impl<T: Serialize + DeserializeOwned + Debug> Stored for T {}

pub fn run(bytes: &[u8]) {
    position_or_move::<chess::Position>(bytes);
    position_or_move::<chess::variant::Position>(bytes);
    match read::<draughts::Position>(bytes) {
        // The kit would never end in the crowds that the later variants can have.
        Some(it) if !draughts::Rules::ALL[..5].contains(&it.rules()) => drop(it.legal_moves()),
        _ => position_or_move::<draughts::Position>(bytes),
    }
    position_or_move::<chaigou::Position>(bytes);
    position_or_move::<shuqi::Position>(bytes);
    read::<expr_solver::Value>(bytes);
    if let Some(game) = read::<AnyGame>(bytes) {
        let _ = (game.outcome(), game.claims());
    }
}

fn position_or_move<P>(bytes: &[u8])
where
    P: Compact<Move: Stored> + Explain + Symmetric + Stored,
{
    read::<P>(bytes).inspect(positions::check);
    if let Some(mv) = read::<P::Move>(bytes) {
        let start = P::initial(Default::default());
        assert_eq!(start.after(mv).is_ok(), start.legal_moves().contains(&mv), "{mv:?}");
    }
}

/// Reads a value in either format, and checks that it survives both.
fn read<T: Stored>(bytes: &[u8]) -> Option<T> {
    let value: T = serde_json::from_slice(bytes).ok().or(postcard::from_bytes(bytes).ok())?;
    let forms =
        |value: &T| (serde_json::to_string(value).unwrap(), postcard::to_allocvec(value).unwrap());
    let stored = forms(&value);
    assert_eq!(forms(&serde_json::from_str(&stored.0).expect(&stored.0)), stored);
    assert_eq!(forms(&postcard::from_bytes(&stored.1).expect(&stored.0)), stored);
    Some(value)
}
