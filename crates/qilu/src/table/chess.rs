//! Syzygy's tables, with the draws of a game.

use alloc::{string::String, sync::Arc, vec::Vec};
use core::any::Any;
use std::path::Path;

use chess::{Game, Move, Position, prelude::*};
use syzygy::{FiftyMoves, Tables, Wdl};
use tablebase::{Probe, Scope, Value};

use super::{FileTotals, Source, probe_as_text};
use crate::{AnyGame, Error};

pub fn open(folder: &Path) -> Result<Arc<dyn Source>, Error> {
    Ok(Arc::new(Tables::open(folder).map_err(Error::of_table)?))
}

impl Source for Tables {
    fn size(&self) -> u8 {
        self.most_pieces() as u8
    }

    fn totals(&self) -> Vec<FileTotals> {
        Vec::new()
    }

    fn counts_to_the_end(&self) -> bool {
        false
    }

    fn covers(&self, game: &AnyGame) -> bool {
        game.typed::<Position>().is_some_and(|game| holds(self, game.position()))
    }

    fn value(&self, position: &dyn Any, scope: Scope) -> Result<Option<Value>, Error> {
        let held = position.downcast_ref().filter(|position| holds(self, position));
        let wdl = held.map(|position| self.wdl(position)).transpose().map_err(Error::of_table)?;
        Ok(wdl.map(|wdl| match (wdl, scope) {
            (Wdl::Win, _) | (Wdl::CursedWin, Scope::Theory) => Value::Win(1),
            (Wdl::Loss, _) | (Wdl::BlessedLoss, Scope::Theory) => Value::Loss(1),
            _ => Value::Draw,
        }))
    }

    fn probe(
        &self,
        game: &AnyGame,
        candidates: &[String],
        should_stop: &mut dyn FnMut() -> bool,
    ) -> Result<Probe<String>, Error> {
        probe_as_text(game, candidates, |game, moves| {
            let finished = Probe::of_finished(game);
            finished
                .map_or_else(|| probe(self, game, moves, should_stop), Ok)
                .map_err(Error::of_table)
        })
    }
}

/// Sets of the largest size are often incomplete on purpose, but no smaller table may be missing.
fn holds(tables: &Tables, position: &Position) -> bool {
    let pieces = position.board().occupied().len();
    pieces <= tables.most_pieces()
        && (tables.covers(position)
            || pieces < tables.most_pieces() && position.castling_rooks().is_empty())
}

fn probe(
    tables: &Tables,
    game: &Game,
    candidates: &[Move],
    should_stop: &mut dyn FnMut() -> bool,
) -> Result<Probe<Move>, syzygy::Error> {
    let (position, has_draws) = (game.position(), Scope::of(game) == Scope::Rules);
    let rule = if has_draws { FiftyMoves::Counted } else { FiftyMoves::Ignored };
    let mut moves = tables.moves_until(position, rule, should_stop)?;
    moves.retain(|(mv, _)| candidates.contains(mv));
    for (mv, value) in moves.iter_mut().filter(|_| has_draws) {
        if game.occurrences(&position.after_unchecked(*mv)) >= 2 {
            *value = syzygy::Value::Draw;
        }
    }
    let best = moves.iter().map(|&(_, value)| value).max().expect("the game goes on");
    let mut probe =
        Probe::best_of(moves.iter().map(|&(mv, it)| (mv, plain(it))).collect(), best.is_exact());
    if probe.value < Value::Draw && !game.claims().is_empty() {
        return Ok(Probe { value: Value::Draw, is_exact: true, ..probe });
    }
    // A win can pass only positions that are nearer to its end, give or take the tables' rounding.
    let reversible = game.positions().rev().take(usize::from(position.halfmove_clock()) + 1);
    for earlier in
        reversible.filter(|it| has_draws && game.occurrences(it) >= 2 && !it.repeats(position))
    {
        if let Some(plies) = probe.value.distance().filter(|_| tables.covers(earlier)) {
            probe.is_exact &=
                !(1..=u32::from(plies)).contains(&tables.dtz(earlier)?.unsigned_abs());
        }
    }
    Ok(probe)
}

fn plain(value: syzygy::Value) -> Value {
    use syzygy::Value::{Draw, Loss, MaybeLoss, MaybeWin, Win};
    match value {
        Loss { plies } | MaybeLoss { plies } => Value::Loss(plies as u16),
        Draw => Value::Draw,
        Win { plies } | MaybeWin { plies } => Value::Win(plies as u16),
    }
}
