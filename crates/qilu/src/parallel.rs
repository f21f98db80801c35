//! Perft on the threads of a `rayon` pool.

use std::{
    sync::atomic::{AtomicUsize, Ordering},
    vec::Vec,
};

use game_core::{Position, perft};
use rayon::prelude::*;

/// The work is split this many plies below each move, so that no thread is left with a long task.
const SPLIT_PLIES: u8 = 2;
/// A task is at least this deep, so that handing it out costs nothing to speak of.
const TASK_PLIES: u8 = 3;

/// [`divide`](crate::divide), on the current `rayon` pool. After each task, `progress` is told the
/// number that are done and their total.
///
/// ```
/// let counts = qilu::parallel::divide(&qilu::chess::Position::default(), 5, |_, _| {});
/// assert_eq!(counts.iter().map(|(_, count)| count).sum::<u64>(), 4_865_609);
/// ```
pub fn divide<P: Position>(
    position: &P,
    depth: u8,
    progress: impl Fn(usize, usize) + Sync,
) -> Vec<(P::Move, u64)> {
    let Some(below) = depth.checked_sub(1) else { return Vec::new() };
    let split = below.saturating_sub(TASK_PLIES).min(SPLIT_PLIES);
    let children = children(position);

    let total = children.iter().map(|(_, child)| perft(child, split) as usize).sum();
    let done = AtomicUsize::new(0);
    let task = |position: &P| {
        let leaves = perft(position, below - split);
        progress(done.fetch_add(1, Ordering::Relaxed) + 1, total);
        leaves
    };
    children.par_iter().map(|(mv, child)| (*mv, sum_below(child, split, &task))).collect()
}

fn sum_below<P: Position>(position: &P, plies: u8, task: &(impl Fn(&P) -> u64 + Sync)) -> u64 {
    if plies == 0 {
        return task(position);
    }
    children(position).par_iter().map(|(_, child)| sum_below(child, plies - 1, task)).sum()
}

/// In the order of the legal moves.
fn children<P: Position>(position: &P) -> Vec<(P::Move, P)> {
    let with_child = |mv| {
        let mut child = position.clone();
        child.play_unchecked(mv);
        (mv, child)
    };
    position.legal_moves().into_iter().map(with_child).collect()
}
