//! Questions that few programs ask. They are kept out of the table of methods, so that the linker
//! can drop them.

use game_core::{Placed, SyntaxError, Tabletop};

use crate::{AnyGame, Error, kind::list::with_own_game};

impl AnyGame {
    /// The piece on a point.
    pub fn piece_at(&self, point: &str) -> Result<Option<Placed>, Error> {
        let found: Result<Result<_, SyntaxError>, _> = with_own_game!(self, game: P => {
            let position = game.position();
            position.read_point(point).map(|point| position.placed_on(point).map(|it| it.by_name()))
        });
        let listed = |_| Ok(self.pieces().into_iter().find(|piece| piece.point == point));
        Ok(found.unwrap_or_else(listed)?)
    }

    /// How often the present position has stood in the game, this time included.
    pub fn repetitions(&self) -> Result<usize, Error> {
        with_own_game!(self, game: P => game.repetitions())
    }

    /// The same game without an end that was only declared, such as a resignation, so that its last
    /// position can be analysed. An end that the moves show stays. A finished game loses its clocks.
    pub fn reopened(&self) -> Result<Self, Error> {
        if self.outcome().is_none() {
            return Ok(self.clone());
        }
        with_own_game!(self, game: P => game.clone().at_ply(usize::MAX).into())
    }

    /// Whether a move that can be played now gives check.
    pub fn gives_check(&self, text: &str) -> Result<bool, Error> {
        use game_core::Position;
        with_own_game!(self, game: P => {
            Ok(game.position().after_unchecked(game.read_move(text)?).point_in_check().is_some())
        })?
    }
}

#[cfg(feature = "chess")]
impl AnyGame {
    /// A new game from the position in which the side to move has passed, with the same settings.
    /// It is refused in check, and in any game but chess and its variants.
    ///
    /// ```
    /// let game = qilu::AnyGame::from_position("chess".parse()?, "6k1/5ppp/8/8/8/8/8/R3K3 b")?;
    /// assert_eq!(game.after_null_move()?.write_move("a1a8", "san")?, "Ra8#");
    /// # Ok::<(), qilu::Error>(())
    /// ```
    pub fn after_null_move(&self) -> Result<Self, Error> {
        #[cfg(feature = "chess-variants")]
        if let Some(game) = self.typed::<chess::variant::Position>() {
            let after = game.position().after_null_move().map_err(Error::caused_by)?;
            return Ok(crate::Game::with_settings(after, self.settings()).into());
        }
        let after = self.chess()?.position().after_null_move().map_err(Error::caused_by)?;
        Ok(crate::Game::with_settings(after, self.settings()).into())
    }

    /// Whether a side has too little material to win, in chess and its variants.
    pub fn has_insufficient_material(&self, side: &str) -> Result<bool, Error> {
        #[cfg(feature = "chess-variants")]
        if let Some(game) = self.typed::<chess::variant::Position>() {
            return Ok(game.position().has_insufficient_material(side.parse()?));
        }
        Ok(self.chess()?.position().has_insufficient_material(side.parse()?))
    }

    pub(super) fn chess(&self) -> Result<&chess::Game, Error> {
        self.typed().ok_or_else(|| Error::not_chess(self.kind()))
    }
}
