//! How a command ends.

use std::{
    fmt::Display,
    io::{self, Write},
};

use qilu::game_core::{SyntaxError, text::printable};

/// The exit status, from the best to the worst.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Status {
    Fine,
    /// The input was read and breaks a rule, or there is no solution.
    Refused,
    /// The input or the call could not be read.
    Unreadable,
}

#[derive(Debug, thiserror::Error)]
pub enum Failure {
    #[error("{0}")]
    Refused(String),
    #[error("{0}")]
    Unreadable(String),
    #[error("the output cannot be written: {0}")]
    Output(#[from] io::Error),
}

impl Failure {
    pub fn refused(cause: impl Display) -> Self {
        Self::Refused(cause.to_string())
    }

    pub fn unreadable(cause: impl Display) -> Self {
        Self::Unreadable(cause.to_string())
    }

    /// Names the place, such as a file or an option.
    #[must_use]
    pub fn at(self, place: impl Display) -> Self {
        match self {
            Self::Refused(cause) => Self::Refused(format!("{place}: {cause}")),
            Self::Unreadable(cause) => Self::Unreadable(format!("{place}: {cause}")),
            output => output,
        }
    }

    /// Tells the user, and gives the exit status.
    pub fn report(self) -> Status {
        let status = match &self {
            // Whoever closed the pipe has read all that they want.
            Self::Output(error) if error.kind() == io::ErrorKind::BrokenPipe => {
                return Status::Fine;
            }
            Self::Refused(_) => Status::Refused,
            Self::Unreadable(_) | Self::Output(_) => Status::Unreadable,
        };
        warn(self);
        status
    }
}

impl From<qilu::Error> for Failure {
    fn from(error: qilu::Error) -> Self {
        match error {
            qilu::Error::Malformed(_) => Self::unreadable(error),
            _ => Self::refused(error),
        }
    }
}

impl From<SyntaxError> for Failure {
    fn from(error: SyntaxError) -> Self {
        Self::unreadable(error)
    }
}

/// Writes a line to standard error, without control characters, and without a panic if it is closed.
pub fn warn(message: impl Display) {
    let _ = writeln!(io::stderr(), "qilu: {}", printable(&message.to_string()));
}
