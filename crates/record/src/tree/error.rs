//! Why a tree refuses a change.

use game_core::{Coded, GameError, Message, Position};

use crate::messages;

/// Why a [`Tree`](crate::Tree) refuses a move, a set-up or an ending. It is as it was.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[non_exhaustive]
pub enum TreeError<P: Position> {
    /// The game refuses it. The code is its own.
    #[error(transparent)]
    Game(#[from] GameError<P>),
    /// `removed-node`: the node has been taken out of the tree.
    #[error("{}", self.to_message())]
    Removed,
    /// `no-set-up`: the game's records cannot hold this position in mid-game.
    #[error("{}", self.to_message())]
    NoSetUp,
}

impl<P: Position> Coded for TreeError<P> {
    fn code(&self) -> &'static str {
        match self {
            Self::Game(error) => error.code(),
            Self::Removed => "removed-node",
            Self::NoSetUp => "no-set-up",
        }
    }

    fn to_message(&self) -> Message {
        match self {
            Self::Game(error) => error.to_message(),
            Self::Removed => messages::removed_node(),
            Self::NoSetUp => messages::no_set_up(),
        }
    }
}
