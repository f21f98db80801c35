//! Work that is measured, through the generic trait alone.

use std::hint::black_box;

use qilu::Position;

/// Plays every move down to `depth`, hands each leaf to `visit`, and gives their number.
pub fn every_leaf<P: Position>(position: &P, depth: u8, visit: &impl Fn(&P)) -> u64 {
    let mut leaves = 0;
    if depth == 1 {
        position.for_each_child(|_, leaf| {
            visit(leaf);
            leaves += 1;
        });
    } else {
        position.for_each_child(|_, child| leaves += every_leaf(child, depth - 1, visit));
    }
    leaves
}

/// As an engine does: lists the moves, plays each on a copy, and hashes every position.
pub fn play_and_hash<P: Position>(position: &P, depth: u8) -> u64 {
    let mut leaves = 0;
    for &mv in position.legal_moves().iter() {
        let mut child = position.clone();
        child.play_unchecked(mv);
        black_box(child.hash64());
        leaves += if depth == 1 {
            black_box(&child);
            1
        } else {
            play_and_hash(&child, depth - 1)
        };
    }
    leaves
}

/// Lists the moves of each position, and gives their number.
pub fn list_all<P: Position>(positions: &[P]) -> u64 {
    positions
        .iter()
        .map(|position| black_box(&black_box(position).legal_moves()).len() as u64)
        .sum()
}
