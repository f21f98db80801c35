//! Listing the legal moves, each with the pieces after it.

use core::ops::ControlFlow;

use super::collector::CaptureList;
use super::crowded::CrowdedSearch;
use super::directions::{ByDirection, union};
use super::generator::Generator;
use super::pieces::{Pieces, Step};
use super::spec::Spec;
use crate::geometry::{Bits, Direction, opposite};

/// Takes each move with the pieces after it. The compiler drops whichever goes unused.
pub trait Visitor<Set, B>: FnMut(Step<Set>, Pieces<Set>) -> ControlFlow<B> {}

impl<Set, B, F: FnMut(Step<Set>, Pieces<Set>) -> ControlFlow<B>> Visitor<Set, B> for F {}

impl<L: CrowdedSearch, S: Spec<Lines = L>> Generator<S> {
    #[inline(always)]
    pub fn generate<B>(self, mut visit: impl Visitor<L::Set, B>) -> ControlFlow<B> {
        if let Some(flow) = self.captures(&mut visit) {
            return flow;
        }
        self.man_steps::<0, B>(&mut visit)?;
        self.man_steps::<2, B>(&mut visit)?;
        self.man_steps::<1, B>(&mut visit)?;
        self.man_steps::<3, B>(&mut visit)?;
        self.king_steps(&mut visit)
    }

    /// Visits the captures, if there are any.
    #[inline(always)]
    pub(super) fn captures<B>(self, visit: &mut impl Visitor<L::Set, B>) -> Option<ControlFlow<B>> {
        let open = self.open_to_men(self.empty());
        let victims = Self::victims(self.men(), open);
        let by_king = self.kings_can_capture();
        if !by_king && union(victims).is_empty() {
            None
        } else if by_king || self.needs_search(victims, open) {
            Some(self.searched_captures(visit))
        } else {
            Some(self.single_captures(victims, visit))
        }
    }

    #[inline(always)]
    fn man_steps<const DIRECTION: Direction, B>(
        self,
        visit: &mut impl Visitor<L::Set, B>,
    ) -> ControlFlow<B> {
        // As a constant, this spares the compiler a copy of the visitor.
        if const { L::LAYOUT.is_backwards(DIRECTION, S::SIDE) } {
            return ControlFlow::Continue(());
        }
        for to in L::step(self.men(), DIRECTION) & (self.empty() - self.last_row()) {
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
            | L::Set::narrow(self.spec.masks().row_before_crowning[S::SIDE as usize]);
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
        let mut groups = CaptureList::default();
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
        let crowns = self.spec.masks().crowns(S::SIDE, in_passing, step);
        visit(step, self.pieces().after(step, crowns))
    }
}
