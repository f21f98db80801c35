//! The search of one tree.

use alloc::vec::Vec;
use core::ops::ControlFlow::{Break, Continue};

use game_core::{Game, Outcome};

use crate::{
    Evaluate, Evaluator,
    order::Children,
    score::{MOST_ESTIMATED, WIN},
    table::{Entry, Table},
};

/// Above any value, even a stored bound that has been shifted by its ply.
pub const INFINITY: i32 = 2 * WIN;

/// How far forcing moves are followed past the depth limit.
pub const FORCING_PLIES: i32 = 6;
const NODES_BETWEEN_CHECKS: u64 = 256;

/// The search was told to stop, so its value means nothing.
pub struct Stopped;

pub struct AlphaBeta<'a, P: Evaluate, E> {
    pub game: &'a Game<P>,
    pub evaluator: &'a mut E,
    pub forcing_plies: i32,
    pub table: &'a mut Table<P::Move>,
    /// Asked now and then, with the number of positions seen.
    pub should_stop: &'a mut dyn FnMut(u64) -> bool,
    pub nodes: u64,
    /// The hashes of the positions between the root and the present one.
    pub path: Vec<u64>,
}

impl<P: Evaluate, E: Evaluator<P>> AlphaBeta<'_, P, E> {
    pub fn estimate(&mut self, position: &P) -> i32 {
        self.evaluator.value(position).clamp(-MOST_ESTIMATED, MOST_ESTIMATED)
    }

    /// `first` and the best play after it, as far as the table still holds that search.
    pub fn line_from(&self, first: P::Move, depth: u8) -> Vec<P::Move> {
        let (mut game, mut line, mut next) = (self.game.clone(), Vec::new(), Some(first));
        while let Some(mv) = next.filter(|&mv| game.play(mv).is_ok()) {
            line.push(mv);
            let is_exact = |entry: &Entry<_>| {
                usize::from(entry.depth) + line.len() == depth.into() && entry.lower == entry.upper
            };
            next = self.table.get(game.position().hash64(), 0).filter(is_exact).map(|it| it.best);
        }
        line
    }

    /// The value of `mv` to its mover, searched `depth` plies deep with itself.
    pub fn value_of_move(
        &mut self,
        position: &P,
        mv: P::Move,
        depth: i32,
        window: (i32, i32),
    ) -> Result<i32, Stopped> {
        let child = position.after_unchecked(mv);
        self.path.push(position.hash64());
        let value = self.value_of_child(position, &child, depth, window);
        self.path.pop();
        value
    }

    /// The same for the position after a move. The path must end in `position`.
    fn value_of_child(
        &mut self,
        position: &P,
        child: &P,
        depth: i32,
        (alpha, beta): (i32, i32),
    ) -> Result<i32, Stopped> {
        if child.turn() == position.turn() {
            self.value(child, depth - 1, (alpha, beta))
        } else {
            self.value(child, depth - 1, (-beta, -alpha)).map(|value| -value)
        }
    }

    fn value(&mut self, position: &P, depth: i32, window: (i32, i32)) -> Result<i32, Stopped> {
        self.nodes += 1;
        if self.nodes.is_multiple_of(NODES_BETWEEN_CHECKS) && (self.should_stop)(self.nodes) {
            return Err(Stopped);
        }
        if let Some(outcome) = position.outcome() {
            return Ok(value_of_end(outcome, position.turn(), self.ply()));
        }
        let hash = position.hash64();
        if P::REPETITION_DRAWS && (self.path.contains(&hash) || self.game.occurrences(position) > 0)
        {
            return Ok(0);
        }
        if depth > 0 {
            self.every_move(position, hash, depth, window)
        } else {
            self.forcing_moves(position, hash, depth, window)
        }
    }

    fn every_move(
        &mut self,
        position: &P,
        hash: u64,
        depth: i32,
        (alpha, beta): (i32, i32),
    ) -> Result<i32, Stopped> {
        let known = self.table.get(hash, self.ply());
        // Values from other depths are not used, so that the result is that of plain minimax.
        match known.filter(|entry| i32::from(entry.depth) == depth) {
            Some(Entry { lower, upper, .. }) if lower >= beta || lower == upper => {
                return Ok(lower);
            }
            Some(Entry { upper, .. }) if upper <= alpha => return Ok(upper),
            _ => {}
        }
        let first = known.map(|entry| entry.best);
        let children = Children::All { first };
        let (value, best) =
            self.best_of(position, hash, children, depth, (alpha, beta), -INFINITY)?;
        if let Some(best) = best {
            let lower = if value > alpha { value } else { -INFINITY };
            let upper = if value < beta { value } else { INFINITY };
            self.table.put(Entry { hash, depth: depth as u8, lower, upper, best }, self.ply());
        }
        Ok(value)
    }

    fn forcing_moves(
        &mut self,
        position: &P,
        hash: u64,
        depth: i32,
        window: (i32, i32),
    ) -> Result<i32, Stopped> {
        let is_last = depth == -self.forcing_plies;
        let resting =
            if is_last || !position.is_forced() { self.estimate(position) } else { -INFINITY };
        if is_last || resting >= window.1 {
            return Ok(resting);
        }
        Ok(self.best_of(position, hash, Children::Forcing, depth, window, resting)?.0)
    }

    /// The best of `floor` and the values of `children`, and the move that has it.
    fn best_of(
        &mut self,
        position: &P,
        hash: u64,
        children: Children<P::Move>,
        depth: i32,
        (alpha, beta): (i32, i32),
        floor: i32,
    ) -> Result<(i32, Option<P::Move>), Stopped> {
        let mut best = (floor, None);
        self.path.push(hash);
        let flow = children.visit(position, |mv, child| {
            match self.value_of_child(position, child, depth, (alpha.max(best.0), beta)) {
                Ok(value) if value > best.0 => best = (value, Some(mv)),
                Ok(_) => {}
                Err(stopped) => return Break(Err(stopped)),
            }
            if best.0 >= beta { Break(Ok(())) } else { Continue(()) }
        });
        self.path.pop();
        flow.break_value().transpose().map(|_| best)
    }

    fn ply(&self) -> i32 {
        self.path.len() as i32
    }
}

/// What an outcome `ply` plies from the root is worth to `side`.
pub fn value_of_end<S: PartialEq, R>(outcome: Outcome<S, R>, side: S, ply: i32) -> i32 {
    outcome.winner.map_or(0, |winner| if winner == side { WIN - ply } else { ply - WIN })
}
