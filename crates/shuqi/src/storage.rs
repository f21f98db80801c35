//! The compact form, and `serde`.

use alloc::{string::ToString, vec::Vec};

use game_core::{ByteReader, Compact, PositionError, SyntaxError};

use crate::position::ABSENT;
use crate::{Digit, Fault, Piece, Point, Position, Rules, Setup, Side, messages};

/// Twenty-one bytes: the point indices of Red's 0 to 9 and of Green's, with 255 for an absent piece;
/// then a byte in which 1 says that the turn is Green's and 2 that stop was called.
impl Compact for Position {
    fn to_bytes(&self) -> Vec<u8> {
        [self.places.as_flattened(), &[self.turn as u8 | u8::from(self.stopped) << 1]].concat()
    }

    fn from_bytes(rules: Rules, bytes: &[u8]) -> Result<Self, PositionError<Fault>> {
        let refuse = |byte: u8, expected| {
            SyntaxError::expecting("stored position", &byte.to_string(), expected)
        };
        let mut reader = ByteReader::new(bytes);
        let mut setup = Setup::empty();
        for side in [Side::Red, Side::Green] {
            for (digit, place) in
                Digit::all().zip(reader.take::<10>()?).filter(|&(_, place)| place != ABSENT)
            {
                let point =
                    Point::from_index(place.into()).filter(|&point| setup.get(point).is_none());
                setup.set(
                    point.ok_or_else(|| refuse(place, messages::empty_point()))?,
                    Some(Piece { side, digit }),
                );
            }
        }
        let [state] = reader.take()?;
        reader.finish()?;
        if state > 3 {
            return Err(refuse(state, messages::state_code()).into());
        }
        setup.turn = if state & 1 == 0 { Side::Red } else { Side::Green };
        setup.stopped = state & 2 != 0;
        setup.validate_waiving(rules, |_| true)
    }
}

#[cfg(feature = "serde")]
mod with_serde {
    game_core::serde_by_name!(crate::Direction, crate::Reason, crate::Rules, crate::Side);
    game_core::serde_for_move!(crate::Move);
    game_core::serde_for_position!(crate::Position);
}
