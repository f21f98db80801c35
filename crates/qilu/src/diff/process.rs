//! A stranger's program, which may hang, crash or never stop printing.

use std::{
    format,
    io::{self, BufRead, BufReader, Read, Write},
    path::Path,
    process::{Child, Command, Stdio},
    string::{String, ToString},
    sync::mpsc::{self, Receiver, RecvTimeoutError},
    thread,
    time::{Duration, Instant},
    vec::Vec,
};

use game_core::text;

use super::EngineError;

use crate::say;

const MAX_LINE_BYTES: u64 = 16 << 10;
/// In one answer. No position has nearly as many moves.
const MAX_LINES: usize = 100_000;
const KEPT_STDERR_BYTES: usize = 400;

#[derive(Debug)]
pub struct Process {
    child: Child,
    stdout: Receiver<String>,
    stderr: Receiver<String>,
    timeout: Duration,
    asked_at: Instant,
    lines_read: usize,
}

impl Process {
    /// Runs `command`, a path or words as a shell would split them, with `arguments` after it.
    /// No shell is involved, so the arguments stay text.
    pub fn start(
        command: &str,
        arguments: &[&str],
        timeout: Duration,
    ) -> Result<Self, EngineError> {
        let not_started =
            |cause| EngineError::NotStarted { command: text::printable(command).into(), cause };
        let words = if Path::new(command).is_file() {
            Some([command.into()].into())
        } else {
            shlex::split(command)
        };
        let Some([program, first @ ..]) = words.as_deref() else {
            return Err(not_started(io::Error::other(say::bad_command())));
        };
        let mut command = Command::new(program);
        command.args(first).args(arguments);
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        // A group of its own, so that what a wrapper script has started is killed with it.
        #[cfg(unix)]
        std::os::unix::process::CommandExt::process_group(&mut command, 0);
        let mut child = command.spawn().map_err(not_started)?;
        let (stdout, stderr) = (lines_of(child.stdout.take()), end_of(child.stderr.take()));
        Ok(Self { child, stdout, stderr, timeout, asked_at: Instant::now(), lines_read: 0 })
    }

    /// Sends a request, and gives the program its time afresh. If it has died, reading tells.
    pub fn ask(&mut self, lines: &str) {
        (self.asked_at, self.lines_read) = (Instant::now(), 0);
        if let Some(stdin) = &mut self.child.stdin {
            let _ = writeln!(stdin, "{lines}");
        }
    }

    pub fn close_input(&mut self) {
        self.child.stdin = None;
    }

    /// The next line, trimmed, or `None` at the end of the output.
    pub fn line(&mut self) -> Result<Option<String>, EngineError> {
        match self.stdout.recv_timeout(self.time_left()?) {
            Ok(line) if self.lines_read == MAX_LINES => {
                Err(EngineError::output(say::an_end(), &line))
            }
            Ok(line) => {
                self.lines_read += 1;
                Ok(Some(line))
            }
            Err(RecvTimeoutError::Disconnected) => Ok(None),
            Err(RecvTimeoutError::Timeout) => Err(EngineError::Timeout(self.timeout)),
        }
    }

    /// Waits for the program's end. Gives whether it reported success, and the error to use if it
    /// should not have ended so.
    pub fn wait(&mut self) -> Result<(bool, EngineError), EngineError> {
        let (is_success, status) = loop {
            match self.child.try_wait() {
                Ok(Some(status)) => break (status.success(), status.to_string()),
                Err(error) => break (false, error.to_string()),
                Ok(None) => thread::sleep(self.time_left()?.min(Duration::from_millis(1))),
            }
        };
        let stderr = self.stderr.recv_timeout(Duration::from_millis(200)).unwrap_or_default();
        Ok((is_success, EngineError::Crashed { status, stderr }))
    }

    fn time_left(&self) -> Result<Duration, EngineError> {
        self.timeout.checked_sub(self.asked_at.elapsed()).ok_or(EngineError::Timeout(self.timeout))
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        // Once the child has been waited for, its number may be another's.
        #[cfg(unix)]
        if let Ok(None) = self.child.try_wait() {
            use rustix::process::{Pid, Signal, kill_process_group};
            let _ = kill_process_group(Pid::from_child(&self.child), Signal::KILL);
        }
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}

fn lines_of(pipe: Option<impl Read + Send + 'static>) -> Receiver<String> {
    let (sender, receiver) = mpsc::sync_channel(64);
    thread::spawn(move || {
        let mut pipe = BufReader::new(pipe?);
        loop {
            let mut line = Vec::new();
            pipe.by_ref()
                .take(MAX_LINE_BYTES)
                .read_until(b'\n', &mut line)
                .ok()
                .filter(|&n| n > 0)?;
            let line = String::from_utf8_lossy(&line);
            if sender.send(line.trim_start_matches('\u{feff}').trim().into()).is_err() {
                return Some(());
            }
        }
    });
    receiver
}

/// The last words of a pipe, once it has closed.
fn end_of(pipe: Option<impl Read + Send + 'static>) -> Receiver<String> {
    let (sender, receiver) = mpsc::channel();
    thread::spawn(move || {
        let (mut pipe, mut kept, mut is_cut) = (pipe?, Vec::new(), false);
        while pipe.by_ref().take(MAX_LINE_BYTES).read_to_end(&mut kept).is_ok_and(|n| n > 0) {
            is_cut |= kept.drain(..kept.len().saturating_sub(KEPT_STDERR_BYTES)).len() > 0;
        }
        let words = String::from_utf8_lossy(&kept).split_whitespace().collect::<Vec<_>>().join(" ");
        sender.send(format!("{}{}", if is_cut { "…" } else { "" }, text::printable(&words))).ok()
    });
    receiver
}
