//! Following one piece's jumps, landing square by landing square.

use boardgeom::Set128;
use hashbrown::HashSet;

use crate::dispatch::with_lines;
use crate::geometry::{Bits, Direction, Lines};
use crate::movegen::{Bounder, Capturer, PartialCapture, union};
use crate::{Hop, Movement, Position, Route, Square};

/// Anticlockwise, the diagonals first. The first route in this order is the one that is written.
const DIRECTIONS: [Direction; 8] = [0, 2, 1, 3, 4, 5, 6, 7];

/// So few pieces are not worth a bound.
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
pub enum Interest {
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
    pub targets: Set128,
    /// The square to end on, with all of the targets taken. Jumps that cannot lead there are skipped.
    pub goal: Option<Square>,
}

impl Walk<'_> {
    /// Hands `visit` each series of jumps that has come through the squares of `via`.
    pub fn run(self, position: &Position, visit: &mut dyn FnMut(&Route, End) -> Interest) {
        with_lines!(position, |L| self.run_along::<L>(position, visit));
    }

    fn run_along<L: Lines>(
        self,
        position: &Position,
        visit: &mut dyn FnMut(&Route, End) -> Interest,
    ) {
        let (masks, pieces) = (position.geometry().masks(), position.sets().map(Bits::narrow));
        let capturer =
            Capturer::<L>::new(self.movement, masks, position.turn, pieces, self.from.index());
        let route = Route::starting_at(self.from);
        let bounder =
            (self.goal.is_some() && self.targets.len() > FEW).then(|| Bounder::new(capturer));
        let mut walker =
            Walker { walk: self, capturer, bounder, route, unwanted: HashSet::new(), visit };
        walker.go_on(&capturer.start(), self.via);
    }
}

struct Walker<'a, L: Lines> {
    walk: Walk<'a>,
    capturer: Capturer<'a, L>,
    bounder: Option<Bounder<'a, L>>,
    route: Route,
    unwanted: HashSet<(PartialCapture<L::Set>, usize)>,
    visit: &'a mut dyn FnMut(&Route, End) -> Interest,
}

impl<L: Lines> Walker<'_, L> {
    fn go_on(&mut self, partial: &PartialCapture<L::Set>, via: Via<'_>) -> Interest {
        if self.unwanted.contains(&(*partial, via.remaining())) || self.is_dead_end(partial) {
            return Interest::Unwanted;
        }
        let (victims, mut interest) = (self.capturer.victims(partial), Interest::Unwanted);
        for way in DIRECTIONS {
            for victim in victims[way] & L::Set::narrow(self.walk.targets) {
                interest = interest.max(self.take(partial, victim, way, via));
            }
            if interest == Interest::Stop {
                return interest;
            }
        }
        if interest == Interest::Unwanted && partial.captured.has_many() {
            self.unwanted.insert((*partial, via.remaining()));
        }
        interest
    }

    fn is_dead_end(&self, partial: &PartialCapture<L::Set>) -> bool {
        let rest = L::Set::narrow(self.walk.targets) - partial.captured;
        let Some((bounder, goal)) = self.bounder.as_ref().zip(self.walk.goal) else { return false };
        !bounder.may_take_all(partial, rest, goal.index())
    }

    /// Lands on each square behind a victim, the nearest first.
    fn take(
        &mut self,
        partial: &PartialCapture<L::Set>,
        victim: u8,
        way: Direction,
        via: Via<'_>,
    ) -> Interest {
        let board = self.walk.from.board();
        let square = |bit| Square::new(board, bit);
        let captured = Some(square(victim));
        let jumped = self.capturer.jump(partial, victim, way);
        let is_finished = union(self.capturer.victims(&jumped)).is_empty();
        let (mut bit, mut interest) = (victim, Interest::Unwanted);
        for _ in 0..jumped.at.len() {
            bit = L::step_point(bit, way);
            let (landing, at) = (square(bit), L::Set::single(bit));
            let Some(via) = via.after(landing) else { continue };
            self.route.push(Hop { captured, landing });
            if via.remaining() == 0 {
                let stop = if jumped.stops.contains(bit) { End::Finished } else { End::TooFar };
                let end = if is_finished { stop } else { End::Unfinished };
                interest = interest.max((self.visit)(&self.route, end));
            }
            if interest < Interest::Stop && !is_finished {
                interest =
                    interest.max(self.go_on(&PartialCapture { at, stops: at, ..jumped }, via));
            }
            self.route.pop();
            if interest == Interest::Stop {
                break;
            }
        }
        interest
    }
}
