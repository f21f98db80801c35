//! The search for captures in a crowded position, where there are too many orders to try.
//!
//! Finding the longest capture is as hard as finding a Hamiltonian path, and no one method is quick
//! everywhere. [`branch_and_bound`] settles most positions at once, but some defeat its bounds.
//! The other two visit every set of pieces that can be taken: [`subset_table`] 64 sets at a time,
//! and [`breadth_first`] under any rules.

mod best;
mod bound;
mod branch_and_bound;
mod breadth_first;
mod euler;
mod subset_table;

use alloc::vec::Vec;
use core::cmp::Reverse;

use best::Best;
pub use bound::Bounder;
use game_core::Color;

use super::collector::{CaptureGroup, CaptureList, Collector};
use super::directions::union;
use super::jump::Capturer;
use super::pieces::Pieces;
use crate::geometry::{Bits, Lines, Masks};
use crate::rules::{Kings, Lifting, Movement, Rank};

/// The states that branch and bound may visit before the breadth-first search is tried.
const BRANCH_AND_BOUND_LIMIT: usize = 3_000;

/// The sets that the breadth-first search may visit before branch and bound takes over again.
const BREADTH_FIRST_LIMIT: usize = 600_000;

/// [`search`] for each of the lines. It is not generic, so it is not compiled again for each caller.
pub trait CrowdedSearch: Lines {
    fn search_crowded(
        _: &Movement,
        _: &Masks,
        _: Color,
        _: Pieces<Self::Set>,
    ) -> CaptureList<Self::Set>;
}

macro_rules! crowded_search {
    ($($lines:ident),+) => {$(
        impl CrowdedSearch for crate::geometry::$lines {
            #[cold]
            fn search_crowded(
                movement: &Movement,
                masks: &Masks,
                side: Color,
                pieces: Pieces<Self::Set>,
            ) -> CaptureList<Self::Set> {
                search::<Self>(movement, masks, side, pieces)
            }
        }
    )+};
}

crowded_search!(Diagonals, WideDiagonals, EightWays, RanksAndFiles);

/// The legal captures.
fn search<L: Lines>(
    movement: &Movement,
    masks: &Masks,
    side: Color,
    pieces: Pieces<L::Set>,
) -> CaptureList<L::Set> {
    let ceiling = |capturer: Capturer<'_, L>| {
        let bound = Bounder::new(capturer).bound(&capturer.start(), capturer.targets);
        bound.ceiling(&capturer, &capturer.start())
    };
    let mut capturers = capturers::<L>(movement, masks, side, pieces);
    capturers.sort_by_cached_key(|&capturer| Reverse(ceiling(capturer)));
    let mut groups = CaptureList::default();
    for capturer in capturers {
        let Best { rank, ends } = best_of(capturer, groups.best());
        let mut ends = Vec::from_iter(ends);
        ends.sort_unstable_by_key(|(captured, _)| captured.widen());
        for (captured, destinations) in ends {
            groups.add(CaptureGroup { from: capturer.from, captured, destinations }, rank, true);
        }
    }
    groups
}

fn best_of<L: Lines>(capturer: Capturer<'_, L>, floor: Rank) -> Best<L::Set> {
    let (Movement { priority, lifting, kings, .. }, start) = (*capturer.movement, capturer.start());
    let bounder = Bounder::new(capturer);
    let reach = bounder.bound(&start, capturer.targets).reach;
    // Along two axes, the breadth-first search visits too few sets for a table to pay.
    let fits_table = start.is_king
        && kings == Kings::Fly
        && reach.len() <= subset_table::MOST_VICTIMS
        && L::AXES > 2;
    let best = if !priority.counts_pieces() || priority.weighs_order() {
        breadth_first::search(capturer, usize::MAX)
    } else if lifting != Lifting::AtEnd {
        // Lifting opens the board, so that nearly every set can be taken.
        branch_and_bound::search(capturer, floor, usize::MAX)
    } else if fits_table {
        // Branch and bound may take a part of the table's time.
        branch_and_bound::search(capturer, floor, 1 << (reach.len() / 2))
            .or_else(|| Some(subset_table::search(capturer, bounder.edges()?, reach)))
    } else {
        branch_and_bound::search(capturer, floor, BRANCH_AND_BOUND_LIMIT)
            .or_else(|| breadth_first::search(capturer, BREADTH_FIRST_LIMIT))
            .or_else(|| branch_and_bound::search(capturer, floor, usize::MAX))
    };
    best.expect("the last search does not give up")
}

/// The pieces that can capture.
fn capturers<'a, L: Lines>(
    movement: &'a Movement,
    masks: &Masks,
    side: Color,
    pieces: Pieces<L::Set>,
) -> Vec<Capturer<'a, L>> {
    let lift = |from| Capturer::new(movement, masks, side, pieces, from);
    let has_capture = |capturer: &Capturer<'_, L>| union(capturer.victims(&capturer.start())).any();
    pieces.own.into_iter().map(lift).filter(has_capture).collect()
}

#[cfg(test)]
mod tests {
    use game_core::Rng;

    use super::*;
    use crate::Rules;
    use crate::geometry::{EightWays, RanksAndFiles, WideDiagonals};

    /// The reference generator cannot follow so many orders, but the searches share only the rules of a jump.
    fn searches_agree<L: Lines>(variant: Rules, enemies: usize) {
        let (movement, masks) = (&variant.row().movement, variant.board().masks());
        let (mut rng, mut squares, mut longest) = (Rng::new(1), Vec::from_iter(masks.squares), 0);
        for round in 0..150 {
            rng.shuffle(&mut squares);
            let set = |bits: &[u8]| L::Set::narrow(bits.iter().copied().collect());
            let (own, enemy) = (set(&squares[..3]), set(&squares[3..3 + enemies]));
            let pieces = Pieces { own, enemy, kings: set(&squares[1..3 + round % enemies]) };
            for capturer in capturers::<L>(movement, masks, Color::White, pieces) {
                let expected = breadth_first::search(capturer, usize::MAX).unwrap();
                let bounded = branch_and_bound::search(capturer, 0, usize::MAX).unwrap();
                assert!(
                    (bounded.rank, &bounded.ends) == (expected.rank, &expected.ends),
                    "{variant} {round}"
                );
                let bounder = Bounder::new(capturer);
                let reach = bounder.bound(&capturer.start(), capturer.targets).reach;
                if let Some(edges) =
                    bounder.edges().filter(|_| capturer.start().is_king && reach.len() <= 22)
                {
                    let tabled = subset_table::search(capturer, edges, reach);
                    assert!(
                        (tabled.rank, &tabled.ends) == (expected.rank, &expected.ends),
                        "{variant} {round}"
                    );
                }
                longest = expected.ends.keys().fold(longest, |most, taken| most.max(taken.len()));
            }
        }
        assert!(longest >= 12, "{variant}: the positions are too easy");
    }

    #[test]
    fn the_searches_agree_in_crowded_positions() {
        searches_agree::<EightWays>(Rules::Frisian, 16);
        searches_agree::<EightWays>(Rules::Frisian, 22);
        searches_agree::<RanksAndFiles>(Rules::Turkish, 13);
        searches_agree::<WideDiagonals>(Rules::Canadian, 22);
    }
}
