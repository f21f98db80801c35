//! Positions as bytes, and `serde`.

use alloc::{format, vec::Vec};

use boardgeom::PointSet;
use game_core::{ByteReader, Compact, Named, PositionError, SyntaxError};

use crate::{BoardSize, Fault, Position, Rules, Side, messages};

/// The board's width, the side to move, then the bitboards of the jackals and the villagers as five
/// little-endian bytes each.
impl Compact for Position {
    fn to_bytes(&self) -> Vec<u8> {
        let bytes = |&side| self.pieces(side).0.to_le_bytes().into_iter().take(5);
        let sets = Side::ALL.iter().flat_map(bytes);
        [self.board.width(), self.turn as u8].into_iter().chain(sets).collect()
    }

    fn from_bytes(rules: Rules, bytes: &[u8]) -> Result<Self, PositionError<Fault>> {
        let mut reader = ByteReader::new(bytes);
        let [width, turn] = reader.take()?;
        let words: [[u8; 5]; 2] = [reader.take()?, reader.take()?];
        reader.finish()?;

        let board = BoardSize::from_width(width.into()).ok_or_else(|| {
            SyntaxError::in_field(messages::board_width(), &format!("{width}"), messages::a_width())
        })?;
        let &turn = Side::ALL.get(usize::from(turn)).ok_or_else(|| {
            SyntaxError::expecting("side to move", &format!("{turn}"), messages::side_code())
        })?;
        let [jackals, villagers] = words
            .map(|word| PointSet(word.iter().rfold(0, |set, &byte| set << 8 | u64::from(byte))));
        if jackals.intersects(villagers) || !(jackals | villagers).is_subset(board.all()) {
            let (found, expected) = (format!("{bytes:02x?}"), messages::sound_board());
            return Err(SyntaxError::expecting("stored position", &found, expected).into());
        }
        // Every other fault is waivable.
        Ok(Self::from_sets(rules, board, turn, [jackals, villagers]))
    }
}

#[cfg(feature = "serde")]
mod with_serde {
    game_core::serde_by_name!(crate::Rules, crate::Side, crate::Reason, crate::Style);
    game_core::serde_for_move!(crate::Move);
    game_core::serde_for_position!(crate::Position);
}
