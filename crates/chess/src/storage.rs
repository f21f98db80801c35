//! The compact form, and `serde`.

use alloc::{string::ToString, vec::Vec};

use boardgeom::PointSet;
use game_core::{ByteReader, Color, Compact, Named, SyntaxError};

use crate::{Piece, Position, PositionError, Role, Rules, Setup, Square, messages};

#[cfg(feature = "serde")]
game_core::serde_for_position!(Position);
#[cfg(feature = "serde")]
game_core::serde_for_move!(crate::Move);
#[cfg(feature = "serde")]
game_core::serde_by_name!(Rules, crate::Reason, Role);

const BLACK_PIECE: u8 = 8;
const BLACK_TO_MOVE: u8 = 128;

/// At most 31 bytes for a real position, little-endian: the occupied squares (8); half a byte for
/// each piece from a1 on, low half first (0 to 5 from pawn to king, plus 8 for Black); the files
/// of each side's castling rooks (1 + 1); the en passant square or 0, plus 128 if Black is to move
/// (1); and the two counters (2 + 2).
impl Compact for Position {
    fn to_bytes(&self) -> Vec<u8> {
        let mut bytes = Vec::from(self.board.occupied().0.to_le_bytes());
        let code = |piece: Piece| piece.role as u8 + piece.color as u8 * BLACK_PIECE;
        let codes: Vec<u8> = self.board.iter().map(|(_, piece)| code(piece)).collect();
        bytes.extend(codes.chunks(2).map(|pair| pair[0] | pair.get(1).map_or(0, |high| high << 4)));
        let [white_rooks, .., black_rooks] = self.castling_rooks.0.to_le_bytes();
        let state = self.en_passant.map_or(0, Square::index) + self.turn as u8 * BLACK_TO_MOVE;
        bytes.extend([white_rooks, black_rooks, state]);
        bytes.extend(self.halfmoves.to_le_bytes());
        bytes.extend(self.fullmoves.to_le_bytes());
        bytes
    }

    fn from_bytes(rules: Rules, bytes: &[u8]) -> Result<Self, PositionError> {
        Setup::from_bytes(ByteReader::new(bytes))?.validate_waiving(rules, |_| true)
    }
}

impl Setup {
    pub(crate) fn from_bytes(mut reader: ByteReader<'_>) -> Result<Self, SyntaxError> {
        let bad =
            |field, byte: u8, expected| SyntaxError::in_field(field, &byte.to_string(), expected);
        let color = |is_black| if is_black { Color::Black } else { Color::White };
        let mut setup = Self::empty();
        let occupied = PointSet(u64::from_le_bytes(reader.take()?));
        let mut pair = 0;
        for (index, square) in Square::all_in(occupied).enumerate() {
            [pair] = if index % 2 == 0 { reader.take()? } else { [pair >> 4] };
            let role = Role::ALL.get(usize::from(pair % BLACK_PIECE));
            let role = *role
                .ok_or_else(|| bad(messages::stored_piece(), pair % 16, messages::piece_code()))?;
            setup.board.set(square, Some(Piece { color: color(pair & BLACK_PIECE != 0), role }));
        }
        let [white_rooks, black_rooks, state] = reader.take()?;
        setup.castling_rooks = PointSet(u64::from(white_rooks) | u64::from(black_rooks) << 56);
        setup.turn = color(state >= BLACK_TO_MOVE);
        setup.en_passant = match state % BLACK_TO_MOVE {
            0 => None,
            index => Some(Square::new(index).ok_or_else(|| {
                bad(messages::en_passant_field(), index, messages::square_code())
            })?),
        };
        setup.halfmove_clock = u16::from_le_bytes(reader.take()?);
        setup.fullmove_number = u16::from_le_bytes(reader.take()?);
        reader.finish()?;
        Ok(setup)
    }
}
