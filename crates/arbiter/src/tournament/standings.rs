//! The results so far.

use std::{
    collections::{HashMap, HashSet},
    hash::{DefaultHasher, Hash, Hasher},
};

use qilu::{AnyGame, AnyTree, Verdict, record::NodeId};

use super::schedule::Slot;
use crate::{Hypothesis, MatchScore, Sprt};

/// After so many pairs in a row that repeat earlier ones, a test has no more to learn.
pub const MAX_REPEATS: u32 = 20;

/// The results so far. Engines go by their places among the entrants.
#[derive(Clone, Debug, Default)]
pub struct Standings {
    pairings: Vec<([usize; 2], MatchScore)>,
    /// The half points of each pairing's first engine, and the game's fingerprint.
    results: HashMap<Slot, (usize, Option<u64>)>,
    /// Each pairing's pairs, by the fingerprints of the first game and of the return.
    seen: HashSet<(usize, [u64; 2])>,
    repeats_in_a_row: u32,
    forfeits: HashMap<usize, u64>,
    sprt: Option<Sprt>,
    accepted: Option<Hypothesis>,
}

impl Standings {
    pub(super) fn new(pairings: &[[usize; 2]], sprt: Option<Sprt>) -> Self {
        let pairings = pairings.iter().map(|&engines| (engines, MatchScore::default())).collect();
        Self { pairings, sprt, ..Self::default() }
    }

    /// The games counted.
    pub fn games(&self) -> u64 {
        self.results.len() as u64
    }

    /// An engine's results against all others.
    pub fn score(&self, engine: usize) -> MatchScore {
        let own = self.pairings.iter().filter_map(|&([first, second], score)| {
            (engine == first).then_some(score).or((engine == second).then(|| score.reversed()))
        });
        own.fold(MatchScore::default(), |sum, score| sum + score)
    }

    /// How many of an engine's losses were by forfeit or on time.
    pub fn forfeits(&self, engine: usize) -> u64 {
        self.forfeits.get(&engine).copied().unwrap_or(0)
    }

    /// What the SPRT has accepted, if it has ended.
    pub fn accepted(&self) -> Option<Hypothesis> {
        self.accepted
    }

    /// Whether the SPRT cannot end, since the engines only repeat their games.
    pub(super) fn is_stalled(&self) -> bool {
        self.sprt.is_some() && self.repeats_in_a_row >= MAX_REPEATS
    }

    /// The engines of a counted game, in the order of the sides.
    pub(super) fn engines(&self, slot: Slot) -> [usize; 2] {
        slot.seat(self.pairings[slot.pairing].0)
    }

    pub(super) fn has(&self, slot: Slot) -> bool {
        self.results.contains_key(&slot)
    }

    /// Counts a game. `false` says that its slot is not free.
    pub(super) fn add(&mut self, slot: Slot, verdict: Verdict, game: &AnyTree) -> bool {
        let sides = AnyGame::new(game.kind()).sides();
        let winner = sides.into_iter().position(|side| Some(side) == verdict.winner);
        let is_free = !self.has(slot);
        let Some((engines, score)) = self.pairings.get_mut(slot.pairing).filter(|_| is_free) else {
            return false;
        };
        let (count, halves) = match winner {
            None => (&mut score.draws, 1),
            Some(side) if side == usize::from(slot.is_return) => (&mut score.wins, 2),
            Some(_) => (&mut score.losses, 0),
        };
        *count += 1;
        let is_forfeit = ["forfeit", "timeout"].contains(&verdict.reason);
        if let Some(winner) = winner.filter(|_| is_forfeit) {
            *self.forfeits.entry(slot.seat(*engines)[1 - winner]).or_default() += 1;
        }
        // The moves do not explain a failure, so each is news.
        let print = (!is_forfeit).then(|| fingerprint(game));
        self.results.insert(slot, (halves, print));
        if let Some(&(earlier, its_print)) = self.results.get(&slot.partner()) {
            let in_order =
                |(this, partner)| if slot.is_return { [partner, this] } else { [this, partner] };
            let prints = print.zip(its_print).map(in_order);
            let is_repeat = prints.is_some_and(|prints| !self.seen.insert((slot.pairing, prints)));
            score.pairs[earlier + halves] += 1;
            score.repeats[earlier + halves] += u64::from(is_repeat);
            self.repeats_in_a_row = if is_repeat { self.repeats_in_a_row + 1 } else { 0 };
            self.accepted = self.accepted.or_else(|| self.sprt?.decide(score));
        }
        true
    }
}

/// A hash of a game's start and moves.
fn fingerprint(game: &AnyTree) -> u64 {
    let mut hasher = DefaultHasher::new();
    game.position(NodeId::ROOT).hash(&mut hasher);
    game.main_line().for_each(|node| game.text(node).hash(&mut hasher));
    hasher.finish()
}
