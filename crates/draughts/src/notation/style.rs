//! The ways to write a move.

use crate::Names;

game_core::names! {
    /// A way to write moves. Reading takes them all.
    ///
    /// A short form gives a capture's ends, and every landing square only where two legal moves
    /// share their ends. A long form always gives them.
    ///
    /// ```
    /// use draughts::{Position, Style, prelude::*};
    ///
    /// let position: Position = "W:W32:B19,28".parse()?;
    /// let mv = position.read_move("32x14")?;
    /// assert_eq!(position.write_move_as(mv, Style::Long), "32x23x14");
    /// assert_eq!(position.write_move_as(mv, Style::Algebraic), "d4xh8");
    /// assert_eq!(position.write_move_as(mv, Style::Hub), "32x14x19x28");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
    #[non_exhaustive]
    pub enum Style, "notation" {
        /// Short, with the variant's own names for squares: `28x19` or `d4xf6`.
        #[default]
        Plain => "plain",
        /// Long, with the variant's own names: `32x23x14`.
        Long => "long",
        /// Short, with numbers.
        Numeric => "numeric",
        /// Long, with numbers.
        NumericLong => "numeric-long",
        /// Short, with files and ranks.
        Algebraic => "algebraic",
        /// Long, with files and ranks.
        AlgebraicLong => "algebraic-long",
        /// PDN 3.0's: the plain form with the variant's sign for a capture, as in Russian `d4:f6`.
        Pdn => "pdn",
        /// The Hub protocol's: the ends, then each piece taken, as in `32x14x19x28`.
        Hub => "hub",
    }
}

impl Style {
    pub(crate) fn is_numeric(self, names: Names) -> bool {
        match self {
            Self::Plain | Self::Long | Self::Pdn => names.are_numbers(),
            Self::Numeric | Self::NumericLong | Self::Hub => true,
            Self::Algebraic | Self::AlgebraicLong => false,
        }
    }
}
