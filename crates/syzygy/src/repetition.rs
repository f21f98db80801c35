//! The values of a game's moves, with its earlier positions taken into account.
//!
//! The tables' line comes nearer to its end with every move, so it can meet a position that has
//! stood twice only if that is nearer still. Until none is, a search follows the won positions.

use chess::{Game, Move, prelude::*};

use crate::{Error, FiftyMoves, Tables, Value};

/// The most positions that one call searches.
const BUDGET: u32 = 500;

impl Tables {
    /// The [`moves`](Self::moves) of a game that are among `candidates`, with the fifty-move rule
    /// and repetition. The flag says whether the greatest value is exact. The others may be too great.
    pub fn moves_in(
        &self,
        game: &Game,
        candidates: &[Move],
        should_stop: &mut dyn FnMut() -> bool,
    ) -> Result<(Vec<(Move, Value)>, bool), Error> {
        let mut moves = self.moves_until(game.position(), FiftyMoves::Counted, should_stop)?;
        moves.retain(|(mv, _)| candidates.contains(mv));
        let mut nearest = u32::MAX;
        let reversible =
            game.positions().rev().take(usize::from(game.position().halfmove_clock()) + 1);
        for earlier in reversible.filter(|it| game.occurrences(it) >= 2 && self.covers(it)) {
            nearest = Some(self.dtz(earlier)?.unsigned_abs())
                .filter(|&it| it > 0)
                .map_or(nearest, |it| it.min(nearest));
        }
        let mut search = Search { tables: self, game: game.clone(), budget: BUDGET, should_stop };
        let is_known = search.decide(&mut moves, nearest)?.is_some();
        let is_exact =
            is_known && moves.iter().map(|&(_, value)| value).max().is_some_and(Value::is_exact);
        Ok((moves, is_exact))
    }
}

struct Search<'a> {
    tables: &'a Tables,
    game: Game,
    budget: u32,
    should_stop: &'a mut dyn FnMut() -> bool,
}

impl Search<'_> {
    /// Whether the position with these moves, the best first, is still won for one side, if that
    /// can be found. A move that repetition spoils becomes a draw.
    fn decide(&mut self, moves: &mut [(Move, Value)], nearest: u32) -> Result<Option<bool>, Error> {
        let best = moves.first().map_or(Value::Draw, |&(_, value)| value);
        let is_winner = best > Value::Draw;
        for (mv, value) in
            moves.iter_mut().take_while(|(_, value)| !is_winner || *value > Value::Draw)
        {
            let Some(stands) = self.stands(*mv, *value, nearest)? else { return Ok(None) };
            if !stands {
                *value = Value::Draw;
            }
            if stands == is_winner {
                return Ok(Some(stands));
            }
        }
        Ok(Some(!is_winner))
    }

    /// Whether the win or the loss of a move stands. `nearest` is the least distance of a position
    /// that has stood twice.
    fn stands(&mut self, mv: Move, value: Value, mut nearest: u32) -> Result<Option<bool>, Error> {
        let Some(plies) = value.plies() else { return Ok(Some(false)) };
        self.game.play_unchecked(mv);
        let position = *self.game.position();
        if self.game.repetitions() == 2 {
            nearest = nearest.min(plies - 1);
        }
        // The distance after the move is one less, but may have been rounded down.
        let stands = if self.game.repetitions() >= 3 {
            Some(false)
        } else if plies <= nearest || position.halfmove_clock() == 0 || !position.has_moves() {
            Some(true)
        } else if self.budget == 0 || (self.should_stop)() {
            None
        } else {
            self.budget -= 1;
            let mut moves =
                self.tables.moves_until(&position, FiftyMoves::Counted, self.should_stop)?;
            let is_sure = moves.first().is_some_and(|&(_, best)| best.is_exact());
            self.decide(&mut moves, nearest)?.filter(|_| is_sure)
        };
        self.game.undo();
        Ok(stands)
    }
}
