//! Counting the moves of four positions at once, in which the side to move has the same pieces.
//!
//! The captures of all men are followed together, a jump at a time. While no two of them land on
//! one square, each landing is a move of its own. The rare cases are left to the search.

use game_core::cpu::{Avx2, Lanes};

use super::directions::{ByDirection, each_direction, union};
use super::generator::Generator;
use super::spec::{Set, Spec};
use crate::geometry::{Bits, Bitwise, Direction, Lines, Set64x4, opposite};

/// Four positions that differ only in the enemy's pieces.
#[derive(Clone, Copy)]
pub struct Siblings<S: Spec> {
    pub avx2: Avx2,
    pub all: Generator<S, Set64x4>,
    /// The mover's men and kings, which all four share.
    pub men: Set<S>,
    pub kings: Set<S>,
}

/// The number of moves in each lane.
#[derive(Clone, Copy)]
pub struct Counts {
    pub moves: Lanes,
    /// Not empty in the lanes whose captures need a search. Their `moves` mean nothing.
    pub unsettled: Set64x4,
}

/// The landing squares of jumps, by their direction.
type Jumps = ByDirection<Set64x4>;

/// The directions of three jumps, of which the last would cross the first over its victim.
const RETAKES: [[Direction; 3]; 8] =
    [[6, 3, 4], [7, 0, 4], [6, 1, 5], [7, 2, 5], [5, 1, 6], [4, 3, 6], [5, 2, 7], [4, 0, 7]];

/// The men's moves so far.
#[derive(Clone, Copy)]
struct Found {
    /// Each point of either set is a move.
    moves: [Set64x4; 2],
    /// Every square on which a jump lands.
    visited: Set64x4,
    unsettled: Set64x4,
}

/// The squares on which at least one, two and three jumps land.
#[derive(Clone, Copy)]
struct Landings {
    once: Set64x4,
    twice: Set64x4,
    thrice: Set64x4,
}

impl Landings {
    #[inline(always)]
    fn of<L: Lines>(jumps: Jumps) -> Self {
        let none = jumps[0].only_if(false);
        let mut sum = Self { once: none, twice: none, thrice: none };
        for &more in &jumps[..L::DIRECTIONS] {
            let Self { once, twice, thrice } = sum;
            sum = Self {
                once: once | more,
                twice: twice | once & more,
                thrice: thrice | twice & more,
            };
        }
        sum
    }
}

impl<L: Lines, S: Spec<Lines = L>> Siblings<S> {
    #[inline(always)]
    pub fn count(self) -> Counts {
        let kings = self.count_kings();
        // As a constant, this halves the work where men capture only forwards.
        let (men, is_quiet) = match self.all.spec.movement().men_capture_backwards {
            true => self.count_men(true),
            false => self.count_men(false),
        };
        Counts {
            moves: men.moves + (kings.moves & is_quiet.0),
            unsettled: men.unsettled | kings.unsettled,
        }
    }

    #[inline(always)]
    fn splat(self, set: L::Set) -> Set64x4 {
        Set64x4::splat(self.avx2, set)
    }

    /// The kings' steps. Their captures are all unsettled.
    #[inline(always)]
    fn count_kings(self) -> Counts {
        let (empty, none) = (self.all.empty(), self.splat(L::Set::EMPTY));
        let (mut moves, mut victims) = (none.0, none);
        for king in self.kings {
            let mut seen = none;
            for way in 0..L::DIRECTIONS {
                let reach = self.reach(king, way);
                victims = victims | reach & L::step_back(empty, way);
                seen = seen | reach.only_if(way < 4);
            }
            moves = moves + (seen & empty).len();
        }
        Counts { moves, unsettled: victims & self.all.enemy }
    }

    /// The squares that a king could move to or jump over, were they empty or an enemy's.
    #[inline(always)]
    fn reach(self, king: u8, way: Direction) -> Set64x4 {
        if !self.all.spec.movement().kings.fly() {
            return self.splat(L::step(L::Set::single(king), way));
        }
        let ray = self.splat(L::rays(king)[way]);
        let blockers = ray & (self.all.own | self.all.enemy);
        if way % 2 == 1 {
            return ray & blockers.up_to_first();
        }
        let mut shadow = L::shift(blockers, way, 1);
        // Along a rank or a file, a step is two squares long.
        for doubling in 0..3 {
            shadow = shadow | L::shift(shadow, way, 1 << doubling).only_if(way < 4 || doubling < 2);
        }
        ray - shadow
    }

    /// The moves of the men, and the lanes in which none captures.
    #[inline(always)]
    fn count_men(self, backwards: bool) -> (Counts, Set64x4) {
        let (all, men) = (self.all, self.splat(self.men));
        let open = each_direction::<L, _>(
            #[inline(always)]
            |way| {
                let is_open = backwards || !L::is_backwards(way, S::SIDE);
                (L::shift(all.targets_of_men(way / 2), way, 1) & all.empty()).only_if(is_open)
            },
        );
        let first = Self::jump(men, open);
        let Landings { once, twice, thrice } = Landings::of::<L>(first);
        let (is_quiet, [a, b]) = (once.where_empty(), all.step_marks(men));
        let moves = [once | a & is_quiet, twice | b & is_quiet];
        let mut found = Found { moves, visited: once, unsettled: thrice };
        // Along two directions, a second jump costs less than a branch.
        if !backwards || union(Self::jump(once, open)).any() {
            found = self.follow(found, first, open, backwards);
        }
        let Found { moves: [a, b], visited, mut unsettled } = found;
        unsettled = unsettled | all.crowning_in_passing(visited);
        if all.spec.movement().priority.weighs_kings() && all.ranked_kings().any() {
            unsettled = unsettled | visited & Generator::<S, _>::landings([all.ranked_kings(); 8]);
        }
        (Counts { moves: a.len() + b.len(), unsettled }, is_quiet)
    }

    /// Adds the second and third jumps to the `first`.
    #[inline(always)]
    fn follow(self, found: Found, first: Jumps, open: Jumps, backwards: bool) -> Found {
        let Landings { once: one, twice: shared, .. } = Landings::of::<L>(first);
        let second = Self::jump(one, open);
        let Landings { once: two, twice: met, .. } = Landings::of::<L>(second);
        // Where two men share a landing, each second jump is two moves.
        let doubled = union(Self::jump(shared, open));
        // Captures that meet may be the halves of a circle. Along four axes, those may be unequal.
        let mut unsettled = found.unsettled | met | (one & two).only_if(L::AXES == 4);

        let mut third = Self::jump_on(second, open);
        if !backwards {
            (unsettled, third) = (unsettled | union(third), [one.only_if(false); 8]);
        } else if L::AXES == 2 || union(third).any() {
            unsettled = unsettled | (doubled - union(third).where_empty());
            for &[a, b, c] in if L::AXES == 4 { &RETAKES[..] } else { &[] } {
                third[c] = third[c] - L::shift(L::shift(first[a], b, 2) & second[b], c, 2);
            }
            unsettled =
                unsettled | Landings::of::<L>(third).twice | union(Self::jump_on(third, open));
        }

        let ([a, b], three) = (found.moves, union(third));
        let moves = if self.all.spec.movement().priority.counts_pieces() {
            let is_short = two.where_empty();
            [a & is_short | two & three.where_empty() | three, b & is_short | doubled]
        } else {
            let going_on = Self::takeoffs(second);
            let (a, b, two) = (a - going_on, b - going_on, two - Self::takeoffs(third));
            unsettled = unsettled | a & two | (a | two) & three | b & doubled;
            [a | two | three, b | doubled]
        };
        Found { moves, visited: one | two | three, unsettled }
    }

    /// Where jumps from `at` land, of the squares that are `open` in each direction.
    #[inline(always)]
    fn jump(at: Set64x4, open: Jumps) -> Jumps {
        each_direction::<L, _>(
            #[inline(always)]
            |way| L::shift(at, way, 2) & open[way],
        )
    }

    /// The same after some jumps, without turning back.
    #[inline(always)]
    fn jump_on(jumps: Jumps, open: Jumps) -> Jumps {
        each_direction::<L, _>(
            #[inline(always)]
            |way| L::shift(union(jumps) - jumps[opposite(way)], way, 2) & open[way],
        )
    }

    #[inline(always)]
    fn takeoffs(jumps: Jumps) -> Set64x4 {
        union(each_direction::<L, _>(
            #[inline(always)]
            |way| L::shift(jumps[way], opposite(way), 2),
        ))
    }
}
