//! The way that a move takes, hop by hop.

use alloc::vec::Vec;

use smallvec::SmallVec;

use crate::widening::Narrow;
use crate::{Move, Position, Square};

/// One jump of a capture, or the whole of a quiet move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Hop<S = Square> {
    /// The piece that is jumped.
    pub captured: Option<S>,
    /// Where the moving piece lands.
    pub landing: S,
}

/// One way to make a move: its landing squares and captured pieces, in order.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Route<S = Square> {
    from: S,
    hops: SmallVec<[Hop<S>; 8]>,
}

impl<S: Copy> Route<S> {
    pub(crate) fn starting_at(from: S) -> Self {
        Self { from, hops: SmallVec::new() }
    }

    pub(crate) fn push(&mut self, hop: Hop<S>) {
        self.hops.push(hop);
    }

    pub(crate) fn pop(&mut self) -> Option<Hop<S>> {
        self.hops.pop()
    }

    /// Where the piece starts.
    pub fn from(&self) -> S {
        self.from
    }

    /// Where it stands after the last hop.
    pub fn to(&self) -> S {
        self.hops.last().map_or(self.from, |hop| hop.landing)
    }

    /// The hops, in order.
    pub fn hops(&self) -> &[Hop<S>] {
        &self.hops
    }

    /// The landing squares, in order, ending with the destination.
    pub fn landings(&self) -> impl Iterator<Item = S> {
        self.hops.iter().map(|hop| hop.landing)
    }

    /// The pieces taken, in order.
    pub fn captured(&self) -> impl Iterator<Item = S> {
        self.hops.iter().filter_map(|hop| hop.captured)
    }
}

impl Position {
    /// The route that PDN writes for a legal move. Where a king goes straight on, it lands just
    /// behind its victim. An illegal move has none.
    ///
    /// ```
    /// # use draughts::{Position, Rules, prelude::*};
    /// let position = Position::read_position(Rules::Russian, "W:WKa1:Bc3,f4")?;
    /// let route = position.route(position.read_move("a1xg3")?).unwrap();
    /// assert_eq!(format!("{:?}", route.landings().collect::<Vec<_>>()), "[e5, g3]");
    /// assert_eq!(format!("{:?}", route.captured().collect::<Vec<_>>()), "[c3, f4]");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn route(&self, mv: Move) -> Option<Route> {
        self.widen().route(mv.into()).map(|route| route.narrow())
    }

    /// Every route of a legal move.
    pub fn routes(&self, mv: Move) -> Vec<Route> {
        self.widen().routes(mv.into(), usize::MAX).iter().map(Narrow::narrow).collect()
    }
}
