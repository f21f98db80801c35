//! The search for whole captures.
//!
//! It branches on the pieces taken, not on the squares landed on: all the squares behind a victim
//! are one set, from which the next victims are found together.

use boardgeom::Set64;
use smallvec::SmallVec;

use super::{Generator, each_direction, union};
use crate::geometry::{
    Direction, NORTH_EAST, NORTH_WEST, SOUTH_EAST, SOUTH_WEST, slide, step, step_back,
};

/// The moves of one piece that take the same pieces.
#[derive(Clone, Copy)]
pub struct Group {
    pub from: u8,
    pub captured: Set64,
    pub destinations: Set64,
}

pub struct Search<const VARIANT: usize, const WHITE: bool> {
    groups: SmallVec<[Group; 32]>,
    most_taken: u32,
    from: u8,
    /// The empty squares and the origin. Taken pieces stay until the move ends.
    empty: Set64,
    /// For each of the two diagonals, the enemy pieces with an empty square on either side.
    exposed: [Set64; 2],
}

impl<const VARIANT: usize, const WHITE: bool> Search<VARIANT, WHITE> {
    #[inline(always)]
    pub fn new() -> Self {
        let (empty, exposed) = (Set64::EMPTY, [Set64::EMPTY; 2]);
        Self { groups: SmallVec::new(), most_taken: 0, from: 0, empty, exposed }
    }

    #[inline(always)]
    pub fn groups(&self) -> &[Group] {
        &self.groups
    }

    /// Finds the legal captures.
    #[inline]
    pub fn run(&mut self, generator: Generator<VARIANT, WHITE>) {
        for from in generator.men() & union(generator.man_takeoffs()) {
            self.lift(from, generator);
            self.jump::<false>(from, Set64::EMPTY);
        }
        for from in generator.own_kings() {
            self.lift(from, generator);
            if Generator::<VARIANT, WHITE>::RULES.kings_fly() {
                self.fly_from(Set64::single(from), Set64::EMPTY);
            } else {
                self.jump::<true>(from, Set64::EMPTY);
            }
        }
    }

    #[inline(always)]
    fn lift(&mut self, from: u8, generator: Generator<VARIANT, WHITE>) {
        let empty = generator.empty().with(from);
        let exposed = |along| generator.enemy & step(empty, along) & step_back(empty, along);
        (self.from, self.empty) = (from, empty);
        self.exposed = [exposed(NORTH_EAST), exposed(NORTH_WEST)];
    }

    /// The pieces that can be taken from the squares right in front of them.
    #[inline(always)]
    fn victims(&self, takeoffs: Set64, direction: Direction, captured: Set64) -> Set64 {
        step(takeoffs, direction) & (self.exposed[direction % 2] - captured)
    }

    /// Goes on with a man, or with a king that does not fly.
    fn jump<const KING: bool>(&mut self, at: u8, captured: Set64) {
        let here = Set64::single(at);
        let victims = union(each_direction(|direction| {
            let may = KING || Generator::<VARIANT, WHITE>::man_captures_towards(direction);
            if may { self.victims(here, direction, captured) } else { Set64::EMPTY }
        }));
        if victims.is_empty() && captured.any() {
            self.finish(captured, here);
        }
        for victim in victims {
            let (landing, captured) = (2 * victim - at, captured.with(victim));
            if !Generator::<VARIANT, WHITE>::CROWNS_IN_PASSING.contains(landing) {
                self.jump::<KING>(landing, captured);
            } else if !self.fly_from(Set64::single(landing), captured) {
                self.finish(captured, Set64::single(landing));
            }
        }
    }

    /// Goes on with a flying king in every direction, and says whether it could.
    #[inline(always)]
    fn fly_from(&mut self, king: Set64, captured: Set64) -> bool {
        self.fly::<NORTH_EAST>(king, captured)
            | self.fly::<NORTH_WEST>(king, captured)
            | self.fly::<SOUTH_WEST>(king, captured)
            | self.fly::<SOUTH_EAST>(king, captured)
    }

    /// Takes each piece that a flying king reaches from any of `origins`, and says whether it could.
    #[inline(always)]
    fn fly<const DIRECTION: Direction>(&mut self, origins: Set64, captured: Set64) -> bool {
        let takeoffs = origins | slide(origins, DIRECTION, self.empty);
        self.take_each::<DIRECTION>(self.victims(takeoffs, DIRECTION, captured), captured)
    }

    #[inline(always)]
    fn take_each<const DIRECTION: Direction>(&mut self, victims: Set64, captured: Set64) -> bool {
        for victim in victims {
            self.land::<DIRECTION>(Set64::single(victim), captured.with(victim));
        }
        victims.any()
    }

    /// Lands a flying king behind `victim`. It may stop only if no landing square lets it go on.
    fn land<const DIRECTION: Direction>(&mut self, victim: Set64, captured: Set64) {
        let landings = slide(victim, DIRECTION, self.empty);
        let ahead = self.victims(landings, DIRECTION, captured);
        let goes_straight = self.take_each::<DIRECTION>(ahead, captured);
        let turns = if matches!(DIRECTION, NORTH_EAST | SOUTH_WEST) {
            self.fly::<NORTH_WEST>(landings, captured) | self.fly::<SOUTH_EAST>(landings, captured)
        } else {
            self.fly::<NORTH_EAST>(landings, captured) | self.fly::<SOUTH_WEST>(landings, captured)
        };
        if !goes_straight && !turns {
            self.finish(captured, landings);
        }
    }

    #[inline(always)]
    fn finish(&mut self, captured: Set64, destinations: Set64) {
        let (from, taken) = (self.from, captured.len());
        if Generator::<VARIANT, WHITE>::RULES.must_take_most() {
            if taken < self.most_taken {
                return;
            }
            if taken > self.most_taken {
                self.most_taken = taken;
                self.groups.clear();
            }
        }
        // One or two pieces can be taken in one order only.
        if taken > 2 {
            let mut own = self.groups.iter_mut().rev().take_while(|group| group.from == from);
            if let Some(group) = own.find(|group| group.captured == captured) {
                group.destinations |= destinations;
                return;
            }
        }
        self.groups.push(Group { from, captured, destinations });
    }
}
