//! Another program, which may hang, crash or never stop printing.

mod group;
mod pipes;

use std::{
    io, mem,
    path::Path,
    process::{Command, ExitStatus},
    sync::mpsc::{self, Receiver, RecvTimeoutError, Sender},
    task::Poll,
    thread,
    time::{Duration, Instant},
};

use group::Group;
pub use group::{exit, while_none_starts};
use qilu::{Message, game_core::text};

use crate::{Error, messages};

/// In one answer. No position has nearly as many moves, and no search as much to report.
const MAX_LINES: usize = 100_000;
const MAX_BYTES: usize = 16 << 20;
const POLL_TIME: Duration = Duration::from_millis(20);
/// How long the pipes of a program that has ended may take to empty.
const LAST_WORDS_TIME: Duration = Duration::from_millis(500);

/// A running program that reads and writes lines. When it ends or is dropped, all that it has started
/// is killed. A fork of this process does not kill it.
#[derive(Debug)]
pub struct Process {
    group: Group,
    stdin: Option<Sender<String>>,
    stdout: Receiver<Vec<u8>>,
    stderr: Receiver<String>,
    answer: Answer,
}

#[derive(Debug)]
struct Answer {
    asked_at: Instant,
    timeout: Duration,
    lines: usize,
    bytes: usize,
}

impl Answer {
    fn within(timeout: Duration) -> Self {
        Self { asked_at: Instant::now(), timeout, lines: 0, bytes: 0 }
    }

    fn time_left(&self) -> Result<Duration, Error> {
        self.timeout.checked_sub(self.asked_at.elapsed()).ok_or(Error::Timeout(self.timeout))
    }

    fn add(&mut self, bytes: &[u8]) -> Result<String, Error> {
        (self.lines, self.bytes) = (self.lines + 1, self.bytes + bytes.len());
        let line = String::from_utf8_lossy(bytes);
        let line = line.trim_start_matches('\u{feff}').trim();
        match (self.lines > MAX_LINES, self.bytes > MAX_BYTES) {
            (true, _) => Err(Error::output(messages::an_end(), line)),
            (_, true) => Err(Error::output(messages::a_shorter_answer(), line)),
            _ => Ok(line.into()),
        }
    }
}

/// The program and the arguments that [`Process::start`] finds in `command`. There are none if a
/// quote is not closed.
pub fn words_of(command: &str, folder: Option<&Path>) -> Vec<String> {
    let is_path = folder.unwrap_or(Path::new("")).join(command).is_file();
    if is_path { [command.into()].into() } else { shlex::split(command).unwrap_or_default() }
}

impl Process {
    /// Runs `command`, a path or words as a shell would split them, with `arguments` after it, and
    /// in `folder` if one is given. No shell is involved, so the arguments stay text.
    pub fn start(command: &str, arguments: &[&str], folder: Option<&Path>) -> Result<Self, Error> {
        let not_started =
            |cause| Error::NotStarted(messages::not_started(&*text::printable(command), cause));
        let [program, first @ ..] = &words_of(command, folder)[..] else {
            return Err(not_started(messages::bad_command()));
        };
        let mut command = Command::new(program);
        command.args(first).args(arguments);
        if let Some(folder) = folder {
            command.current_dir(folder);
        }
        let (group, (stdin, stdout, stderr)) =
            Group::start(command).map_err(|error| not_started(Message::from(&error)))?;
        Ok(Self {
            group,
            stdin: Some(pipes::writer_to(stdin)),
            stdout: pipes::lines_of(stdout),
            stderr: pipes::end_of(stderr),
            answer: Answer::within(Duration::MAX),
        })
    }

    /// Begins an answer, which may take `timeout`, 100,000 lines and 16 MB.
    pub fn expect(&mut self, timeout: Duration) {
        self.answer = Answer::within(timeout);
    }

    /// Sends one line or more, without waiting. If the program has died, reading tells.
    pub fn send(&self, lines: &str) {
        if let Some(stdin) = &self.stdin {
            let _ = stdin.send(format!("{lines}\n"));
        }
    }

    /// Ends the program's input, after what has been sent.
    pub fn close_input(&mut self) {
        self.stdin = None;
    }

    /// Throws away all that the program prints, so that it is never kept waiting for a reader.
    pub fn ignore_output(&mut self) {
        let lines = mem::replace(&mut self.stdout, mpsc::channel().1);
        thread::spawn(move || lines.iter().for_each(drop));
    }

    /// Whether the program has ended.
    pub fn has_ended(&self) -> bool {
        self.group.status().is_some()
    }

    /// The next line, trimmed, or `None` at the end of the output. It waits only for a moment, so
    /// that the caller can give up.
    pub fn poll_line(&mut self) -> Result<Poll<Option<String>>, Error> {
        let line = match self.stdout.recv_timeout(self.answer.time_left()?.min(POLL_TIME)) {
            Err(RecvTimeoutError::Timeout) if !self.has_ended() => {
                return Ok(Poll::Pending);
            }
            // The program has ended, and something that has left its group may hold the pipe.
            Err(RecvTimeoutError::Timeout) => self.stdout.recv_timeout(LAST_WORDS_TIME).ok(),
            line => line.ok(),
        };
        line.map(|line| self.answer.add(&line)).transpose().map(Poll::Ready)
    }

    /// Waits for the program to end, and to report success.
    pub fn wait(&mut self) -> Result<(), Error> {
        match self.status()? {
            Ok(status) if status.success() => Ok(()),
            _ => Err(self.crash()),
        }
    }

    /// The error for a program whose output has ended too soon.
    pub fn crash(&mut self) -> Error {
        let status = match self.status() {
            Ok(status) => status.map_or_else(|it| it.to_string(), |it| it.to_string()),
            Err(error) => return error,
        };
        let stderr = self.stderr.recv_timeout(LAST_WORDS_TIME).unwrap_or_default();
        Error::Crashed(messages::crashed(status, stderr))
    }

    fn status(&mut self) -> Result<io::Result<ExitStatus>, Error> {
        // A fork cannot wait for its parent's child.
        if !self.group.is_ours() {
            return Err(Error::Forked);
        }
        loop {
            match self.group.status() {
                Some(status) => return Ok(status),
                None => thread::sleep(self.answer.time_left()?.min(Duration::from_millis(1))),
            }
        }
    }
}
