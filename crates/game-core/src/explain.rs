//! What a legal move does, in words.

use alloc::{string::String, vec::Vec};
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

    /// The same for a move that a player wrote, by the route and the proof that the text gives.
    fn explain_written(game: &Game<Self>, mv: Self::Move, _written: &str) -> Vec<Remark> {
        Self::explain(game, mv)
    }

    /// The first few ways to make a legal move, in a game whose players must justify their moves.
    fn ways(&self, _mv: Self::Move) -> Vec<Way> {
        Vec::new()
    }

    /// Whether a legal move needs answers that the text which a player wrote does not give.
    fn lacks_proof(&self, _mv: Self::Move, _written: &str) -> bool {
        false
    }

    /// Some right answers for the way with this index.
    fn workings(&self, _mv: Self::Move, _way: usize) -> Vec<Working> {
        Vec::new()
    }

    /// Judges a player's answers, one for each leg of the way with this index. Gives the move
    /// written with them, or every mistake. There is no verdict if there is no such way.
    fn prove(
        &self,
        _mv: Self::Move,
        _way: usize,
        _answers: &[&str],
    ) -> Option<Result<String, Vec<Message>>> {
        None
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
        Self::new(message.key().rsplit('.').next().unwrap_or_default(), message)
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

/// One way to make a move that must be justified, as a Shuqi jump must.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[non_exhaustive]
pub struct Way {
    /// A text that reads as the move made this way, and gives no answer away.
    pub text: String,
    /// The origin, and each landing.
    pub points: Vec<String>,
    /// The players' terms for it, its kind first.
    pub terms: Vec<Message>,
    /// The numbers that each leg passes. A leg with several needs an answer.
    pub legs: Vec<Vec<u64>>,
}

/// A value that justifies a [`Way`], and how to make it.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[non_exhaustive]
pub struct Working {
    /// The value.
    pub value: String,
    /// A few expressions for each leg, the simplest first.
    pub expressions: Vec<Vec<String>>,
}
