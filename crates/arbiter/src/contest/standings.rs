//! The results so far.

use std::collections::HashMap;

use qilu::Verdict;

use super::schedule::Slot;
use crate::{Hypothesis, Sprt, Tally};

/// The results so far. Engines go by their places among the entrants.
#[derive(Clone, Debug)]
pub struct Standings {
    pairings: Vec<([usize; 2], Tally)>,
    /// The half points of each pairing's first engine.
    results: HashMap<Slot, usize>,
    forfeits: HashMap<usize, u64>,
    sprt: Option<Sprt>,
    accepted: Option<Hypothesis>,
}

impl Standings {
    pub(super) fn new(pairings: &[[usize; 2]], sprt: Option<Sprt>) -> Self {
        let pairings = pairings.iter().map(|&engines| (engines, Tally::default())).collect();
        Self { pairings, results: HashMap::new(), forfeits: HashMap::new(), sprt, accepted: None }
    }

    /// The games counted.
    pub fn games(&self) -> u64 {
        self.results.len() as u64
    }

    /// An engine's results against all others.
    pub fn tally(&self, engine: usize) -> Tally {
        let own = self.pairings.iter().filter_map(|&([first, second], tally)| {
            (engine == first).then_some(tally).or((engine == second).then(|| tally.reversed()))
        });
        own.fold(Tally::default(), |sum, tally| sum + tally)
    }

    /// How many of an engine's losses were by forfeit or on time.
    pub fn forfeits(&self, engine: usize) -> u64 {
        self.forfeits.get(&engine).copied().unwrap_or(0)
    }

    /// What the SPRT has accepted, if it has ended.
    pub fn accepted(&self) -> Option<Hypothesis> {
        self.accepted
    }

    /// The engines of a counted game, in the order of the sides.
    pub(super) fn engines(&self, slot: Slot) -> [usize; 2] {
        slot.seat(self.pairings[slot.pairing].0)
    }

    pub(super) fn has(&self, slot: Slot) -> bool {
        self.results.contains_key(&slot)
    }

    /// Counts a game, given the index of the side that won. `false` says that its slot is not free.
    pub(super) fn add(&mut self, slot: Slot, winner: Option<usize>, verdict: Verdict) -> bool {
        let is_free = !self.has(slot);
        let Some((engines, tally)) = self.pairings.get_mut(slot.pairing).filter(|_| is_free) else {
            return false;
        };
        let (count, halves) = match winner {
            None => (&mut tally.draws, 1),
            Some(side) if side == usize::from(slot.is_return) => (&mut tally.wins, 2),
            Some(_) => (&mut tally.losses, 0),
        };
        *count += 1;
        if let Some(winner) = winner.filter(|_| ["forfeit", "timeout"].contains(&verdict.reason)) {
            *self.forfeits.entry(slot.seat(*engines)[1 - winner]).or_default() += 1;
        }
        self.results.insert(slot, halves);
        if let Some(earlier) = self.results.get(&slot.twin()) {
            tally.pairs[earlier + halves] += 1;
            self.accepted = self.accepted.or_else(|| self.sprt?.decide(tally));
        }
        true
    }
}
