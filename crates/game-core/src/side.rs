//! The two sides of a game.

use core::{hash::Hash, ops::Not};

use crate::Named;

/// One of two sides. [`Named::ALL`] lists exactly two.
pub trait Side: Named + Hash {
    /// 0 or 1: the side's place in [`Named::ALL`].
    #[inline]
    fn index(self) -> usize {
        usize::from(self != Self::ALL[0])
    }

    /// The other side.
    #[inline]
    #[must_use]
    fn opponent(self) -> Self {
        Self::ALL[1 - self.index()]
    }
}

/// The sides of chess and draughts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Color {
    /// The side at the bottom of a diagram.
    White,
    /// The side at the top.
    Black,
}

crate::names!(Color, "side" in "side" {
    White => "white": "white", "白方";
    Black => "black": "black", "黑方";
});
#[cfg(feature = "serde")]
crate::serde_by_name!(Color);

impl Side for Color {
    #[inline]
    fn index(self) -> usize {
        self as usize
    }

    #[inline]
    fn opponent(self) -> Self {
        !self
    }
}

impl Not for Color {
    type Output = Self;

    #[inline]
    fn not(self) -> Self {
        match self {
            Self::White => Self::Black,
            Self::Black => Self::White,
        }
    }
}
