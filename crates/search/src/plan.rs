//! Following the line that a game has worked out for a lone player.

use alloc::vec::Vec;

use game_core::{Game, hash_words};

use crate::{Analysis, Evaluate, Score};

/// Each move of a [plan](Evaluate::plan), with the hash of the position before it.
#[derive(Clone, Debug)]
pub struct Plan<M>(Vec<(u64, M)>);

impl<M> Default for Plan<M> {
    fn default() -> Self {
        Self(Vec::new())
    }
}

impl<M: Copy> Plan<M> {
    /// The rest of the plan, or of a new one if the game has left it. It has a legal first move.
    pub fn analyse<P: Evaluate<Move = M>>(
        &mut self,
        game: &Game<P>,
        seed: u64,
        mut should_stop: impl FnMut() -> bool,
    ) -> Option<Analysis<Vec<M>>> {
        let mut position = game.position().clone();
        if let Some(done) = self.0.iter().position(|&(hash, _)| hash == position.hash64()) {
            self.0.drain(..done);
        } else {
            // A caller that keeps no searcher must not go round in a circle of the same plans.
            let seed = hash_words([seed, game.moves().len() as u64]);
            let line = game.position().plan(seed, &mut should_stop)?;
            let step = |mv| {
                let hash = position.hash64();
                position.play_unchecked(mv);
                (hash, mv)
            };
            self.0 = line.into_iter().map(step).collect();
        }
        let best: Vec<_> = self.0.iter().map(|&(_, mv)| mv).collect();
        game.check_move(*best.first()?).ok()?;
        let depth = u8::try_from(best.len()).unwrap_or(u8::MAX);
        let score = Score::WinIn(depth.into());
        Some(Analysis { best, score, others: Vec::new(), depth, nodes: 0, is_exact: false })
    }
}
