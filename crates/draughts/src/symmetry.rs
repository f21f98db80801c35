//! Symmetries and move indices.

use game_core::Symmetric;

use crate::widening::Narrow;
use crate::{Move, Position, variants};

/// A way to turn the board. Mirroring would put the pieces on light squares.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Symmetry {
    /// Changes nothing.
    Identity,
    /// Turns the board by 180° and exchanges the colours, with the turn.
    SwapSides,
}

impl Symmetry {
    fn widen(self) -> variants::Symmetry {
        match self {
            Self::Identity => variants::Symmetry::Identity,
            Self::SwapSides => variants::Symmetry::SwapSides,
        }
    }
}

impl Symmetric for Position {
    type Symmetry = Symmetry;

    fn symmetries(&self) -> &'static [Symmetry] {
        &[Symmetry::Identity, Symmetry::SwapSides]
    }

    fn transformed(&self, symmetry: Symmetry) -> Option<Self> {
        Some(Self::narrow(self.rules, &self.widen().transformed(symmetry.widen())?))
    }

    fn transform_move(&self, mv: Move, symmetry: Symmetry) -> Move {
        self.widen().transform_move(mv.into(), symmetry.widen()).narrow()
    }

    /// 2,500 on 10 × 10, and 1,024 on 8 × 8.
    fn move_index_count(&self) -> usize {
        self.widen().move_index_count()
    }

    /// `(from - 1) * squares + (to - 1)`, by square number. Captures with the same ends share an
    /// index, though they take different pieces.
    fn move_index(&self, mv: Move) -> usize {
        self.widen().move_index(mv.into())
    }
}
