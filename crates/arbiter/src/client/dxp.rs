//! A draughts engine that listens for DXP. It is the follower, and this is the initiator.

use std::{
    io,
    net::{SocketAddr, TcpStream, ToSocketAddrs},
    thread,
    time::{Duration, Instant},
};

use qilu::{
    AnyGame, Settings, Verdict,
    game_core::{Coded, text::excerpt},
};

use super::{
    GiveUp, Launch, Question, Reply,
    dxp_clock::minutes_and_moves,
    dxp_port::{PLACEHOLDER, Reservation, ensure_vacant},
    elapsed_within, ensure_fits_dxp, ensure_wanted, tidy_name,
};
use crate::{
    Error, Protocol, TimeLeft, messages,
    process::Process,
    wire::{
        dxp::{Claim, Link, Message},
        ensure_run_is_told,
        hub::{self, GameText},
    },
};

const CONNECT_TIME: Duration = Duration::from_secs(2);
const RETRY_TIME: Duration = Duration::from_millis(20);
/// Another program may take a free port before the engine listens, so a crash earns another port.
const MAX_PORTS: usize = 3;
const MAX_CHATS: usize = 100_000;

#[derive(Debug)]
pub struct Dxp {
    link: Link,
    process: Option<Process>,
    patience: Duration,
    /// The game in progress as the engine has it, and the engine's side.
    playing: Option<(GameText, &'static str)>,
    /// What is left of the moves that its time was told for.
    moves_left: u32,
    /// Whether it took up the game in the middle of a king's run that still goes on.
    has_missed_run: bool,
    pub name: Option<String>,
    /// Whether it has accepted the last request for a game.
    pub is_ready: bool,
}

impl Dxp {
    pub fn start(launch: &Launch, give_up: GiveUp<'_>) -> Result<Self, Error> {
        let (link, process) = match launch.fixed_address() {
            Some(address) => connect_at(&address, launch, give_up)?,
            None => start_at_free_port(launch, give_up)?,
        };
        Ok(Self {
            link,
            process,
            patience: launch.patience,
            playing: None,
            moves_left: 0,
            has_missed_run: false,
            name: None,
            is_ready: true,
        })
    }

    fn send(&mut self, message: &Message) -> Result<(), Error> {
        self.link.send(message).map_err(|error| self.broken(&error))
    }

    /// The next message that is more than talk.
    fn receive(&mut self, allowed: Duration, give_up: GiveUp<'_>) -> Result<Message, Error> {
        let (asked_at, mut chats) = (Instant::now(), 0);
        while chats < MAX_CHATS {
            ensure_wanted(give_up)?;
            elapsed_within(asked_at, Some(allowed))?;
            let Some(bytes) = self.link.poll().map_err(|error| self.broken(&error))? else {
                continue;
            };
            match Message::read(&bytes)
                .ok_or_else(|| unexpected(String::from_utf8_lossy(&bytes)))?
            {
                Message::Chat(_) => {}
                Message::TakeBack => self.send(&Message::NoTakeBack)?,
                message => return Ok(message),
            }
            chats += 1;
        }
        Err(Error::Protocol(messages::flood()))
    }

    fn broken(&mut self, error: &io::Error) -> Error {
        let ending = self.process.as_mut().map(|process| {
            process.expect(RETRY_TIME);
            process.crash()
        });
        match ending {
            Some(crash @ Error::Crashed(_)) => crash,
            _ => Error::Protocol(messages::lost_connection(qilu::Message::from(error))),
        }
    }

    /// Has the engine take up `game`, and gives the move that it must still be told.
    fn request(
        &mut self,
        game: &AnyGame,
        clock: TimeLeft,
        give_up: GiveUp<'_>,
    ) -> Result<Option<String>, Error> {
        let written = hub::game_text(game)?;
        // The simplest engines play only from the start.
        let is_opening = game.plies() < 2 && game.start() == AnyGame::new(game.kind()).start();
        let position = match is_opening {
            true => None,
            false => Some(hub::game_text(&game.restarted(Settings::default()))?.start),
        };
        let (minutes, moves) = minutes_and_moves(clock);
        let follower_is_white = game.turn() == "white";
        (self.moves_left, self.is_ready) = (moves, false);
        self.send(&Message::Request { follower_is_white, minutes, moves, position })?;
        match self.receive(self.patience, give_up)? {
            Message::Answer { name, code: 0 } => {
                self.name = Some(tidy_name(&name)).filter(|name| !name.is_empty());
                self.is_ready = true;
                Ok(written.moves.last().filter(|_| is_opening).cloned())
            }
            Message::Answer { code, .. } => Err(Error::Setup(messages::game_refused(code))),
            other => Err(unexpected(other)),
        }
    }

    /// The opponent's move, if `game` is the game in progress after that.
    fn unsent_move(&self, written: &GameText, turn: &str) -> Option<String> {
        let ((known, side), (last, earlier)) =
            (self.playing.as_ref()?, written.moves.split_last()?);
        (*side == turn && known.start == written.start && known.moves == earlier)
            .then(|| last.clone())
    }

    pub fn end_game(&mut self, verdict: Option<Verdict>, give_up: GiveUp<'_>) -> Result<(), Error> {
        let Some((_, side)) = self.playing.take() else { return Ok(()) };
        let claim = Claim::of(side, verdict).reversed();
        self.send(&Message::End { claim, is_last: false })?;
        match self.receive(self.patience, give_up)? {
            Message::End { .. } => Ok(()),
            other => Err(unexpected(other)),
        }
    }

    pub(super) fn think(&mut self, question: Question<'_>) -> Result<Reply, Error> {
        let Question { game, limits, allowed, give_up, .. } = question;
        let (clock, allowed) =
            limits.clock_alone().zip(allowed).ok_or(Error::Setup(messages::needs_clock()))?;
        let (mut written, mut elapsed) = (hub::game_text(game)?, Duration::ZERO);
        let untold_run = ensure_run_is_told(Protocol::Dxp, game).err();
        let hides_run = untold_run.is_some();
        if self.unsent_move(&written, game.turn()).is_none() {
            ensure_fits_dxp(clock)?;
            if let Some(cause) = untold_run {
                return Err(Error::Setup(cause));
            }
        }
        loop {
            // Past the moves that it was told, it would take the same time again.
            let unsent = self
                .unsent_move(&written, game.turn())
                .filter(|_| self.moves_left > 0 || hides_run);
            let is_new = unsent.is_none();
            if is_new {
                self.end_game(None, give_up)?;
                self.has_missed_run = hides_run;
            }
            self.has_missed_run &= hides_run;
            let clock = TimeLeft { left: clock.left.saturating_sub(elapsed), ..clock };
            if let Some(text) = if is_new { self.request(game, clock, give_up)? } else { unsent } {
                self.send(&Message::Move { seconds: 0, text })?;
            }
            let asked_at = Instant::now();
            let message = self.receive(allowed.saturating_sub(elapsed), give_up)?;
            elapsed += elapsed_within(asked_at, Some(allowed.saturating_sub(elapsed)))?;
            let reply = |best| Ok(Reply { best, elapsed, ..Reply::default() });
            self.playing = None;
            match message {
                Message::Move { text, .. } => {
                    written.moves.push(match (game.write_move(&text, "hub"), untold_run) {
                        (Err(ban), Some(cause))
                            if self.has_missed_run && ban.code() == "king-run" =>
                        {
                            return Err(Error::Setup(cause));
                        }
                        (in_hub, _) => in_hub.unwrap_or_else(|_| text.clone()),
                    });
                    self.moves_left = self.moves_left.saturating_sub(1);
                    self.playing = Some((written, game.turn()));
                    return reply(Some(text));
                }
                Message::End { claim, .. } => {
                    self.send(&Message::End { claim: claim.reversed(), is_last: false })?;
                    match claim {
                        Claim::Loss => return reply(None),
                        _ if is_new => return Err(Error::Protocol(messages::walked_out())),
                        // Its own draws or its count of moves have ended the game, so it gets another.
                        _ => {}
                    }
                }
                other => return Err(unexpected(other)),
            }
        }
    }
}

/// The link, and the engine's process unless it was running already.
type Connection = (Link, Option<Process>);

fn connect_at(address: &str, launch: &Launch, give_up: GiveUp<'_>) -> Result<Connection, Error> {
    let address = resolve(address).map_err(|it| Error::Setup(no_connection(address, &it)))?;
    if launch.command.trim().is_empty() {
        return Ok((connect(address).map_err(Error::Setup)?, None));
    }
    ensure_vacant(address)?;
    start_at(address, launch, give_up)
}

fn start_at_free_port(launch: &Launch, give_up: GiveUp<'_>) -> Result<Connection, Error> {
    let mut ports = 1;
    loop {
        let port =
            Reservation::new().map_err(|it| Error::Setup(no_connection(PLACEHOLDER, &it)))?;
        match start_at(port.0, launch, give_up) {
            Err(Error::Crashed(_)) if ports < MAX_PORTS => ports += 1,
            started => return started,
        }
    }
}

fn start_at(
    address: SocketAddr,
    launch: &Launch,
    give_up: GiveUp<'_>,
) -> Result<Connection, Error> {
    let command = launch.command.replace(PLACEHOLDER, &address.port().to_string());
    let mut process = Process::start(&command, &[], launch.folder.as_deref())?;
    process.ignore_output();
    let began = Instant::now();
    loop {
        ensure_wanted(give_up)?;
        match connect(address) {
            Ok(link) => return Ok((link, Some(process))),
            Err(_) if process.has_ended() => return Err(process.crash()),
            Err(cause) if began.elapsed() > launch.patience => return Err(Error::Protocol(cause)),
            Err(_) => thread::sleep(RETRY_TIME),
        }
    }
}

fn connect(address: SocketAddr) -> Result<Link, qilu::Message> {
    let link = TcpStream::connect_timeout(&address, CONNECT_TIME).and_then(Link::new);
    link.map_err(|error| no_connection(&address.to_string(), &error))
}

fn resolve(address: &str) -> io::Result<SocketAddr> {
    address.to_socket_addrs()?.next().ok_or(io::ErrorKind::NotFound.into())
}

fn no_connection(address: &str, error: &io::Error) -> qilu::Message {
    messages::no_connection(excerpt(address), qilu::Message::from(error))
}

fn unexpected(message: impl ToString) -> Error {
    Error::Protocol(messages::unexpected(excerpt(&message.to_string())))
}
