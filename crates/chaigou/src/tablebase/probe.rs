//! The value of a game, with its history.
//!
//! The search plays by the real rules, and ends a line where a table's value is firm. It keeps no
//! results, since they depend on the path.

use alloc::vec::Vec;
use core::cmp::Reverse;

use game_core::{Position as _, Settings};
use tablebase::{Error, Probe, Scope, Tables, Value};

use super::Material;
use crate::{Game, Move, Side};

/// The positions that one probe may visit.
const BUDGET: u32 = 4000;
const DEEPEST: u32 = 24;

pub fn probe(
    game: &Game,
    moves: &[Move],
    tables: &Tables<Material>,
    should_stop: &mut dyn FnMut() -> bool,
) -> Result<Probe<Move>, Error> {
    let mut guesses = tables.values(game.position(), moves, Scope::Theory)?;
    guesses.sort_by_key(|&(_, value)| Reverse(value));
    let mut search = Search { game: game.clone(), tables, budget: BUDGET, should_stop };
    search.game.set_settings(Settings::default());
    let (turn, value) = (game.position().turn(), guesses[0].1);
    for depth in 0..DEEPEST {
        let mut best = Vec::new();
        for &(mv, _) in &guesses {
            if search.wins_after(mv, if value > Value::Draw { turn } else { !turn }, depth)? {
                best.push(mv);
            }
        }
        if value > Value::Draw && !best.is_empty() || best.len() == moves.len() {
            let value = if value == Value::Draw { Value::Loss(depth as u16 + 1) } else { value };
            return Ok(Probe { value, best, is_exact: true });
        }
    }
    Ok(Probe::best_of(guesses, false))
}

struct Search<'a> {
    game: Game,
    tables: &'a Tables<Material>,
    budget: u32,
    should_stop: &'a mut dyn FnMut() -> bool,
}

impl Search<'_> {
    fn wins_after(&mut self, mv: Move, side: Side, depth: u32) -> Result<bool, Error> {
        self.game.play_unchecked(mv);
        let wins = self.wins(side, depth);
        self.game.undo();
        wins
    }

    fn wins(&mut self, side: Side, depth: u32) -> Result<bool, Error> {
        if let Some(outcome) = self.game.outcome() {
            return Ok(outcome.winner == Some(side));
        }
        if self.jackals_win_firmly()? {
            return Ok(side == Side::Jackals);
        }
        self.budget = if (self.should_stop)() { 0 } else { self.budget.saturating_sub(1) };
        if depth == 0 || self.budget == 0 {
            return Ok(false);
        }
        let chooses = self.game.position().turn() == side;
        for mv in self.game.legal_moves() {
            if self.wins_after(mv, side, depth - 1)? == chooses {
                return Ok(chooses);
            }
        }
        Ok(!chooses)
    }

    /// Their winning line never repeats itself, so only a position that has stood twice can spoil it.
    fn jackals_win_firmly(&self) -> Result<bool, Error> {
        let distance = |position: &crate::Position| {
            let value = self.tables.value(position, Scope::Theory)?;
            let wins = value.winner(position.turn()) == Some(Side::Jackals);
            Ok::<_, Error>(value.distance().filter(|_| wins))
        };
        let Some(now) = distance(self.game.position())? else { return Ok(false) };
        let steps = self.game.moves().iter().rev().take_while(|mv| !mv.is_capture()).count();
        for position in self.game.positions().rev().take(steps + 1) {
            if self.game.occurrences(position) >= 2
                && distance(position)?.is_some_and(|it| it < now)
            {
                return Ok(false);
            }
        }
        Ok(true)
    }
}
