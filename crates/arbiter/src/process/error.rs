//! How another program fails.

use std::{io, time::Duration};

use qilu::game_core::{Argument, Coded, Message};

use crate::messages;

/// Why an engine gave no answer. What is quoted from it holds no control characters.
#[derive(Debug, thiserror::Error)]
#[error("{}", self.to_message())]
#[non_exhaustive]
pub enum EngineError {
    /// `engine-not-started`: the command could not be run.
    NotStarted {
        /// The command.
        command: String,
        /// What the system said.
        cause: io::Error,
    },
    /// `engine-timeout`: it took too long, and was killed.
    Timeout(Duration),
    /// `engine-crashed`: it failed, or ended before it had answered.
    Crashed {
        /// Its exit status or signal.
        status: String,
        /// The end of its standard error.
        stderr: String,
    },
    /// `engine-output`: it printed something else than was asked for.
    Output {
        /// What it should have printed.
        expected: Message,
        /// What it printed.
        found: Message,
    },
    /// `engine-forked`: the caller is a fork of the process that started it.
    Forked,
}

impl Coded for EngineError {
    fn code(&self) -> &'static str {
        match self {
            Self::NotStarted { .. } => "engine-not-started",
            Self::Timeout(_) => "engine-timeout",
            Self::Crashed { .. } => "engine-crashed",
            Self::Output { .. } => "engine-output",
            Self::Forked => "engine-forked",
        }
    }

    fn to_message(&self) -> Message {
        match self {
            Self::NotStarted { command, cause } => {
                messages::not_started(command, Message::from(cause))
            }
            Self::Timeout(time) => messages::timeout(Argument::shown(time.as_secs_f64())),
            Self::Crashed { status, stderr } => messages::crashed(status, stderr),
            Self::Output { expected, found } => messages::output(expected.clone(), found.clone()),
            Self::Forked => messages::forked(),
        }
    }
}

impl EngineError {
    pub(crate) fn output(expected: Message, line: &str) -> Self {
        let found = match line {
            "" => messages::nothing(),
            _ => Message::text(format_args!("`{}`", qilu::game_core::text::excerpt(line))),
        };
        Self::Output { expected, found }
    }
}
