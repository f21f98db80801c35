//! The way that a move takes, hop by hop.

use alloc::vec::Vec;

use boardgeom::Set64;
use game_core::Position as _;
use smallvec::SmallVec;

use crate::geometry::{DIRECTIONS, forwards, step};
use crate::{Move, Position, Square};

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
        Move::from_bits(self.from.board(), self.from.index(), self.to().index(), captured)
    }

    /// Whether the route lands on all of `squares` in their order, perhaps among others.
    pub(crate) fn passes(&self, squares: &[Square]) -> bool {
        let mut landings = self.landings();
        squares.iter().all(|&square| landings.any(|landing| landing == square))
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
        self.routes(mv).into_iter().next()
    }

    /// Every route of a legal move.
    pub fn routes(&self, mv: Move) -> Vec<Route> {
        if self.is_legal(mv) { self.routes_unchecked(mv) } else { Vec::new() }
    }

    pub(crate) fn routes_unchecked(&self, mv: Move) -> Vec<Route> {
        let mut routes = Vec::new();
        if mv.is_capture() {
            self.walk_captures(mv.from(), mv.captured(), &mut |route, is_finished| {
                if is_finished && route.to_move() == mv {
                    routes.push(route.clone());
                }
            });
        } else {
            routes.push(Route::starting_at(mv.from()));
            routes[0].push(Hop { captured: None, landing: mv.to() });
        }
        routes
    }

    /// Hands `visit` each series of jumps over pieces among `prey`, and whether it may stop there.
    pub(crate) fn walk_captures(
        &self,
        from: Square,
        prey: Set64,
        visit: &mut dyn FnMut(&Route, bool),
    ) {
        let empty = self.empty().with(from.index());
        let mut walk = Walk { position: self, empty, prey, route: Route::starting_at(from), visit };
        walk.go_on(self.enemy, self.kings.contains(from.index()));
    }
}

struct Walk<'a> {
    position: &'a Position,
    empty: Set64,
    prey: Set64,
    route: Route,
    visit: &'a mut dyn FnMut(&Route, bool),
}

impl Walk<'_> {
    fn go_on(&mut self, untaken: Set64, is_king: bool) {
        let (rules, board) = (self.position.rules, self.position.board());
        let last_row = board.geometry().crowning_row[self.position.turn as usize];
        let is_king_on =
            |landing| is_king || (rules.crowns_in_passing() && last_row.contains(landing));
        for (victim, landings) in self.jumps(self.route.to().index(), untaken & self.prey, is_king)
        {
            let untaken = untaken.without(victim);
            let is_finished =
                landings.iter().all(|&at| self.jumps(at, untaken, is_king_on(at)).is_empty());
            for landing in landings {
                let captured = Some(Square::new(board, victim));
                self.route.push(Hop { captured, landing: Square::new(board, landing) });
                (self.visit)(&self.route, is_finished);
                self.go_on(untaken, is_king_on(landing));
                self.route.pop();
            }
        }
    }

    /// Each piece of `prey` that can be jumped from `at`, with its landing squares, nearest first.
    fn jumps(&self, at: u8, prey: Set64, is_king: bool) -> SmallVec<[(u8, SmallVec<[u8; 8]>); 4]> {
        let (rules, side) = (self.position.rules, self.position.turn);
        let flies = is_king && rules.kings_fly();
        let may_go = |direction: &_| {
            is_king || rules.men_capture_backwards() || forwards(side).contains(direction)
        };
        let jump = |direction| {
            let beyond = |&bit: &u8| step(Set64::single(bit), direction).first();
            let mut line = core::iter::successors(beyond(&at), beyond);
            let victim = line.find(|&bit| !(flies && self.empty.contains(bit)))?;
            let free = line.take_while(|&bit| prey.contains(victim) && self.empty.contains(bit));
            let landings: SmallVec<_> = free.take(if flies { usize::MAX } else { 1 }).collect();
            (!landings.is_empty()).then_some((victim, landings))
        };
        DIRECTIONS.into_iter().filter(may_go).filter_map(jump).collect()
    }
}
