//! What a position is worth.

use core::fmt;

/// The value of a win now. Each ply on the way to it costs one.
pub(crate) const WIN: i32 = 1_000_000;
pub(crate) const MOST_ESTIMATED: i32 = 100_000;

/// What a position is worth to the side to move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Score {
    /// It wins in this many plies.
    WinIn(u32),
    /// It loses in this many plies.
    LossIn(u32),
    /// No end is in sight. This is the [evaluation](crate::Evaluate::evaluate) that it can reach.
    Estimate(i32),
}

impl Score {
    pub(crate) fn from_value(value: i32) -> Self {
        let plies = WIN.abs_diff(value.abs());
        match value {
            _ if value > MOST_ESTIMATED => Self::WinIn(plies),
            _ if value < -MOST_ESTIMATED => Self::LossIn(plies),
            _ => Self::Estimate(value),
        }
    }
}

impl fmt::Display for Score {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::WinIn(plies) => write!(f, "a win at ply {plies}"),
            Self::LossIn(plies) => write!(f, "a loss at ply {plies}"),
            Self::Estimate(value) => write!(f, "{value:+}"),
        }
    }
}
