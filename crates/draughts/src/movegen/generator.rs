//! What can be found for all pieces at once, with shifts of whole bitboards.

use super::directions::{ByDirection, each_direction, union};
use super::pieces::Pieces;
use super::spec::{Set, Spec};
use crate::Goal;
use crate::geometry::{Axis, Bits, Bitwise, Direction, Lines, opposite};

/// A position whose lines and side to move are known at compile time, or several side by side.
#[derive(Clone, Copy)]
pub struct Generator<S: Spec, B = Set<S>> {
    pub(super) spec: S,
    pub(super) own: B,
    pub(super) enemy: B,
    pub(super) kings: B,
}

impl<L: Lines, S: Spec<Lines = L>, B: Bitwise> Generator<S, B> {
    #[inline(always)]
    pub(super) fn new(spec: S, Pieces { own, enemy, kings }: Pieces<B>) -> Self {
        Self { spec, own, enemy, kings }
    }

    #[inline(always)]
    pub fn pieces(self) -> Pieces<B> {
        Pieces { own: self.own, enemy: self.enemy, kings: self.kings }
    }

    #[inline(always)]
    pub(super) fn empty(self) -> B {
        (!(self.own | self.enemy)).within(self.spec.masks().squares)
    }

    #[inline(always)]
    pub(super) fn men(self) -> B {
        self.own - self.kings
    }

    #[inline(always)]
    pub(super) fn own_kings(self) -> B {
        self.own & self.kings
    }

    /// Those of these squares that are on the last row.
    #[inline(always)]
    pub(super) fn crowning(self, squares: B) -> B {
        squares.within(self.spec.masks().crowning_row[S::SIDE as usize])
    }

    /// Those of a man's landings from which it may have to go on as a king.
    #[inline(always)]
    pub(super) fn crowning_in_passing(self, landings: B) -> B {
        self.crowning(landings).only_if(self.spec.movement().crowns_in_passing)
    }

    /// The squares from which a man could step in a direction.
    #[inline(always)]
    pub(super) fn steps_from(self, direction: Direction) -> B {
        let is_open = direction < 4 && !L::is_backwards(direction % 4, S::SIDE);
        L::step_back(self.empty(), direction).only_if(is_open)
    }

    /// The steps of these men along each axis. Each is marked by the lower of its two squares.
    #[inline(always)]
    pub(super) fn step_marks(self, men: B) -> [B; 2] {
        let marks = each_direction::<L, _>(
            #[inline(always)]
            |way| {
                let (lower, upper) =
                    if way % 2 == 1 { (men, self.empty()) } else { (self.empty(), men) };
                (lower & L::step(upper, way & !1)).only_if(!L::is_backwards(way, S::SIDE))
            },
        );
        [marks[0] | marks[1], marks[2] | marks[3]]
    }

    /// The enemy pieces that a man may take along an axis.
    #[inline(always)]
    pub(super) fn targets_of_men(self, axis: Axis) -> B {
        let spared = self.kings.only_if(!self.spec.movement().men_capture_kings);
        (self.enemy - spared).within(L::between(axis))
    }

    /// The enemy pieces that a man could jump in each direction, to land on one of `landings`.
    #[inline(always)]
    pub(super) fn open_to_men(self, landings: B) -> ByDirection<B> {
        let backwards = self.spec.movement().men_capture_backwards;
        each_direction::<L, _>(
            #[inline(always)]
            |way| {
                let is_open = backwards || !L::is_backwards(way, S::SIDE);
                self.targets_of_men(way / 2).only_if(is_open) & L::shift(landings, opposite(way), 1)
            },
        )
    }

    /// Those of the `open` pieces that stand next to one of `origins`.
    #[inline(always)]
    pub(super) fn victims(origins: B, open: ByDirection<B>) -> ByDirection<B> {
        each_direction::<L, _>(
            #[inline(always)]
            |way| L::shift(origins, way, 1) & open[way],
        )
    }

    /// The squares in front of these victims.
    #[inline(always)]
    pub(super) fn takeoffs(victims: ByDirection<B>) -> B {
        union(each_direction::<L, _>(
            #[inline(always)]
            |way| L::shift(victims[way], opposite(way), 1),
        ))
    }

    /// The squares behind them.
    #[inline(always)]
    pub(super) fn landings(victims: ByDirection<B>) -> B {
        union(each_direction::<L, _>(
            #[inline(always)]
            |way| L::shift(victims[way], way, 1),
        ))
    }

    /// The enemy kings, if taking one ranks otherwise than taking a man.
    #[inline(always)]
    pub(super) fn ranked_kings(self) -> B {
        (self.enemy & self.kings).only_if(self.spec.movement().priority.weighs_kings())
    }
}

impl<L: Lines, S: Spec<Lines = L>> Generator<S> {
    /// There is none once the first king has ended the game.
    #[inline(always)]
    pub fn unless_over(spec: S, pieces: Pieces<L::Set>) -> Option<Self> {
        let is_over = spec.goal() == Goal::FirstKing && pieces.kings.any();
        (!is_over).then_some(Self::new(spec, pieces))
    }

    #[inline(always)]
    pub(super) fn last_row(self) -> L::Set {
        L::Set::narrow(self.spec.masks().crowning_row[S::SIDE as usize])
    }

    /// Whether these first jumps may not all be whole and legal moves.
    #[inline(always)]
    pub(super) fn needs_search(
        self,
        victims: ByDirection<L::Set>,
        open: ByDirection<L::Set>,
    ) -> bool {
        let landings = Self::landings(victims);
        let going_on = landings & Self::takeoffs(open) | self.crowning_in_passing(landings);
        (going_on | union(victims) & self.ranked_kings()).any()
    }

    /// The men whose first jump may lead to a second.
    #[inline(always)]
    pub(super) fn jumping_twice(victims: ByDirection<L::Set>, open: ByDirection<L::Set>) -> L::Set {
        let onwards = Self::takeoffs(open);
        Self::takeoffs(each_direction::<L, _>(|way| {
            victims[way] & L::shift(onwards, opposite(way), 1)
        }))
    }

    #[inline(always)]
    pub(super) fn capturing_men(self) -> L::Set {
        self.men() & Self::takeoffs(self.open_to_men(self.empty()))
    }

    /// The squares that a king could move to or jump over, were they empty or an enemy's.
    #[inline(always)]
    pub(super) fn reach(self, king: u8, axis: Axis, empty: L::Set) -> L::Set {
        let at = L::Set::single(king);
        match self.spec.movement().kings.fly() {
            true => L::sight(king, axis, empty),
            false => L::step(at, 2 * axis) | L::step_back(at, 2 * axis),
        }
    }

    /// The enemy pieces with an empty square on either side, once the piece on `from` is lifted.
    #[inline(always)]
    pub(super) fn exposed(self, from: u8, axis: Axis) -> L::Set {
        let empty = self.empty().with(from);
        self.enemy.within(L::between(axis))
            & L::shift(empty, 2 * axis, 1)
            & L::shift(empty, 2 * axis + 1, 1)
    }

    #[inline(always)]
    pub(super) fn man_targets(self, man: u8) -> L::Set {
        let step = |way| L::step(L::Set::single(man), way).only_if(!L::is_backwards(way, S::SIDE));
        (step(0) | step(1) | step(2) | step(3)) & self.empty()
    }

    /// Where a king could move to, were there no capture.
    #[inline(always)]
    pub(super) fn king_targets(self, king: u8) -> L::Set {
        (self.reach(king, 0, self.empty()) | self.reach(king, 1, self.empty())) & self.empty()
    }

    #[inline(always)]
    pub(super) fn king_can_capture(self, king: u8) -> bool {
        let mut victims = L::Set::EMPTY;
        for axis in 0..L::AXES {
            victims |= self.reach(king, axis, self.empty()) & self.exposed(king, axis);
        }
        victims.any()
    }

    #[inline(always)]
    pub(super) fn kings_can_capture(self) -> bool {
        // `any` would not be inlined, and so not be compiled for the caller's instructions.
        for king in self.own_kings() {
            if self.king_can_capture(king) {
                return true;
            }
        }
        false
    }

    #[inline]
    pub fn can_capture(self) -> bool {
        self.capturing_men().any() || self.kings_can_capture()
    }

    #[inline]
    pub fn can_move(self) -> bool {
        let steps =
            |way| self.men() & self.steps_from(way) | L::step(self.own_kings(), way) & self.empty();
        (steps(0) | steps(1) | steps(2) | steps(3)).any() || self.can_capture()
    }

    /// Whether a piece of the mover's may make this move without a capture.
    #[inline]
    pub fn can_step(self, from: u8, to: u8) -> bool {
        let targets = match self.kings.contains(from) {
            true => self.king_targets(from),
            false => self.man_targets(from),
        };
        self.own.contains(from) && targets.contains(to) && !self.can_capture()
    }
}
