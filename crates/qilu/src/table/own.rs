//! The tables that Qilu solves itself.

use alloc::{string::String, sync::Arc, vec::Vec};
use core::any::Any;

use game_core::{Named, Side};
use tablebase::{Endgame, Material, Probe, Scope, Tables, Value};

use super::{FileTotals, Source, probe_as_text};
use crate::{AnyGame, Error, playable::Playable};

#[derive(Debug)]
struct Own<P: Endgame> {
    rules: P::Rules,
    tables: Tables<P::Material>,
    /// Every smaller material should have a table.
    whole_below: u8,
}

/// The small endings of a game, unless it has none.
pub fn small<P: Endgame + Playable>(
    game: &AnyGame,
    should_stop: &mut dyn FnMut() -> bool,
) -> Result<Option<Arc<dyn Source>>, Error> {
    let Some(game) = game.typed::<P>() else { return Ok(None) };
    let (rules, materials) =
        (game.position().rules(), game.position().small_endings(Scope::of(game)));
    if materials.is_empty() {
        return Ok(None);
    }
    let tables = Tables::solve(&materials, should_stop).map_err(Error::of_table)?;
    Ok(Some(Arc::new(Own::<P> { rules, tables, whole_below: 0 })))
}

#[cfg(feature = "table")]
pub fn open<P: Endgame + Playable>(
    folder: &std::path::Path,
    rules: P::Rules,
) -> Result<Arc<dyn Source>, Error> {
    let tables = Tables::open::<P>(folder, rules).map_err(Error::of_table)?;
    // The largest may be from a build that was interrupted.
    let whole_below = tables.materials().map(Material::size).max().unwrap_or(0);
    Ok(Arc::new(Own::<P> { rules, tables, whole_below }))
}

impl<P: Endgame + Playable> Own<P> {
    fn holds(&self, position: &P, scope: Scope) -> bool {
        position.material(scope).is_ok_and(|it| it.size() < self.whole_below || self.tables.has(it))
    }
}

impl<P: Endgame + Playable> Source for Own<P> {
    fn size(&self) -> u8 {
        let is_whole = |&size: &u8| {
            let all = P::materials(self.rules, size, Scope::Theory).unwrap_or_default();
            all.into_iter().all(|material| self.tables.has(material))
        };
        (1..=self.whole_below).take_while(is_whole).count() as u8
    }

    fn totals(&self) -> Vec<FileTotals> {
        let turns = [P::FIRST_SIDE, P::FIRST_SIDE.opponent()].map(Named::name);
        let shown = self.tables.iter().filter(|(material, _)| !material.is_auxiliary());
        let rows = shown.flat_map(|(material, table)| {
            let row = move |(turn, totals)| FileTotals { file: material.file_name(), turn, totals };
            turns.into_iter().zip(table.totals()).map(row)
        });
        rows.collect()
    }

    fn counts_to_the_end(&self) -> bool {
        P::COUNTS_TO_THE_END
    }

    fn covers(&self, game: &AnyGame) -> bool {
        game.typed::<P>().is_some_and(|game| self.holds(game.position(), Scope::of(game)))
    }

    fn value(&self, position: &dyn Any, scope: Scope) -> Result<Option<Value>, Error> {
        let held = position.downcast_ref::<P>().filter(|position| self.holds(position, scope));
        held.map(|position| self.tables.value(position, scope)).transpose().map_err(Error::of_table)
    }

    fn probe(
        &self,
        game: &AnyGame,
        candidates: &[String],
        should_stop: &mut dyn FnMut() -> bool,
    ) -> Result<Probe<String>, Error> {
        probe_as_text::<P>(game, candidates, |game, moves| {
            self.tables.probe_among(game, moves, should_stop).map_err(Error::of_table)
        })
    }
}
