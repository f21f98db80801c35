//! What goes wrong.

use std::{io, path::Path};

use qilu::{Message, game_core::Coded};

use crate::process::EngineError;

/// Why there is no move, no match or no service. A [`Message`] names the place and the cause.
#[derive(Debug, thiserror::Error)]
#[error("{}", self.to_message())]
#[non_exhaustive]
pub enum Error {
    /// The engine did not start, crashed, hung or flooded. The code is the cause's.
    Engine(#[from] EngineError),
    /// `engine-protocol`: the engine broke its protocol, or its connection.
    Protocol(Message),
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

    /// Whether the engine is to blame, and not those who set it up.
    pub(crate) fn is_misconduct(&self) -> bool {
        match self {
            Self::Engine(error) => {
                !matches!(error, EngineError::NotStarted { .. } | EngineError::Forked)
            }
            Self::Protocol(_) => true,
            Self::Setup(_) | Self::File(_) | Self::Rules(_) => false,
        }
    }
}

impl Coded for Error {
    fn code(&self) -> &'static str {
        match self {
            Self::Engine(error) => error.code(),
            Self::Protocol(_) => "engine-protocol",
            Self::Setup(_) => "match-setup",
            Self::File(_) => "match-file",
            Self::Rules(error) => error.code(),
        }
    }

    fn to_message(&self) -> Message {
        match self {
            Self::Engine(error) => error.to_message(),
            Self::Protocol(cause) | Self::Setup(cause) | Self::File(cause) => cause.clone(),
            Self::Rules(error) => error.to_message(),
        }
    }
}
