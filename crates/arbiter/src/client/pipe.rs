//! What UCI and Hub have in common: a process that answers in lines.

use std::{
    task::Poll,
    time::{Duration, Instant},
};

use super::{GiveUp, Launch, Question, Reply, SearchInfo, elapsed_within, ensure_wanted};
use crate::{Error, process::Process};

const QUIT_TIME: Duration = Duration::from_millis(500);
const SKIP_TIME: Duration = Duration::from_millis(100);

/// A line of an engine that is searching.
pub enum SearchOutput {
    Info(SearchInfo),
    Best(String),
}

#[derive(Debug)]
pub struct Pipe {
    process: Process,
    patience: Duration,
    /// Whether it has answered all that it was asked. If not, it is killed without a word.
    is_idle: bool,
}

impl Pipe {
    pub fn start(launch: &Launch) -> Result<Self, Error> {
        let process = Process::start(&launch.command, &[], launch.folder.as_deref())?;
        Ok(Self { process, patience: launch.patience, is_idle: false })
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

    /// Reads until the engine is silent for a moment. One that never is, is not waited for.
    pub fn skip_unread(&mut self, give_up: GiveUp<'_>) -> Result<(), Error> {
        self.process.expect(self.patience);
        let began = Instant::now();
        while self.next_line(give_up)?.is_some() && began.elapsed() < SKIP_TIME {}
        Ok(())
    }

    pub fn think(
        &mut self,
        request: &str,
        question: Question<'_>,
        read: impl Fn(&str) -> Result<Option<SearchOutput>, Error>,
    ) -> Result<Reply, Error> {
        let Question { allowed, should_stop, report, give_up, .. } = question;
        let (asked_at, mut info, mut is_stopped) = (Instant::now(), SearchInfo::default(), false);
        self.is_idle = false;
        self.process.expect(allowed.unwrap_or(Duration::MAX));
        self.send(request);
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
            match read(&line)? {
                Some(SearchOutput::Info(newer)) => {
                    info = newer;
                    report(&info);
                }
                Some(SearchOutput::Best(best)) => {
                    let elapsed = elapsed_within(asked_at, allowed)?;
                    self.is_idle = true;
                    return Ok(Reply { best: Some(best), info, elapsed });
                }
                None => {}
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
            self.send("quit");
            self.process.close_input();
            let _ = self.process.wait();
        }
    }
}
