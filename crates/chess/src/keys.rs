//! Keys for an engine's tables of pawn structures and of material.

use game_core::{Color, hash_words};

use crate::{Board, Role};

impl Board {
    /// A hash of where each side's pawns stand, and of nothing else. Like
    /// [`hash64`](game_core::Position::hash64), it is the same on every platform and in every
    /// release.
    ///
    /// ```
    /// # use chess::{Position, prelude::*};
    /// let start = Position::default();
    /// assert_eq!(start.after("g1f3".parse()?)?.board().pawn_key(), start.board().pawn_key());
    /// assert_ne!(start.after("e2e4".parse()?)?.board().pawn_key(), start.board().pawn_key());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline]
    pub fn pawn_key(&self) -> u64 {
        hash_words(self.colors.map(|side| (side & self.pawns).0))
    }

    /// A hash of how many pieces of each kind each side has, kings aside. It is as stable as
    /// [`pawn_key`](Self::pawn_key).
    ///
    /// ```
    /// let key = |fen: &str| fen.parse().map(|p: chess::Position| p.board().material_key());
    /// assert_eq!(key("4k3/8/8/8/8/8/8/R3K3 w")?, key("8/8/2k5/8/8/5R2/8/K7 b")?);
    /// assert_ne!(key("4k3/8/8/8/8/8/8/R3K3 w")?, key("r3k3/8/8/8/8/8/8/4K3 w")?);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline]
    pub fn material_key(&self) -> u64 {
        use Role::*;
        let counts = |color| {
            let roles = [Pawn, Knight, Bishop, Rook, Queen].into_iter();
            roles.fold(0, |bytes, role| bytes << 8 | u64::from(self.pieces(color, role).len()))
        };
        hash_words([counts(Color::White), counts(Color::Black)])
    }
}
