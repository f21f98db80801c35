//! How a command ends.

use std::io::{self, Write};

use qilu::{
    Message,
    game_core::{Argument, Coded, SyntaxError},
};

use crate::{language::tell, messages};

pub type Result<T = (), E = Failure> = std::result::Result<T, E>;

/// The exit status, from the best to the worst.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Status {
    Fine = 0,
    /// The input was read and breaks a rule, or there is no solution.
    Refused = 1,
    /// The input or the call could not be read.
    Unreadable = 2,
    /// What a shell gives for Ctrl-C.
    Interrupted = 130,
}

#[derive(Debug, thiserror::Error)]
#[error("{}", self.to_message())]
pub enum Failure {
    Refused(Message),
    /// What `?` makes of a bare message.
    Unreadable(#[from] Message),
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
}

impl From<qilu::Error> for Failure {
    fn from(error: qilu::Error) -> Self {
        match error {
            qilu::Error::Malformed(_) | qilu::Error::Table { .. } => {
                Self::Unreadable(error.to_message())
            }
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

/// A game that cannot be written as a record.
impl From<qilu::record::Fault> for Failure {
    fn from(fault: qilu::record::Fault) -> Self {
        Self::Refused(fault.to_message())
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
