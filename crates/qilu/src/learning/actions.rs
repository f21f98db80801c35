//! The legal actions of one game of a batch.

use std::vec::Vec;

use game_core::{Game, Move, Observable};

/// Actions with their moves. The lists only grow, so listing again is a loop of plain stores.
#[derive(Clone, Debug)]
pub(super) struct Actions<M> {
    actions: Vec<u32>,
    moves: Vec<M>,
    count: usize,
}

impl<M: Move> Actions<M> {
    pub fn new() -> Self {
        Self { actions: Vec::new(), moves: Vec::new(), count: 0 }
    }

    pub fn list<P: Observable<Move = M>>(&mut self, game: &Game<P>) {
        let legal = game.legal_moves();
        if legal.len() > self.moves.len() {
            self.actions.resize(legal.len(), 0);
            self.moves.resize(legal.len(), legal[0]);
        }
        let (actions, moves) = (&mut self.actions[..legal.len()], &mut self.moves[..legal.len()]);
        let mut count = 0;
        game.position().for_each_action(&legal, |action, mv| {
            (actions[count], moves[count]) = (action as u32, mv);
            count += 1;
        });
        self.count = count;
    }

    pub fn actions(&self) -> &[u32] {
        &self.actions[..self.count]
    }

    pub fn move_of(&self, action: usize) -> Option<M> {
        Some(self.moves[self.actions().iter().position(|&legal| legal as usize == action)?])
    }
}
