//! What the generator hands its moves to.

use core::ops::ControlFlow;

use boardgeom::Set64;

use crate::{Move, Position};

/// Takes each move with the position after it. The compiler drops whichever goes unused.
pub trait Visitor {
    type Break;

    fn visit(
        &mut self,
        from: u8,
        to: u8,
        captured: Set64,
        child: &Position,
    ) -> ControlFlow<Self::Break>;
}

pub struct Moves<F>(pub F);

impl<B, F: FnMut(Move) -> ControlFlow<B>> Visitor for Moves<F> {
    type Break = B;

    #[inline(always)]
    fn visit(&mut self, from: u8, to: u8, captured: Set64, child: &Position) -> ControlFlow<B> {
        (self.0)(Move::from_bits(child.board(), from, to, captured))
    }
}

pub struct Children<F>(pub F);

impl<F: FnMut(Move, &Position)> Visitor for Children<F> {
    type Break = ();

    #[inline(always)]
    fn visit(&mut self, from: u8, to: u8, captured: Set64, child: &Position) -> ControlFlow<()> {
        (self.0)(Move::from_bits(child.board(), from, to, captured), child);
        ControlFlow::Continue(())
    }
}
