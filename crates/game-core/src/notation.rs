//! Positions and moves as text.

use alloc::{format, string::String, vec::Vec};
use core::fmt::Display;

use crate::{Fault, MoveError, Named, Position, PositionError};

/// A game's text forms. `Display` writes the position text.
///
/// Writing is strict. Reading takes what people type: see [`text::tidy`](crate::text::tidy).
///
/// ```
/// use chess::{Position, Rules};
/// use game_core::Notation;
///
/// let mut position = Position::read_position(Rules::Standard, "4k3/8/8/8/8/8/8/R3K3 w")?;
/// let mv = position.play_text("Ra8+")?;
/// assert_eq!(mv.to_string(), "a1a8");
/// assert_eq!(position.to_string(), "R3k3/8/8/8/8/8/8/4K3 b - - 1 1");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub trait Notation: Position + Display {
    /// What can make a position impossible.
    type Fault: Fault;
    /// The ways to write a move. The default is the plain form, named `plain`.
    type Style: Named + Default;

    /// Reads a position, and offers `waive` each fault that move generation survives.
    ///
    /// ```
    /// use chess::{Position, Rules};
    /// # use game_core::prelude::*;
    ///
    /// let fen = "4k3/8/8/8/8/8/8/4K3 w K - 0 1"; // White has no rook to castle with.
    /// assert!(Position::read_position(Rules::Standard, fen).is_err());
    /// let position = Position::read_position_waiving(Rules::Standard, fen, |_| true)?;
    /// assert_eq!(position.to_string(), "4k3/8/8/8/8/8/8/4K3 w - - 0 1");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    fn read_position_waiving(
        rules: Self::Rules,
        text: &str,
        waive: impl FnMut(&Self::Fault) -> bool,
    ) -> Result<Self, PositionError<Self::Fault>>;

    /// Reads a legal move in any of the game's notations.
    ///
    /// ```
    /// # use game_core::{MoveError, prelude::*};
    /// let position: chess::Position = "4k3/8/8/8/8/8/4K3/R6R w".parse()?;
    /// assert_eq!(position.read_move("Rad1")?, position.read_move("a1d1")?);
    /// assert!(matches!(position.read_move("Rd1"), Err(MoveError::Ambiguous { .. })));
    /// assert!(matches!(position.read_move("Ke4"), Err(MoveError::Illegal(_))));
    /// assert!(matches!(position.read_move("hello"), Err(MoveError::Malformed(_))));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    fn read_move(&self, text: &str) -> Result<Self::Move, MoveError<Self::Refusal>>;

    /// Writes a legal move, so that [`read_move`](Self::read_move) finds it and no other. The text
    /// of an illegal move is unspecified.
    ///
    /// ```
    /// # use game_core::prelude::*;
    /// let position = chess::Position::default();
    /// assert_eq!(position.write_move_as("g1f3".parse()?, chess::Style::San), "Nf3");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    fn write_move_as(&self, mv: Self::Move, style: Self::Style) -> String;

    /// The board with its coordinates, in lines of text that each end in a newline. By default
    /// it is the position text.
    fn board_text(&self) -> String {
        format!("{self}\n")
    }

    /// Reads a position that has no fault.
    fn read_position(rules: Self::Rules, text: &str) -> Result<Self, PositionError<Self::Fault>> {
        Self::read_position_waiving(rules, text, |_| false)
    }

    /// Writes a legal move in plain form.
    fn write_move(&self, mv: Self::Move) -> String {
        self.write_move_as(mv, Self::Style::default())
    }

    /// Writes several legal moves. Where a move's text depends on the others, as in draughts, this
    /// generates them once for all.
    fn write_moves_as(&self, moves: &[Self::Move], style: Self::Style) -> Vec<String> {
        moves.iter().map(|&mv| self.write_move_as(mv, style)).collect()
    }

    /// Hands `visit` the plain form of each of several legal moves. A game may override it to save
    /// a `String` for each.
    fn for_each_move_text(&self, moves: &[Self::Move], mut visit: impl FnMut(&str)) {
        self.write_moves_as(moves, Self::Style::default()).iter().for_each(|text| visit(text));
    }

    /// Writes a legal move that a player wrote as `written`. Whatever that says besides the move,
    /// such as a Shuqi route and its equations, is kept if `style` can hold it.
    fn rewrite_move(&self, mv: Self::Move, _written: &str, style: Self::Style) -> String {
        self.write_move_as(mv, style)
    }

    /// Reads a move and plays it. A refusal leaves the position as it was.
    fn play_text(&mut self, text: &str) -> Result<Self::Move, MoveError<Self::Refusal>> {
        let mv = self.read_move(text)?;
        self.play_unchecked(mv);
        Ok(mv)
    }
}

/// The [`Notation::Style`] of a game with one notation.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum PlainStyle {
    /// The plain form.
    #[default]
    Plain,
}

crate::names!(PlainStyle, "notation" { Plain => "plain" });
