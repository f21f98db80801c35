//! Positions as bytes, and `serde`.

use alloc::{format, vec::Vec};

use boardgeom::PointSet;
use game_core::{ByteReader, Color, Compact, Named, PositionError, SyntaxError};

use crate::position::Counters;
use crate::{Fault, Position, Rules, say};

/// The side to move, then the bitboards of White, Black and the kings as seven little-endian bytes.
/// A FEN's counters, if there are any, follow in two bytes each.
impl Compact for Position {
    fn to_bytes(&self) -> Vec<u8> {
        let sets = [self.pieces(Color::White), self.pieces(Color::Black), self.kings];
        let sets = sets.into_iter().flat_map(|set| set.0.to_le_bytes().into_iter().take(7));
        let mut bytes: Vec<_> = [self.turn as u8].into_iter().chain(sets).collect();
        if self.counters != Counters::NONE {
            bytes.extend(self.counters.clock.to_le_bytes());
            bytes.extend(self.counters.earlier_moves.to_le_bytes());
        }
        bytes
    }

    fn from_bytes(rules: Rules, bytes: &[u8]) -> Result<Self, PositionError<Fault>> {
        let mut reader = ByteReader::new(bytes);
        let [turn] = reader.take()?;
        let mut read_set = || {
            let mut word = [0; 8];
            word[..7].copy_from_slice(&reader.take::<7>()?);
            Ok::<_, SyntaxError>(PointSet(u64::from_le_bytes(word)))
        };
        let (white, black, kings) = (read_set()?, read_set()?, read_set()?);
        let mut counters = Counters::NONE;
        // Zeros are never written, so they are left over.
        if reader.clone().take().is_ok_and(|rest| rest != [0; 4]) {
            counters.clock = u16::from_le_bytes(reader.take()?);
            counters.earlier_moves = u16::from_le_bytes(reader.take()?);
        }
        reader.finish()?;

        let Some(&turn) = Color::ALL.get(usize::from(turn)) else {
            return Err(SyntaxError::expecting(
                "side to move",
                &format!("{turn}"),
                say::side_code(),
            )
            .into());
        };
        let pieces = white | black;
        if white.intersects(black)
            || !kings.is_subset(pieces)
            || !pieces.is_subset(rules.board().all())
        {
            let expected = say::sound_board();
            return Err(SyntaxError::expecting(
                "stored position",
                &format!("{bytes:02x?}"),
                expected,
            )
            .into());
        }
        let (own, enemy) = if turn == Color::White { (white, black) } else { (black, white) };
        // Every other fault is waivable.
        Ok(Self { own, enemy, kings, rules, turn, counters })
    }
}

#[cfg(feature = "serde")]
mod with_serde {
    game_core::serde_by_name!(crate::Rules, crate::Reason, crate::Style);
    game_core::serde_for_move!(crate::Move);
    game_core::serde_for_position!(crate::Position);
}
