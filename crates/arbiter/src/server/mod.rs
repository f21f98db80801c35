//! Qilu's search as an engine.

mod dxp;
mod hub;
mod session;
mod uci;

use std::{
    io::{self, Read, Write},
    net::TcpListener,
};

use qilu::{
    AnyGame, Computer, DrawPolicy, GameKind, Settings,
    search::{Limits, MAX_DEPTH},
};

use self::session::Session;
use crate::{Error, Protocol, SearchLimits, messages};

/// The megabytes of the transposition table: as a client is told at first, and the most.
const USUAL_HASH: usize = 4;
const MOST_HASH: usize = if usize::BITS < 64 { 1024 } else { 4096 };
const MOST_LINES: usize = 256;
const VERSION: &str = env!("CARGO_PKG_VERSION");

/// An engine that a GUI can load, or another engine can spar with.
///
/// ```
/// use arbiter::{Protocol, Server};
///
/// let mut server = Server::new("chess".parse()?, qilu::Computer::new(0));
/// let (input, mut output) = ("position fen 6k1/5ppp/8/8/8/8/8/R3K3 w\ngo depth 3\n", Vec::new());
/// server.converse(Protocol::Uci, input.as_bytes(), &mut output)?;
/// assert!(output.ends_with(b"bestmove a1a8\n"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug)]
pub struct Server {
    kind: GameKind,
    computer: Computer,
    /// It searches no deeper, whatever it is asked.
    pub max_depth: u8,
    /// It stops a search within a few hundred positions of this many, whatever it is asked.
    pub max_nodes: u64,
}

impl Server {
    /// Plays `kind`, until a client chooses other rules of the same game.
    pub fn new(kind: GameKind, computer: Computer) -> Self {
        Self { kind, computer, max_depth: MAX_DEPTH, max_nodes: u64::MAX }
    }

    /// Speaks UCI or Hub, until `quit`, the end of the input, or an output that is closed. A thread
    /// reads the input, and lives until the next line or the end.
    pub fn converse(
        &mut self,
        protocol: Protocol,
        input: impl Read + Send + 'static,
        output: &mut dyn Write,
    ) -> Result<(), Error> {
        protocol.ensure_carries(self.kind)?;
        let input = Box::new(input);
        let ending = match protocol {
            Protocol::Uci => uci::serve(Session::new(self, &uci::Uci, input, output)),
            Protocol::Hub => hub::serve(Session::new(self, &hub::Hub, input, output)),
            Protocol::Dxp => return Err(Error::Setup(messages::needs_socket())),
        };
        ending.or_else(|error| match error.kind() {
            io::ErrorKind::BrokenPipe => Ok(()),
            _ => Err(Error::Protocol(messages::lost_connection(qilu::Message::from(&error)))),
        })
    }

    /// Waits for one DXP connection, and follows its games until it is closed.
    pub fn accept(&mut self, listener: &TcpListener) -> Result<(), Error> {
        Protocol::Dxp.ensure_carries(self.kind)?;
        let failure = |error| messages::lost_connection(qilu::Message::from(&error));
        let (stream, _) = listener.accept().map_err(|error| Error::Setup(failure(error)))?;
        dxp::follow(self, stream).or_else(|error| match error.kind() {
            io::ErrorKind::ConnectionAborted => Ok(()),
            _ => Err(Error::Protocol(failure(error))),
        })
    }

    fn new_game(&mut self) {
        self.computer.forget();
        self.computer.prepare(self.kind);
    }

    fn limits(&self, asked: &SearchLimits) -> Limits {
        let depth = asked.depth.unwrap_or(u32::MAX).min(self.max_depth.into());
        let nodes = asked.nodes.unwrap_or(u64::MAX).min(self.max_nodes);
        let limits = Limits::depth(depth as u8).with_nodes(nodes);
        let limits = asked.move_time.map_or(limits, |time| limits.with_time(time));
        asked.clock.map_or(limits, |it| limits.with_clock(it.left, it.increment, it.moves_to_go))
    }

    /// A game as a client gives it.
    fn replay(&self, start: Option<&str>, moves: &[String]) -> Result<AnyGame, qilu::Error> {
        let mut game = match start {
            Some(start) => AnyGame::from_position_waiving(self.kind, start, |_| true)?,
            None => AnyGame::new(self.kind),
        };
        play_on(&mut game, moves)?;
        Ok(game)
    }
}

/// Plays `moves`. The search should see the draws ahead, but whether one has ended the game is the
/// client's to say.
fn play_on(game: &mut AnyGame, moves: &[String]) -> Result<(), qilu::Error> {
    let without_draws = Settings::default().with_draws(DrawPolicy::None);
    game.set_settings(without_draws);
    moves.iter().try_for_each(|text| game.play(text).map(drop))?;
    game.set_settings(Settings::default().with_draws(DrawPolicy::Automatic));
    if game.outcome().is_some() {
        game.set_settings(without_draws);
    }
    Ok(())
}
