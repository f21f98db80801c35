//! What a position is worth.

use std::cmp::Ordering;

/// The result of best play for the side to move, with its distance in plies. The winner hurries
/// and the loser delays, so a greater value is a better one.
///
/// ```
/// use tablebase::Value;
///
/// assert!(Value::Win(3) > Value::Win(5) && Value::Loss(4) > Value::Loss(2));
/// assert_eq!(Value::Loss(2).before(), Value::Win(3));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Value {
    /// The other side can force a win.
    Loss(u16),
    /// Neither side can.
    Draw,
    /// The side to move can.
    Win(u16),
}

/// Marks the code of a win in an even number of plies, or of a loss in an odd one. Most games have
/// neither, so that their codes fit in a byte.
const MISERE: u16 = 1 << 14;

impl Value {
    /// The plies that the win or the loss takes.
    #[inline]
    pub const fn distance(self) -> Option<u16> {
        match self {
            Self::Loss(plies) | Self::Win(plies) => Some(plies),
            Self::Draw => None,
        }
    }

    /// What a move to a position of this value is worth to the side that makes it.
    #[inline]
    #[must_use]
    pub const fn before(self) -> Self {
        match self {
            Self::Loss(plies) => Self::Win(plies.saturating_add(1)),
            Self::Draw => Self::Draw,
            Self::Win(plies) => Self::Loss(plies.saturating_add(1)),
        }
    }

    /// The same result at another distance.
    #[inline]
    #[must_use]
    pub const fn at(self, plies: u16) -> Self {
        match self {
            Self::Loss(_) => Self::Loss(plies),
            Self::Draw => Self::Draw,
            Self::Win(_) => Self::Win(plies),
        }
    }

    /// The side that wins if `turn` is to move, unless it is a draw.
    pub fn winner<S: game_core::Side>(self, turn: S) -> Option<S> {
        self.distance().map(|_| if self > Self::Draw { turn } else { turn.opponent() })
    }

    /// The number that a table holds: 0 for a draw, or else one more than the distance.
    #[inline]
    pub(crate) fn to_code(self) -> u16 {
        let Some(plies) = self.distance() else { return 0 };
        assert!(plies < MISERE - 1, "no win is this far off");
        let is_misere = matches!(self, Self::Win(_)) == plies.is_multiple_of(2);
        plies + 1 + if is_misere { MISERE } else { 0 }
    }

    #[inline]
    pub(crate) fn from_code(code: u16) -> Self {
        match (code % MISERE).checked_sub(1) {
            None => Self::Draw,
            Some(plies) if plies.is_multiple_of(2) == (code >= MISERE) => Self::Win(plies),
            Some(plies) => Self::Loss(plies),
        }
    }

    #[inline]
    fn merit(self) -> i32 {
        match self {
            Self::Loss(plies) => i32::from(plies) - (1 << 16),
            Self::Draw => 0,
            Self::Win(plies) => (1 << 16) - i32::from(plies),
        }
    }
}

impl Ord for Value {
    #[inline]
    fn cmp(&self, other: &Self) -> Ordering {
        self.merit().cmp(&other.merit())
    }
}

impl PartialOrd for Value {
    #[inline]
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}
