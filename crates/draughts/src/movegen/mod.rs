//! The move generator: one piece of code, driven by a variant's [`Movement`].
//!
//! Quiet moves and the short captures of men are found for all pieces at once. Only longer
//! captures, and those of kings, need a search.

mod aim;
mod count;
mod diagonal;
mod found;
mod jump;
mod outlook;
mod pieces;
mod rooms;
mod search;
mod short;
mod spec;
mod sweep;
mod table;
mod thorough;

use core::ops::ControlFlow;

pub use jump::{Chase, Hunter};
pub use outlook::Scout;
pub use pieces::{Pieces, Step};
pub use spec::{Driven, Fixed, Plain, Spec};
use thorough::Thorough;

use crate::geometry::{Axis, Bits, Direction, Lines, opposite};
#[cfg(doc)]
use crate::variants::Movement;

/// The bitboards of a [`Spec`].
pub type Set<S> = <<S as Spec>::Lines as Lines>::Set;

/// A set for each direction. Those that the variant lacks are empty, and cost nothing.
pub type ByDirection<Set> = [Set; 8];

#[inline(always)]
pub fn union<Set: Bits>(sets: ByDirection<Set>) -> Set {
    sets[0] | sets[1] | sets[2] | sets[3] | sets[4] | sets[5] | sets[6] | sets[7]
}

#[inline(always)]
fn each_direction<L: Lines>(set: impl Fn(Direction) -> L::Set) -> ByDirection<L::Set> {
    let none = L::Set::EMPTY;
    match L::AXES {
        2 => [set(0), set(1), set(2), set(3), none, none, none, none],
        _ => [set(0), set(1), set(2), set(3), set(4), set(5), set(6), set(7)],
    }
}

/// Takes each move with the pieces after it. The compiler drops whichever goes unused.
pub trait Visitor<Set, B>: FnMut(Step<Set>, Pieces<Set>) -> ControlFlow<B> {}

impl<Set, B, F: FnMut(Step<Set>, Pieces<Set>) -> ControlFlow<B>> Visitor<Set, B> for F {}

/// A position whose lines and side to move are known at compile time.
#[derive(Clone, Copy)]
pub struct Generator<S: Spec> {
    spec: S,
    own: Set<S>,
    enemy: Set<S>,
    kings: Set<S>,
}

impl<L: Thorough, S: Spec<Lines = L>> Generator<S> {
    #[inline(always)]
    pub fn new(spec: S, Pieces { own, enemy, kings }: Pieces<L::Set>) -> Self {
        Self { spec, own, enemy, kings }
    }

    #[inline(always)]
    pub fn pieces(self) -> Pieces<L::Set> {
        Pieces { own: self.own, enemy: self.enemy, kings: self.kings }
    }

    #[inline(always)]
    fn empty(self) -> L::Set {
        L::Set::narrow(self.spec.geometry().squares) - (self.own | self.enemy)
    }

    #[inline(always)]
    fn men(self) -> L::Set {
        self.own - self.kings
    }

    #[inline(always)]
    fn own_kings(self) -> L::Set {
        self.own & self.kings
    }

    #[inline(always)]
    fn last_row(self) -> L::Set {
        L::Set::narrow(self.spec.geometry().crowning_row[S::SIDE as usize])
    }

    /// Where a man that lands in a capture may have to go on as a king.
    #[inline(always)]
    fn crowning_in_passing(self) -> L::Set {
        self.last_row().only_if(self.spec.movement().crowns_in_passing)
    }

    /// The men that can step in a direction.
    #[inline(always)]
    fn stepping_men(self, direction: Direction) -> L::Set {
        match direction < 4 && !L::is_backwards(direction, S::SIDE) {
            true => self.men() & L::step_back(self.empty(), direction),
            false => L::Set::EMPTY,
        }
    }

    /// The enemy pieces that a man could jump in each direction, to land on one of `landings`.
    #[inline(always)]
    fn open_to_men(self, landings: L::Set) -> ByDirection<L::Set> {
        let movement = self.spec.movement();
        let ahead = self.enemy - self.kings.only_if(!movement.men_capture_kings);
        let behind = ahead.only_if(movement.men_capture_backwards);
        each_direction::<L>(|direction| {
            let prey = if L::is_backwards(direction, S::SIDE) { behind } else { ahead };
            prey & L::between(direction / 2) & L::shift(landings, opposite(direction), 1)
        })
    }

    /// Those of the `open` pieces that stand next to one of `origins`.
    #[inline(always)]
    fn victims(origins: L::Set, open: ByDirection<L::Set>) -> ByDirection<L::Set> {
        each_direction::<L>(|direction| L::shift(origins, direction, 1) & open[direction])
    }

    /// The squares in front of these victims.
    #[inline(always)]
    fn takeoffs(victims: ByDirection<L::Set>) -> L::Set {
        union(each_direction::<L>(|direction| L::shift(victims[direction], opposite(direction), 1)))
    }

    /// The squares behind them.
    #[inline(always)]
    fn landings(victims: ByDirection<L::Set>) -> L::Set {
        union(each_direction::<L>(|direction| L::shift(victims[direction], direction, 1)))
    }

    /// The enemy kings, if taking one ranks otherwise than taking a man.
    #[inline(always)]
    fn weighty(self) -> L::Set {
        (self.enemy & self.kings).only_if(self.spec.movement().priority.weighs_kings())
    }

    /// Whether these first jumps may not all be whole and legal moves.
    #[inline(always)]
    fn needs_search(self, victims: ByDirection<L::Set>, open: ByDirection<L::Set>) -> bool {
        let going_on =
            Self::landings(victims) & (Self::takeoffs(open) | self.crowning_in_passing());
        (going_on | union(victims) & self.weighty()).any()
    }

    /// The men whose first jump may lead to a second.
    #[inline(always)]
    fn jumping_twice(victims: ByDirection<L::Set>, open: ByDirection<L::Set>) -> L::Set {
        let onwards = Self::takeoffs(open);
        Self::takeoffs(each_direction::<L>(|way| {
            victims[way] & L::shift(onwards, opposite(way), 1)
        }))
    }

    #[inline(always)]
    fn capturing_men(self) -> L::Set {
        self.men() & Self::takeoffs(self.open_to_men(self.empty()))
    }

    /// The squares that a king could move to or jump over, were they empty or an enemy's.
    #[inline(always)]
    fn reach(self, king: u8, axis: Axis, empty: L::Set) -> L::Set {
        let at = L::Set::single(king);
        match self.spec.movement().kings.fly() {
            true => L::sight(king, axis, empty),
            false => L::step(at, 2 * axis) | L::step_back(at, 2 * axis),
        }
    }

    /// The enemy pieces with an empty square on either side, once the piece on `from` is lifted.
    #[inline(always)]
    fn exposed(self, from: u8, axis: Axis) -> L::Set {
        let empty = self.empty().with(from);
        self.enemy
            & L::between(axis)
            & L::shift(empty, 2 * axis, 1)
            & L::shift(empty, 2 * axis + 1, 1)
    }

    #[inline(always)]
    fn man_targets(self, man: u8) -> L::Set {
        let step = |way| L::step(L::Set::single(man), way).only_if(!L::is_backwards(way, S::SIDE));
        (step(0) | step(1) | step(2) | step(3)) & self.empty()
    }

    /// Where a king could move to, were there no capture.
    #[inline(always)]
    fn king_targets(self, king: u8) -> L::Set {
        (self.reach(king, 0, self.empty()) | self.reach(king, 1, self.empty())) & self.empty()
    }

    #[inline(always)]
    fn king_can_capture(self, king: u8) -> bool {
        let mut victims = L::Set::EMPTY;
        for axis in 0..L::AXES {
            victims |= self.reach(king, axis, self.empty()) & self.exposed(king, axis);
        }
        victims.any()
    }

    #[inline(always)]
    fn kings_can_capture(self) -> bool {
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
            (self.stepping_men(direction) | kings).any()
        };
        (0..4).any(can_step) || self.can_capture()
    }

    #[inline(always)]
    pub fn generate<B>(self, mut visit: impl Visitor<L::Set, B>) -> ControlFlow<B> {
        let open = self.open_to_men(self.empty());
        let victims = Self::victims(self.men(), open);
        if self.kings_can_capture() || self.needs_search(victims, open) {
            self.searched_captures(&mut visit)
        } else if union(victims).any() {
            self.single_captures(victims, &mut visit)
        } else {
            self.man_steps::<0, B>(&mut visit)?;
            self.man_steps::<2, B>(&mut visit)?;
            self.man_steps::<1, B>(&mut visit)?;
            self.man_steps::<3, B>(&mut visit)?;
            self.king_steps(&mut visit)
        }
    }

    #[inline(always)]
    fn man_steps<const DIRECTION: Direction, B>(
        self,
        visit: &mut impl Visitor<L::Set, B>,
    ) -> ControlFlow<B> {
        let may_go = !L::is_backwards(DIRECTION, S::SIDE);
        for to in L::step(self.men().only_if(may_go), DIRECTION) & (self.empty() - self.last_row())
        {
            let (from, target) = (L::step_point(to, opposite(DIRECTION)), L::Set::single(to));
            let child = Pieces {
                own: self.enemy,
                enemy: self.own ^ target ^ L::shift(target, opposite(DIRECTION), 1),
                kings: self.kings,
            };
            visit((from, to, L::Set::EMPTY), child)?;
        }
        ControlFlow::Continue(())
    }

    /// The steps that end with a king. Without them, the kings stay the same through all of
    /// [`man_steps`](Self::man_steps), which saves a visitor much work.
    #[inline(always)]
    fn king_steps<B>(self, visit: &mut impl Visitor<L::Set, B>) -> ControlFlow<B> {
        let last_rows = self.last_row()
            | L::Set::narrow(self.spec.geometry().row_before_crowning[S::SIDE as usize]);
        for from in self.own & (self.kings | last_rows) {
            let targets = match self.kings.contains(from) {
                true => self.king_targets(from),
                false => self.man_targets(from) & self.last_row(),
            };
            for to in targets {
                let (enemy, kings) =
                    (self.own.without(from).with(to), self.kings.without(from).with(to));
                visit((from, to, L::Set::EMPTY), Pieces { own: self.enemy, enemy, kings })?;
            }
        }
        ControlFlow::Continue(())
    }

    #[inline(always)]
    fn single_captures<B>(
        self,
        victims: ByDirection<L::Set>,
        visit: &mut impl Visitor<L::Set, B>,
    ) -> ControlFlow<B> {
        for from in Self::takeoffs(victims) {
            for victim in union(Self::victims(L::Set::single(from), victims)) {
                self.capture((from, 2 * victim - from, L::Set::single(victim)), visit)?;
            }
        }
        ControlFlow::Continue(())
    }

    #[inline(always)]
    fn searched_captures<B>(self, visit: &mut impl Visitor<L::Set, B>) -> ControlFlow<B> {
        let mut groups = found::Groups::default();
        Self::list_captures(self.own, self.enemy, self.kings, self.spec, &mut groups);
        for group in groups.as_slice() {
            for to in group.destinations {
                self.capture((group.from, to, group.captured), visit)?;
            }
        }
        ControlFlow::Continue(())
    }

    #[inline(always)]
    fn capture<B>(self, step: Step<L::Set>, visit: &mut impl Visitor<L::Set, B>) -> ControlFlow<B> {
        let in_passing = self.spec.movement().crowns_in_passing;
        let crowns = self.spec.geometry().crowns(S::SIDE, in_passing, step);
        visit(step, self.pieces().after(step, crowns))
    }
}
