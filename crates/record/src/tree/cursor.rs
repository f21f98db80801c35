//! The line of a tree that was last asked for, so that a walk does not replay it at each node.

use std::sync::{Mutex, PoisonError};

use game_core::Game;

use super::{NodeId, Step, Tree};
use crate::{Format, report::without_draws};

#[derive(Debug)]
pub struct Cursor<P: Format>(Mutex<Option<Line<P>>>);

#[derive(Debug)]
struct Line<P: Format> {
    /// The node that the game starts at, and then that of each move.
    nodes: Vec<NodeId>,
    game: Game<P>,
    /// The moves that were added since any was taken back.
    run: usize,
}

impl<P: Format> Default for Cursor<P> {
    fn default() -> Self {
        Self(Mutex::new(None))
    }
}

/// It only saves work, so a copy starts anew.
impl<P: Format> Clone for Cursor<P> {
    fn clone(&self) -> Self {
        Self::default()
    }
}

impl<P: Format> Tree<P> {
    /// The game at a node, without draws. It costs the way there from the last one.
    pub(super) fn replay(&self, node: NodeId) -> Game<P> {
        let mut cursor = self.cursor.0.lock().unwrap_or_else(PoisonError::into_inner);
        let (mut line, mut way, mut fork) = (cursor.take(), Vec::new(), node);
        let place_in = |line: &Line<P>, node| {
            let place = self.ply(node).checked_sub(self.ply(line.nodes[0]))?;
            (line.nodes.get(place) == Some(&node)).then_some(place)
        };
        let (mut line, kept) = loop {
            if let Some(place) = line.as_ref().and_then(|line| place_in(line, fork))
                && let Some(line) = line.take()
            {
                break (line, place);
            }
            let (Step::Move(_), Some(parent)) = (self.step(fork), self.parent(fork)) else {
                let game = without_draws(self.position(fork).clone());
                break (Line { nodes: vec![fork], game, run: 0 }, 0);
            };
            way.push(std::mem::replace(&mut fork, parent));
        };
        let plies = kept + way.len();
        if !way.is_empty() {
            while line.game.moves().len() > kept {
                line.game.undo();
                line.nodes.pop();
                line.run = 0;
            }
            // A line that the caller still holds is copied to grow, so a long walk is read ahead.
            let ahead = self.line_after(node).take(line.run);
            for node in way.into_iter().rev().chain(ahead) {
                let Step::Move(mv) = self.step(node) else { break };
                line.game.play_unchecked(mv);
                line.nodes.push(node);
                line.run += 1;
            }
        }
        let game = line.game.at_ply(plies);
        *cursor = Some(line);
        game
    }
}
