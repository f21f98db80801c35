//! Move generation.
//!
//! [`lines`] puts the pieces in order along each line, and [`graph`] lists the segments and how they
//! follow one another. [`values`] says which small values a segment's digits make. [`flood`] finds
//! the chains whose value is a digit, and [`small`] those of other small values. The rare chain whose
//! only common value is large is settled by [`large`]. [`reach`] puts these together.

mod common;
mod digits;
mod flood;
mod gaps;
mod graph;
mod large;
mod lines;
mod reach;
mod set;
mod small;
mod values;

use core::ops::ControlFlow;

use boardgeom::{PointSet, Set128};
use game_core::ListWriter;

pub(crate) use self::common::common_value;
pub(crate) use self::reach::can_reach;
pub(crate) use self::values::{Values, solver};
use crate::{Digit, Move, MoveList, Point, Position};

/// With this many opposing pieces in its camp, a side must keep a point of it empty.
const INTRUDERS_TO_YIELD_TO: u32 = 5;

/// Every legal turn of a position.
pub(crate) struct Turns {
    /// By digit, where each piece stands and where it may go.
    origins: [u8; 10],
    destinations: [Set128; 10],
    /// A call of stop, and a pass.
    others: [Option<Move>; 2],
}

impl Turns {
    pub(crate) fn of(position: &Position) -> Self {
        let origins = position.places[position.turn as usize];
        let mut turns = Self { origins, destinations: [Set128::EMPTY; 10], others: [None; 2] };
        if position.stopped {
            return turns;
        }
        reach::find(position, None, &mut turns.destinations);
        if position.is_short_of_room() {
            let yielding = core::array::from_fn(|digit| {
                turns.destinations[digit] & position.yielding_destinations(Point(origins[digit]))
            });
            if any_point(&yielding) {
                turns.destinations = yielding;
            }
        }
        turns.others =
            [turns.call_of_stop(position), (!turns.moves_a_piece()).then_some(Move::Pass)];
        turns
    }

    /// The camp has just ten points, so at most one move fills it and none keeps it full.
    fn call_of_stop(&self, position: &Position) -> Option<Move> {
        let (own, camp) = (position.pieces(position.turn), (!position.turn).camp());
        let Some(to) = (camp - own).first() else { return Some(Move::Stop) };
        if (camp - own).has_many() {
            return None;
        }
        let from = Point((own - camp).first()?);
        let fills = self.of_piece(position.piece_at(from)?.digit).contains(to);
        fills.then_some(Move::Piece { from, to: Point(to), stop: true })
    }

    pub(crate) fn of_piece(&self, digit: Digit) -> Set128 {
        self.destinations[digit.index()]
    }

    pub(crate) fn moves_a_piece(&self) -> bool {
        any_point(&self.destinations)
    }

    #[inline]
    pub(crate) fn count(&self) -> usize {
        self.destinations.iter().map(|points| points.len() as usize).sum::<usize>()
            + self.others.iter().flatten().count()
    }

    #[inline]
    pub(crate) fn to_list(&self) -> MoveList {
        ListWriter::new_list(
            #[inline(always)]
            |list| {
                for (&from, &PointSet(points)) in self.origins.iter().zip(&self.destinations) {
                    // A loop over one word at a time is quicker.
                    for (half, start) in [(points as u64, 0), ((points >> 64) as u64, 64)] {
                        for to in PointSet(half) {
                            list.append([Move::new(Point(from), Point(start + to))], 1);
                        }
                    }
                }
                self.others.into_iter().flatten().for_each(|mv| list.append([mv], 1));
            },
        )
    }

    #[inline]
    pub(crate) fn try_for_each<B>(
        &self,
        mut visit: impl FnMut(Move) -> ControlFlow<B>,
    ) -> ControlFlow<B> {
        for (&from, &destinations) in self.origins.iter().zip(&self.destinations) {
            destinations.iter().try_for_each(|to| visit(Move::new(Point(from), Point(to))))?;
        }
        self.others.into_iter().flatten().try_for_each(visit)
    }
}

fn any_point(sets: &[Set128; 10]) -> bool {
    sets.iter().any(|points| points.any())
}

impl Position {
    /// Whether five or more opposing pieces stand in the mover's camp (五子让位).
    #[inline]
    pub fn must_yield(&self) -> bool {
        (self.pieces(!self.turn) & self.turn.camp()).len() >= INTRUDERS_TO_YIELD_TO
    }

    /// Whether the duty to yield can forbid a move: the camp has at most one empty point.
    #[inline]
    fn is_short_of_room(&self) -> bool {
        !(self.turn.camp() - self.all_points()).has_many() && self.must_yield()
    }

    /// Where the piece on `from` may end, as far as the duty to yield goes.
    #[inline]
    pub(crate) fn yielding_destinations(&self, from: Point) -> Set128 {
        let camp = self.turn.camp();
        let vacant = camp - self.all_points();
        if !self.is_short_of_room() || camp.contains(from.0) {
            Set128::FULL
        } else if vacant.is_empty() && camp.intersects(self.pieces(self.turn)) {
            Set128::EMPTY
        } else {
            !vacant
        }
    }
}
