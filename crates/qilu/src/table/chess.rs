//! Syzygy's tables, with the draws of a game.

use alloc::{string::String, sync::Arc, vec::Vec};
use core::any::Any;
use std::path::Path;

use chess::{Game, Move, Position};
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
        && (tables.covers(position) || pieces < tables.most_pieces() && syzygy::can_hold(position))
}

fn probe(
    tables: &Tables,
    game: &Game,
    candidates: &[Move],
    should_stop: &mut dyn FnMut() -> bool,
) -> Result<Probe<Move>, syzygy::Error> {
    let (moves, is_exact) = match Scope::of(game) {
        Scope::Rules => tables.moves_in(game, candidates, should_stop)?,
        Scope::Theory => {
            let mut moves = tables.moves(game.position(), FiftyMoves::Ignored)?;
            moves.retain(|(mv, _)| candidates.contains(mv));
            (moves, true)
        }
    };
    let moves = moves.into_iter().map(|(mv, value)| (mv, plain(value))).collect();
    Ok(Probe::best_of(moves, is_exact).or_claimed(game))
}

fn plain(value: syzygy::Value) -> Value {
    let result = if value > syzygy::Value::Draw { Value::Win } else { Value::Loss };
    value.plies().map_or(Value::Draw, |plies| result(plies as u16))
}
