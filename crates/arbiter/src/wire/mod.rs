//! The text of each protocol, which its client and its server share.

pub mod dxp;
pub mod hub;
pub mod uci;

use qilu::{AnyGame, Error};

/// A game's start and its moves.
#[derive(Debug)]
pub struct Story {
    pub start: String,
    pub moves: Vec<String>,
}

impl Story {
    pub fn plain(game: &AnyGame) -> Result<Self, Error> {
        Ok(Self { start: game.start(), moves: game.history("plain")? })
    }
}
