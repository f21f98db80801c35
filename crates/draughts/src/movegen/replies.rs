//! Counting the moves in all the children of a position.

use core::ops::ControlFlow;

use boardgeom::PointSet;
use game_core::cpu::{Avx2, Lanes};

use super::crowded::CrowdedSearch;
use super::generator::Generator;
use super::list::Visitor;
use super::pieces::Pieces;
use super::siblings::{Counts, Siblings};
use super::spec::Spec;
use crate::Goal;
use crate::geometry::{Bits, Bitwise, Masks, Set64x4};

impl<L: CrowdedSearch, S: Spec<Lines = L>> Generator<S> {
    /// One child at a time.
    #[inline(always)]
    pub fn count_replies(self) -> u64 {
        let mut replies = 0;
        let _ = self.generate(self.adding_replies(&mut replies));
        replies
    }

    #[inline(always)]
    fn adding_replies(self, replies: &mut u64) -> impl Visitor<L::Set, ()> {
        #[inline(always)]
        move |_, child| {
            if let Some(next) = Generator::unless_over(self.spec.next(), child) {
                *replies += u64::from(next.count());
            }
            ControlFlow::Continue(())
        }
    }

    /// Four children at a time, on a board of one word.
    #[inline(always)]
    pub fn count_replies_in_lanes(self, avx2: Avx2) -> u64 {
        let Masks { crowning_row, row_before_crowning, .. } = self.spec.masks();
        let last_rows = crowning_row[S::SIDE as usize] | row_before_crowning[S::SIDE as usize];
        // Most options are about kings, so a row need hardly be read where no step leaves one.
        if const { !S::IS_FIXED } && (self.kings | self.own.within(last_rows)).is_empty() {
            Self { kings: L::Set::EMPTY, ..self }.count_in_lanes::<false>(avx2)
        } else {
            self.count_in_lanes::<true>(avx2)
        }
    }

    #[inline(always)]
    fn count_in_lanes<const HAS_KINGS: bool>(self, avx2: Avx2) -> u64 {
        // Captures are too few to fill the lanes.
        let mut replies = 0;
        if self.captures(&mut self.adding_replies(&mut replies)).is_some() {
            return replies;
        }
        // The men's steps come first, and then each king's.
        let (mut king, mut marks) = (L::Set::EMPTY, self.step_marks(self.men()));
        let (mut kings, mut sums) = (self.own_kings().into_iter(), Lanes::splat(avx2, 0));
        loop {
            // Two lanes take turns with the marks of each axis.
            let [a, b] = marks;
            let mut waiting = Set64x4::new(avx2, [a, b, a - a.first(), b - b.first()]);
            for _ in 0..a.len().max(b.len()).div_ceil(2) {
                let mut siblings = self.after_steps(avx2, king, waiting - waiting.without_first());
                siblings.all.kings = siblings.all.kings.only_if(HAS_KINGS);
                let Counts { moves, unsettled } = siblings.count();
                let is_settled = unsettled.where_empty().0;
                sums = sums + (moves & is_settled);
                for lane in PointSet(u32::from(is_settled.top_bits() ^ 0b1111)) {
                    let Generator { spec, enemy, kings, .. } = siblings.all;
                    let (enemy, kings) = (enemy.get(lane), kings.get(lane));
                    replies +=
                        u64::from(Generator::count_by_search(self.enemy, enemy, kings, spec));
                }
                waiting = waiting.without_first().without_first();
            }
            let Some(from) = kings.next() else { return replies + sums.sum() };
            let empty = self.empty();
            king = L::Set::single(from);
            marks = [self.reach(from, 0, empty) & empty, self.reach(from, 1, empty) & empty];
        }
    }

    /// The children after the step that each lane marks. A `king`'s is marked by its target, and
    /// without a king they are [the men's](Self::step_marks).
    #[inline(always)]
    fn after_steps(self, avx2: Avx2, king: L::Set, marks: Set64x4) -> Siblings<S::Next> {
        let [a, b] = [L::STRIDES[0].into(), L::STRIDES[1].into()];
        let strides = Set64x4(Lanes::new(avx2, [a, b, a, b])).only_if(king.is_empty());
        let ends = marks | Set64x4(marks.0 << strides.0);
        let movers = Set64x4::splat(avx2, self.own - king) ^ ends;
        let crowning = Set64x4::splat(avx2, self.last_row() | (!L::Set::EMPTY).only_if(king.any()));
        let kings = Set64x4::splat(avx2, self.kings - king) | movers & ends & crowning;

        // A lane without a step, or whose game is over, gets a full board, which has no moves.
        let is_over = (!kings.where_empty()).only_if(self.spec.goal() == Goal::FirstKing);
        let enemy = movers | marks.where_empty() | is_over;
        let pieces = Pieces { own: Set64x4::splat(avx2, self.enemy), enemy, kings };
        let all = Generator::new(self.spec.next(), pieces);
        Siblings { avx2, all, men: self.enemy - self.kings, kings: self.enemy & self.kings }
    }
}
