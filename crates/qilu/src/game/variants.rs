//! What the chess variants keep beside the board, for a program that serves every game.

use alloc::vec::Vec;

use chess::variant::Position;

use crate::{AnyGame, Placed};

impl AnyGame {
    /// Every piece that waits to be dropped, in a game with pockets. Its point is its pocket, which
    /// takes the first [click](Self::click) of a drop.
    ///
    /// ```
    /// let mut game = qilu::AnyGame::new("crazyhouse".parse()?);
    /// for text in ["e4", "d5", "exd5"] {
    ///     game.play(text)?;
    /// }
    /// let pawn = &game.pockets().unwrap()[0];
    /// assert_eq!([&pawn.point, &pawn.side, &pawn.kind], ["P@", "white", "pawn"]);
    /// assert_eq!(qilu::AnyGame::new("atomic".parse()?).pockets(), None);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn pockets(&self) -> Option<Vec<Placed>> {
        self.typed::<Position>().and_then(|_| self.setup().ok())?.pockets()
    }

    /// The checks that each side has yet to give, in the order of the [sides](Self::sides), in a
    /// game that counts them.
    ///
    /// ```
    /// let mut game = qilu::AnyGame::new("three-check".parse()?);
    /// for text in ["e4", "f5", "Qh5+"] {
    ///     game.play(text)?;
    /// }
    /// assert_eq!(game.remaining_checks(), Some([2, 3]));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn remaining_checks(&self) -> Option<[u8; 2]> {
        self.typed::<Position>()?.position().remaining_checks()
    }
}
