//! What UCI and Hub have in common: a process that answers in lines.

use std::{
    num::NonZeroU32,
    task::Poll,
    time::{Duration, Instant},
};

use qilu::AnyGame;

use super::{GiveUp, Launch, Question, Reply, elapsed_within, ensure_wanted, reply};
use crate::{
    Error, SearchLimits, messages,
    process::Process,
    wire::{
        SearchOutput,
        option::{self, Declared, Values},
    },
};

const QUIT_TIME: Duration = Duration::from_millis(500);
const SKIP_TIME: Duration = Duration::from_millis(100);
/// Options by UCI's names. Hub's differ only in their case.
const MULTIPV: &str = "MultiPV";
const PONDER: &str = "Ponder";

/// The words in which the two protocols differ.
#[derive(Debug)]
pub struct Dialect {
    pub write_option: fn(&str, &str) -> String,
    /// The lines that give a game's position.
    pub write_position: fn(&AnyGame) -> Result<String, Error>,
    /// The lines that begin a search, or with `true` pondering.
    pub write_go: fn(&AnyGame, &SearchLimits, bool) -> Result<String, Error>,
    pub ponder_hit: &'static str,
    pub read: fn(&str) -> Result<Option<SearchOutput>, Error>,
}

#[derive(Debug)]
pub struct Pipe {
    process: Process,
    dialect: &'static Dialect,
    pub name: Option<String>,
    pub declared: Vec<Declared>,
    /// The question and the answer by which it shows that it has read all before them.
    pub ping: Option<[&'static str; 2]>,
    patience: Duration,
    /// How many lines the user's options ask for, and how many the engine was last told to give.
    usual_lines: u32,
    told_lines: u32,
    knows_of_pondering: bool,
    /// The position that it thinks about in its opponent's time, and the limits that it was told.
    pondering: Option<(String, SearchLimits)>,
    /// Whether it has answered all that it was asked. If not, it is killed without a word.
    is_idle: bool,
}

impl Pipe {
    pub fn start(launch: &Launch, dialect: &'static Dialect) -> Result<Self, Error> {
        Ok(Self {
            process: Process::start(&launch.command, &[], launch.folder.as_deref())?,
            dialect,
            name: None,
            declared: Vec::new(),
            ping: None,
            patience: launch.patience,
            usual_lines: 1,
            told_lines: 1,
            knows_of_pondering: false,
            pondering: None,
            is_idle: false,
        })
    }

    pub fn option(&self, name: &str) -> Option<&Values> {
        self.declared.iter().find(|it| it.name.eq_ignore_ascii_case(name)).map(|it| &it.values)
    }

    /// Sends an option, if the engine takes that value.
    pub fn set_option(&mut self, name: &str, value: &str) -> Result<(), Error> {
        let [name, value] = option::spelled(&self.declared, name, value).map_err(Error::Setup)?;
        self.process.send(&(self.dialect.write_option)(&name, &value));
        self.knows_of_pondering |= name.eq_ignore_ascii_case(PONDER);
        if let Some(lines) = value.parse().ok().filter(|_| name.eq_ignore_ascii_case(MULTIPV)) {
            (self.usual_lines, self.told_lines) = (lines, lines);
        }
        Ok(())
    }

    /// Waits until the engine has read all that it was sent. One that answers no ping is read until
    /// it is silent for a moment, and is not waited for if it never is.
    pub fn wait_until_ready(&mut self, give_up: GiveUp<'_>) -> Result<(), Error> {
        if let Some([ping, pong]) = self.ping {
            return self.ask(ping, give_up, |line| line == pong);
        }
        self.process.expect(self.patience);
        let began = Instant::now();
        while self.next_line(give_up)?.is_some() && began.elapsed() < SKIP_TIME {}
        Ok(())
    }

    pub fn send(&self, lines: &str) {
        self.process.send(lines);
    }

    /// Sends `request`, and shows `is_last` each line until it is the last of the answer.
    pub fn ask(
        &mut self,
        request: &str,
        give_up: GiveUp<'_>,
        is_last: impl FnMut(&str) -> bool,
    ) -> Result<(), Error> {
        self.ask_within(self.patience, request, give_up, is_last).map(drop)
    }

    /// The same with a time of its own. Gives the last line.
    pub fn ask_within(
        &mut self,
        time: Duration,
        request: &str,
        give_up: GiveUp<'_>,
        mut is_last: impl FnMut(&str) -> bool,
    ) -> Result<String, Error> {
        self.is_idle = false;
        self.process.expect(time);
        self.send(request);
        loop {
            if let Some(line) = self.next_line(give_up)?.filter(|line| is_last(line)) {
                self.is_idle = true;
                return Ok(line);
            }
        }
    }

    pub fn ponder(
        &mut self,
        game: &AnyGame,
        limits: &SearchLimits,
        give_up: GiveUp<'_>,
    ) -> Result<(), Error> {
        let position = (self.dialect.write_position)(game)?;
        let go = (self.dialect.write_go)(game, limits, true)?;
        self.stop_pondering(give_up)?;
        // An engine that knows of it spends its own time more freely.
        if !self.knows_of_pondering && matches!(self.option(PONDER), Some(Values::Switch)) {
            self.set_option(PONDER, "true")?;
        }
        self.ask_for_lines(limits.multipv, give_up)?;
        self.send(&format!("{position}\n{go}"));
        self.pondering = Some((position, limits.clone()));
        Ok(())
    }

    /// Throws away what the engine has pondered, if anything.
    pub fn stop_pondering(&mut self, give_up: GiveUp<'_>) -> Result<(), Error> {
        let read = self.dialect.read;
        let is_best = |line: &str| matches!(read(line), Ok(Some(SearchOutput::Best { .. })));
        self.pondering.take().map_or(Ok(()), |_| self.ask("stop", give_up, is_best))
    }

    fn ask_for_lines(
        &mut self,
        asked: Option<NonZeroU32>,
        give_up: GiveUp<'_>,
    ) -> Result<(), Error> {
        let usual = self.usual_lines;
        let lines = match (asked.map_or(usual, u32::from), self.option(MULTIPV)) {
            (lines, _) if lines == self.told_lines => return Ok(()),
            (lines, Some(&Values::Whole(_, Some(most)))) => {
                most.clamp(1, lines.max(1).into()) as u32
            }
            (_, None) if self.told_lines == 1 && usual == 1 => {
                return Err(Error::Setup(messages::one_line()));
            }
            (lines, _) => lines,
        };
        self.set_option(MULTIPV, &lines.to_string())?;
        self.usual_lines = usual;
        self.wait_until_ready(give_up)
    }

    pub fn think(&mut self, question: Question<'_>) -> Result<Reply, Error> {
        let Question { game, limits, allowed, should_stop, report, give_up } = question;
        let position = (self.dialect.write_position)(game)?;
        let go = (self.dialect.write_go)(game, limits, false)?;
        let is_hit =
            |(pondered, told): &mut (String, _)| *pondered == position && limits.allows(told);
        let request = if self.pondering.take_if(is_hit).is_some() {
            self.dialect.ponder_hit.into()
        } else {
            self.stop_pondering(give_up)?;
            self.ask_for_lines(limits.multipv, give_up)?;
            format!("{position}\n{go}")
        };
        let (asked_at, mut lines, mut is_stopped) = (Instant::now(), Vec::new(), false);
        let wanted = self.told_lines.max(1) as usize;
        self.is_idle = false;
        self.process.expect(allowed.unwrap_or(Duration::MAX));
        self.send(&request);
        loop {
            if !is_stopped && should_stop() {
                is_stopped = true;
                self.process.expect(allowed.unwrap_or(self.patience));
                self.send("stop");
            }
            let Some(line) = self.next_line(give_up)? else {
                // An endless search may say any amount, as long as it pauses.
                if allowed.is_none() && !is_stopped {
                    self.process.expect(Duration::MAX);
                }
                continue;
            };
            match (self.dialect.read)(&line)? {
                Some(SearchOutput::Info { rank, info }) if rank <= wanted => {
                    reply::file(&mut lines, rank, info, wanted);
                    report(&lines);
                }
                Some(SearchOutput::Best { best, ponder }) => {
                    let elapsed = elapsed_within(asked_at, allowed)?;
                    self.is_idle = true;
                    return Ok(Reply { best: Some(best), ponder, lines, elapsed });
                }
                _ => {}
            }
        }
    }

    /// The next line, if it comes within a moment.
    fn next_line(&mut self, give_up: GiveUp<'_>) -> Result<Option<String>, Error> {
        ensure_wanted(give_up)?;
        match self.process.poll_line()? {
            Poll::Ready(None) => Err(self.process.crash()),
            Poll::Ready(line) => Ok(line),
            Poll::Pending => Ok(None),
        }
    }
}

impl Drop for Pipe {
    fn drop(&mut self) {
        if self.is_idle {
            self.process.expect(QUIT_TIME);
            self.send(if self.pondering.is_some() { "stop\nquit" } else { "quit" });
            self.process.close_input();
            let _ = self.process.wait();
        }
    }
}
