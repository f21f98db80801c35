//! A draughts engine that listens for DXP. It is the follower, and this is the initiator.

use std::{
    io,
    net::{SocketAddr, TcpListener, TcpStream, ToSocketAddrs},
    thread,
    time::{Duration, Instant},
};

use qilu::{
    AnyGame, Settings, Verdict,
    game_core::{Coded, text::excerpt},
};

use super::{
    Client, GiveUp, Launch, Question, Reply, SearchInfo, dxp_clock::minutes_and_moves,
    elapsed_within, ensure_fits_dxp, ensure_wanted, tidy_name,
};
use crate::{
    Clock, Error, Protocol, messages,
    process::{EngineError, Process},
    wire::{
        Story,
        dxp::{ADDRESS, Claim, Link, Message},
        hides_king_run, hub,
    },
};

pub const PORT: &str = "{port}";

const CONNECT_TIME: Duration = Duration::from_secs(2);
const RETRY_TIME: Duration = Duration::from_millis(20);
const MAX_CHATS: usize = 100_000;

#[derive(Debug)]
pub struct Dxp {
    link: Link,
    process: Option<Process>,
    patience: Duration,
    /// The game in progress as the engine has it, and the engine's side.
    playing: Option<(Story, &'static str)>,
    /// What is left of the moves that its time was told for.
    moves_left: u32,
    /// Whether it took up the game in the middle of a king's run that still goes on.
    has_missed_run: bool,
    name: Option<String>,
    /// Whether it has accepted the last request for a game.
    is_ready: bool,
}

impl Dxp {
    pub fn start(launch: &Launch, give_up: GiveUp<'_>) -> Result<Self, Error> {
        let unreachable = |address: &str, error| {
            messages::no_connection(excerpt(address), qilu::Message::from(&error))
        };
        let address = address_of(launch).map_err(|error| {
            Error::Setup(unreachable(launch.address.as_deref().unwrap_or(PORT), error))
        })?;
        let connect = || {
            let link = TcpStream::connect_timeout(&address, CONNECT_TIME).and_then(Link::new);
            link.map_err(|error| unreachable(&address.to_string(), error))
        };
        let over = |link, process| Self {
            link,
            process,
            patience: launch.patience,
            playing: None,
            moves_left: 0,
            has_missed_run: false,
            name: None,
            is_ready: true,
        };
        if launch.command.trim().is_empty() {
            return Ok(over(connect().map_err(Error::Setup)?, None));
        }
        ensure_vacant(address)?;
        let command = launch.command.replace(PORT, &address.port().to_string());
        let mut process = Process::start(&command, &[], launch.folder.as_deref())?;
        process.ignore_output();
        let began = Instant::now();
        loop {
            ensure_wanted(give_up)?;
            match connect() {
                Ok(link) => return Ok(over(link, Some(process))),
                Err(_) if process.has_ended() => return Err(process.crash().into()),
                Err(cause) if began.elapsed() > launch.patience => {
                    return Err(Error::Protocol(cause));
                }
                Err(_) => thread::sleep(RETRY_TIME),
            }
        }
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
            Some(crash @ EngineError::Crashed { .. }) => crash.into(),
            _ => Error::Protocol(messages::lost_connection(qilu::Message::from(error))),
        }
    }

    /// Has the engine take up `game`, and gives the move that it must still be told.
    fn request(
        &mut self,
        game: &AnyGame,
        clock: Clock,
        give_up: GiveUp<'_>,
    ) -> Result<Option<String>, Error> {
        let story = hub::story(game)?;
        // The simplest engines play only from the start.
        let is_opening = game.plies() < 2 && game.start() == AnyGame::new(game.kind()).start();
        let position = match is_opening {
            true => None,
            false => Some(hub::story(&game.restarted(Settings::default()))?.start),
        };
        let (minutes, moves) = minutes_and_moves(clock);
        let follower_is_white = game.turn() == "white";
        (self.moves_left, self.is_ready) = (moves, false);
        self.send(&Message::Request { follower_is_white, minutes, moves, position })?;
        match self.receive(self.patience, give_up)? {
            Message::Answer { name, code: 0 } => {
                self.name = Some(tidy_name(&name)).filter(|name| !name.is_empty());
                self.is_ready = true;
                Ok(story.moves.last().filter(|_| is_opening).cloned())
            }
            Message::Answer { code, .. } => Err(Error::Setup(messages::game_refused(code))),
            other => Err(unexpected(other)),
        }
    }

    /// The opponent's move, if `game` is the game in progress after that.
    fn news(&self, story: &Story, turn: &str) -> Option<String> {
        let ((known, side), (last, earlier)) = (self.playing.as_ref()?, story.moves.split_last()?);
        (*side == turn && known.start == story.start && known.moves == earlier)
            .then(|| last.clone())
    }
}

impl Client for Dxp {
    fn name(&self) -> Option<&str> {
        self.name.as_deref()
    }

    fn is_ready(&self) -> bool {
        self.is_ready
    }

    fn new_game(&mut self, give_up: GiveUp<'_>) -> Result<(), Error> {
        self.end_game(None, give_up)
    }

    fn end_game(&mut self, verdict: Option<Verdict>, give_up: GiveUp<'_>) -> Result<(), Error> {
        let Some((_, side)) = self.playing.take() else { return Ok(()) };
        let claim = Claim::of(side, verdict).reversed();
        self.send(&Message::End { claim, is_last: false })?;
        match self.receive(self.patience, give_up)? {
            Message::End { .. } => Ok(()),
            other => Err(unexpected(other)),
        }
    }

    fn think(&mut self, question: Question<'_>) -> Result<Reply, Error> {
        let Question { game, limits, allowed, give_up, .. } = question;
        let (clock, allowed) =
            limits.clock_alone().zip(allowed).ok_or(Error::Setup(messages::needs_clock()))?;
        let (mut story, mut elapsed) = (hub::story(game)?, Duration::ZERO);
        let hides_run = hides_king_run(Protocol::Dxp, game);
        let untold_run = || Error::Setup(messages::untold_run("DXP", game.position()));
        if self.news(&story, game.turn()).is_none() {
            ensure_fits_dxp(clock)?;
            if hides_run {
                return Err(untold_run());
            }
        }
        loop {
            // Past the moves that it was told, it would take the same time again.
            let news = self.news(&story, game.turn()).filter(|_| self.moves_left > 0 || hides_run);
            let is_new = news.is_none();
            if is_new {
                self.end_game(None, give_up)?;
                self.has_missed_run = hides_run;
            }
            self.has_missed_run &= hides_run;
            let clock = Clock { left: clock.left.saturating_sub(elapsed), ..clock };
            if let Some(text) = if is_new { self.request(game, clock, give_up)? } else { news } {
                self.send(&Message::Move { seconds: 0, text })?;
            }
            let asked_at = Instant::now();
            let message = self.receive(allowed.saturating_sub(elapsed), give_up)?;
            elapsed += elapsed_within(asked_at, Some(allowed.saturating_sub(elapsed)))?;
            let reply = |best| Ok(Reply { best, info: SearchInfo::default(), elapsed });
            self.playing = None;
            match message {
                Message::Move { text, .. } => {
                    story.moves.push(match game.write_move(&text, "hub") {
                        Err(ban) if self.has_missed_run && ban.code() == "king-run" => {
                            return Err(untold_run());
                        }
                        written => written.unwrap_or_else(|_| text.clone()),
                    });
                    self.moves_left = self.moves_left.saturating_sub(1);
                    self.playing = Some((story, game.turn()));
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

fn address_of(launch: &Launch) -> io::Result<SocketAddr> {
    match &launch.address {
        Some(address) => address.to_socket_addrs()?.next().ok_or(io::ErrorKind::NotFound.into()),
        None if launch.command.contains(PORT) => TcpListener::bind((ADDRESS.ip(), 0))?.local_addr(),
        None => Ok(ADDRESS),
    }
}

fn unexpected(message: impl ToString) -> Error {
    Error::Protocol(messages::unexpected(excerpt(&message.to_string())))
}

/// Another engine at the address would play under this one's name. One that was just killed may
/// take a moment to leave.
fn ensure_vacant(address: SocketAddr) -> Result<(), Error> {
    for _ in 0..25 {
        match TcpListener::bind(address) {
            Err(error) if error.kind() == io::ErrorKind::AddrInUse => thread::sleep(RETRY_TIME),
            _ => return Ok(()),
        }
    }
    Err(Error::Setup(messages::address_in_use(address.to_string())))
}
