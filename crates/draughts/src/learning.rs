//! Planes and actions, as [`variants`](crate::variants) has them.

use game_core::{Color, Observable, Planes};

use crate::variants::learning::{Numbering, plane_shape};
use crate::{Move, Position, Tally};

impl Observable for Position {
    #[inline]
    fn plane_shape(&self) -> [usize; 3] {
        plane_shape(self.board().widen())
    }

    fn write_planes(&self, tally: &Tally, viewer: Color, planes: &mut Planes<'_>) {
        self.widen().write_planes(tally, viewer, planes);
    }

    fn action_count(&self) -> usize {
        Numbering::new(self.rules.variant(), self.turn).action_count()
    }

    fn for_each_action(&self, moves: &[Move], visit: impl FnMut(usize, Move)) {
        Numbering::new(self.rules.variant(), self.turn).for_each_action(moves, visit);
    }
}
