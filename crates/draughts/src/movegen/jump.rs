//! The rules of one jump, in any variant. The searches and the routes are all built on these.

use core::marker::PhantomData;

use game_core::Color;

use super::directions::{ByDirection, each_direction};
use super::pieces::Pieces;
use crate::geometry::{Bits, Bitwise, Direction, Lines, Masks, opposite};
use crate::rules::{CaptureScore, Kings, Lifting, Movement, Rank};

/// A capture under way.
///
/// It branches on the pieces taken, not on the squares landed on: all the squares behind a victim
/// are one set, from which the next victims are found together.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct PartialCapture<Set> {
    /// Where the piece may stand.
    pub at: Set,
    /// Those squares on which it may stay, if it can go on from none.
    pub stops: Set,
    pub captured: Set,
    /// A bit for each direction in which it may jump next.
    pub ways: u8,
    pub is_king: bool,
    /// For [`CaptureScore::king_order`].
    pub king_order: u32,
}

/// One piece, lifted to capture.
#[derive(Clone, Copy)]
pub struct Capturer<'a, L: Lines> {
    pub movement: &'a Movement,
    pub from: u8,
    /// The empty squares and the origin.
    pub empty: L::Set,
    /// The enemy pieces that it may take, if only as a king. Any others stay in its way.
    pub targets: L::Set,
    pub kings: L::Set,
    crowning_in_passing: L::Set,
    ways_of_men: u8,
    lines: PhantomData<L>,
}

impl<'a, L: Lines> Capturer<'a, L> {
    const ALL_WAYS: u8 = u8::MAX >> (8 - L::DIRECTIONS);

    #[inline(always)]
    pub fn new(
        movement: &'a Movement,
        masks: &Masks,
        side: Color,
        Pieces { own, enemy, kings }: Pieces<L::Set>,
        from: u8,
    ) -> Self {
        let may_go =
            |&way: &Direction| movement.men_capture_backwards || !L::is_backwards(way, side);
        let last_row = L::Set::narrow(masks.crowning_row[side as usize]);
        Self {
            movement,
            from,
            empty: (L::Set::narrow(masks.squares) - own - enemy).with(from),
            targets: enemy,
            kings,
            crowning_in_passing: last_row.only_if(movement.crowns_in_passing),
            ways_of_men: (0..L::DIRECTIONS).filter(may_go).fold(0, |ways, way| ways | 1 << way),
            lines: PhantomData,
        }
    }

    /// Before the first jump.
    #[inline(always)]
    pub fn start(&self) -> PartialCapture<L::Set> {
        let (at, is_king) = (L::Set::single(self.from), self.kings.contains(self.from));
        let ways = if is_king { Self::ALL_WAYS } else { self.ways_of_men };
        PartialCapture { at, stops: at, captured: L::Set::EMPTY, ways, is_king, king_order: 0 }
    }

    #[inline(always)]
    pub fn flies(&self, partial: &PartialCapture<L::Set>) -> bool {
        partial.is_king && self.movement.kings.fly()
    }

    /// The squares that the piece can cross, once these are taken.
    #[inline(always)]
    pub fn clear(&self, captured: L::Set) -> L::Set {
        self.empty | captured.only_if(self.movement.lifting != Lifting::AtEnd)
    }

    /// The pieces that can be taken next, by the direction of the jump.
    #[inline(always)]
    pub fn victims(&self, partial: &PartialCapture<L::Set>) -> ByDirection<L::Set> {
        let clear = self.clear(partial.captured);
        let spared = self.kings.only_if(!partial.is_king && !self.movement.men_capture_kings);
        let open = |direction| {
            let targets = (self.targets - partial.captured - spared)
                .only_if(partial.ways >> direction & 1 == 1);
            targets & L::step_back(clear, direction)
        };
        match self.flies(partial) {
            true => each_direction::<L, _>(
                #[inline(always)]
                |way| L::sight_of_all(partial.at, way, clear) & open(way),
            ),
            false => each_direction::<L, _>(
                #[inline(always)]
                |way| L::step(partial.at, way) & open(way),
            ),
        }
    }

    /// Takes one of the [`victims`](Self::victims).
    #[inline(always)]
    pub fn jump(
        &self,
        partial: &PartialCapture<L::Set>,
        victim: u8,
        way: Direction,
    ) -> PartialCapture<L::Set> {
        let (captured, takes_king) = (partial.captured.with(victim), self.kings.contains(victim));
        let behind = L::Set::single(L::step_point(victim, way));
        let (at, stops) = match self.movement.kings {
            _ if !partial.is_king => (behind, behind),
            Kings::Step | Kings::FlyAndHalt => (behind, behind),
            kings @ (Kings::Fly | Kings::FlyAndHaltBehindKing) => {
                let clear = self.clear(captured);
                let beyond = L::sight(victim, way / 2, clear) & L::rays(victim)[way % 8] & clear;
                (beyond, if takes_king && kings != Kings::Fly { behind } else { beyond })
            }
        };
        let is_king = partial.is_king || behind.intersects(self.crowning_in_passing);
        let ways = if is_king { Self::ALL_WAYS } else { self.ways_of_men };
        let back = u8::from(self.movement.lifting == Lifting::AtOnceWithoutTurningBack);
        let king_order = match takes_king && self.movement.priority.weighs_order() {
            true => partial.king_order | CaptureScore::king_after(partial.captured.len()),
            false => partial.king_order,
        };
        PartialCapture {
            at,
            stops,
            captured,
            ways: ways & !(back << opposite(way)),
            is_king,
            king_order,
        }
    }

    /// What the priority rules see of a capture.
    #[inline(always)]
    pub fn score(&self, captured: L::Set, king_order: u32) -> CaptureScore {
        let (pieces, kings) = (captured.len(), (captured & self.kings).len());
        CaptureScore { pieces, kings, is_by_king: self.kings.contains(self.from), king_order }
    }

    #[inline(always)]
    pub fn rank(&self, partial: &PartialCapture<L::Set>) -> Rank {
        self.movement.priority.rank(self.score(partial.captured, partial.king_order))
    }
}
