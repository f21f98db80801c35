//! The pieces.

use game_core::Color;

game_core::names! {
    /// A man or a king.
    #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
    pub enum Role, "piece" in "draughts.piece" {
        /// An uncrowned piece.
        Man => "man": "man", "兵";
        /// A crowned piece.
        King => "king": "king", "王";
    }
}

/// What stands on a square.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Piece {
    /// Its owner.
    pub color: Color,
    /// Its kind.
    pub role: Role,
}

impl Piece {
    /// `w` or `b` for a man, and the capital for a king.
    pub(crate) fn letter(self) -> char {
        [['w', 'W'], ['b', 'B']][self.color as usize][self.role as usize]
    }
}
