//! The ways that a move can take, hop by hop.

pub mod walk;

use alloc::vec::Vec;
use core::ops::ControlFlow;

use game_core::Position as _;
use smallvec::SmallVec;

use self::walk::{End, Interest, Via, Walk};
use crate::{Move, Position, Square, rules::CaptureScore};

/// One jump of a capture, or the whole of a quiet move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Hop {
    /// The piece that is jumped.
    pub captured: Option<Square>,
    /// Where the moving piece lands.
    pub landing: Square,
}

/// One way to make a move: its landing squares and captured pieces, in order.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Route {
    from: Square,
    hops: SmallVec<[Hop; 8]>,
}

impl Route {
    pub(crate) fn starting_at(from: Square) -> Self {
        Self { from, hops: SmallVec::new() }
    }

    pub(crate) fn push(&mut self, hop: Hop) {
        self.hops.push(hop);
    }

    pub(crate) fn pop(&mut self) -> Option<Hop> {
        self.hops.pop()
    }

    /// Where the piece starts.
    pub fn from(&self) -> Square {
        self.from
    }

    /// Where it stands after the last hop.
    pub fn to(&self) -> Square {
        self.hops.last().map_or(self.from, |hop| hop.landing)
    }

    /// The hops, in order.
    pub fn hops(&self) -> &[Hop] {
        &self.hops
    }

    /// The landing squares, in order, ending with the destination.
    pub fn landings(&self) -> impl Iterator<Item = Square> {
        self.hops.iter().map(|hop| hop.landing)
    }

    /// The pieces taken, in order.
    pub fn captured(&self) -> impl Iterator<Item = Square> {
        self.hops.iter().filter_map(|hop| hop.captured)
    }

    pub(crate) fn to_move(&self) -> Move {
        let captured = self.captured().map(Square::index).collect();
        Move::from_step(self.from.board(), (self.from.index(), self.to().index(), captured), false)
    }
}

impl Position {
    /// The route that PDN writes for a legal move. Where a king goes straight on, it lands just
    /// behind its victim. An illegal move has none.
    ///
    /// ```
    /// # use draughts::{Position, Rules, prelude::*};
    /// let position = Position::read_position(Rules::Turkish, "W:Wa3:Ba4,b5")?;
    /// let route = position.route(position.read_move("a3xc5")?).unwrap();
    /// assert_eq!(format!("{:?}", route.landings().collect::<Vec<_>>()), "[a5, c5]");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn route(&self, mv: Move) -> Option<Route> {
        self.is_legal(mv).then(|| self.route_via(mv, Via::ANY))?
    }

    /// The routes of a legal move, up to `limit`. In a crowded position there can be millions.
    pub fn routes(&self, mv: Move, limit: usize) -> Vec<Route> {
        if self.is_legal(mv) { self.routes_unchecked(mv, limit) } else { Vec::new() }
    }

    pub(crate) fn routes_unchecked(&self, mv: Move, limit: usize) -> Vec<Route> {
        let mut routes = Vec::new();
        self.for_each_route(mv, Via::ANY, |route| {
            routes.extend((routes.len() < limit).then(|| route.clone()));
            if routes.len() < limit { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
        });
        routes
    }

    /// The first route of a legal move that lands on the squares of `via`.
    pub(crate) fn route_via(&self, mv: Move, via: Via<'_>) -> Option<Route> {
        let mut first = None;
        self.for_each_route(mv, via, |route| {
            first = Some(route.clone());
            ControlFlow::Break(())
        });
        first
    }

    fn for_each_route(
        &self,
        mv: Move,
        via: Via<'_>,
        mut visit: impl FnMut(&Route) -> ControlFlow<()>,
    ) {
        if !mv.is_capture() {
            if via.after(mv.to()).is_some_and(|rest| rest.remaining() == 0) {
                let mut route = Route::starting_at(mv.from());
                route.push(Hop { captured: None, landing: mv.to() });
                let _ = visit(&route);
            }
            return;
        }
        let (movement, from, goal) = (&self.row().movement, mv.from(), Some(mv.to()));
        let walk = Walk { movement, from, via, targets: mv.captured(), goal };
        let is_whole = |route: &Route, end| end == End::Finished && route.to_move() == mv;
        let rank = |route: &Route| movement.priority.rank(self.score(route));

        // Where the order of the victims counts, only the best orders are legal.
        let mut best = 0;
        if movement.priority.weighs_order() {
            Walk { via: Via::ANY, ..walk }.run(self, &mut |route, end| {
                best = best.max(if is_whole(route, end) { rank(route) } else { 0 });
                Interest::Unwanted
            });
        }
        walk.run(self, &mut |route, end| match is_whole(route, end) && rank(route) >= best {
            true if visit(route).is_break() => Interest::Stop,
            true => Interest::Wanted,
            false => Interest::Unwanted,
        });
    }

    pub(crate) fn score(&self, route: &Route) -> CaptureScore {
        let kings = || route.captured().zip(0..).filter(|&(square, _)| self.is_king(square));
        CaptureScore {
            pieces: route.hops().len() as u32,
            kings: kings().count() as u32,
            is_by_king: self.is_king(route.from()),
            king_order: kings().map(|(_, earlier)| CaptureScore::king_after(earlier)).sum(),
        }
    }
}
