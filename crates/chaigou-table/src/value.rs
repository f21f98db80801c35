//! What a position is worth.

use std::fmt;

use chaigou::{Side, prelude::*};

/// The result of a position under best play.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Value {
    /// Neither side can force a win.
    Draw,
    /// One side can.
    Win {
        /// That side.
        winner: Side,
        /// How many more moves the villagers make before the next capture or the end of the game,
        /// if the winner hurries and the loser delays.
        distance: u8,
    },
}

impl Value {
    /// The side that wins, unless it is a draw.
    pub const fn winner(self) -> Option<Side> {
        match self {
            Self::Draw => None,
            Self::Win { winner, .. } => Some(winner),
        }
    }

    /// A file's byte: 0 for a draw, else 1 for the jackals or 2 for the villagers, plus twice the
    /// distance.
    pub(crate) fn from_byte(byte: u8) -> Self {
        byte.checked_sub(1).map_or(Self::Draw, |win| Self::Win {
            winner: Side::ALL[usize::from(win % 2)],
            distance: win / 2,
        })
    }

    pub(crate) fn to_byte(self) -> Option<u8> {
        match self {
            Self::Draw => Some(0),
            Self::Win { winner, distance } => {
                distance.checked_mul(2)?.checked_add(1 + winner as u8)
            }
        }
    }
}

/// Writes `jackals`, `villagers` or `draw`.
impl fmt::Display for Value {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.winner().map_or("draw", Side::name))
    }
}

/// How many positions with one number of villagers each side wins. Mirror images count apart.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Totals(pub(crate) [[u64; 2]; 2]);

impl Totals {
    /// The positions with `turn` to move that `winner` wins.
    pub const fn wins(&self, turn: Side, winner: Side) -> u64 {
        self.0[turn as usize][winner as usize]
    }
}
