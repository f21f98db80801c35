//! What goes wrong.

use std::{io, path::Path, time::Duration};

use qilu::{
    Message,
    game_core::{Argument, Coded, text::excerpt},
};

use crate::messages;

/// Why there is no move, no match or no service. A [`Message`] names the place and the cause. What it
/// quotes from an engine holds no control characters.
#[derive(Debug, thiserror::Error)]
#[error("{}", self.to_message())]
#[non_exhaustive]
pub enum Error {
    /// `engine-not-started`: the engine's command could not be run.
    NotStarted(Message),
    /// `engine-timeout`: it took longer than this, and was killed.
    Timeout(Duration),
    /// `engine-crashed`: it failed, or ended before it had answered.
    Crashed(Message),
    /// `engine-output`: it printed something else than was asked for.
    Output(Message),
    /// `engine-protocol`: it broke its protocol, or its connection.
    Protocol(Message),
    /// `engine-forked`: the caller is a fork of the process that started it.
    Forked,
    /// `match-setup`: the settings cannot work.
    Setup(Message),
    /// `match-file`: the openings or the file of games cannot be read or written.
    File(Message),
    /// The rules refuse something. The code is the cause's.
    Rules(#[from] qilu::Error),
}

impl Error {
    pub(crate) fn in_file(path: &Path, cause: Message) -> Self {
        Self::File(cause.at(path.to_string_lossy().into_owned()))
    }

    pub(crate) fn io(path: &Path) -> impl Fn(io::Error) -> Self {
        |error| Self::in_file(path, Message::from(&error))
    }

    /// An engine has printed `line` in the place of what was expected.
    pub(crate) fn output(expected: Message, line: &str) -> Self {
        let found = match line {
            "" => messages::nothing(),
            _ => Message::text(format_args!("`{}`", excerpt(line))),
        };
        Self::Output(messages::output(expected, found))
    }
}

impl Coded for Error {
    fn code(&self) -> &'static str {
        match self {
            Self::NotStarted(_) => "engine-not-started",
            Self::Timeout(_) => "engine-timeout",
            Self::Crashed(_) => "engine-crashed",
            Self::Output(_) => "engine-output",
            Self::Protocol(_) => "engine-protocol",
            Self::Forked => "engine-forked",
            Self::Setup(_) => "match-setup",
            Self::File(_) => "match-file",
            Self::Rules(error) => error.code(),
        }
    }

    fn to_message(&self) -> Message {
        match self {
            Self::NotStarted(cause)
            | Self::Crashed(cause)
            | Self::Output(cause)
            | Self::Protocol(cause)
            | Self::Setup(cause)
            | Self::File(cause) => cause.clone(),
            Self::Timeout(time) => messages::timeout(Argument::shown(time.as_secs_f64())),
            Self::Forked => messages::forked(),
            Self::Rules(error) => error.to_message(),
        }
    }
}
