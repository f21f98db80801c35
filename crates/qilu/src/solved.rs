//! What the computer takes from solved endings.

use alloc::{string::String, sync::Arc, vec::Vec};
use std::sync::{Mutex, PoisonError};

use search::{Analysis, Evaluate, Evaluator, Score};
use tablebase::{Probe, Value};

use crate::{AnyGame, DrawPolicy, Error, Table};

/// Far above any evaluation, and below what engine protocols take for a win in sight.
const WON: i32 = 8_000;

/// What the tables say of the position that is to be searched.
pub struct Solved {
    probe: Probe<String>,
    counts_to_the_end: bool,
}

impl Solved {
    pub fn look_up(
        tables: &[Table],
        game: &AnyGame,
        candidates: &[String],
        should_stop: &mut dyn FnMut() -> bool,
    ) -> Result<Option<Self>, Error> {
        let Some(table) = tables.iter().find(|table| table.covers(game)) else { return Ok(None) };
        let mut probe = table.probe_among(game, candidates, should_stop)?;
        if probe.value != Value::Draw {
            probe.best.truncate(1);
        }
        Ok(Some(Self { probe, counts_to_the_end: table.counts_to_the_end() }))
    }

    /// The moves that keep the value. Of several draws, the search takes the most awkward to meet.
    pub fn moves(&self) -> &[String] {
        &self.probe.best
    }

    /// Puts the table's value in the place of the search's score.
    pub fn correct(&self, found: &Analysis<Vec<String>>) -> Analysis<Vec<String>> {
        let (Probe { value, is_exact, .. }, mut found) = (self.probe.clone(), found.clone());
        let is_to_the_end = self.counts_to_the_end && is_exact;
        found.is_exact = is_exact;
        found.score = match (value, found.score) {
            (Value::Win(plies), _) if is_to_the_end => Score::WinIn(plies.into()),
            (Value::Loss(plies), _) if is_to_the_end => Score::LossIn(plies.into()),
            (Value::Win(_), end @ Score::WinIn(_)) | (Value::Loss(_), end @ Score::LossIn(_)) => {
                end
            }
            _ => Score::Estimate(estimate(value)),
        };
        found
    }
}

fn estimate(value: Value) -> i32 {
    match value {
        Value::Loss(plies) => i32::from(plies) - WON,
        Value::Draw => 0,
        Value::Win(plies) => WON - i32::from(plies),
    }
}

/// The game's own evaluation, but for the positions that tables hold.
#[derive(Clone, Debug, Default)]
pub struct Informed {
    tables: Vec<Table>,
    draws: DrawPolicy,
    /// The first failure of a table, which the search cannot return.
    failure: Arc<Mutex<Option<Error>>>,
}

impl Informed {
    pub fn new(tables: Vec<Table>, game: &AnyGame) -> Self {
        Self { tables, draws: game.settings().draws(), ..Self::default() }
    }

    pub fn has_tables(&self) -> bool {
        !self.tables.is_empty()
    }

    pub fn check(&self) -> Result<(), Error> {
        self.failure.lock().unwrap_or_else(PoisonError::into_inner).take().map_or(Ok(()), Err)
    }
}

impl<P: Evaluate> Evaluator<P> for Informed {
    #[inline]
    fn value(&mut self, position: &P) -> i32 {
        for table in &self.tables {
            match table.value(position, self.draws.into()) {
                Ok(None) => {}
                // A distance that starts again at each capture would reward putting one off.
                Ok(Some(value)) => {
                    return estimate(if table.counts_to_the_end() { value } else { value.at(0) });
                }
                Err(error) => {
                    self.failure
                        .lock()
                        .unwrap_or_else(PoisonError::into_inner)
                        .get_or_insert(error);
                }
            }
        }
        position.evaluate()
    }
}
