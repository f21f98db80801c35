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

use super::{MOST_HASH, Server};
use crate::{SearchInfo, SearchLimits, messages};

/// Over 100,000 plies.
const MAX_LINE_BYTES: usize = 1 << 20;
/// Commands that wait for a search to end. Further ones stay in the pipe.
const MAX_WAITING: usize = 64;

pub enum Command {
    Answer(String),
    Rules(GameKind),
    Quiescence(bool),
    /// In megabytes.
    Hash(usize),
    NewGame,
    Position {
        start: Option<String>,
        moves: Vec<String>,
    },
    Go(Go),
    Refuse(Message),
}

pub struct Go {
    pub limits: SearchLimits,
    pub candidates: Vec<String>,
    pub is_pondering: bool,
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

pub trait Dialect {
    const SIGNALS: [(&str, Signal); 5];

    fn read(&mut self, line: &str, kind: GameKind, game: Option<&AnyGame>) -> Option<Command>;
    fn info(&self, game: &AnyGame, info: SearchInfo, elapsed: Duration) -> String;
    /// The answer to `go`, from the best line of a game.
    fn done(&self, found: Option<(&AnyGame, &[String])>) -> String;
    fn refusal(&self, cause: &Message) -> String;

    fn signal(line: &str) -> Option<Signal> {
        let word = line.split_whitespace().next()?;
        Self::SIGNALS.into_iter().find(|&(name, _)| name == word).map(|(_, signal)| signal)
    }
}

/// The command for an option that is on or off.
pub fn switch(name: &str, value: &str, command: impl FnOnce(bool) -> Command) -> Command {
    let refuse = |_| {
        Command::Refuse(messages::bad_value(excerpt(name), messages::a_switch(), excerpt(value)))
    };
    value.to_ascii_lowercase().parse().map_or_else(refuse, command)
}

/// The command for the size of the table.
pub fn hash(name: &str, value: &str) -> Command {
    let expected = messages::a_whole_number("1", MOST_HASH.to_string());
    let megabytes = value.parse().ok().filter(|it| (1..=MOST_HASH).contains(it));
    megabytes
        .map_or(Command::Refuse(messages::bad_value(name, expected, excerpt(value))), Command::Hash)
}

pub fn run<D: Dialect>(
    server: &mut Server,
    mut dialect: D,
    input: impl Read + Send + 'static,
    output: &mut dyn Write,
) -> io::Result<()> {
    let mut wire = Wire { lines: lines_of(input), waiting: VecDeque::new(), output };
    // There is none after a position that was refused or is of other rules, so that no move is given
    // for another.
    let mut game = Some(AnyGame::new(server.kind));
    let mut is_at_start = true;
    while let Some(line) = wire.waiting.pop_front().or_else(|| wire.lines.recv().ok()) {
        let command = match D::signal(&line) {
            Some(Signal::Quit) => break,
            Some(Signal::Ping(pong)) => Some(Command::Answer(pong.into())),
            _ if line.len() >= MAX_LINE_BYTES => {
                game = None;
                Some(Command::Refuse(messages::long_line()))
            }
            _ => dialect.read(&line, server.kind, game.as_ref()),
        };
        match command {
            None => {}
            Some(Command::Answer(text)) => wire.send(&text)?,
            Some(Command::Refuse(cause)) => wire.send(&dialect.refusal(&cause))?,
            Some(Command::Rules(kind)) if kind == server.kind => {}
            Some(Command::Rules(kind)) => {
                (server.kind, game) = (kind, is_at_start.then(|| AnyGame::new(kind)));
            }
            Some(Command::Quiescence(is_on)) => server.computer.set_quiescence(is_on),
            Some(Command::Hash(megabytes)) => {
                server.computer.set_table_size(megabytes << 20);
                server.new_game();
            }
            Some(Command::NewGame) => server.new_game(),
            Some(Command::Position { start, moves }) => {
                is_at_start = start.is_none() && moves.is_empty();
                let replayed = server.replay(start.as_deref(), &moves);
                if let Err(error) = &replayed {
                    wire.send(&dialect.refusal(&error.to_message()))?;
                }
                game = replayed.ok();
            }
            Some(Command::Go(mut go)) => {
                if let Some(game) = &game {
                    for cause in drop_illegal(&mut go.candidates, game) {
                        wire.send(&dialect.refusal(&cause))?;
                    }
                }
                let line = match &game {
                    Some(game) => think(server, &dialect, game, go, &mut wire)?,
                    None => None,
                };
                wire.send(&dialect.done(game.as_ref().zip(line.as_deref())))?;
            }
        }
    }
    Ok(())
}

/// Leaves the legal candidates, and says what is wrong with each other one.
fn drop_illegal(candidates: &mut Vec<String>, game: &AnyGame) -> Vec<Message> {
    let mut causes = Vec::new();
    candidates.retain(|text| {
        let refusal = game.write_move(text, "plain").err();
        causes.extend(refusal.as_ref().map(|it| it.to_message().at(excerpt(text))));
        refusal.is_none()
    });
    causes
}

/// The best line, when it is time to give it.
fn think<D: Dialect>(
    server: &mut Server,
    dialect: &D,
    game: &AnyGame,
    go: Go,
    wire: &mut Wire<'_>,
) -> io::Result<Option<Vec<String>>> {
    let limits = if go.is_pondering { SearchLimits::default() } else { go.limits };
    let (began, limits, is_endless) = (Instant::now(), server.limits(&limits), limits.is_endless());
    if let Some(verdict) = game.outcome() {
        let score = verdict.winner.map_or(Score::Estimate(0), |winner| {
            if winner == game.turn() { Score::WinIn(0) } else { Score::LossIn(0) }
        });
        let info = SearchInfo { score: Some(score), depth: Some(0), ..SearchInfo::default() };
        wire.send(&dialect.info(game, info, Duration::ZERO))?;
    }
    let (shared, mut heard) = (RefCell::new(&mut *wire), Ok(None));
    let should_stop = || {
        heard = shared.borrow_mut().poll::<D>(&go, is_endless);
        !matches!(heard, Ok(None))
    };
    let report = |found: &Analysis<Vec<String>>| {
        let (depth, nodes) = (Some(found.depth.into()), Some(found.nodes));
        let info = SearchInfo { score: Some(found.score), depth, nodes, line: found.best.clone() };
        // If the output has failed, the answer will too.
        let _ = shared.borrow_mut().send(&dialect.info(game, info, began.elapsed()));
    };
    let found = server.computer.analyse(game, &go.candidates, limits, should_stop, report);
    let found = match found {
        Ok(found) => found,
        Err(error) => wire.send(&dialect.refusal(&error.to_message())).map(|()| None)?,
    };
    let mut heard = heard?;
    // The protocols forbid an answer to an endless search before it is stopped.
    while is_endless && heard.is_none() {
        thread::sleep(Duration::from_millis(2));
        heard = wire.poll::<D>(&go, true)?;
    }
    if heard == Some(Signal::PonderHit) {
        return think(server, dialect, game, Go { is_pondering: false, ..go }, wire);
    }
    Ok(found.map(|found| found.best))
}

struct Wire<'a> {
    lines: Receiver<String>,
    waiting: VecDeque<String>,
    output: &'a mut dyn Write,
}

impl Wire<'_> {
    fn send(&mut self, text: &str) -> io::Result<()> {
        writeln!(self.output, "{text}")?;
        self.output.flush()
    }

    /// Takes in what has come during a search, up to a signal that ends it.
    fn poll<D: Dialect>(&mut self, go: &Go, is_endless: bool) -> io::Result<Option<Signal>> {
        let mut index = 0;
        loop {
            if index == self.waiting.len() {
                match self.lines.try_recv() {
                    Ok(line) => self.waiting.push_back(line),
                    Err(TryRecvError::Empty) => return Ok(None),
                    Err(TryRecvError::Disconnected) => {
                        return Ok(is_endless.then_some(Signal::Stop));
                    }
                }
            }
            match D::signal(&self.waiting[index]) {
                Some(Signal::Ping(pong)) => {
                    self.waiting.remove(index);
                    self.send(pong)?;
                }
                // They stay in line, where only `quit` still means something.
                Some(Signal::Stop | Signal::Quit) => return Ok(Some(Signal::Stop)),
                Some(Signal::PonderHit) if go.is_pondering => return Ok(Some(Signal::PonderHit)),
                // What follows is meant for the next search.
                signal if signal == Some(Signal::Go) || index == MAX_WAITING => {
                    return Ok(is_endless.then_some(Signal::Stop));
                }
                _ => index += 1,
            }
        }
    }
}

fn lines_of(input: impl Read + Send + 'static) -> Receiver<String> {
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
