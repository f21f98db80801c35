//! One error for every game.

use alloc::boxed::Box;

use game_core::{
    Coded, Fault, GameError, LearningError, Message, MoveError, Position, PositionError,
    SyntaxError,
};

/// Why an [`AnyGame`](crate::AnyGame) or an `AnyTree` refused something. The game is as it was.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// The text cannot be read.
    #[error(transparent)]
    Malformed(#[from] SyntaxError),
    /// The text was read, and the rules refuse it.
    #[error("{cause}")]
    #[non_exhaustive]
    Refused {
        /// The stable code of the rule.
        code: &'static str,
        /// The game's own [`GameError`] or [`PositionError`]. Downcast it for the typed fields.
        cause: Box<dyn core::error::Error + Send + Sync>,
        /// The same as data, which [`Coded::to_message`] gives too.
        message: Message,
    },
    /// Endgame tables are missing or damaged, or cannot hold the position.
    #[error("{message}")]
    #[non_exhaustive]
    Table {
        /// The stable code of the cause.
        code: &'static str,
        /// What is wrong, and with which file.
        message: Message,
    },
}

impl Error {
    pub(crate) fn caused_by(
        cause: impl Coded + core::error::Error + Send + Sync + 'static,
    ) -> Self {
        Self::Refused { code: cause.code(), message: cause.to_message(), cause: Box::new(cause) }
    }

    #[cfg(feature = "std")]
    pub(crate) fn of_table(cause: impl Coded) -> Self {
        Self::Table { code: cause.code(), message: cause.to_message() }
    }

    #[cfg(feature = "chess")]
    pub(crate) fn not_chess(kind: crate::GameKind) -> Self {
        Self::refused("chess-only", crate::messages::not_chess(kind.title()))
    }

    /// A refusal that has no type of its own.
    pub(crate) fn refused(code: &'static str, message: Message) -> Self {
        Self::Refused { code, cause: Box::new(message.clone()), message }
    }
}

impl Coded for Error {
    fn code(&self) -> &'static str {
        match self {
            Self::Malformed(error) => error.code(),
            Self::Refused { code, .. } | Self::Table { code, .. } => code,
        }
    }

    fn to_message(&self) -> Message {
        match self {
            Self::Malformed(error) => error.to_message(),
            Self::Refused { message, .. } | Self::Table { message, .. } => message.clone(),
        }
    }
}

impl<P: Position> From<GameError<P>> for Error {
    fn from(error: GameError<P>) -> Self {
        match error {
            GameError::Move(MoveError::Malformed(error)) => Self::Malformed(error),
            error => Self::caused_by(error),
        }
    }
}

impl<F: Fault> From<PositionError<F>> for Error {
    fn from(error: PositionError<F>) -> Self {
        match error {
            PositionError::Malformed(error) => Self::Malformed(error),
            error => Self::caused_by(error),
        }
    }
}

impl From<LearningError> for Error {
    fn from(error: LearningError) -> Self {
        Self::caused_by(error)
    }
}

#[cfg(feature = "record")]
impl<P: Position> From<record::TreeError<P>> for Error {
    fn from(error: record::TreeError<P>) -> Self {
        match error {
            record::TreeError::Game(error) => error.into(),
            error => Self::caused_by(error),
        }
    }
}
