//! The order in which moves are tried.

use alloc::vec::Vec;
use core::{
    cmp::Reverse,
    ops::ControlFlow::{self, Continue},
};

use crate::Evaluate;

/// The moves that a node tries.
#[derive(Clone, Copy)]
pub enum Children<M> {
    /// Every legal move. `first` is from the table, and may be stale.
    All {
        first: Option<M>,
    },
    Forcing,
}

impl<M: Copy + Eq> Children<M> {
    /// Hands `visit` each move and its position, the most promising first, until it breaks.
    pub fn visit<P: Evaluate<Move = M>, B>(
        self,
        position: &P,
        mut visit: impl FnMut(M, &P) -> ControlFlow<B>,
    ) -> ControlFlow<B> {
        let Self::All { first } = self else {
            let moves = ordered(position, &position.forcing_moves());
            return moves.into_iter().try_for_each(|mv| visit(mv, &position.after_unchecked(mv)));
        };
        // It often cuts the node off before any move is generated.
        if let Some(mv) = first.filter(|&mv| position.is_legal(mv)) {
            visit(mv, &position.after_unchecked(mv))?;
        }

        // Most moves score 0. They need no list, and the generator plays them.
        let (mut notable, mut has_plain) = (Vec::new(), false);
        let _ = position.for_each_move::<()>(|mv| {
            match position.order_score(mv) {
                _ if Some(mv) == first => {}
                0 => has_plain = true,
                score => notable.push((score, mv)),
            }
            Continue(())
        });
        notable.sort_by_key(|&(score, _)| Reverse(score));
        let (good, bad) = notable.split_at(notable.partition_point(|&(score, _)| score > 0));
        good.iter().try_for_each(|&(_, mv)| visit(mv, &position.after_unchecked(mv)))?;
        if has_plain {
            position.try_for_each_child(|mv, child| {
                let is_plain = Some(mv) != first && position.order_score(mv) == 0;
                if is_plain { visit(mv, child) } else { Continue(()) }
            })?;
        }
        bad.iter().try_for_each(|&(_, mv)| visit(mv, &position.after_unchecked(mv)))
    }
}

/// The moves in the order to try them.
pub fn ordered<P: Evaluate>(position: &P, moves: &[P::Move]) -> Vec<P::Move> {
    let mut moves = moves.to_vec();
    moves.sort_by_cached_key(|&mv| Reverse(position.order_score(mv)));
    moves
}
