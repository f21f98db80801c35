//! What a position is worth.

use std::{cmp::Ordering, ops::Neg};

/// The result for the side to move, if the halfmove clock is at zero. Better results are greater,
/// and `as i8` gives the usual numbers, from -2 to 2.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Wdl {
    /// A loss.
    Loss = -2,
    /// A loss that the fifty-move rule makes a draw.
    BlessedLoss,
    /// A draw.
    Draw,
    /// A win that the fifty-move rule makes a draw.
    CursedWin,
    /// A win.
    Win,
}

impl Wdl {
    /// In the order of their numbers in a file.
    pub(crate) const ALL: [Self; 5] =
        [Self::Loss, Self::BlessedLoss, Self::Draw, Self::CursedWin, Self::Win];

    /// Whether the fifty-move rule changes the result, for either side.
    pub(crate) fn is_cursed(self) -> bool {
        matches!(self, Self::CursedWin | Self::BlessedLoss)
    }
}

/// The result for the other side.
impl Neg for Wdl {
    type Output = Self;

    fn neg(self) -> Self {
        Self::ALL[(2 - self as i8) as usize]
    }
}

/// Whether the fifty-move rule applies.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum FiftyMoves {
    /// The game is drawn when the position's halfmove clock reaches 100, unless by a mate.
    Counted,
    /// A win may take any number of moves.
    Ignored,
}

/// The result under best play, for the side to move. Better values are greater.
///
/// `plies` is the distance to the next capture, pawn move or mate, if the winner hurries and the
/// loser delays. It is 0 for a side that is mated, and may be one short where the table rounds.
///
/// Over 100, it marks a win that only [`FiftyMoves::Ignored`] allows. If the stretch that breaks
/// the rule comes after the next capture or pawn move, the tables add 100 to the distance.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[allow(missing_docs, reason = "`plies` is described above")]
pub enum Value {
    /// A loss.
    Loss { plies: u32 },
    /// A loss, or a draw by the fifty-move rule with no ply to spare.
    MaybeLoss { plies: u32 },
    /// A draw.
    Draw,
    /// A win, or a draw by the fifty-move rule with no ply to spare.
    MaybeWin { plies: u32 },
    /// A win.
    Win { plies: u32 },
}

impl Value {
    /// Whether the result is certain.
    pub const fn is_exact(self) -> bool {
        !matches!(self, Self::MaybeLoss { .. } | Self::MaybeWin { .. })
    }

    /// The distance, unless it is a draw.
    pub const fn plies(self) -> Option<u32> {
        match self {
            Self::Loss { plies }
            | Self::MaybeLoss { plies }
            | Self::MaybeWin { plies }
            | Self::Win { plies } => Some(plies),
            Self::Draw => None,
        }
    }

    fn rank(self) -> (i8, i64) {
        match self {
            Self::Loss { plies } => (-2, plies.into()),
            Self::MaybeLoss { plies } => (-1, plies.into()),
            Self::Draw => (0, 0),
            Self::MaybeWin { plies } => (1, -i64::from(plies)),
            Self::Win { plies } => (2, -i64::from(plies)),
        }
    }
}

impl Ord for Value {
    fn cmp(&self, other: &Self) -> Ordering {
        self.rank().cmp(&other.rank())
    }
}

impl PartialOrd for Value {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}
