//! Where a piece can jump, for many common values at once.
//!
//! Once a route has become a chain, every segment that keeps a common value makes a longer one. So
//! the routes that are not yet chains are followed one by one, and wherever one becomes a chain its
//! values are poured in, to spread as far as they can.

use core::hint::select_unpredictable;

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
}

impl<const WORDS: usize> Flood<WORDS> {
    #[inline]
    pub(super) fn new() -> Self {
        Self { reached: [Values::NONE; Point::COUNT] }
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
        // The points that have gained values since they last passed them on.
        let (mut reach, mut waiting) = (Reach::default(), Set128::EMPTY);
        let mut returns = Returns::NONE;
        for first in lines.segments(origin) {
            let (values, rebound) = (values_of(first.digits), lines.rebound(origin, first));
            let is_back = rebound == origin;
            returns.add(values, is_back);
            if values.is_lone() {
                reach.certain |= only_if(is_back, first.to);
                let visited = only_if(is_back, origin);
                waiting |=
                    self.follow_lone_pieces(lines, first.to, visited, values, &mut values_of);
                continue;
            }
            reach.certain |= only_if(values.has_digit(digit), first.to);
            // Going to and fro over the first segment makes no chain, but any other segment does.
            for &(end, other_end) in
                &[(first.to, rebound), (rebound, first.to)][..2 - usize::from(is_back)]
            {
                for second in lines.segments(end).filter(|second| second.to != other_end) {
                    waiting |= self.pour(second.to, values.carried() & values_of(second.digits));
                }
            }
        }
        if returns.may_go_on() {
            for second in lines.segments(origin) {
                let is_back = lines.rebound(origin, second) == origin;
                waiting |= self.pour(second.to, returns.over(values_of(second.digits), is_back));
            }
        }
        while let Some(point) = waiting.pop_first().map(Point) {
            let values = self.reached[point.index()];
            reach.possible |= only_if(true, point);
            for segment in lines.segments(point) {
                waiting |= self.pour(segment.to, values & values_of(segment.digits));
            }
        }
        for point in reach.possible.iter().map(Point) {
            let values = core::mem::replace(&mut self.reached[point.index()], Values::NONE);
            reach.certain |= only_if((values - Values::UNLISTED).any(), point);
        }
        reach
    }

    /// A route over lone pieces of one digit becomes a chain with its first segment of several.
    #[inline(always)]
    fn follow_lone_pieces(
        &mut self,
        lines: &Lines,
        mut point: Point,
        mut visited: Set128,
        lone: Values<WORDS>,
        values_of: &mut impl FnMut(Digits) -> Values<WORDS>,
    ) -> Set128 {
        let (mut found, mut gained) = (Set128::EMPTY, Set128::EMPTY);
        loop {
            visited |= only_if(true, point);
            for segment in lines.segments(point) {
                let values = values_of(segment.digits);
                let shared = lone.carried() & values;
                if values.is_lone() {
                    found |= only_if(shared.any(), segment.to);
                } else {
                    gained |= self.pour(segment.to, shared);
                }
            }
            let Some(next) = (found - visited).first() else { return gained };
            point = Point(next);
        }
    }

    /// Adds values to a point, and gives it back if any is new.
    #[inline(always)]
    fn pour(&mut self, point: Point, values: Values<WORDS>) -> Set128 {
        let reached = &mut self.reached[point.index()];
        let gained = only_if((values - *reached).any(), point);
        *reached = *reached | values;
        gained
    }
}

/// The values of the routes that jump their first segment there and back, and so stand on the
/// origin again. Together they need one look at its segments, and most often none.
struct Returns<const WORDS: usize> {
    once: Values<WORDS>,
    twice: Values<WORDS>,
    /// Of `once`, those from a segment of several pieces.
    several: Values<WORDS>,
    /// Those of the first segments that do not lead back.
    others: Values<WORDS>,
}

impl<const WORDS: usize> Returns<WORDS> {
    const NONE: Self = Self {
        once: Values::NONE,
        twice: Values::NONE,
        several: Values::NONE,
        others: Values::NONE,
    };

    #[inline(always)]
    fn add(&mut self, first: Values<WORDS>, is_back: bool) {
        let back = first.carried().only_if(is_back);
        self.twice = self.twice | self.once & back;
        self.once = self.once | back;
        self.several = self.several | back.only_if(!first.is_lone());
        self.others = self.others | first.only_if(!is_back);
    }

    #[inline(always)]
    fn may_go_on(&self) -> bool {
        (self.twice | self.once & self.others).any()
    }

    /// The values of the chains whose next segment is `second`, and whose first was another.
    #[inline(always)]
    fn over(&self, second: Values<WORDS>, is_back: bool) -> Values<WORDS> {
        let others = select_unpredictable(is_back, self.twice, self.once);
        second & select_unpredictable(second.is_lone(), self.several, others)
    }
}

/// A set of the point or of none, without a branch that could not be predicted.
#[inline(always)]
fn only_if(condition: bool, point: Point) -> Set128 {
    static SINGLES: [Set128; 256] = {
        let (mut sets, mut point) = ([Set128::EMPTY; 256], 0);
        while point < Point::COUNT {
            sets[point] = Set128::single(point as u8);
            point += 1;
        }
        sets
    };
    SINGLES[usize::from(select_unpredictable(condition, point.0, u8::MAX))]
}
