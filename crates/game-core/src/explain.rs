//! What a legal move does, in words.

use alloc::vec::Vec;
use core::fmt;

use crate::{Game, GameOutcome, History, Message, Position, messages};

/// A game that can describe its legal moves. An illegal one is described by its refusal.
///
/// ```
/// use game_core::{Explain, Notation};
///
/// let game = chess::Game::default();
/// let remarks = chess::Position::explain(&game, game.position().read_move("e4")?);
/// assert_eq!(remarks[0].to_string(), "e4: the white pawn goes from e2 to e4");
/// assert_eq!(remarks[0].message().key(), "chess.remark.move");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub trait Explain: History {
    /// The proof or the effects of a move that is legal in `game`, the main one first. By default
    /// there is nothing to say.
    fn explain(_game: &Game<Self>, _mv: Self::Move) -> Vec<Remark> {
        Vec::new()
    }
}

/// One fact about a move. `Display` writes it in English.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Remark {
    /// A stable code for the kind of fact, such as `capture`.
    pub code: &'static str,
    message: Message,
}

impl Remark {
    /// A remark of the kind `code`.
    pub fn new(code: &'static str, message: Message) -> Self {
        Self { code, message }
    }

    /// The remark `ending`, on a move that ends the game.
    pub fn ending<P: Position>(outcome: GameOutcome<P>) -> Self {
        Self::new("ending", messages::ends_game(outcome.to_message()))
    }

    /// The fact as data.
    pub fn message(&self) -> &Message {
        &self.message
    }
}

/// The code is the last part of the key.
impl From<Message> for Remark {
    fn from(message: Message) -> Self {
        Self::new(message.code(), message)
    }
}

impl fmt::Display for Remark {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.message.fmt(f)
    }
}

/// Writes `{"code", "text"}`, with the text in English.
#[cfg(feature = "serde")]
impl serde::Serialize for Remark {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        use serde::ser::SerializeStruct;
        let mut fields = serializer.serialize_struct("Remark", 2)?;
        fields.serialize_field("code", self.code)?;
        fields.serialize_field("text", &format_args!("{self}"))?;
        fields.end()
    }
}
