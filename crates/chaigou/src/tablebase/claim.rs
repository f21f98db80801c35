//! What a table proves.

use core::ops::Not;

use crate::Side;

/// What one side can achieve. Each claim has its own tables, which store the other side's turns: a
/// loss there means that the claim holds, and its distance is the position's *rank*.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Claim {
    /// It wins, by a line on which the rank falls with every move.
    Win(Side),
    /// It does not lose. The rank never rises, and falls with every move that might be banned.
    Hold(Side),
}

impl Claim {
    /// The jackals' only ban is on a repetition, so they win wherever they do in theory.
    pub const THEORY: Self = Self::Win(Side::Jackals);
    pub const ALL: [Self; 4] = [
        Self::THEORY,
        Self::Win(Side::Villagers),
        Self::Hold(Side::Jackals),
        Self::Hold(Side::Villagers),
    ];

    pub fn side(self) -> Side {
        let (Self::Win(side) | Self::Hold(side)) = self;
        side
    }

    /// Its place in [`ALL`](Self::ALL).
    pub fn number(self) -> usize {
        2 * usize::from(matches!(self, Self::Hold(_))) + usize::from(self.side() == Side::Villagers)
    }

    /// What ends the names of its files.
    pub fn suffix(self) -> &'static str {
        match self {
            Self::Win(Side::Jackals) => "",
            Self::Win(Side::Villagers) => "-villagers-win",
            Self::Hold(Side::Jackals) => "-jackals-hold",
            Self::Hold(Side::Villagers) => "-villagers-hold",
        }
    }
}

impl Not for Claim {
    type Output = Self;

    fn not(self) -> Self {
        match self {
            Self::Win(side) => Self::Hold(!side),
            Self::Hold(side) => Self::Win(!side),
        }
    }
}
