//! Move generation.
//!
//! [`lines`] finds the segments that leave a point, [`values`] says which small values a segment's
//! digits make, and [`flood`] carries those values along the segments as bits. The rare chain whose
//! only common value is large is settled by [`large`].

/// Evaluates an expression with the level's value table, whose type differs from level to level.
macro_rules! with_table {
    ($rules:expr, |$table:ident| $body:expr) => {
        with_table!(@ $rules, $table, $body,
            Grade1 GRADE1, Standard STANDARD, Grade3 GRADE3, Grade4 GRADE4)
    };
    (@ $rules:expr, $table:ident, $body:expr, $($level:ident $static:ident),+) => {
        match $rules {
            $(crate::Rules::$level => {
                let $table = &crate::movegen::values::$static;
                $body
            })+
        }
    };
}

mod common;
mod flood;
mod gaps;
mod large;
mod lines;
mod values;

use core::ops::ControlFlow;

use boardgeom::Set128;

pub(crate) use self::common::{ValueSet, common_value};
use self::flood::Flood;
use self::lines::Lines;
use self::values::ValueTable;
pub(crate) use self::values::solver;
use crate::board::NEIGHBOURS;
use crate::{Digit, Move, MoveList, Piece, Point, Position};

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
        find_destinations(position, 0..10, &mut turns.destinations);
        if position.must_yield() {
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
    pub(crate) fn try_for_each<B>(
        &self,
        mut visit: impl FnMut(Move) -> ControlFlow<B>,
    ) -> ControlFlow<B> {
        for (&from, &destinations) in self.origins.iter().zip(&self.destinations) {
            destinations.iter().try_for_each(|to| visit(Move::new(Point(from), Point(to))))?;
        }
        self.others.into_iter().flatten().try_for_each(visit)
    }

    #[inline]
    pub(crate) fn append_to(&self, moves: &mut MoveList) {
        for (&from, &destinations) in self.origins.iter().zip(&self.destinations) {
            moves.extend(destinations.iter().map(|to| Move::new(Point(from), Point(to))));
        }
        moves.extend(self.others.into_iter().flatten());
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

    /// Where the piece on `from` may end, as far as the duty to yield goes.
    pub(crate) fn yielding_destinations(&self, from: Point) -> Set128 {
        let camp = self.turn.camp();
        let vacant = camp - self.all_points();
        if !self.must_yield() || vacant.has_many() || camp.contains(from.0) {
            Set128::FULL
        } else if vacant.is_empty() && camp.intersects(self.pieces(self.turn)) {
            Set128::EMPTY
        } else {
            !vacant
        }
    }
}

/// Where one of the mover's pieces can step or jump, before the duty to yield.
pub(crate) fn destinations(position: &Position, digit: Digit) -> Set128 {
    let mut found = [Set128::EMPTY; 10];
    find_destinations(position, digit.get()..digit.get() + 1, &mut found);
    found[digit.index()]
}

fn find_destinations(position: &Position, digits: core::ops::Range<u8>, found: &mut [Set128; 10]) {
    with_table!(position.rules, |table| find_with(table, position, digits, found));
}

fn find_with<const WORDS: usize>(
    table: &ValueTable<WORDS>,
    position: &Position,
    digits: core::ops::Range<u8>,
    found: &mut [Set128; 10],
) {
    let mut lines = Lines::EMPTY;
    lines.add_pieces(position);
    let (mut flood, mut solvers) = (Flood::new(), large::Solvers::new());
    for digit in digits.map(Digit) {
        let Some(from) = position.point_of(Piece { side: position.turn, digit }) else { continue };
        lines.remove(from, digit);
        let reach = flood.jumps(&lines, from, digit, |digits| table.values(digits));
        let mut points = reach.certain | NEIGHBOURS[from.index()];
        let doubtful = (reach.possible - points).without(from.0);
        if doubtful.any() {
            points |= large::settle(table, &mut solvers, &lines, from, doubtful);
        }
        found[digit.index()] = points - position.all_points();
        lines.add(from, digit);
    }
}
