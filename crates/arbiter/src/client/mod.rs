//! Asking an engine for moves.

mod dxp;
mod dxp_clock;
mod dxp_port;
mod hub;
mod launch;
mod pipe;
mod reply;
mod uci;

use std::{
    process,
    time::{Duration, Instant},
};

use qilu::{AnyGame, GameKind, game_core::text::printable};

pub(crate) use self::dxp_clock::ensure_fits_dxp;
pub use self::launch::Launch;
pub use self::reply::{Reply, SearchInfo};
use self::{dxp::Dxp, pipe::Pipe};
use crate::{
    Error, Protocol, SearchLimits,
    diff::{self, Counts, Query},
    messages,
};

/// A running engine. Dropping it ends it, and all that it has started. After an error, start another.
///
/// ```no_run
/// use arbiter::{SearchLimits, Engine, Launch};
///
/// let mut game = qilu::AnyGame::new("chess".parse()?);
/// let mut engine = Engine::start(&Launch::new("stockfish"), game.kind(), &mut || false)?;
/// let mut limits = SearchLimits::default();
/// limits.depth = Some(12);
/// limits.multipv = std::num::NonZero::new(3);
/// let reply = engine.play(&game, &limits)?;
/// for info in &reply.lines {
///     println!("{:?} {:?}", info.score, info.line);
/// }
/// game.play(&reply.best.unwrap())?;
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug)]
pub struct Engine {
    client: Client,
    protocol: Protocol,
    kind: GameKind,
    /// The process that started it. A fork must leave its pipes and its socket alone.
    parent: u32,
    patience: Duration,
    margin: Duration,
}

#[derive(Debug)]
enum Client {
    Pipe(Pipe),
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
        let protocol = launch.validate(kind)?;
        let client = match protocol {
            Protocol::Uci => Client::Pipe(uci::start(launch, kind, give_up)?),
            Protocol::Hub => Client::Pipe(hub::start(launch, kind, give_up)?),
            Protocol::Dxp => Client::Dxp(Dxp::start(launch, give_up)?),
        };
        let Launch { patience, margin, .. } = *launch;
        Ok(Self { client, protocol, kind, parent: process::id(), patience, margin })
    }

    /// What it calls itself. In DXP that is known once it has accepted a game.
    pub fn name(&self) -> Option<&str> {
        match &self.client {
            Client::Pipe(pipe) => pipe.name.as_deref(),
            Client::Dxp(dxp) => dxp.name.as_deref(),
        }
    }

    /// Says that the next position is of another game.
    pub fn new_game(&mut self, give_up: &mut dyn FnMut() -> bool) -> Result<(), Error> {
        self.ensure_ours()?;
        match &mut self.client {
            Client::Pipe(pipe) => {
                pipe.stop_pondering(give_up)?;
                pipe.send(if self.protocol == Protocol::Uci { "ucinewgame" } else { "new-game" });
                pipe.wait_until_ready(give_up)
            }
            Client::Dxp(dxp) => dxp.end_game(None, give_up),
        }
    }

    /// The names of the options that it declares.
    pub fn options(&self) -> Vec<&str> {
        let Client::Pipe(pipe) = &self.client else { return Vec::new() };
        pipe.declared.iter().map(|option| &*option.name).collect()
    }

    /// Changes [options](Launch::options) for the searches to come, up to the first that is refused.
    pub fn set_options(
        &mut self,
        options: &[(String, String)],
        give_up: &mut dyn FnMut() -> bool,
    ) -> Result<(), Error> {
        self.ensure_ours()?;
        launch::ensure_plain(options)?;
        let Client::Pipe(pipe) = &mut self.client else {
            return Err(Error::Setup(messages::no_dxp_options()));
        };
        pipe.stop_pondering(give_up)?;
        let set = options.iter().try_for_each(|(name, value)| pipe.set_option(name, value));
        match self.protocol {
            Protocol::Hub => hub::init(pipe, give_up)?,
            _ => pipe.wait_until_ready(give_up)?,
        }
        set
    }

    /// Has it think in its opponent's time, and returns at once. `game` ends with its own move, and
    /// `expected` is the [answer that it expects](Reply::ponder). If that is no legal move, or ends
    /// the game, it stays idle.
    ///
    /// If it is next asked about the position after that answer, and within such `limits`, it goes
    /// on from what it has found. Any other call stops it first.
    pub fn ponder(
        &mut self,
        game: &AnyGame,
        expected: &str,
        limits: &SearchLimits,
        give_up: &mut dyn FnMut() -> bool,
    ) -> Result<(), Error> {
        self.ensure_can_search(game, limits)?;
        let (Client::Pipe(pipe), mut game) = (&mut self.client, game.clone()) else {
            return Err(Error::Setup(messages::no_dxp_pondering()));
        };
        match game.play(expected).is_ok() && game.outcome().is_none() {
            true => pipe.ponder(&game, limits, give_up),
            false => Ok(()),
        }
    }

    /// Stops it, if it [ponders](Self::ponder).
    pub fn stop_pondering(&mut self, give_up: &mut dyn FnMut() -> bool) -> Result<(), Error> {
        self.ensure_ours()?;
        if let Client::Pipe(pipe) = &mut self.client {
            pipe.stop_pondering(give_up)
        } else {
            Ok(())
        }
    }

    fn ensure_can_search(&self, game: &AnyGame, limits: &SearchLimits) -> Result<(), Error> {
        let fault = match self.protocol {
            _ if game.kind() != self.kind => messages::started_for(self.kind.title()),
            // Engines take that for no limit.
            _ if limits.depth == Some(0) || limits.nodes == Some(0) => messages::zero_limit(),
            Protocol::Hub | Protocol::Dxp if !limits.moves.is_empty() => {
                messages::no_search_moves()
            }
            Protocol::Dxp if limits.multipv.is_some_and(|it| it.get() > 1) => messages::one_line(),
            _ => return self.ensure_ours(),
        };
        Err(Error::Setup(fault))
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

    /// The same, with the [lines](Reply::lines) so far after each report, and with an answer at once
    /// when `should_stop` says so.
    /// The limits may be endless. DXP needs a clock, and can neither report nor stop.
    /// `give_up` ends the wait even if the engine will not stop.
    pub fn analyse(
        &mut self,
        game: &AnyGame,
        limits: &SearchLimits,
        should_stop: &mut dyn FnMut() -> bool,
        report: &mut dyn FnMut(&[SearchInfo]),
        give_up: &mut dyn FnMut() -> bool,
    ) -> Result<Reply, Error> {
        self.ensure_can_search(game, limits)?;
        // Only UCI has an answer for such a position.
        if self.protocol != Protocol::Uci && has_no_move(game) {
            return self.stop_pondering(give_up).map(|()| Reply::default());
        }
        let allowed = limits.time().map_or(self.patience, |time| time.saturating_add(self.margin));
        let allowed = (!limits.is_endless()).then_some(allowed);
        let question = Question { game, limits, allowed, should_stop, report, give_up };
        let mut reply = match &mut self.client {
            Client::Pipe(pipe) => pipe.think(question),
            Client::Dxp(dxp) => dxp.think(question),
        }?;
        reply.best.take_if(|text| is_no_move(text, game));
        Ok(reply)
    }
}

/// It must speak UCI, and may take its [patience](Launch::patience) over each answer.
impl diff::Engine for Engine {
    fn divide(&mut self, query: Query<'_>) -> Result<Counts, Error> {
        self.stop_pondering(&mut || false)?;
        let (Client::Pipe(pipe), Protocol::Uci) = (&mut self.client, self.protocol) else {
            return Err(Error::Setup(messages::no_perft()));
        };
        uci::divide(pipe, query)
    }
}

/// Says that the answer is no longer wanted, so that the engine can be dropped.
pub(crate) type GiveUp<'a> = &'a mut dyn FnMut() -> bool;

pub(crate) struct Question<'a> {
    game: &'a AnyGame,
    limits: &'a SearchLimits,
    allowed: Option<Duration>,
    should_stop: &'a mut dyn FnMut() -> bool,
    report: &'a mut dyn FnMut(&[SearchInfo]),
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
