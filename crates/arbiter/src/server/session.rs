//! What UCI and Hub have in common: lines of commands, of which a few are heard during a search.

use std::{
    cell::RefCell,
    collections::VecDeque,
    io::{self, BufRead, BufReader, Read, Write},
    sync::mpsc::{self, Receiver, TryRecvError},
    thread,
    time::{Duration, Instant},
};

use qilu::{
    AnyGame, GameKind, Message,
    game_core::{Coded, text::excerpt},
    search::{Analysis, Score},
};

use super::{MOST_HASH, MOST_LINES, Server};
use crate::{SearchInfo, SearchLimits, messages};

/// Over 100,000 plies.
const MAX_LINE_BYTES: usize = 1 << 20;
/// Commands that wait for a search to end. Further ones stay in the pipe.
const MAX_WAITING: usize = 64;

struct Go {
    limits: SearchLimits,
    lines: usize,
    is_pondering: bool,
}

/// What a line's first word means while a search runs.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Signal {
    Ping(&'static str),
    Go,
    PonderHit,
    Stop,
    Quit,
}

/// A protocol's signals, and how it words the engine's answers.
pub trait Dialect {
    fn signal(&self, word: &str) -> Option<Signal>;
    /// `rank` is given if there are several lines.
    fn info(
        &self,
        game: &AnyGame,
        rank: Option<usize>,
        info: SearchInfo,
        elapsed: Duration,
    ) -> String;
    /// The answer to `go`, from the best line of a game.
    fn done(&self, found: Option<(&AnyGame, &[String])>) -> String;
    fn refusal(&self, cause: &Message) -> String;
}

/// The value of an option that is on or off.
pub fn switch(name: &str, value: &str) -> Result<bool, Message> {
    let refusal = |_| messages::bad_value(excerpt(name), messages::a_switch(), excerpt(value));
    value.to_ascii_lowercase().parse().map_err(refusal)
}

/// The value of an option from 1 to `most`.
fn count(name: &str, value: &str, most: usize) -> Result<usize, Message> {
    let expected = messages::a_whole_number("1", most.to_string());
    let count = value.parse().ok().filter(|it| (1..=most).contains(it));
    count.ok_or(messages::bad_value(name, expected, excerpt(value)))
}

pub struct Session<'a> {
    pub server: &'a mut Server,
    pub wire: Wire<'a>,
    /// There is none after a position that was refused or is of other rules, so that no move is given
    /// for another.
    pub game: Option<AnyGame>,
    is_at_start: bool,
    lines: usize,
}

impl<'a> Session<'a> {
    pub fn new(
        server: &'a mut Server,
        dialect: &'a dyn Dialect,
        input: Box<dyn Read + Send>,
        output: &'a mut dyn Write,
    ) -> Self {
        let (lines, waiting) = (lines_of(input), VecDeque::new());
        let wire = Wire { dialect, lines, waiting, output, written: Ok(()) };
        Self { game: Some(AnyGame::new(server.kind)), server, wire, is_at_start: true, lines: 1 }
    }

    /// Has each line obeyed, until `quit`, the end of the input, or an output that fails.
    pub fn run(
        mut self,
        obey: &mut dyn FnMut(&mut Self, &str) -> Result<(), Message>,
    ) -> io::Result<()> {
        while self.wire.written.is_ok()
            && let Some(line) =
                self.wire.waiting.pop_front().or_else(|| self.wire.lines.recv().ok())
        {
            match self.wire.signal(&line) {
                Some(Signal::Quit) => break,
                Some(Signal::Ping(pong)) => self.wire.send(pong),
                _ if line.len() >= MAX_LINE_BYTES => {
                    self.game = None;
                    self.wire.refuse(&messages::long_line());
                }
                _ => obey(&mut self, &line).unwrap_or_else(|cause| self.wire.refuse(&cause)),
            }
        }
        self.wire.written
    }

    pub fn set_rules(&mut self, kind: GameKind) {
        if kind != self.server.kind {
            (self.server.kind, self.game) = (kind, self.is_at_start.then(|| AnyGame::new(kind)));
            // The same board has another value under other rules.
            self.server.new_game();
        }
    }

    /// Sets the size of the table, in megabytes.
    pub fn set_hash(&mut self, name: &str, value: &str) -> Result<(), Message> {
        self.server.computer.set_table_size(count(name, value, MOST_HASH)? << 20);
        self.server.new_game();
        Ok(())
    }

    pub fn set_lines(&mut self, name: &str, value: &str) -> Result<(), Message> {
        count(name, value, MOST_LINES).map(|lines| self.lines = lines)
    }

    pub fn set_position(&mut self, start: Option<&str>, moves: &[String]) {
        self.is_at_start = start.is_none() && moves.is_empty();
        let replayed = self.server.replay(start, moves);
        self.game = replayed.inspect_err(|error| self.wire.refuse(&error.to_message())).ok();
    }

    /// Searches and answers. A candidate that is no legal move is refused, and left out.
    pub fn go(&mut self, mut limits: SearchLimits, is_pondering: bool) {
        let Self { server, wire, game: Some(game), lines, .. } = self else {
            return self.wire.send(&self.wire.dialect.done(None));
        };
        limits.moves.retain(|text| {
            let written = game.write_move(text, "plain");
            written.inspect_err(|it| wire.refuse(&it.to_message().at(excerpt(text)))).is_ok()
        });
        let line = think(server, wire, game, Go { limits, lines: *lines, is_pondering });
        wire.send(&wire.dialect.done(line.as_deref().map(|line| (&*game, line))));
    }
}

/// The best line, when it is time to give it.
fn think(server: &mut Server, wire: &mut Wire<'_>, game: &AnyGame, go: Go) -> Option<Vec<String>> {
    let limits = if go.is_pondering { &SearchLimits::default() } else { &go.limits };
    let (began, is_endless) = (Instant::now(), limits.is_endless());
    let limits = server.limits(limits).with_lines(go.lines);
    let dialect = wire.dialect;
    if let Some(verdict) = game.outcome() {
        let score = verdict.winner.map_or(Score::Estimate(0), |winner| {
            if winner == game.turn() { Score::WinIn(0) } else { Score::LossIn(0) }
        });
        let info = SearchInfo { score: Some(score), depth: Some(0), ..SearchInfo::default() };
        wire.send(&dialect.info(game, None, info, Duration::ZERO));
    }
    let (shared, mut heard) = (RefCell::new(&mut *wire), None);
    let should_stop = || {
        heard = shared.borrow_mut().poll(&go, is_endless);
        heard.is_some()
    };
    let report = |found: &Analysis<Vec<String>>| {
        let (depth, nodes) = (Some(found.depth.into()), Some(found.nodes));
        for (rank, (line, score)) in (1..).zip(found.lines()) {
            let (score, line) = (Some(score), line.clone());
            let info = SearchInfo { score, wdl: None, depth, nodes, line };
            let rank = (go.lines > 1).then_some(rank);
            shared.borrow_mut().send(&dialect.info(game, rank, info, began.elapsed()));
        }
    };
    let found = server.computer.analyse(game, &go.limits.moves, limits, should_stop, report);
    let found = found.inspect_err(|error| wire.refuse(&error.to_message()));
    // The protocols forbid an answer to an endless search before it is stopped.
    while is_endless && heard.is_none() {
        thread::sleep(Duration::from_millis(2));
        heard = wire.poll(&go, true);
    }
    if heard == Some(Signal::PonderHit) {
        return think(server, wire, game, Go { is_pondering: false, ..go });
    }
    Some(found.ok()??.best)
}

pub struct Wire<'a> {
    dialect: &'a dyn Dialect,
    lines: Receiver<String>,
    waiting: VecDeque<String>,
    output: &'a mut dyn Write,
    /// The first failure of the output, which ends the search and the session.
    written: io::Result<()>,
}

impl Wire<'_> {
    pub fn send(&mut self, text: &str) {
        if self.written.is_ok() {
            self.written = writeln!(self.output, "{text}").and_then(|()| self.output.flush());
        }
    }

    fn refuse(&mut self, cause: &Message) {
        self.send(&self.dialect.refusal(cause));
    }

    fn signal(&self, line: &str) -> Option<Signal> {
        self.dialect.signal(line.split_whitespace().next()?)
    }

    /// Takes in what has come during a search, up to a signal that ends it.
    fn poll(&mut self, go: &Go, is_endless: bool) -> Option<Signal> {
        let mut index = 0;
        while self.written.is_ok() {
            if index == self.waiting.len() {
                match self.lines.try_recv() {
                    Ok(line) => self.waiting.push_back(line),
                    Err(TryRecvError::Empty) => return None,
                    Err(TryRecvError::Disconnected) => return is_endless.then_some(Signal::Stop),
                }
            }
            match self.signal(&self.waiting[index]) {
                Some(Signal::Ping(pong)) => {
                    self.waiting.remove(index);
                    self.send(pong);
                }
                // They stay in line, where only `quit` still means something.
                Some(Signal::Stop | Signal::Quit) => break,
                Some(Signal::PonderHit) if go.is_pondering => return Some(Signal::PonderHit),
                // What follows is meant for the next search.
                signal if signal == Some(Signal::Go) || index == MAX_WAITING => {
                    return is_endless.then_some(Signal::Stop);
                }
                _ => index += 1,
            }
        }
        Some(Signal::Stop)
    }
}

fn lines_of(input: Box<dyn Read + Send>) -> Receiver<String> {
    let (sender, receiver) = mpsc::sync_channel(1);
    thread::spawn(move || -> Option<()> {
        let mut input = BufReader::new(input);
        loop {
            let mut line = Vec::new();
            let limited = &mut input.by_ref().take(MAX_LINE_BYTES as u64);
            limited.read_until(b'\n', &mut line).ok().filter(|&count| count > 0)?;
            if !line.ends_with(b"\n") && line.len() == MAX_LINE_BYTES {
                input.skip_until(b'\n').ok()?;
            }
            sender.send(String::from_utf8_lossy(&line).replacen('\u{feff}', "   ", 1)).ok()?;
        }
    });
    receiver
}
