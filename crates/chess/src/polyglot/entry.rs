//! One move of a book.

use core::iter;

use game_core::{Move as _, Position as _};

use super::{key, key_after};
use crate::{Game, Move, Position, Role, castling::Castling};

/// A move of the position that has some key.
///
/// ```
/// use chess::{Position, polyglot::{self, Entry}};
///
/// let (start, mv) = (Position::default(), "g1f3".parse()?);
/// let mut entry = Entry::new(polyglot::key(&start), &start, mv);
/// entry.weight = 30;
/// assert_eq!(entry.move_in(&start), Some(mv));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Entry {
    /// The position's [`key`](fn@key).
    pub key: u64,
    /// `to + 64 * from + 4096 * promotion`. In castling the king goes onto its rook.
    pub(super) code: u16,
    /// How often to play the move, in proportion to the others of its position. With 0, never.
    pub weight: u16,
    /// Free for a program's own use, and mostly 0.
    pub learn: u32,
}

impl Entry {
    /// The bytes that one takes in a file.
    pub(super) const SIZE: usize = 16;

    /// A legal move of `position`, filed under `key` with the weight 1.
    pub fn new(key: u64, position: &Position, mv: Move) -> Self {
        let castling = position.castling_wing(mv).and_then(|_| position.castling_of(mv));
        let to = castling.map_or(mv.to(), |castling| castling.rook);
        Self { key, code: Move::with(to, mv.from(), mv.promotion()).pack(), weight: 1, learn: 0 }
    }

    /// An entry for each move of a game, from the first.
    pub fn all_in(game: &Game) -> impl Iterator<Item = Self> {
        let plies = || game.positions().zip(game.moves().iter().copied());
        let later_keys = plies().map(|(position, mv)| key_after(position, mv));
        let keys = iter::once(key(game.start())).chain(later_keys);
        keys.zip(plies()).map(|(key, (position, mv))| Self::new(key, position, mv))
    }

    /// The move, if it is legal in `position`. The key is not compared.
    pub fn move_in(&self, position: &Position) -> Option<Move> {
        // But for the order of its squares, the code is a packed move.
        let reversed = Move::unpack(self.code)?;
        let (from, to) = (reversed.to(), reversed.from());
        let is_castling = from.is_in(position.board.pieces(position.turn, Role::King))
            && to.is_in(position.castling_rooks & position.board.by_color(position.turn));
        let mv = match reversed.promotion() {
            None if is_castling => Castling { king: from, rook: to }.to_move(position.rules),
            promotion => Move::with(from, to, promotion),
        };
        position.is_legal(mv).then_some(mv)
    }

    pub(super) fn from_bytes(bytes: [u8; Self::SIZE]) -> Self {
        let bits = u128::from_be_bytes(bytes);
        let (key, code) = ((bits >> 64) as u64, (bits >> 48) as u16);
        Self { key, code, weight: (bits >> 32) as u16, learn: bits as u32 }
    }

    pub(super) fn to_bytes(self) -> [u8; Self::SIZE] {
        let rest =
            u64::from(self.code) << 48 | u64::from(self.weight) << 32 | u64::from(self.learn);
        (u128::from(self.key) << 64 | u128::from(rest)).to_be_bytes()
    }
}
