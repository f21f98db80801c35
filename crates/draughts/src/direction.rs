//! Shifting bitboards by one step.

use boardgeom::{PointSet, Set128};

use crate::Board;
use crate::geometry::Layout;

/// A compass direction, with White at the bottom: White's men go north.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[allow(missing_docs, reason = "the names say it")]
pub enum Direction {
    North,
    NorthEast,
    East,
    SouthEast,
    South,
    SouthWest,
    West,
    NorthWest,
}

impl Direction {
    /// The directions of most variants.
    pub const DIAGONAL: [Self; 4] =
        [Self::NorthEast, Self::SouthEast, Self::SouthWest, Self::NorthWest];

    /// The directions of Turkish draughts, and of Frisian's further captures.
    pub const ORTHOGONAL: [Self; 4] = [Self::North, Self::East, Self::South, Self::West];

    /// The way back.
    #[inline]
    pub const fn opposite(self) -> Self {
        let half =
            if (self as usize).is_multiple_of(2) { Self::ORTHOGONAL } else { Self::DIAGONAL };
        half[(self as usize / 2 + 2) % 4]
    }

    /// Files to the east, and rows to the south.
    const fn step(self) -> (i32, i32) {
        [(0, -1), (1, -1), (1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0), (-1, -1)][self as usize]
    }
}

impl Board {
    /// Moves each square of a set to the next one that is played on in a direction, and drops those
    /// that would leave the board. On dark squares, the next along a rank or a file is two away.
    ///
    /// With a constant board and direction, this compiles to a shift and a mask or two.
    ///
    /// ```
    /// use draughts::{Color, Direction, Position};
    ///
    /// let position = Position::default();
    /// let (board, men) = (position.geometry(), position.men(Color::White));
    /// let steps = |direction| (board.shift(men, direction) & position.empty()).len();
    /// assert_eq!(steps(Direction::NorthEast) + steps(Direction::NorthWest), 9);
    /// ```
    #[inline]
    pub const fn shift(self, set: Set128, direction: Direction) -> Set128 {
        let (files, rows) = direction.step();
        let (bits, row_starts) = match self.layout() {
            Layout::Full => (8 * rows + files, const { Layout::Full.row_starts() }),
            Layout::Dark => (11 * rows + files, const { Layout::Dark.row_starts() }),
            Layout::WideDark => (13 * rows + files, const { Layout::WideDark.row_starts() }),
        };
        // Between dark squares, the ghost bits stop a diagonal step from wrapping round.
        let is_ghosted = !self.is_full() && files != 0 && rows != 0;
        let (bits, row_starts) = if is_ghosted { (bits / 2, 0) } else { (bits, row_starts) };
        let from = set.0 & self.all().0 & !if files < 0 { row_starts } else { 0 };
        let to = if bits < 0 { from >> -bits } else { from << bits };
        PointSet(to & self.all().0 & !if files > 0 { row_starts } else { 0 })
    }
}
