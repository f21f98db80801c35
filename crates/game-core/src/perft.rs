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
        2 => position.count_replies(),
        _ => {
            let mut leaves = 0;
            position.for_each_child(|_, child| leaves += perft(child, depth - 1));
            leaves
        }
    }
}
