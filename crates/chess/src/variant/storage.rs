//! The compact form, and `serde`.

use alloc::vec::Vec;

use boardgeom::PointSet;
use game_core::{ByteReader, Compact};

use super::{Position, Rules, Setup};
use crate::PositionError;

#[cfg(feature = "serde")]
game_core::serde_for_position!(Position);
#[cfg(feature = "serde")]
game_core::serde_by_name!(Rules);

/// Chess's bytes come last. With drops, they follow White's pocket and Black's (5 + 5, from pawns to
/// queens) and the promoted pieces' squares (8). Where checks count, they follow those that each
/// side has given (1 + 1).
impl Compact for Position {
    fn to_bytes(&self) -> Vec<u8> {
        let mut bytes = Vec::new();
        if self.variant.has_drops {
            bytes.extend(self.pockets.as_flattened());
            bytes.extend(self.promoted.0.to_le_bytes());
        }
        if self.variant.checks.is_some() {
            bytes.extend(Setup::from(self).checks);
        }
        bytes.extend(self.chess.to_bytes());
        bytes
    }

    fn from_bytes(rules: Rules, bytes: &[u8]) -> Result<Self, PositionError> {
        let (mut reader, mut setup) = (ByteReader::new(bytes), Setup::default());
        if rules.variant().has_drops {
            setup.pockets = [reader.take()?, reader.take()?];
            setup.promoted = PointSet(u64::from_le_bytes(reader.take()?));
        }
        if rules.variant().checks.is_some() {
            setup.checks = reader.take()?;
        }
        setup.chess = crate::Setup::from_bytes(reader)?;
        setup.validate_waiving(rules, |_| true)
    }
}
