//! Following one piece's jumps, landing square by landing square.

use boardgeom::Set128;
use hashbrown::HashSet;

use super::form::with_lines;
use super::{Hop, Movement, Position, Route, Square};
use crate::geometry::{Bits, Direction, Lines};
use crate::movegen::{Chase, Hunter, Scout, union};

/// Anticlockwise, the diagonals first. The first route in this order is the one that is written.
const DIRECTIONS: [Direction; 8] = [0, 2, 1, 3, 4, 5, 6, 7];

/// So few pieces are not worth an outlook.
const FEW: u32 = 6;

/// Squares that a route lands on.
#[derive(Clone, Copy)]
pub enum Via<'a> {
    /// These first.
    Starting(&'a [Square]),
    /// These in their order, perhaps among others.
    Passing(&'a [Square]),
}

impl Via<'_> {
    pub const ANY: Self = Self::Starting(&[]);

    /// What is still asked of a route after it lands on `square`, if it may.
    pub fn after(self, square: Square) -> Option<Self> {
        match self {
            Self::Starting([next, rest @ ..]) => (*next == square).then_some(Self::Starting(rest)),
            Self::Passing([next, rest @ ..]) if *next == square => Some(Self::Passing(rest)),
            Self::Starting([]) | Self::Passing(_) => Some(self),
        }
    }

    pub fn remaining(self) -> usize {
        let (Self::Starting(squares) | Self::Passing(squares)) = self;
        squares.len()
    }
}

/// Whether a capture may end where a route does.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum End {
    /// The piece can go on, from there or from another landing square.
    Unfinished,
    /// It had to stop directly behind its victim.
    TooFar,
    Finished,
}

/// What a walk's visitor makes of a route.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Verdict {
    /// Other ways to the same square with the same pieces taken are no better, and are skipped.
    Unwanted,
    Wanted,
    Stop,
}

/// Which series of jumps to follow.
#[derive(Clone, Copy)]
pub struct Walk<'a> {
    pub movement: &'a Movement,
    pub from: Square,
    pub via: Via<'a>,
    /// The pieces that may be taken.
    pub prey: Set128,
    /// The square to end on, with all of the prey taken. Jumps that cannot lead there are skipped.
    pub goal: Option<Square>,
}

impl Walk<'_> {
    /// Hands `visit` each series of jumps that has come through the squares of `via`.
    pub fn run(self, position: &Position, visit: &mut dyn FnMut(&Route, End) -> Verdict) {
        with_lines!(position, |L| self.run_along::<L>(position, visit));
    }

    fn run_along<L: Lines>(
        self,
        position: &Position,
        visit: &mut dyn FnMut(&Route, End) -> Verdict,
    ) {
        let (geometry, pieces) = (position.board().geometry(), position.pieces.map(Bits::narrow));
        let hunter =
            Hunter::<L>::new(self.movement, geometry, position.turn, pieces, self.from.index());
        let route = Route::starting_at(self.from);
        let scout = (self.goal.is_some() && self.prey.len() > FEW).then(|| Scout::new(hunter));
        let mut walker =
            Walker { walk: self, hunter, scout, route, unwanted: HashSet::new(), visit };
        walker.go_on(&hunter.start(), self.via);
    }
}

struct Walker<'a, L: Lines> {
    walk: Walk<'a>,
    hunter: Hunter<'a, L>,
    scout: Option<Scout<'a, L>>,
    route: Route,
    unwanted: HashSet<(Chase<L::Set>, usize)>,
    visit: &'a mut dyn FnMut(&Route, End) -> Verdict,
}

impl<L: Lines> Walker<'_, L> {
    fn go_on(&mut self, chase: &Chase<L::Set>, via: Via<'_>) -> Verdict {
        if self.unwanted.contains(&(*chase, via.remaining())) || self.is_astray(chase) {
            return Verdict::Unwanted;
        }
        let (victims, mut verdict) = (self.hunter.victims(chase), Verdict::Unwanted);
        for way in DIRECTIONS {
            for victim in victims[way] & L::Set::narrow(self.walk.prey) {
                verdict = verdict.max(self.take(chase, victim, way, via));
            }
            if verdict == Verdict::Stop {
                return verdict;
            }
        }
        if verdict == Verdict::Unwanted && chase.captured.has_many() {
            self.unwanted.insert((*chase, via.remaining()));
        }
        verdict
    }

    fn is_astray(&self, chase: &Chase<L::Set>) -> bool {
        let rest = L::Set::narrow(self.walk.prey) - chase.captured;
        let Some((scout, goal)) = self.scout.as_ref().zip(self.walk.goal) else { return false };
        !scout.may_sweep(chase, rest, goal.index())
    }

    /// Lands on each square behind a victim, the nearest first.
    fn take(&mut self, chase: &Chase<L::Set>, victim: u8, way: Direction, via: Via<'_>) -> Verdict {
        let board = self.walk.from.board();
        let square = |bit| Square::new(board, bit);
        let captured = Some(square(victim));
        let jumped = self.hunter.jump(chase, victim, way);
        let is_finished = union(self.hunter.victims(&jumped)).is_empty();
        let (mut bit, mut verdict) = (victim, Verdict::Unwanted);
        for _ in 0..jumped.at.len() {
            bit = L::step_point(bit, way);
            let (landing, at) = (square(bit), L::Set::single(bit));
            let Some(via) = via.after(landing) else { continue };
            self.route.push(Hop { captured, landing });
            if via.remaining() == 0 {
                let stop = if jumped.stops.contains(bit) { End::Finished } else { End::TooFar };
                let end = if is_finished { stop } else { End::Unfinished };
                verdict = verdict.max((self.visit)(&self.route, end));
            }
            if verdict < Verdict::Stop && !is_finished {
                verdict = verdict.max(self.go_on(&Chase { at, stops: at, ..jumped }, via));
            }
            self.route.pop();
            if verdict == Verdict::Stop {
                break;
            }
        }
        verdict
    }
}
