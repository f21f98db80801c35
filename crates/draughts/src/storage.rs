//! Positions as bytes, and `serde`.

use alloc::vec::Vec;

use game_core::{Compact, PositionError};

use crate::{Fault, Position, Rules, variants};

/// The side to move, then the bitboards of White, Black and the kings as seven little-endian bytes.
/// A FEN's counters, if there are any, follow as for [`variants::Position`].
impl Compact for Position {
    fn to_bytes(&self) -> Vec<u8> {
        self.widen().to_bytes()
    }

    fn from_bytes(rules: Rules, bytes: &[u8]) -> Result<Self, PositionError<Fault>> {
        Ok(Self::narrow(rules, &variants::Position::read_bytes(rules.variant(), bytes)?))
    }
}

#[cfg(feature = "serde")]
mod with_serde {
    game_core::serde_by_name!(crate::Rules, crate::Reason, crate::Style);
    game_core::serde_for_move!(crate::Move);
    game_core::serde_for_position!(crate::Position);
}
