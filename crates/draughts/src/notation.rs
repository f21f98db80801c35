//! Positions and moves as text. All of it is read and written as in any variant.

use alloc::{string::String, vec::Vec};
use core::{fmt, str::FromStr};

use game_core::{MoveError, Notation, PositionError};

use crate::variants::{self, Variant};
use crate::{Fault, Move, Position, Refusal, Rules, widening::Narrow};

/// A way to write moves. Reading takes them all.
///
/// A short form gives a capture's ends, and every landing square only where two legal moves share
/// their ends. A long form always gives them.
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
pub enum Style {
    /// Short, with the variant's own names for squares: `28x19` or `d4xf6`.
    #[default]
    Plain,
    /// Long, with the variant's own names: `32x23x14`.
    Long,
    /// Short, with numbers.
    Numeric,
    /// Long, with numbers.
    NumericLong,
    /// Short, with files and ranks.
    Algebraic,
    /// Long, with files and ranks.
    AlgebraicLong,
    /// As PDN 3.0 asks: the plain form, with the variant's sign for a capture, as in Russian `d4:f6`.
    Pdn,
    /// The Hub protocol's: the ends, then each piece taken, as in `32x14x19x28`.
    Hub,
}

game_core::names!(Style, "notation" {
    Plain => "plain",
    Long => "long",
    Numeric => "numeric",
    NumericLong => "numeric-long",
    Algebraic => "algebraic",
    AlgebraicLong => "algebraic-long",
    Pdn => "pdn",
    Hub => "hub",
});

impl Style {
    pub(crate) fn is_numeric(self, variant: Variant) -> bool {
        match self {
            Self::Plain | Self::Long | Self::Pdn => variant.row().names.are_numbers(),
            Self::Numeric | Self::NumericLong | Self::Hub => true,
            Self::Algebraic | Self::AlgebraicLong => false,
        }
    }
}

/// Reads a position of International draughts.
impl FromStr for Position {
    type Err = PositionError<Fault>;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        Self::read_position(Rules::default(), text)
    }
}

/// Writes the FEN: White's list first, squares ascending by number, and no ranges. Counters
/// follow unless they are `:H0:F1`.
impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.widen().fmt(f)
    }
}

impl Position {
    /// The position as the Hub protocol writes it: `W` or `B` to move, then one of `wbWBe` for each
    /// square. [`read_position`](Notation::read_position) reads it.
    pub fn to_hub(&self) -> String {
        self.widen().to_hub()
    }
}

impl Notation for Position {
    type Fault = Fault;
    type Style = Style;

    /// Reads a PDN FEN, or a position of the Hub protocol.
    fn read_position_waiving(
        rules: Rules,
        text: &str,
        waive: impl FnMut(&Fault) -> bool,
    ) -> Result<Self, PositionError<Fault>> {
        Self::validated(rules, &variants::notation::read_setup(rules.variant(), text)?, waive)
    }

    fn read_move(&self, text: &str) -> Result<Move, MoveError<Refusal>> {
        self.widen()
            .read_move(text)
            .map(Narrow::narrow)
            .map_err(|error| error.map_refusal(Narrow::narrow))
    }

    fn write_move_as(&self, mv: Move, style: Style) -> String {
        self.widen().write_move_as(mv.into(), style)
    }

    fn write_moves_as(&self, moves: &[Move], style: Style) -> Vec<String> {
        self.widen().write_moves_as(&Vec::from_iter(moves.iter().map(|&mv| mv.into())), style)
    }

    /// Men are `w` and `b`, kings `W` and `B`. Each row ends with its numbers where they are used.
    fn for_each_move_text(&self, moves: &[Move], visit: impl FnMut(&str)) {
        let moves: variants::MoveList = moves.iter().map(|&mv| mv.into()).collect();
        self.widen().for_each_move_text(&moves, visit);
    }

    fn board_text(&self) -> String {
        self.widen().board_text()
    }
}
