//! The text of each protocol, which its client and its server share.

pub mod dxp;
pub mod hub;
pub mod option;
pub mod uci;

use qilu::{
    AnyGame, Message,
    draughts::{self, Color},
    game_core::History,
};

use crate::{Protocol, SearchInfo, messages};

/// A line of an engine that is searching.
#[derive(Debug, PartialEq, Eq)]
pub enum SearchOutput {
    /// The best line has the rank 1.
    Info {
        rank: usize,
        info: SearchInfo,
    },
    Best {
        best: String,
        ponder: Option<String>,
    },
}

/// Whether a Frisian king is on a run, for which neither Hub's positions nor DXP's have room.
fn has_king_run(position: &draughts::Position) -> bool {
    [Color::White, Color::Black].into_iter().any(|side| position.king_run(side).is_some())
}

/// Refuses a game of which `protocol` would leave out a king's run.
pub fn ensure_run_is_told(protocol: Protocol, game: &AnyGame) -> Result<(), Message> {
    let name = if protocol == Protocol::Dxp { "DXP" } else { "Hub" };
    if hides_king_run(protocol, game) {
        Err(messages::untold_run(name, game.position()))
    } else {
        Ok(())
    }
}

/// Hub tells the start and the moves, and DXP the position.
fn hides_king_run(protocol: Protocol, game: &AnyGame) -> bool {
    let Some(game) = game.typed::<draughts::Position>() else { return false };
    let now = game.position().with_bans(game.tally());
    if protocol == Protocol::Dxp || !has_king_run(game.start()) {
        return protocol == Protocol::Dxp && has_king_run(&now);
    }
    let mut told = draughts::Game::new(game.start().with_bans(&Default::default()));
    game.moves().iter().for_each(|&mv| told.play_unchecked(mv));
    told.position().with_bans(told.tally()) != now
}
