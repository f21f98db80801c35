//! How a command ends.

use std::{
    io::{self, Write},
    sync::{Mutex, PoisonError},
};

use qilu::{
    Message,
    game_core::{Argument, Coded, SyntaxError},
};

use crate::{language::tell, messages};

/// The exit status, from the best to the worst.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Status {
    Fine,
    /// The input was read and breaks a rule, or there is no solution.
    Refused,
    /// The input or the call could not be read.
    Unreadable,
    Interrupted,
}

static WORST: Mutex<Status> = Mutex::new(Status::Fine);

impl Status {
    /// Keeps this as the exit status in case a closed pipe cuts the command short, and gives the
    /// worst so far.
    pub fn note(self) -> Self {
        let mut worst = WORST.lock().unwrap_or_else(PoisonError::into_inner);
        *worst = self.max(*worst);
        *worst
    }
}

#[derive(Debug, thiserror::Error)]
#[error("{}", self.to_message())]
pub enum Failure {
    Refused(Message),
    Unreadable(Message),
    Output(#[from] io::Error),
}

impl Failure {
    /// An input that cannot be read.
    pub fn input(error: io::Error) -> Self {
        Self::Unreadable(Message::from(&error))
    }

    /// Names the place, such as a file or an option.
    #[must_use]
    pub fn at(self, place: impl Into<Argument>) -> Self {
        match self {
            Self::Refused(cause) => Self::Refused(cause.at(place)),
            Self::Unreadable(cause) => Self::Unreadable(cause.at(place)),
            output => output,
        }
    }

    pub fn to_message(&self) -> Message {
        match self {
            Self::Refused(cause) | Self::Unreadable(cause) => cause.clone(),
            Self::Output(error) => messages::cannot_write(Message::from(error)),
        }
    }

    /// Tells the user, and gives the exit status.
    pub fn report(self) -> Status {
        let status = match &self {
            // Whoever closed the pipe has read all that they want, but a fault stays one.
            Self::Output(error) if error.kind() == io::ErrorKind::BrokenPipe => {
                return Status::Fine.note();
            }
            Self::Refused(_) => Status::Refused,
            Self::Unreadable(_) | Self::Output(_) => Status::Unreadable,
        };
        warn(&self.to_message());
        status
    }
}

impl From<qilu::Error> for Failure {
    fn from(error: qilu::Error) -> Self {
        match error {
            qilu::Error::Malformed(_) => Self::Unreadable(error.to_message()),
            _ => Self::Refused(error.to_message()),
        }
    }
}

impl From<arbiter::Error> for Failure {
    fn from(error: arbiter::Error) -> Self {
        Self::Unreadable(error.to_message())
    }
}

impl From<club::Error> for Failure {
    fn from(error: club::Error) -> Self {
        match error {
            club::Error::Rules(error) => error.into(),
            club::Error::Request(cause) => Self::Refused(cause),
            _ => Self::Unreadable(error.to_message()),
        }
    }
}

impl From<SyntaxError> for Failure {
    fn from(error: SyntaxError) -> Self {
        Self::Unreadable(error.to_message())
    }
}

/// Writes a line to standard error, without control characters, and without a panic if it is closed.
pub fn warn(message: &Message) {
    let _ = writeln!(io::stderr(), "qilu: {}", tell(message));
}
