//! Where a piece can jump, for many common values at once.
//!
//! Once a route has become a chain, every segment that keeps a common value makes a longer one. So
//! the routes that are not yet chains are followed one by one, and wherever one becomes a chain its
//! values are poured in, to spread as far as they can.

use boardgeom::Set128;

use super::lines::{Digits, Lines};
use super::values::Values;
use crate::{Digit, Point};

/// What a flood found.
#[derive(Default)]
pub(super) struct Reach {
    /// Hops, spans, and chains with a listed value.
    pub(super) certain: Set128,
    /// Chains, counting those that need an unlisted value which they may not have.
    pub(super) possible: Set128,
}

/// Working memory, which is clean between floods.
pub(super) struct Flood<const WORDS: usize> {
    /// The values with which a chain reaches each point.
    reached: [Values<WORDS>; Point::COUNT],
    /// The points that have gained values since they last passed them on.
    waiting: Set128,
}

impl<const WORDS: usize> Flood<WORDS> {
    #[inline]
    pub(super) fn new() -> Self {
        Self { reached: [Values::NONE; Point::COUNT], waiting: Set128::EMPTY }
    }

    /// The jumps of a piece that has been lifted from `origin`.
    #[inline]
    pub(super) fn jumps(
        &mut self,
        lines: &Lines,
        origin: Point,
        digit: Digit,
        mut values_of: impl FnMut(Digits) -> Values<WORDS>,
    ) -> Reach {
        let mut reach = Reach::default();
        for first in lines.segments(origin) {
            let (values, rebound) = (values_of(first.digits), lines.rebound(origin, first));
            let is_move =
                if values.is_lone() { rebound == origin } else { values.has_digit(digit) };
            reach.certain |= Set128::single(first.to.0) & all_if(is_move);
            if values.is_lone() {
                self.follow_lone_pieces(lines, first.to, values.carried(), &mut values_of);
                continue;
            }
            // Going to and fro over the first segment makes no chain, but any other segment does.
            for (end, other_end) in [(first.to, rebound), (rebound, first.to)] {
                for second in lines.segments(end).filter(|second| second.to != other_end) {
                    self.pour(second.to, values.carried() & values_of(second.digits));
                }
            }
        }
        while let Some(point) = self.waiting.pop_first() {
            reach.possible |= Set128::single(point);
            let values = self.reached[usize::from(point)];
            for segment in lines.segments(Point(point)) {
                self.pour(segment.to, values & values_of(segment.digits));
            }
        }
        for point in reach.possible {
            let values = core::mem::replace(&mut self.reached[usize::from(point)], Values::NONE);
            reach.certain |= Set128::single(point) & all_if((values - Values::UNLISTED).any());
        }
        reach
    }

    /// A route over lone pieces of one digit becomes a chain with its first segment of several.
    #[inline(always)]
    fn follow_lone_pieces(
        &mut self,
        lines: &Lines,
        start: Point,
        value: Values<WORDS>,
        values_of: &mut impl FnMut(Digits) -> Values<WORDS>,
    ) {
        let (mut found, mut visited) = (Set128::single(start.0), Set128::EMPTY);
        while let Some(point) = (found - visited).first() {
            visited |= Set128::single(point);
            for segment in lines.segments(Point(point)) {
                let values = values_of(segment.digits);
                if values.is_lone() {
                    found |= Set128::single(segment.to.0) & all_if((value & values).any());
                } else {
                    self.pour(segment.to, value & values);
                }
            }
        }
    }

    #[inline(always)]
    fn pour(&mut self, point: Point, values: Values<WORDS>) {
        let reached = &mut self.reached[point.index()];
        self.waiting |= Set128::single(point.0) & all_if((values - *reached).any());
        *reached = *reached | values;
    }
}

/// A mask in place of a branch that could not be predicted.
#[inline(always)]
fn all_if(condition: bool) -> Set128 {
    core::hint::select_unpredictable(condition, Set128::FULL, Set128::EMPTY)
}
