//! Planes and actions. Black sees the ranks mirrored, so that the king's side stays on the right.

use game_core::{Color, Observable, Planes, Symmetric};

use crate::{Move, Position, Square};

const OPPONENTS_PIECES: usize = 6;
const CASTLING_ROOKS: usize = 12;
const EN_PASSANT: usize = 13;
const HALFMOVE_CLOCK: usize = 14;
pub(crate) const PLANES: usize = 15;

#[inline(always)]
pub(crate) fn cell(viewer: Color, square: Square) -> (usize, usize) {
    let rank = if viewer == Color::White { square.rank() } else { 7 - square.rank() };
    (rank.into(), square.file().into())
}

impl Observable for Position {
    #[inline]
    fn plane_shape(&self) -> [usize; 3] {
        [PLANES, 8, 8]
    }

    #[inline]
    fn write_planes(&self, (): &(), viewer: Color, planes: &mut Planes<'_>) {
        let cell = |square| cell(viewer, square);
        let opponents = self.board.by_color(!viewer);
        for square in Square::all_in(self.board.occupied()) {
            let first = OPPONENTS_PIECES * usize::from(square.is_in(opponents));
            planes.set(first + self.board.role_on(square) as usize, cell(square), 1.0);
        }
        for square in Square::all_in(self.castling_rooks) {
            planes.set(CASTLING_ROOKS, cell(square), 1.0);
        }
        if let Some(square) = self.en_passant {
            planes.set(EN_PASSANT, cell(square), 1.0);
        }
        planes.fill(HALFMOVE_CLOCK, self.halfmoves.into(), 100);
    }

    fn action_count(&self) -> usize {
        self.move_index_count()
    }

    #[inline]
    fn for_each_action(&self, moves: &[Move], mut visit: impl FnMut(usize, Move)) {
        // The bits of both squares' ranks. The index of an underpromotion has no rank in it.
        let mirror = if self.turn == Color::White { 0 } else { 0o70_70 };
        let all = Move(moves.iter().fold(0, |bits, mv| bits | mv.0));
        if all != Move::new(all.from(), all.to()) {
            for &mv in moves {
                let index = self.move_index(mv);
                visit(if index < 64 * 64 { index ^ mirror } else { index }, mv);
            }
        } else {
            // Without promotions there is no branch, so the compiler numbers several moves at once.
            let plain = |mv: Move| self.move_index(Move::new(mv.from(), mv.to()));
            moves.iter().copied().for_each(|mv| visit(plain(mv) ^ mirror, mv));
        }
    }
}
