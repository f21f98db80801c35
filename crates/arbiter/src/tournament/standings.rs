//! The results so far.

use std::{
    collections::{HashMap, HashSet},
    hash::{DefaultHasher, Hash, Hasher},
};

use qilu::{AnyGame, AnyTree, Verdict, record::NodeId};

use super::{Tournament, schedule::Slot};
use crate::{Hypothesis, MatchScore, Sprt};

/// After so many pairs in a row that repeat earlier ones, a test has no more to learn.
pub const MAX_REPEATS: u32 = 20;

/// The results so far. Engines go by their places among the entrants.
#[derive(Clone, Debug, Default)]
pub struct Standings {
    first_side: &'static str,
    pairings: Vec<[usize; 2]>,
    scores: HashMap<usize, MatchScore>,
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
    pub(super) fn new(tournament: &Tournament) -> Self {
        let [first_side, _] = AnyGame::new(tournament.openings.kind()).sides();
        Self {
            first_side,
            pairings: tournament.pairings(),
            sprt: tournament.sprt,
            ..Self::default()
        }
    }

    /// The games counted.
    pub fn games(&self) -> u64 {
        self.results.len() as u64
    }

    /// An engine's results against all others.
    pub fn score(&self, engine: usize) -> MatchScore {
        self.scores.get(&engine).copied().unwrap_or_default()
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
        slot.seat(self.pairings[slot.pairing])
    }

    pub(super) fn has(&self, slot: Slot) -> bool {
        self.results.contains_key(&slot)
    }

    /// Counts a game. `false` says that its slot is not free.
    pub(super) fn add(&mut self, slot: Slot, verdict: Verdict, game: &AnyTree) -> bool {
        let Some(&[first, second]) = self.pairings.get(slot.pairing).filter(|_| !self.has(slot))
        else {
            return false;
        };
        let is_firsts = |side| (side == self.first_side) != slot.is_return;
        let halves = verdict.winner.map_or(1, |side| if is_firsts(side) { 2 } else { 0 });
        let is_forfeit = ["forfeit", "timeout"].contains(&verdict.reason);
        for (engine, halves) in [(first, halves), (second, 2 - halves)] {
            let score = self.scores.entry(engine).or_default();
            match halves {
                0 => score.losses += 1,
                1 => score.draws += 1,
                _ => score.wins += 1,
            }
            *self.forfeits.entry(engine).or_default() += u64::from(is_forfeit && halves == 0);
        }
        // The moves do not explain a failure, so each is news.
        let print = (!is_forfeit).then(|| fingerprint(game));
        self.results.insert(slot, (halves, print));
        if let Some(&(earlier, its_print)) = self.results.get(&slot.partner()) {
            let prints = print.zip(its_print).map(|(this, partner)| slot.seat([this, partner]));
            let is_repeat = prints.is_some_and(|prints| !self.seen.insert((slot.pairing, prints)));
            for (engine, halves) in [(first, earlier + halves), (second, 4 - earlier - halves)] {
                let score = self.scores.entry(engine).or_default();
                score.pairs[halves] += 1;
                score.repeats[halves] += u64::from(is_repeat);
            }
            self.repeats_in_a_row = if is_repeat { self.repeats_in_a_row + 1 } else { 0 };
            self.accepted = self.accepted.or_else(|| self.sprt?.decide(&self.score(first)));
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
