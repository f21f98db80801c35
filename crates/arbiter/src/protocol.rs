//! The protocols, and the games that each can carry.

use qilu::{GameKind, game_core::Named};

use crate::{Error, messages};

qilu::game_core::names! {
    /// The protocol that an engine speaks.
    #[derive(Clone, Copy, Debug, PartialEq, Eq)]
    #[non_exhaustive]
    pub enum Protocol, "protocol" {
        /// Lines on standard input and output, for chess.
        Uci => "uci",
        /// Lines on standard input and output: Hub 2 for draughts, and the same for every other game.
        Hub => "hub",
        /// Messages over TCP, for draughts.
        Dxp => "dxp",
    }
}

impl Protocol {
    /// UCI for chess, and Hub for every other game.
    pub fn usual(kind: GameKind) -> Self {
        if kind.family() == "chess" { Self::Uci } else { Self::Hub }
    }

    pub(crate) fn ensure_carries(self, kind: GameKind) -> Result<(), Error> {
        match (self, kind.family()) {
            (Self::Uci, "chess") | (Self::Hub, _) | (Self::Dxp, "draughts") => Ok(()),
            _ => Err(Error::Setup(messages::other_game(self.name(), kind.title()))),
        }
    }
}
