//! Turning and mirroring a position, with the symmetries by name.

use alloc::{string::String, vec::Vec};

use game_core::{Game, Named, Notation, Symmetric, SyntaxError};

use crate::{AnyGame, Error, kind::list::with_own_game};

impl AnyGame {
    /// The names of the symmetries under which the present position plays the same game, from
    /// `identity` on. Castling rights rule out those that exchange left and right.
    pub fn symmetries(&self) -> Result<Vec<&'static str>, Error> {
        with_own_game!(self, game: P => names(game.position()))
    }

    /// A new game from the image of the present position, with the same settings.
    ///
    /// ```
    /// let game = qilu::AnyGame::new("chess".parse()?);
    /// assert_eq!(game.transformed("swap-sides")?.turn(), "black");
    /// assert_eq!(game.transform_move("Nf3", "swap-sides")?, "g8f6");
    /// assert!(game.transformed("mirror-files").is_err());
    /// # Ok::<(), qilu::Error>(())
    /// ```
    pub fn transformed(&self, symmetry: &str) -> Result<Self, Error> {
        with_own_game!(self, game: P => {
            let (image, _) = image(&game.restart_position(), symmetry)?;
            Ok(Game::with_settings(image, game.settings()).into())
        })?
    }

    /// The image of a move that can be played now, in plain form.
    pub fn transform_move(&self, text: &str, symmetry: &str) -> Result<String, Error> {
        with_own_game!(self, game: P => {
            let (image, symmetry) = image(game.position(), symmetry)?;
            Ok(image.write_move(game.position().transform_move(game.read_move(text)?, symmetry)))
        })?
    }
}

fn names<P: Symmetric<Symmetry: Named>>(position: &P) -> Vec<&'static str> {
    position.symmetries().iter().map(|symmetry| symmetry.name()).collect()
}

fn image<P: Symmetric<Symmetry: Named>>(
    position: &P,
    name: &str,
) -> Result<(P, P::Symmetry), SyntaxError> {
    let found = Named::from_name(name).ok().and_then(|it| Some((position.transformed(it)?, it)));
    found.ok_or_else(|| SyntaxError::not_among("symmetry", name, &names(position)))
}
