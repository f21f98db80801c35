//! Standard output, and the exit status that a command has earned so far.

use std::{
    fmt::Display,
    io::{self, BufWriter, StdoutLock, Write},
    path::PathBuf,
};

use qilu::Message;

use crate::{
    failure::{Failure, Result, Status, warn},
    language::tell,
};

pub struct Console {
    out: BufWriter<StdoutLock<'static>>,
    status: Status,
    outlives_pipe: bool,
}

impl Console {
    pub fn new() -> Self {
        Self {
            out: BufWriter::new(io::stdout().lock()),
            status: Status::Fine,
            outlives_pipe: false,
        }
    }

    /// Writes a line as it is.
    pub fn print(&mut self, line: impl Display) -> Result {
        Ok(writeln!(self, "{line}")?)
    }

    /// Writes a message in the user's language.
    pub fn say(&mut self, message: Message) -> Result {
        self.print(tell(&message))
    }

    pub fn say_all(&mut self, messages: impl IntoIterator<Item = Message>) -> Result {
        messages.into_iter().try_for_each(|message| self.say(message))
    }

    /// The worst status that has been noted.
    pub fn status(&self) -> Status {
        self.status
    }

    pub fn note(&mut self, status: Status) {
        self.status = self.status.max(status);
    }

    /// Tells the user of a failure, and notes its status.
    pub fn report(&mut self, failure: Failure) {
        self.note(match &failure {
            // Whoever closed the pipe has read all that they want, but an earlier fault stays one.
            Failure::Output(error) if error.kind() == io::ErrorKind::BrokenPipe => return,
            Failure::Refused(_) => Status::Refused,
            Failure::Unreadable(_) | Failure::Output(_) => Status::Unreadable,
        });
        warn(&failure.to_message());
    }

    /// Goes on past a closed pipe until the first fault, so that the exit status still judges all of
    /// `inputs`. One that is no plain file may never end, and is not waited for.
    pub fn outlive_pipe(&mut self, inputs: &[PathBuf]) {
        let may_not_end =
            |path: &PathBuf| path == "-" || path.metadata().is_ok_and(|it| !it.is_file());
        self.outlives_pipe = !inputs.iter().any(may_not_end);
    }

    fn ignores(&self, error: &io::Error) -> bool {
        self.outlives_pipe
            && self.status == Status::Fine
            && error.kind() == io::ErrorKind::BrokenPipe
    }
}

impl Write for Console {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        let written = self.out.write(bytes);
        written.or_else(|it| if self.ignores(&it) { Ok(bytes.len()) } else { Err(it) })
    }

    fn flush(&mut self) -> io::Result<()> {
        self.out.flush().or_else(|it| if self.ignores(&it) { Ok(()) } else { Err(it) })
    }
}
