//! The search for whole captures, in any variant. It tries every order, which is quickest while
//! there are few.

use super::found::{Found, Group, Groups};
use super::{ByDirection, Chase, Generator, Hunter, Spec, Thorough, union};
use crate::geometry::{Bits, Lines};
use crate::variants::Lifting;

impl<L: Thorough, S: Spec<Lines = L>> Generator<S> {
    #[inline(never)]
    pub(super) fn list_captures(
        own: L::Set,
        enemy: L::Set,
        kings: L::Set,
        spec: S,
        groups: &mut Groups<L::Set>,
    ) {
        let generator = Self { spec, own, enemy, kings };
        S::search(generator, groups);
        if groups.is_swamped() {
            let (movement, geometry) = (spec.movement(), spec.geometry());
            *groups = L::search_thoroughly(movement, geometry, S::SIDE, generator.pieces());
        }
    }

    #[inline(always)]
    pub(super) fn search(self, found: &mut impl Found<L::Set>) {
        let (movement, men) = (self.spec.movement(), self.capturing_men());
        let mut kings = L::Set::EMPTY;
        for king in self.own_kings() {
            kings |= L::Set::single(king).only_if(self.king_can_capture(king));
        }
        let has_special_prey = !movement.men_capture_kings || movement.priority.weighs_kings();
        let special_prey = (self.enemy & self.kings).only_if(has_special_prey);
        if (kings | special_prey).is_empty() && !movement.crowns_in_passing {
            let open = self.open_to_men(self.empty());
            let long = Self::jumping_twice(Self::victims(men, open), open);
            if long.any() && movement.priority.counts_pieces() {
                for from in long {
                    self.lift(from, found).jump_twice_from_origin();
                }
                return;
            }
            for from in men {
                self.lift(from, found).jump_from_origin::<false>();
            }
            return;
        }
        for from in men | kings {
            let hunter =
                Hunter::<L>::new(movement, self.spec.geometry(), S::SIDE, self.pieces(), from);
            let start = hunter.start();
            Search { hunter, found }.go_on(&start, &hunter.victims(&start));
        }
    }
}

struct Search<'a, L: Lines, F> {
    hunter: Hunter<'static, L>,
    found: &'a mut F,
}

impl<L: Lines, F: Found<L::Set>> Search<'_, L, F> {
    fn go_on(&mut self, chase: &Chase<L::Set>, victims: &ByDirection<L::Set>) {
        for (victim, way) in jumps::<L>(victims) {
            let chase = self.hunter.jump(chase, victim, way);
            let next = self.hunter.victims(&chase);
            // A flying king may stop only if no landing square lets it go on.
            if union(next).is_empty() {
                self.finish(&chase);
            } else if !self.found.is_swamped() {
                self.go_on(&chase, &next);
            }
        }
    }

    #[inline(always)]
    fn finish(&mut self, chase: &Chase<L::Set>) {
        let Chase { captured, stops, .. } = *chase;
        // To take two pieces in either order needs a third axis, or a piece lifted on the way.
        let is_rigid = L::AXES == 2 && self.hunter.movement.lifting == Lifting::AtEnd;
        let is_sole_order = captured.len() <= 1 + u32::from(is_rigid || !chase.is_king);
        let group = Group { from: self.hunter.from, captured, destinations: stops };
        self.found.add(group, self.hunter.rank(chase), is_sole_order);
    }
}

/// Each victim with the direction of its jump.
#[inline(always)]
pub fn jumps<L: Lines>(victims: &ByDirection<L::Set>) -> impl Iterator<Item = (u8, usize)> {
    let ways = (0..L::DIRECTIONS).fold(0, |ways, way| ways | u32::from(victims[way].any()) << way);
    let ways = boardgeom::PointSet::<u32>(ways).into_iter().map(usize::from);
    ways.flat_map(|way| victims[way % 8].into_iter().map(move |victim| (victim, way)))
}
