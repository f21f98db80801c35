//! The straight parts of a route.

use alloc::vec::Vec;

use arrayvec::ArrayVec;
use boardgeom::Set128;
use game_core::Named;

use crate::{Digit, Direction, Piece, Point, Position, Side};

/// The longest line has eleven points, and a jump needs two of them.
const MOST_JUMPED: usize = 9;

/// A step, or a jump along one line to the empty point directly behind the last piece jumped.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Leg {
    from: Point,
    to: Point,
    direction: Direction,
    digits: ArrayVec<Digit, MOST_JUMPED>,
    pub(super) jumped: Set128,
}

impl Leg {
    /// Where it starts.
    pub fn from(&self) -> Point {
        self.from
    }

    /// Where it lands.
    pub fn to(&self) -> Point {
        self.to
    }

    /// Its direction, as the mover sees it.
    pub fn direction(&self) -> Direction {
        self.direction
    }

    /// The digits that it jumps, in the order that they are passed. A step jumps none.
    pub fn digits(&self) -> &[Digit] {
        &self.digits
    }

    /// The same digits, as a [`Solver`](expr_solver::Solver) takes them.
    pub fn numbers(&self) -> Vec<u64> {
        self.digits.iter().map(|&digit| digit.into()).collect()
    }

    /// The points of the pieces that it jumps, by [`Point::index`].
    pub fn jumped(&self) -> Set128 {
        self.jumped
    }

    pub(crate) fn is_hop(&self) -> bool {
        self.digits.len() == 1 && Point::BOARD.distance(self.from.0, self.to.0) == Some(2)
    }

    pub(super) fn jumps_same_pieces(&self, other: &Self) -> bool {
        self.jumped == other.jumped
    }
}

/// The board as a moving piece finds it, with its own origin empty.
pub(crate) struct Lifted {
    digits: [Option<Digit>; Point::COUNT],
    side: Side,
}

impl Lifted {
    pub(crate) fn new(position: &Position, mover: Piece) -> Self {
        let mut digits = [None; Point::COUNT];
        for (point, piece) in position.occupied_points().filter(|&(_, piece)| piece != mover) {
            digits[point.index()] = Some(piece.digit);
        }
        Self { digits, side: mover.side }
    }

    /// The digits from a point to the edge.
    pub(crate) fn ahead(&self, from: Point, direction: Direction) -> Vec<Digit> {
        from.ray(self.side, direction).filter_map(|point| self.digits[point.index()]).collect()
    }

    /// The step in a direction if there is one, then each jump, the shortest first.
    pub(crate) fn legs(&self, from: Point, direction: Direction) -> impl Iterator<Item = Leg> {
        let (mut digits, mut jumped, mut may_land) = (ArrayVec::new(), Set128::EMPTY, true);
        from.ray(self.side, direction).filter_map(move |to| {
            let Some(digit) = self.digits[to.index()] else {
                let lands = core::mem::take(&mut may_land);
                return lands.then(|| Leg { from, to, direction, digits: digits.clone(), jumped });
            };
            // A tenth piece stands at the edge, with no point behind it.
            may_land = digits.try_push(digit).is_ok();
            jumped = jumped.with(to.0);
            None
        })
    }

    pub(crate) fn all_legs(&self, from: Point) -> impl Iterator<Item = Leg> {
        Direction::ALL.iter().flat_map(move |&direction| self.legs(from, direction))
    }

    pub(crate) fn jumps(&self, from: Point) -> impl Iterator<Item = Leg> {
        self.all_legs(from).filter(|leg| !leg.digits.is_empty())
    }
}
