//! Planes and actions. Black sees the ranks mirrored, so that the king's side stays on the right.

use game_core::{Color, Named, Observable, Planes, Symmetric};

use crate::{Move, Position, Role, Square, Symmetry};

const OPPONENTS_PIECES: usize = 6;
const CASTLING_ROOKS: usize = 12;
const EN_PASSANT: usize = 13;
const HALFMOVE_CLOCK: usize = 14;

impl Observable for Position {
    fn plane_shape(&self) -> [usize; 3] {
        [HALFMOVE_CLOCK + 1, 8, 8]
    }

    fn write_planes(&self, (): &(), viewer: Color, planes: &mut Planes<'_>) {
        let cell = |square: Square| {
            let rank = if viewer == Color::White { square.rank() } else { 7 - square.rank() };
            (rank.into(), square.file().into())
        };
        let mut draw =
            |plane, set| Square::all_in(set).for_each(|it| planes.set(plane, cell(it), 1.0));
        for &role in Role::ALL {
            draw(role as usize, self.board.pieces(viewer, role));
            draw(OPPONENTS_PIECES + role as usize, self.board.pieces(!viewer, role));
        }
        draw(CASTLING_ROOKS, self.castling_rooks);
        if let Some(square) = self.en_passant {
            planes.set(EN_PASSANT, cell(square), 1.0);
        }
        planes.fill(HALFMOVE_CLOCK, self.halfmoves.into(), 100);
    }

    fn action_count(&self) -> usize {
        self.move_index_count()
    }

    fn for_each_action(&self, moves: &[Move], mut visit: impl FnMut(usize, Move)) {
        let view = if self.turn == Color::White { Symmetry::Identity } else { Symmetry::SwapSides };
        moves.iter().for_each(|&mv| visit(self.move_index(self.transform_move(mv, view)), mv));
    }
}
