//! The search for whole captures, in any variant. It tries every order, which is quickest while
//! there are few.

use core::ops::ControlFlow;

use super::found::{Found, Group, Groups};
use super::{ByDirection, Chase, Generator, Hunter, Spec, union};
use crate::geometry::{Bits, Lines};
use crate::variants::Lifting;

/// The branchings after which a position is left to the thorough search.
const PATIENCE: u32 = 200;

impl<L: Lines, S: Spec<Lines = L>> Generator<S> {
    #[inline(always)]
    pub(super) fn list_captures(self, groups: &mut Groups<L::Set>) {
        if S::search(self, groups).is_break() {
            *groups = self.search_thoroughly();
        }
    }

    /// The pieces that may have a capture.
    #[inline(always)]
    pub(super) fn hunters(self) -> impl Iterator<Item = Hunter<'static, L>> {
        let (movement, geometry) = (self.spec.movement(), self.spec.geometry());
        let lift = move |from| Hunter::new(movement, geometry, S::SIDE, self.pieces(), from);
        (self.capturing_men() | self.own_kings()).into_iter().map(lift)
    }

    #[inline(always)]
    pub(super) fn search(self, found: &mut impl Found<L::Set>) -> ControlFlow<()> {
        let mut patience = PATIENCE;
        for hunter in self.hunters() {
            let (start, mut search) = (hunter.start(), Search { hunter, found, patience });
            search.go_on(&start, &hunter.victims(&start))?;
            patience = search.patience;
        }
        ControlFlow::Continue(())
    }
}

struct Search<'a, L: Lines, F> {
    hunter: Hunter<'static, L>,
    found: &'a mut F,
    patience: u32,
}

impl<L: Lines, F: Found<L::Set>> Search<'_, L, F> {
    fn go_on(&mut self, chase: &Chase<L::Set>, victims: &ByDirection<L::Set>) -> ControlFlow<()> {
        let Some(patience) = self.patience.checked_sub(1) else { return ControlFlow::Break(()) };
        self.patience = patience;
        for (victim, way) in jumps::<L>(victims) {
            let chase = self.hunter.jump(chase, victim, way);
            let next = self.hunter.victims(&chase);
            // A flying king may stop only if no landing square lets it go on.
            if union(next).any() { self.go_on(&chase, &next)? } else { self.finish(&chase) }
        }
        ControlFlow::Continue(())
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
