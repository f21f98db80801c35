//! The search for captures in a crowded position, where there are too many orders to try.
//!
//! Finding the longest capture is as hard as finding a Hamiltonian path, and no one method is quick
//! everywhere. [`aim`] settles most positions at once, but some defeat its bounds. [`table`] and
//! [`sweep`] meet every set that can be taken: the one 64 at a time, the other under any rules.

use alloc::vec::Vec;
use core::cmp::Reverse;

use game_core::Color;
use hashbrown::HashMap;

use super::found::{Found, Group, Groups};
use super::{Hunter, Pieces, Scout, aim, sweep, table, union};
use crate::geometry::{Bits, Geometry, Lines};
use crate::variants::{Kings, Lifting, Movement, Rank};

/// The states that aiming may meet before sweeping is tried.
const AIMING_PATIENCE: usize = 3_000;

/// The sets that sweeping may meet before aiming has to do.
const SWEEPING_PATIENCE: usize = 600_000;

/// A piece's captures of its highest rank.
#[derive(Default)]
pub struct Best<Set> {
    pub rank: Rank,
    /// The destinations, by the pieces taken.
    pub ends: HashMap<Set, Set>,
}

impl<Set: Bits> Best<Set> {
    pub fn add(&mut self, rank: Rank, captured: Set, destinations: Set) {
        if rank > self.rank {
            self.rank = rank;
            self.ends.clear();
        }
        if rank == self.rank {
            *self.ends.entry(captured).or_default() |= destinations;
        }
    }
}

/// [`search`] for each of the lines. Being not generic, it is not compiled again for each caller.
pub trait Thorough: Lines {
    fn search_thoroughly(
        _: &Movement,
        _: &Geometry,
        _: Color,
        _: Pieces<Self::Set>,
    ) -> Groups<Self::Set>;
}

macro_rules! thorough {
    ($($lines:ident),+) => {$(
        impl Thorough for crate::geometry::$lines {
            #[cold]
            fn search_thoroughly(
                movement: &Movement,
                geometry: &Geometry,
                side: Color,
                pieces: Pieces<Self::Set>,
            ) -> Groups<Self::Set> {
                search::<Self>(movement, geometry, side, pieces)
            }
        }
    )+};
}

thorough!(Diagonals, WideDiagonals, EightWays, RanksAndFiles);

/// The legal captures.
fn search<L: Lines>(
    movement: &Movement,
    geometry: &Geometry,
    side: Color,
    pieces: Pieces<L::Set>,
) -> Groups<L::Set> {
    let ceiling = |hunter: Hunter<'_, L>| {
        let outlook = Scout::new(hunter).outlook(&hunter.start(), hunter.prey);
        outlook.ceiling(&hunter, &hunter.start())
    };
    let mut hunters = hunters::<L>(movement, geometry, side, pieces);
    hunters.sort_by_cached_key(|&hunter| Reverse(ceiling(hunter)));
    let mut groups = Groups::default();
    for hunter in hunters {
        let Best { rank, ends } = best_of(hunter, groups.best());
        let mut ends = Vec::from_iter(ends);
        ends.sort_unstable_by_key(|(captured, _)| captured.widen());
        for (captured, destinations) in ends {
            groups.add(Group { from: hunter.from, captured, destinations }, rank, true);
        }
    }
    groups
}

fn best_of<L: Lines>(hunter: Hunter<'_, L>, floor: Rank) -> Best<L::Set> {
    let (Movement { priority, lifting, kings, .. }, start) = (*hunter.movement, hunter.start());
    let scout = Scout::new(hunter);
    let reach = scout.outlook(&start, hunter.prey).reach;
    // Along two axes, sweeping meets too few sets for a table to pay.
    let fits_table =
        start.is_king && kings == Kings::Fly && reach.len() <= table::MOST_VICTIMS && L::AXES > 2;
    let best = if !priority.counts_pieces() || priority.weighs_order() {
        sweep::search(hunter, usize::MAX)
    } else if lifting != Lifting::AtEnd {
        // Lifting opens the board, so that nearly every set can be taken.
        aim::search(hunter, floor, usize::MAX)
    } else if fits_table {
        // Aiming may take a part of the table's time.
        aim::search(hunter, floor, 1 << (reach.len() / 2))
            .or_else(|| Some(table::search(hunter, scout.links()?, reach)))
    } else {
        aim::search(hunter, floor, AIMING_PATIENCE)
            .or_else(|| sweep::search(hunter, SWEEPING_PATIENCE))
            .or_else(|| aim::search(hunter, floor, usize::MAX))
    };
    best.expect("the last search does not give up")
}

/// The pieces that can capture.
fn hunters<'a, L: Lines>(
    movement: &'a Movement,
    geometry: &Geometry,
    side: Color,
    pieces: Pieces<L::Set>,
) -> Vec<Hunter<'a, L>> {
    let lift = |from| Hunter::new(movement, geometry, side, pieces, from);
    let has_capture = |hunter: &Hunter<'_, L>| union(hunter.victims(&hunter.start())).any();
    pieces.own.into_iter().map(lift).filter(has_capture).collect()
}

#[cfg(test)]
mod tests {
    use game_core::Rng;

    use super::*;
    use crate::geometry::{EightWays, RanksAndFiles, WideDiagonals};
    use crate::variants::Variant;

    /// The twin cannot follow so many orders, but the searches share only the rules of a jump.
    fn searches_agree<L: Lines>(variant: Variant, enemies: usize) {
        let (movement, geometry) = (&variant.row().movement, variant.board().geometry());
        let (mut rng, mut squares, mut longest) =
            (Rng::new(1), Vec::from_iter(geometry.squares), 0);
        for round in 0..150 {
            rng.shuffle(&mut squares);
            let set = |bits: &[u8]| L::Set::narrow(bits.iter().copied().collect());
            let (own, enemy) = (set(&squares[..3]), set(&squares[3..3 + enemies]));
            let pieces = Pieces { own, enemy, kings: set(&squares[1..3 + round % enemies]) };
            for hunter in hunters::<L>(movement, geometry, Color::White, pieces) {
                let swept = sweep::search(hunter, usize::MAX).unwrap();
                let aimed = aim::search(hunter, 0, usize::MAX).unwrap();
                assert!(
                    (aimed.rank, &aimed.ends) == (swept.rank, &swept.ends),
                    "{variant} {round}"
                );
                let scout = Scout::new(hunter);
                let reach = scout.outlook(&hunter.start(), hunter.prey).reach;
                if let Some(links) =
                    scout.links().filter(|_| hunter.start().is_king && reach.len() <= 22)
                {
                    let tabled = table::search(hunter, links, reach);
                    assert!(
                        (tabled.rank, &tabled.ends) == (swept.rank, &swept.ends),
                        "{variant} {round}"
                    );
                }
                longest = swept.ends.keys().fold(longest, |most, taken| most.max(taken.len()));
            }
        }
        assert!(longest >= 12, "{variant}: the positions are too easy");
    }

    #[test]
    fn the_searches_agree_in_crowded_positions() {
        searches_agree::<EightWays>(Variant::FRISIAN, 16);
        searches_agree::<EightWays>(Variant::FRISIAN, 22);
        searches_agree::<RanksAndFiles>(Variant::TURKISH, 13);
        searches_agree::<WideDiagonals>(Variant::CANADIAN, 22);
    }
}
