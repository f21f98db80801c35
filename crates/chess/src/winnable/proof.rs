//! Proving that a side cannot mate, by visiting every position that is not hopeless.

use alloc::vec;

use super::explorer::Explorer;
use crate::{Color, Position};

/// Whether `work` is enough to show that `winner` cannot mate. The attempt ends at the first
/// position for which `gives_up` holds.
pub(super) fn cannot_mate(
    start: &Position,
    winner: Color,
    work: u32,
    gives_up: fn(&Position) -> bool,
) -> bool {
    let (mut explorer, root) = Explorer::new(start, winner);
    let mut stack = vec![root];
    while let Some(node) = stack.pop() {
        if explorer.is_hopeless(&node) {
            continue;
        }
        if explorer.work > work || gives_up(&node.position) || explorer.is_mate(&node) {
            return false;
        }
        explorer.expand(&node, &mut |_, child| stack.push(child));
    }
    true
}
