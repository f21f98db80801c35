//! Positions as bytes, moves as numbers, and `serde`.

mod packing;
#[cfg(feature = "serde")]
mod serialization;

use alloc::{format, vec::Vec};

use boardgeom::PointSet;
use game_core::{ByteReader, Color, Compact, Named, PositionError, SyntaxError};
#[cfg(feature = "serde")]
pub use serialization::read_moves;

use crate::counters::{Counters, KingRun};
use crate::geometry::Layout;
use crate::movegen::Pieces;
use crate::{Board, Fault, Position, Rules, messages};

const fn bytes_in_set(board: Board) -> usize {
    match board.layout() {
        Layout::Dark if !board.is_mirrored() => 7,
        Layout::Dark | Layout::Full => 8,
        Layout::WideDark => 11,
    }
}

/// The side to move, then the bitboards of White, Black and the kings, little-endian. Each has
/// seven bytes, or eight on a mirrored or full board, or eleven beyond 10 × 10. A FEN's counters,
/// if there are any, follow: `:H` and `:F` in two bytes each, and then, if need be, six bytes for
/// the other counts and the kings' runs.
impl Compact for Position {
    fn to_bytes(&self) -> Vec<u8> {
        let sets = [self.pieces(Color::White), self.pieces(Color::Black), self.sets().kings];
        let length = bytes_in_set(self.geometry());
        let sets = sets.into_iter().flat_map(|set| set.0.to_le_bytes().into_iter().take(length));
        let mut bytes: Vec<_> = [self.turn as u8].into_iter().chain(sets).collect();
        let (counters, [white, black]) = (self.counters, self.king_runs());
        let rare = [
            counters.king_moves,
            counters.second,
            white.king,
            white.moves,
            black.king,
            black.moves,
        ];
        if counters != Counters::NONE || rare != [0; 6] {
            bytes.extend(counters.clock.to_le_bytes());
            bytes.extend(counters.earlier_moves.to_le_bytes());
        }
        if rare != [0; 6] {
            bytes.extend(rare);
        }
        bytes
    }

    fn from_bytes(rules: Rules, bytes: &[u8]) -> Result<Self, PositionError<Fault>> {
        let mut reader = ByteReader::new(bytes);
        let [turn] = reader.take()?;
        let mut read_set = || {
            let mut word = [0; 16];
            for byte in &mut word[..bytes_in_set(rules.board())] {
                [*byte] = reader.take()?;
            }
            Ok::<_, SyntaxError>(PointSet(u128::from_le_bytes(word)))
        };
        let (white, black, kings) = (read_set()?, read_set()?, read_set()?);
        let (mut counters, mut runs) = (Counters::NONE, KingRun::NONE);
        // Zeros are never written last, so they are left over.
        let has_rare = reader.clone().take::<10>().is_ok_and(|rest| rest[4..] != [0; 6]);
        if has_rare || reader.clone().take().is_ok_and(|rest| rest != [0; 4]) {
            counters.clock = u16::from_le_bytes(reader.take()?);
            counters.earlier_moves = u16::from_le_bytes(reader.take()?);
        }
        if has_rare {
            [counters.king_moves, counters.second] = reader.take()?;
            for run in &mut runs {
                [run.king, run.moves] = reader.take()?;
            }
        }
        reader.finish()?;

        let &turn = Color::ALL.get(usize::from(turn)).ok_or_else(|| {
            SyntaxError::expecting("side to move", &format!("{turn}"), messages::side_code())
        })?;
        let unsound = || {
            let found = format!("{bytes:02x?}");
            SyntaxError::expecting("stored position", &found, messages::sound_board()).into()
        };
        let all = white | black;
        if white.intersects(black) || !kings.is_subset(all) || !all.is_subset(rules.board().all()) {
            return Err(unsound());
        }
        // Every other fault is waivable.
        let (own, enemy) = if turn == Color::White { (white, black) } else { (black, white) };
        let position = Self::new(rules, Pieces { own, enemy, kings }, turn, counters);
        Some(position.with_king_runs(runs)).filter(|it| it.king_runs() == runs).ok_or_else(unsound)
    }
}
