//! Planes and actions, as [`variants`](crate::variants) has them.

use game_core::{Color, Observable, Planes};

use crate::widening::Narrow;
use crate::{Move, Position, Tally, variants};

impl Observable for Position {
    fn plane_shape(&self) -> [usize; 3] {
        self.widen().plane_shape()
    }

    fn write_planes(&self, tally: &Tally, viewer: Color, planes: &mut Planes<'_>) {
        self.widen().write_planes(tally, viewer, planes);
    }

    fn action_count(&self) -> usize {
        self.widen().action_count()
    }

    fn for_each_action(&self, moves: &[Move], mut visit: impl FnMut(usize, Move)) {
        let moves: variants::MoveList = moves.iter().map(|&mv| mv.into()).collect();
        self.widen().for_each_action(&moves, |action, mv| visit(action, mv.narrow()));
    }
}
