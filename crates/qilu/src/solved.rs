//! What the computer takes from solved endings.

use alloc::{string::String, sync::Arc, vec::Vec};
use std::sync::{Mutex, MutexGuard, PoisonError};

use search::{Analysis, Evaluate, Evaluator, Limits, Score};
use tablebase::{Probe, Value};

use crate::{AnyGame, DrawPolicy, Error, Table};

/// Far above any evaluation, and below what engine protocols take for a win in sight.
const WON: i32 = 8_000;

/// The positions to search if the look-up has taken all the time.
const HURRIED_NODES: u64 = 5_000;

/// What the tables say of a game that is to be searched.
pub struct Known {
    /// The value of its position, and whether that counts to the end.
    root: Option<(Probe<String>, bool)>,
    evaluator: Informed,
    limits: Limits,
    pub was_stopped: bool,
}

impl Known {
    pub fn find(
        table: Option<Table>,
        game: &AnyGame,
        candidates: &[String],
        limits: Limits,
        should_stop: &mut dyn FnMut() -> bool,
    ) -> Result<Self, Error> {
        let (mut tables, mut was_stopped) = (Vec::from_iter(table), false);
        let look_up = |is_late: &dyn Fn() -> bool| {
            let mut should_stop = || {
                was_stopped = was_stopped || should_stop();
                was_stopped || is_late()
            };
            if game.outcome().is_some() {
                return Ok(None);
            } else if !tables.iter().any(|table| table.covers(game)) {
                tables.extend(Table::small(game, &mut should_stop)?);
            }
            let table = tables.iter().find(|table| table.covers(game));
            let probe = |it: &Table| {
                Ok((it.probe_among(game, candidates, should_stop)?, it.counts_to_the_end()))
            };
            table.map(probe).transpose()
        };
        let (root, limits): (Result<_, Error>, _) = limits.after(look_up);
        let evaluator =
            Informed { tables, draws: game.settings().draws(), failure: Arc::default() };
        Ok(Self { root: root?, evaluator, limits, was_stopped })
    }

    /// The moves that keep the value. Of several draws, the search takes the most awkward to meet.
    pub fn moves(&self) -> Option<&[String]> {
        let (Probe { value, best, .. }, _) = self.root.as_ref()?;
        Some(if *value == Value::Draw { best } else { &best[..1] })
    }

    pub fn limits(&self) -> Limits {
        match self.moves() {
            Some([_]) => Limits::depth(1),
            _ if self.was_stopped => {
                self.limits.with_nodes(self.limits.max_nodes().min(HURRIED_NODES))
            }
            _ => self.limits,
        }
    }

    /// One that steers the search by the tables, before they hold the game.
    pub fn evaluator(&self) -> Option<Informed> {
        (self.root.is_none() && !self.evaluator.tables.is_empty()).then(|| self.evaluator.clone())
    }

    /// Fails if a table has failed that evaluator.
    pub fn check(&self) -> Result<(), Error> {
        self.evaluator.failure().take().map_or(Ok(()), Err)
    }

    /// Puts the table's value in the place of the search's score.
    pub fn correct(&self, found: &Analysis<Vec<String>>) -> Analysis<Vec<String>> {
        let mut found = found.clone();
        if let Some((Probe { value, is_exact, .. }, counts_to_the_end)) = self.root {
            found.is_exact = is_exact;
            found.score = match (value, found.score) {
                (Value::Win(plies), _) if counts_to_the_end && is_exact => {
                    Score::WinIn(plies.into())
                }
                (Value::Loss(plies), _) if counts_to_the_end && is_exact => {
                    Score::LossIn(plies.into())
                }
                (Value::Win(_), end @ Score::WinIn(_))
                | (Value::Loss(_), end @ Score::LossIn(_)) => end,
                _ => Score::Estimate(estimate(value)),
            };
        }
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
    /// A failure of a table, which the search cannot return.
    failure: Arc<Mutex<Option<Error>>>,
}

impl Informed {
    fn failure(&self) -> MutexGuard<'_, Option<Error>> {
        self.failure.lock().unwrap_or_else(PoisonError::into_inner)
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
                Err(error) => *self.failure() = Some(error),
            }
        }
        position.evaluate()
    }
}
