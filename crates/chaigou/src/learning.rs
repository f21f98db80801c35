//! Planes and actions. No rule knows a direction, so both sides see the board the same way up.

use game_core::{Observable, Planes, Side as _, Symmetric};

use crate::{Move, Position, Side, Tally};

impl Observable for Position {
    fn plane_shape(&self) -> [usize; 3] {
        let width = self.board.width().into();
        [2, width, width]
    }

    fn write_planes(&self, _: &Tally, viewer: Side, planes: &mut Planes<'_>) {
        for (plane, side) in [viewer, viewer.opponent()].into_iter().enumerate() {
            for point in self.board.points(self.pieces(side)) {
                planes.set(plane, (point.rank().into(), point.file().into()), 1.0);
            }
        }
    }

    fn action_count(&self) -> usize {
        self.move_index_count()
    }

    fn for_each_action(&self, moves: &[Move], mut visit: impl FnMut(usize, Move)) {
        moves.iter().for_each(|&mv| visit(self.move_index(mv), mv));
    }
}
