use std::{io, net::TcpListener};

use arbiter::{DXP_ADDRESS, Protocol, Server};
use qilu::{AnyGame, GameKind, Message, game_core::Coded};

use super::{Console, Failure, Result};
use crate::{
    arguments::{ComputerArgs, GameName, address, depth_from, parsed},
    failure::warn,
    messages,
};

/// Be an engine, for a GUI or a match
#[derive(Debug, clap::Args)]
pub struct Engine {
    /// The game and its rules (`draughts` is `international`)
    #[arg(value_parser = GameName)]
    game: GameKind,

    /// uci, hub or dxp [default: uci in chess, else hub]
    #[arg(long, value_name = "NAME", value_parser = parsed::<Protocol>)]
    protocol: Option<Protocol>,

    /// Listen for DXP at this port of loopback, or at HOST:PORT [default: 27531]
    #[arg(long, value_name = "ADDRESS")]
    listen: Option<String>,

    /// Never search deeper than this many plies
    #[arg(long, short, value_name = "N", value_parser = depth_from(1))]
    depth: Option<u8>,

    /// Stop each search at about this many positions
    #[arg(long, value_name = "N")]
    nodes: Option<u64>,

    #[command(flatten)]
    computer: ComputerArgs,
}

impl Engine {
    pub fn run(&self, out: &mut Console) -> Result {
        let computer = self.computer.at(&AnyGame::new(self.game))?;
        let mut server = Server::new(self.game, computer);
        server.max_depth = self.depth.unwrap_or(server.max_depth);
        server.max_nodes = self.nodes.unwrap_or(server.max_nodes);
        let implied = self.listen.as_ref().map_or(Protocol::usual(self.game), |_| Protocol::Dxp);
        match self.protocol.unwrap_or(implied) {
            Protocol::Dxp if self.game.family() == "draughts" => self.listen(&mut server),
            protocol if protocol == Protocol::Dxp || self.listen.is_some() => {
                Err(messages::listen_is_for_dxp().into())
            }
            protocol => Ok(server.converse(protocol, io::stdin(), out)?),
        }
    }

    fn listen(&self, server: &mut Server) -> Result {
        let address = self.listen.as_deref().map_or(DXP_ADDRESS.to_string(), address);
        let failure = |error| Failure::Unreadable(Message::from(&error).at(address.clone()));
        let listener = TcpListener::bind(&address).map_err(failure)?;
        warn(&messages::listening(listener.local_addr().map_err(failure)?.to_string()));
        loop {
            match server.accept(&listener) {
                Err(error @ arbiter::Error::Protocol(_)) => warn(&error.to_message()),
                other => other?,
            }
        }
    }
}
