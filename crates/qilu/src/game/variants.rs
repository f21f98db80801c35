//! What the chess variants keep beside the board, for a program that serves every game.

use alloc::vec::Vec;
use core::iter::repeat_n;

use chess::variant::{Point, Position};
use chess::{Color, Piece, Role};
use game_core::{Named, Position as _};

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
        let position = self.typed::<Position>()?.position();
        position.rules().variant().has_drops.then_some(())?;
        let held = |color: Color, role: Role| {
            let piece =
                Placed { point: Point::Pocket(Piece { color, role }), side: color, kind: role };
            repeat_n(piece.by_name(), position.pocket(color, role).into())
        };
        let of = |&color| Role::ALL.iter().flat_map(move |&role| held(color, role));
        Some(Color::ALL.iter().flat_map(of).collect())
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
