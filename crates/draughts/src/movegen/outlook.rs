//! The most that can still come of a capture. These bounds may be too high, but never too low.

use smallvec::SmallVec;

use super::rooms::{self, Link};
use super::{Chase, Hunter};
use crate::geometry::{Bits, Lines, opposite};
use crate::variants::{Lifting, Rank};

/// What a capture can take from now on.
#[derive(Clone, Copy)]
pub struct Outlook<Set> {
    /// The pieces that it can reach.
    pub reach: Set,
    /// How many of those it must leave.
    pub missed: u32,
    /// Where it can end, if it takes them all.
    pub ends: Set,
}

impl<Set: Bits> Outlook<Set> {
    /// The highest rank that the capture can have.
    pub fn ceiling<L: Lines<Set = Set>>(self, hunter: &Hunter<'_, L>, chase: &Chase<Set>) -> Rank {
        let mut haul = hunter.haul(chase.captured | self.reach, u32::MAX);
        haul.pieces -= self.missed;
        haul.kings -= self.missed.saturating_sub((self.reach - hunter.kings).len());
        hunter.movement.priority.rank(haul)
    }
}

/// Gives the outlooks of one piece.
pub struct Scout<'a, L: Lines> {
    hunter: Hunter<'a, L>,
    /// Every jump that there is, unless lifted pieces open new ones.
    links: Option<SmallVec<[Link<L::Set>; 48]>>,
}

impl<'a, L: Lines> Scout<'a, L> {
    pub fn new(hunter: Hunter<'a, L>) -> Self {
        let (movement, empty) = (hunter.movement, hunter.empty);
        let may_be_king = hunter.start().is_king || movement.crowns_in_passing;
        let flies = may_be_king && movement.kings.fly();
        let link = |victim, axis: usize| {
            let side =
                |way| L::sight_of_all(L::Set::single(victim), way, empty.only_if(flies)) & empty;
            Link { victim, sides: [side(2 * axis), side(2 * axis + 1)] }
        };
        let links =
            hunter.prey.into_iter().flat_map(|it| (0..L::AXES).map(move |axis| link(it, axis)));
        let links = links.filter(|link| link.sides.iter().all(|side| side.any()));
        let is_fixed = !flies || movement.lifting == Lifting::AtEnd;
        Self { hunter, links: is_fixed.then(|| links.collect()) }
    }

    pub fn links(&self) -> Option<&[Link<L::Set>]> {
        self.links.as_deref()
    }

    /// The outlook if only `prey` is taken from now on.
    pub fn outlook(&self, chase: &Chase<L::Set>, prey: L::Set) -> Outlook<L::Set> {
        match &self.links {
            Some(links) => rooms::outlook(links, chase.at, prey),
            None => self.outlook_while_lifting(chase, prey),
        }
    }

    /// Whether the capture may yet take all of `prey`, and end on `goal`.
    pub fn may_sweep(&self, chase: &Chase<L::Set>, prey: L::Set, goal: u8) -> bool {
        let Outlook { reach, missed, ends } = self.outlook(chase, prey);
        reach == prey && missed == 0 && ends.contains(goal)
    }

    /// Lets each piece in reach be both there and lifted, until no more come in reach.
    fn outlook_while_lifting(&self, chase: &Chase<L::Set>, prey: L::Set) -> Outlook<L::Set> {
        let turns_back = self.hunter.movement.lifting == Lifting::AtOnce;
        let (mut reach, mut landings) = (L::Set::EMPTY, [L::Set::EMPTY; 8]);
        loop {
            let before = (reach, landings);
            for way in 0..L::DIRECTIONS {
                let clear = self.hunter.clear(chase.captured | reach);
                let mut takeoffs = chase.at.only_if(chase.ways >> way & 1 == 1);
                for last in (0..L::DIRECTIONS).filter(|&last| turns_back || last != opposite(way)) {
                    takeoffs |= landings[last];
                }
                let victims =
                    L::sight_of_all(takeoffs, way, clear) & prey & L::step_back(clear, way);
                landings[way] = L::sight_of_all(victims, way, clear) & clear;
                reach |= victims;
            }
            if before == (reach, landings) {
                return Outlook { reach, missed: 0, ends: super::union(landings) };
            }
        }
    }
}
