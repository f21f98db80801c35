//! What goes wrong.

use qilu::{Message, game_core::Coded};

/// Why the club's work is refused. A [`Message`] names the place and the cause.
#[derive(Debug, thiserror::Error)]
#[error("{}", self.to_message())]
#[non_exhaustive]
pub enum Error {
    /// `names`: a list of names cannot be read, or cannot make a tournament.
    Names(Message),
    /// `saved-tournament`: a text is not a tournament that this version can open.
    Saved(Message),
    /// `club-request`: it was understood, and cannot be done.
    Request(Message),
    /// The rules refuse something. The code is the cause's.
    Rules(#[from] qilu::Error),
}

impl Coded for Error {
    fn code(&self) -> &'static str {
        match self {
            Self::Names(_) => "names",
            Self::Saved(_) => "saved-tournament",
            Self::Request(_) => "club-request",
            Self::Rules(error) => error.code(),
        }
    }

    fn to_message(&self) -> Message {
        match self {
            Self::Names(cause) | Self::Saved(cause) | Self::Request(cause) => cause.clone(),
            Self::Rules(error) => error.to_message(),
        }
    }
}
