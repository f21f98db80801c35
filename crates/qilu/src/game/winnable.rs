//! Whether a side can still mate, for a program that serves every game. Only chess can tell.

use chess::{Budget, Color, Position, Winnability};
use game_core::Named;

use crate::{AnyGame, Error, messages};

impl AnyGame {
    /// Whether `side` [can still mate](Position::winnability) from the present position. Any game
    /// but chess is refused with the code `chess-only`.
    ///
    /// ```
    /// use qilu::chess::{Budget, Winnability};
    ///
    /// let game = qilu::AnyGame::from_position("chess".parse()?, "7k/6Q1/8/8/8/8/8/K7 b")?;
    /// assert_eq!(game.winnability("white", Budget::Small)?, Winnability::No); // Kxg7 is forced.
    /// # Ok::<(), qilu::Error>(())
    /// ```
    pub fn winnability(&self, side: &str, budget: Budget) -> Result<Winnability, Error> {
        let refusal = || Error::refused("chess-only", messages::chess_only());
        let game = self.typed::<Position>().ok_or_else(refusal)?;
        Ok(game.position().winnability(Color::from_name(side)?, budget))
    }
}
