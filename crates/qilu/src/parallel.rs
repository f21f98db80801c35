//! Perft on the threads of a `rayon` pool.

use std::{
    string::String,
    sync::atomic::{AtomicUsize, Ordering},
    vec::Vec,
};

use rayon::prelude::*;

use crate::AnyGame;

/// The work is split this many plies below each move, so that no thread is left with a long task.
const SPLIT_PLIES: u8 = 2;
/// A task is at least this deep, so that handing it out costs little beside it.
const TASK_PLIES: u8 = 4;

/// [`AnyGame::divide`], on the current `rayon` pool. After each task, `progress` is told the
/// number that are done and their total.
///
/// ```
/// let counts = qilu::parallel::divide(&qilu::AnyGame::new("chess".parse()?), 5, &|_, _| {});
/// assert_eq!(counts.iter().map(|(_, count)| count).sum::<u64>(), 4_865_609);
/// # Ok::<(), qilu::Error>(())
/// ```
pub fn divide(
    game: &AnyGame,
    depth: u8,
    progress: &(dyn Fn(usize, usize) + Sync),
) -> Vec<(String, u64)> {
    let Some(below) = depth.checked_sub(1) else { return Vec::new() };
    let split = below.saturating_sub(TASK_PLIES).min(SPLIT_PLIES);
    let (total, done) = (game.perft(split + 1) as usize, AtomicUsize::new(0));
    let task = |game: &AnyGame| {
        let leaves = game.perft(below - split);
        progress(done.fetch_add(1, Ordering::Relaxed) + 1, total);
        leaves
    };
    game.children()
        .into_par_iter()
        .map(|(mv, child)| (mv, sum_below(&child, split, &task)))
        .collect()
}

fn sum_below(game: &AnyGame, plies: u8, task: &(impl Fn(&AnyGame) -> u64 + Sync)) -> u64 {
    if plies == 0 {
        return task(game);
    }
    game.children().par_iter().map(|(_, child)| sum_below(child, plies - 1, task)).sum()
}
