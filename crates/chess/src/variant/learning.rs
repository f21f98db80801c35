//! Planes and actions: chess's, and then the pockets and the checks. All variants have one layout.

use game_core::{Color, Observable, Planes, Position as _, Symmetric};

use super::Position;
use crate::{
    Move, Square, Symmetry,
    learning::{PLANES, cell},
};

const POCKETS: usize = PLANES;
const PROMOTED: usize = POCKETS + 10;
const CHECKS: usize = PROMOTED + 1;

/// All the pawns of a game.
const FULL_POCKET: usize = 16;

impl Observable for Position {
    fn plane_shape(&self) -> [usize; 3] {
        [CHECKS + 2, 8, 8]
    }

    fn write_planes(&self, (): &(), viewer: Color, planes: &mut Planes<'_>) {
        self.chess.write_planes(&(), viewer, planes);
        for (place, side) in [viewer, !viewer].map(|it| it as usize).into_iter().enumerate() {
            for (role, &count) in self.pockets[side].iter().enumerate() {
                planes.fill(POCKETS + 5 * place + role, count.into(), FULL_POCKET);
            }
            if let Some((remaining, all)) = self.remaining_checks.zip(self.variant.checks) {
                planes.fill(CHECKS + place, remaining[side].into(), all.into());
            }
        }
        for square in Square::all_in(self.promoted) {
            planes.set(PROMOTED, cell(viewer, square), 1.0);
        }
    }

    fn action_count(&self) -> usize {
        self.move_index_count()
    }

    fn for_each_action(&self, moves: &[Move], mut visit: impl FnMut(usize, Move)) {
        let view =
            if self.turn() == Color::White { Symmetry::Identity } else { Symmetry::SwapSides };
        moves.iter().for_each(|&mv| visit(self.move_index(self.transform_move(mv, view)), mv));
    }
}
