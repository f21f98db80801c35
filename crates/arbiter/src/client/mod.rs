//! Asking an engine for moves.

mod dxp;
mod dxp_clock;
mod dxp_port;
mod hub;
mod pipe;
mod uci;

use std::{
    path::PathBuf,
    process,
    time::{Duration, Instant},
};

use qilu::{AnyGame, GameKind, game_core::text::printable, search::Score};

pub(crate) use self::dxp_clock::ensure_fits_dxp;
use self::{dxp::Dxp, hub::Hub, uci::Uci};
use crate::{
    Error, Protocol, SearchLimits,
    diff::{self, Counts, Query},
    messages,
};

/// How to start an engine.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Launch {
    /// A path, or words as a shell would split them. For DXP, `{port}` in it stands for a free
    /// port, and it may be empty if the engine is running.
    pub command: String,
    /// The folder to run it in, where a relative path in the command starts too.
    pub folder: Option<PathBuf>,
    /// Its protocol, if not the game's [usual](Protocol::usual) one.
    pub protocol: Option<Protocol>,
    /// Where a DXP engine listens, as `HOST:PORT`, if not at [`DXP_ADDRESS`](crate::DXP_ADDRESS).
    pub address: Option<String>,
    /// Names and values. If the engine lists its options, they must be among them, and of the
    /// type and in the range that it declares.
    pub options: Vec<(String, String)>,
    /// How long it may take to get ready, or over a move that has no time limit. It starts at 60 s.
    pub patience: Duration,
    /// How far it may overstep a time limit. It starts at 0.1 s.
    pub margin: Duration,
}

impl Launch {
    /// The usual way to start `command`.
    pub fn new(command: impl Into<String>) -> Self {
        Self {
            command: command.into(),
            folder: None,
            protocol: None,
            address: None,
            options: Vec::new(),
            patience: Duration::from_secs(60),
            margin: Duration::from_millis(100),
        }
    }

    /// Finds what can be known to be wrong before the engine runs.
    pub(crate) fn validate(&self, kind: GameKind) -> Result<Protocol, Error> {
        let protocol = self.protocol.unwrap_or(Protocol::usual(kind));
        protocol.ensure_carries(kind)?;
        let is_plain = |text: &str| printable(text) == text && !text.contains('"');
        let odd = self.options.iter().find(|(name, value)| !is_plain(name) || !is_plain(value));
        let fault = match (protocol, odd) {
            (_, Some((name, _))) => messages::odd_option(printable(name).into_owned()),
            _ if let Some(folder) = self.folder.as_ref().filter(|folder| !folder.is_dir()) => {
                messages::no_folder(folder.to_string_lossy().into_owned())
            }
            (Protocol::Dxp, _) if !self.options.is_empty() => messages::no_dxp_options(),
            (Protocol::Dxp, _)
                if self.address.is_some() && self.command.contains(dxp_port::PLACEHOLDER) =>
            {
                messages::address_and_port()
            }
            (Protocol::Uci | Protocol::Hub, _) if self.address.is_some() => messages::no_address(),
            _ => return Ok(protocol),
        };
        Err(Error::Setup(fault))
    }

    /// The one place at which every engine that is started so would answer.
    pub(crate) fn fixed_address(&self) -> Option<String> {
        let is_fixed =
            self.protocol == Some(Protocol::Dxp) && !self.command.contains(dxp_port::PLACEHOLDER);
        is_fixed.then(|| self.address.clone().unwrap_or_else(|| crate::DXP_ADDRESS.to_string()))
    }
}

/// What an engine reports as it searches.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct SearchInfo {
    /// The value to the side to move. An estimate is in hundredths of a pawn or a man.
    pub score: Option<Score>,
    /// The depth in plies.
    pub depth: Option<u32>,
    /// The positions seen.
    pub nodes: Option<u64>,
    /// The best line, as the engine wrote it.
    pub line: Vec<String>,
}

/// An engine's answer.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Reply {
    /// Its move as it wrote it, for the game to read and judge. `None` says that it has no move, or
    /// in DXP that it resigns.
    pub best: Option<String>,
    /// Its last report.
    pub info: SearchInfo,
    /// The time from the request to the answer.
    pub elapsed: Duration,
}

/// A running engine. Dropping it ends it, and all that it has started. After an error, start another.
///
/// ```no_run
/// use arbiter::{SearchLimits, Engine, Launch};
///
/// let mut game = qilu::AnyGame::new("chess".parse()?);
/// let mut engine = Engine::start(&Launch::new("stockfish"), game.kind(), &mut || false)?;
/// let mut limits = SearchLimits::default();
/// limits.depth = Some(12);
/// let reply = engine.play(&game, &limits)?;
/// println!("{:?}", reply.info.line);
/// game.play(&reply.best.unwrap())?;
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug)]
pub struct Engine {
    client: Client,
    kind: GameKind,
    /// The process that started it. A fork must leave its pipes and its socket alone.
    parent: u32,
    patience: Duration,
    margin: Duration,
}

#[derive(Debug)]
enum Client {
    Uci(Uci),
    Hub(Hub),
    Dxp(Dxp),
}

impl Engine {
    /// Starts an engine for one kind of game, and waits until it is ready. Like each call that has
    /// `give_up`, it fails as soon as that says so.
    pub fn start(
        launch: &Launch,
        kind: GameKind,
        give_up: &mut dyn FnMut() -> bool,
    ) -> Result<Self, Error> {
        let client = match launch.validate(kind)? {
            Protocol::Uci => Client::Uci(Uci::start(launch, kind, give_up)?),
            Protocol::Hub => Client::Hub(Hub::start(launch, kind, give_up)?),
            Protocol::Dxp => Client::Dxp(Dxp::start(launch, give_up)?),
        };
        let Launch { patience, margin, .. } = *launch;
        Ok(Self { client, kind, parent: process::id(), patience, margin })
    }

    /// What it calls itself. In DXP that is known once it has accepted a game.
    pub fn name(&self) -> Option<&str> {
        match &self.client {
            Client::Uci(uci) => uci.name.as_deref(),
            Client::Hub(hub) => hub.name.as_deref(),
            Client::Dxp(dxp) => dxp.name.as_deref(),
        }
    }

    /// Says that the next position is of another game.
    pub fn new_game(&mut self, give_up: &mut dyn FnMut() -> bool) -> Result<(), Error> {
        self.ensure_ours()?;
        match &mut self.client {
            Client::Uci(uci) => uci.new_game(give_up),
            Client::Hub(hub) => hub.new_game(give_up),
            Client::Dxp(dxp) => dxp.end_game(None, give_up),
        }
    }

    fn ensure_ours(&self) -> Result<(), Error> {
        if self.parent == process::id() { Ok(()) } else { Err(Error::Forked) }
    }

    /// Only in DXP does an engine accept a game, resign it, and hear of its end.
    pub(crate) fn as_dxp(&mut self) -> Option<&mut Dxp> {
        if let Client::Dxp(dxp) = &mut self.client { Some(dxp) } else { None }
    }

    /// Asks for a move, within limits that are not endless.
    pub fn play(&mut self, game: &AnyGame, limits: &SearchLimits) -> Result<Reply, Error> {
        if limits.is_endless() {
            return Err(Error::Setup(messages::no_limit()));
        }
        self.analyse(game, limits, &mut || false, &mut |_| {}, &mut || false)
    }

    /// The same, with each report as it comes, and with an answer at once when `should_stop` says
    /// so. The limits may be endless. DXP needs a clock, and can neither report nor stop.
    /// `give_up` ends the wait even if the engine will not stop.
    pub fn analyse(
        &mut self,
        game: &AnyGame,
        limits: &SearchLimits,
        should_stop: &mut dyn FnMut() -> bool,
        report: &mut dyn FnMut(&SearchInfo),
        give_up: &mut dyn FnMut() -> bool,
    ) -> Result<Reply, Error> {
        if game.kind() != self.kind {
            return Err(Error::Setup(messages::started_for(self.kind.title())));
        }
        self.ensure_ours()?;
        // Only UCI has an answer for such a position.
        if !matches!(self.client, Client::Uci(_)) && has_no_move(game) {
            return Ok(Reply { best: None, info: SearchInfo::default(), elapsed: Duration::ZERO });
        }
        let allowed = limits.time().map_or(self.patience, |time| time.saturating_add(self.margin));
        let allowed = (!limits.is_endless()).then_some(allowed);
        let question = Question { game, limits, allowed, should_stop, report, give_up };
        let mut reply = match &mut self.client {
            Client::Uci(uci) => uci.think(question),
            Client::Hub(hub) => hub.think(question),
            Client::Dxp(dxp) => dxp.think(question),
        }?;
        reply.best.take_if(|text| is_no_move(text, game));
        Ok(reply)
    }
}

/// It must speak UCI, and may take its [patience](Launch::patience) over each answer.
impl diff::Engine for Engine {
    fn divide(&mut self, query: Query<'_>) -> Result<Counts, Error> {
        self.ensure_ours()?;
        let Client::Uci(uci) = &mut self.client else {
            return Err(Error::Setup(messages::no_perft()));
        };
        uci.divide(query)
    }
}

/// Says that the answer is no longer wanted, so that the engine can be dropped.
pub(crate) type GiveUp<'a> = &'a mut dyn FnMut() -> bool;

struct Question<'a> {
    game: &'a AnyGame,
    limits: &'a SearchLimits,
    allowed: Option<Duration>,
    should_stop: &'a mut dyn FnMut() -> bool,
    report: &'a mut dyn FnMut(&SearchInfo),
    give_up: GiveUp<'a>,
}

/// The time since `asked_at`, unless that is more than is allowed.
fn elapsed_within(asked_at: Instant, allowed: Option<Duration>) -> Result<Duration, Error> {
    let elapsed = asked_at.elapsed();
    allowed.filter(|&allowed| elapsed > allowed).map_or(Ok(elapsed), |it| Err(Error::Timeout(it)))
}

/// An engine's name as it is safe to show and to record.
fn tidy_name(name: &str) -> String {
    printable(name.trim()).chars().take(100).collect()
}

fn ensure_wanted(give_up: GiveUp<'_>) -> Result<(), Error> {
    if give_up() { Err(Error::Setup(messages::interrupted())) } else { Ok(()) }
}

/// Whether an engine's answer says that it has no move. `0-0` is Scan's word for that.
fn is_no_move(text: &str, game: &AnyGame) -> bool {
    let words = ["", "0000", "0-0", "a1a1", "(none)", "none", "null"];
    has_no_move(game)
        || words.iter().any(|word| word.eq_ignore_ascii_case(text))
            && game.write_move(text, "plain").is_err()
}

/// By the position alone: a drawn game may still have moves.
fn has_no_move(game: &AnyGame) -> bool {
    game.position_outcome().is_some() && game.perft(1) == 0
}
