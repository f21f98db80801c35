//! The search for whole captures, in any variant. It tries every order, which is quickest while
//! there are few.

use super::collector::{CaptureGroup, CaptureList, Collector};
use super::crowded::CrowdedSearch;
use super::directions::{ByDirection, jumps, union};
use super::generator::Generator;
use super::jump::{Capturer, PartialCapture};
use super::spec::Spec;
use crate::Lifting;
use crate::geometry::{Bits, Bitwise, Lines};

impl<L: CrowdedSearch, S: Spec<Lines = L>> Generator<S> {
    #[inline(never)]
    pub(super) fn list_captures(
        own: L::Set,
        enemy: L::Set,
        kings: L::Set,
        spec: S,
        groups: &mut CaptureList<L::Set>,
    ) {
        let generator = Self { spec, own, enemy, kings };
        generator.search(groups);
        if groups.is_over_limit() {
            let (movement, masks) = (spec.movement(), spec.masks());
            *groups = L::search_crowded(movement, masks, S::SIDE, generator.pieces());
        }
    }

    /// Hands `collector` every finished capture, until it is over its limit.
    #[inline(always)]
    pub(super) fn search(self, collector: &mut impl Collector<L::Set>) {
        if S::IS_PLAIN { self.search_plain(collector) } else { self.search_any(collector) }
    }

    #[inline(always)]
    fn search_plain(self, collector: &mut impl Collector<L::Set>) {
        for from in self.capturing_men() {
            self.lift(from, collector).jump_from_origin::<false>();
        }
        for from in self.own_kings() {
            let mut king = self.lift(from, collector);
            match self.spec.movement().kings.fly() {
                true => king.fly_from_origin(),
                false => king.jump_from_origin::<true>(),
            }
        }
    }

    #[inline(always)]
    fn search_any(self, collector: &mut impl Collector<L::Set>) {
        let (movement, men) = (self.spec.movement(), self.capturing_men());
        let mut kings = L::Set::EMPTY;
        for king in self.own_kings() {
            kings |= L::Set::single(king).only_if(self.king_can_capture(king));
        }
        let has_special_targets = !movement.men_capture_kings || movement.priority.weighs_kings();
        let special_targets = (self.enemy & self.kings).only_if(has_special_targets);
        if (kings | special_targets).is_empty() && !movement.crowns_in_passing {
            let open = self.open_to_men(self.empty());
            let long = Self::jumping_twice(Self::victims(men, open), open);
            if long.any() && movement.priority.counts_pieces() {
                for from in long {
                    self.lift(from, collector).jump_twice_from_origin();
                }
                return;
            }
            for from in men {
                self.lift(from, collector).jump_from_origin::<false>();
            }
            return;
        }
        for from in men | kings {
            let capturer =
                Capturer::<L>::new(movement, self.spec.masks(), S::SIDE, self.pieces(), from);
            let start = capturer.start();
            Search { capturer, collector }.go_on(&start, &capturer.victims(&start));
        }
    }
}

struct Search<'a, L: Lines, F> {
    capturer: Capturer<'static, L>,
    collector: &'a mut F,
}

impl<L: Lines, F: Collector<L::Set>> Search<'_, L, F> {
    fn go_on(&mut self, partial: &PartialCapture<L::Set>, victims: &ByDirection<L::Set>) {
        for (victim, way) in jumps::<L>(victims) {
            let partial = self.capturer.jump(partial, victim, way);
            let next = self.capturer.victims(&partial);
            // A flying king may stop only if no landing square lets it go on.
            if union(next).is_empty() {
                self.finish(&partial);
            } else if !self.collector.is_over_limit() {
                self.go_on(&partial, &next);
            }
        }
    }

    #[inline(always)]
    fn finish(&mut self, partial: &PartialCapture<L::Set>) {
        let PartialCapture { captured, stops, .. } = *partial;
        // To take two pieces in either order needs a third axis, or a piece lifted on the way.
        let is_rigid = L::AXES == 2 && self.capturer.movement.lifting == Lifting::AtEnd;
        let is_sole_order = captured.len() <= 1 + u32::from(is_rigid || !partial.is_king);
        let group = CaptureGroup { from: self.capturer.from, captured, destinations: stops };
        self.collector.add(group, self.capturer.rank(partial), is_sole_order);
    }
}
