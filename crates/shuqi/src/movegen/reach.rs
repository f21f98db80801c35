//! Where the pieces of the side to move can step or jump, before the duty to yield.

use boardgeom::Set128;
use game_core::cpu::accelerated;

use super::flood::{Mover, flood};
use super::graph::{Graph, List, WORDS_FOR_ONE};
use super::lines::{Lines, SPACES};
use super::set::Segments;
use super::values::ValueTable;
use super::{large, small};
use crate::board::NEIGHBOURS;
use crate::{Digit, Piece, Point, Position};

/// One piece, and the points that are asked about.
#[derive(Clone, Copy)]
pub(super) struct Question {
    digit: Digit,
    from: Point,
    wanted: Set128,
}

/// Whether the piece with this digit can go to an empty point.
pub(crate) fn can_reach(position: &Position, digit: Digit, from: Point, to: Point) -> bool {
    NEIGHBOURS[from.index()].contains(to.0) || {
        let mut found = [Set128::EMPTY; 10];
        find(position, Some(Question { digit, from, wanted: to.to_set() }), &mut found);
        found[digit.index()].contains(to.0)
    }
}

/// Finds the destinations of each piece by its digit, or enough of them to answer one question.
pub(super) fn find(position: &Position, only: Option<Question>, found: &mut [Set128; 10]) {
    let fitted = accelerated(
        #[inline(always)]
        || find_within::<1>(position, only, found),
    );
    fitted.unwrap_or_else(|| find_among_many(position, only, found));
}

/// With more segments than a word has bits, the pieces are taken one at a time.
#[cold]
fn find_among_many(position: &Position, only: Option<Question>, found: &mut [Set128; 10]) {
    if only.is_some() {
        return find_for_one(position, only, found);
    }
    for digit in Digit::all() {
        if let Some(from) = position.point_of(Piece { side: position.turn, digit }) {
            find(position, Some(Question { digit, from, wanted: Set128::FULL }), found);
        }
    }
}

#[inline(never)]
fn find_for_one(position: &Position, only: Option<Question>, found: &mut [Set128; 10]) {
    find_within::<WORDS_FOR_ONE>(position, only, found).expect("one mover's segments fit");
}

/// Gives up if the segments of a kind do not fit `N` words.
#[inline(always)]
fn find_within<const N: usize>(
    position: &Position,
    only: Option<Question>,
    found: &mut [Set128; 10],
) -> Option<()> {
    let table = ValueTable::of(position.rules);
    let mut lines = Lines::EMPTY;
    lines.fill(position, only.map(|question| question.from));
    let mut lone = List::EMPTY;
    let mut several = List::EMPTY;
    let mut starts = [Segments::EMPTY; SPACES];
    let mut graph = Graph::<N>::new(&mut lone, &mut several, &mut starts);
    graph.fill(&lines, table)?;

    let digits = only.map_or(0..10, |Question { digit, .. }| digit.index()..digit.index() + 1);
    let mut movers = [Mover::ABSENT; 10];
    for digit in digits {
        let (mover, origin) = (&mut movers[digit], position.places[position.turn as usize][digit]);
        if let Some(&steps) = NEIGHBOURS.get(usize::from(origin)) {
            (mover.origin, mover.points) = (origin, steps);
            mover.usable = graph.usable(&lines, digit, origin);
        }
    }
    let onward = flood(&graph, table, &mut movers);
    let wanted = only.map_or(Set128::FULL, |it| it.wanted - movers[it.digit.index()].points);
    if wanted.any() & onward.any() {
        let mut solvers = large::Solvers::new();
        for first in onward.iter() {
            let mover = &mut movers[graph.several.run(first).mover()];
            small::follow(&graph, table, &mut solvers, mover, first, wanted);
        }
    }
    for (points, mover) in found.iter_mut().zip(&movers) {
        *points |= mover.points - position.all_points();
    }
    Some(())
}

#[cfg(test)]
mod tests {
    use game_core::{Position as _, Rng};

    use super::*;

    #[test]
    fn wide_sets_find_the_same_points_one_mover_at_a_time() {
        let (mut position, mut rng) = (Position::default(), Rng::new(88));
        let mut overflows = 0;
        for _ in 0..2000 {
            let [mut together, mut apart] = [[Set128::EMPTY; 10]; 2];
            overflows += usize::from(find_within::<1>(&position, None, &mut together).is_none());
            find(&position, None, &mut together);
            for (digit, &place) in Digit::all().zip(&position.places[position.turn as usize]) {
                let question = Question { digit, from: Point(place), wanted: Set128::FULL };
                find_for_one(&position, Some(question), &mut apart);
            }
            assert_eq!(together, apart, "{position}");
            position.play_unchecked(*rng.pick(&position.legal_moves()).unwrap());
        }
        assert!(overflows > 0);
    }
}
