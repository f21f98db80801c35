//! What can be found for all pieces at once, with shifts of whole bitboards.

use super::directions::{ByDirection, each_direction, union};
use super::pieces::Pieces;
use super::spec::{Set, Spec};
use crate::geometry::{Axis, Bits, Direction, Lines, opposite};

/// A position whose lines and side to move are known at compile time.
#[derive(Clone, Copy)]
pub struct Generator<S: Spec> {
    pub(super) spec: S,
    pub(super) own: Set<S>,
    pub(super) enemy: Set<S>,
    pub(super) kings: Set<S>,
}

impl<L: Lines, S: Spec<Lines = L>> Generator<S> {
    #[inline(always)]
    pub fn new(spec: S, Pieces { own, enemy, kings }: Pieces<L::Set>) -> Self {
        Self { spec, own, enemy, kings }
    }

    #[inline(always)]
    pub fn pieces(self) -> Pieces<L::Set> {
        Pieces { own: self.own, enemy: self.enemy, kings: self.kings }
    }

    #[inline(always)]
    pub(super) fn empty(self) -> L::Set {
        L::Set::narrow(self.spec.masks().squares) - (self.own | self.enemy)
    }

    #[inline(always)]
    pub(super) fn men(self) -> L::Set {
        self.own - self.kings
    }

    #[inline(always)]
    pub(super) fn own_kings(self) -> L::Set {
        self.own & self.kings
    }

    #[inline(always)]
    pub(super) fn last_row(self) -> L::Set {
        L::Set::narrow(self.spec.masks().crowning_row[S::SIDE as usize])
    }

    /// Where a man that lands in a capture may have to go on as a king.
    #[inline(always)]
    pub(super) fn crowning_in_passing(self) -> L::Set {
        self.last_row().only_if(self.spec.movement().crowns_in_passing)
    }

    /// The squares from which a man could step in a direction.
    #[inline(always)]
    pub(super) fn steps_from(self, direction: Direction) -> L::Set {
        match direction < 4 && !L::is_backwards(direction, S::SIDE) {
            true => L::step_back(self.empty(), direction),
            false => L::Set::EMPTY,
        }
    }

    /// The enemy pieces that a man could jump in each direction, to land on one of `landings`.
    #[inline(always)]
    pub(super) fn open_to_men(self, landings: L::Set) -> ByDirection<L::Set> {
        let movement = self.spec.movement();
        let ahead = self.enemy - self.kings.only_if(!movement.men_capture_kings);
        let behind = ahead.only_if(movement.men_capture_backwards);
        each_direction::<L>(|direction| {
            let targets = if L::is_backwards(direction, S::SIDE) { behind } else { ahead };
            targets & L::between(direction / 2) & L::shift(landings, opposite(direction), 1)
        })
    }

    /// Those of the `open` pieces that stand next to one of `origins`.
    #[inline(always)]
    pub(super) fn victims(origins: L::Set, open: ByDirection<L::Set>) -> ByDirection<L::Set> {
        each_direction::<L>(|direction| L::shift(origins, direction, 1) & open[direction])
    }

    /// The squares in front of these victims.
    #[inline(always)]
    pub(super) fn takeoffs(victims: ByDirection<L::Set>) -> L::Set {
        union(each_direction::<L>(|direction| L::shift(victims[direction], opposite(direction), 1)))
    }

    /// The squares behind them.
    #[inline(always)]
    pub(super) fn landings(victims: ByDirection<L::Set>) -> L::Set {
        union(each_direction::<L>(|direction| L::shift(victims[direction], direction, 1)))
    }

    /// The enemy kings, if taking one ranks otherwise than taking a man.
    #[inline(always)]
    pub(super) fn ranked_kings(self) -> L::Set {
        (self.enemy & self.kings).only_if(self.spec.movement().priority.weighs_kings())
    }

    /// Whether these first jumps may not all be whole and legal moves.
    #[inline(always)]
    pub(super) fn needs_search(
        self,
        victims: ByDirection<L::Set>,
        open: ByDirection<L::Set>,
    ) -> bool {
        let going_on =
            Self::landings(victims) & (Self::takeoffs(open) | self.crowning_in_passing());
        (going_on | union(victims) & self.ranked_kings()).any()
    }

    /// The men whose first jump may lead to a second.
    #[inline(always)]
    pub(super) fn jumping_twice(victims: ByDirection<L::Set>, open: ByDirection<L::Set>) -> L::Set {
        let onwards = Self::takeoffs(open);
        Self::takeoffs(each_direction::<L>(|way| {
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
        self.enemy
            & L::between(axis)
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
        self.own_kings().into_iter().any(
            #[inline(always)]
            |king| self.king_can_capture(king),
        )
    }

    #[inline]
    pub fn can_capture(self) -> bool {
        self.capturing_men().any() || self.kings_can_capture()
    }

    #[inline]
    pub fn can_move(self) -> bool {
        let can_step = |direction| {
            let kings = L::step(self.own_kings(), direction) & self.empty();
            (self.men() & self.steps_from(direction) | kings).any()
        };
        (0..4).any(can_step) || self.can_capture()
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
