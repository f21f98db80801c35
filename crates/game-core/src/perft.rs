//! Counting the leaves of the move tree, the usual check of a move generator.

use crate::Position;

/// The number of move sequences of exactly `depth` plies, by the rules of the position alone.
///
/// The last ply is counted, not played. No hash table is used.
///
/// ```
/// assert_eq!(game_core::perft(&chess::Position::default(), 3), 8_902);
/// ```
pub fn perft<P: Position>(position: &P, depth: u8) -> u64 {
    match depth {
        0 => 1,
        1 => position.count_moves() as u64,
        2 => last_two_plies(position),
        _ => upper_plies(position, depth),
    }
}

// Nearly all the time is spent here. A function of its own keeps recursion out of the loop.
#[inline(never)]
fn last_two_plies<P: Position>(position: &P) -> u64 {
    let mut leaves = 0;
    position.for_each_child(
        #[inline(always)]
        |_, child| leaves += child.count_moves() as u64,
    );
    leaves
}

#[inline(never)]
fn upper_plies<P: Position>(position: &P, depth: u8) -> u64 {
    let mut leaves = 0;
    position.for_each_child(
        #[inline(always)]
        |_, child| {
            leaves +=
                if depth == 3 { last_two_plies(child) } else { upper_plies(child, depth - 1) };
        },
    );
    leaves
}
