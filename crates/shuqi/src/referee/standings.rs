//! Match points.

use alloc::{collections::BTreeMap, vec::Vec};
use core::cmp::Reverse;

use game_core::{Ending, GameOutcome};

use crate::{Position, Side};

/// The match points for a round without an opponent.
pub const BYE_POINTS: u32 = 3;

/// 3 for a win and 1 for a draw. A loss earns nothing, nor does a game that both sides forfeit.
pub fn match_points(outcome: GameOutcome<Position>, side: Side) -> u32 {
    match outcome.winner {
        Some(winner) if winner == side => 3,
        None if outcome.reason != Ending::Forfeit => 1,
        _ => 0,
    }
}

/// The match points of players or teams, under names of any type.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Standings<Name>(BTreeMap<Name, u32>);

impl<Name> Default for Standings<Name> {
    fn default() -> Self {
        Self(BTreeMap::new())
    }
}

impl<Name: Ord> Standings<Name> {
    /// Counts a game.
    pub fn add_game(&mut self, red: Name, green: Name, outcome: GameOutcome<Position>) {
        self.add(red, match_points(outcome, Side::Red));
        self.add(green, match_points(outcome, Side::Green));
    }

    /// Counts a round without an opponent.
    pub fn add_bye(&mut self, name: Name) {
        self.add(name, BYE_POINTS);
    }

    /// Everyone with their points: the most first, and then by name.
    pub fn table(&self) -> Vec<(&Name, u32)> {
        let mut table: Vec<_> = self.0.iter().map(|(name, &points)| (name, points)).collect();
        table.sort_by_key(|&(_, points)| Reverse(points));
        table
    }

    fn add(&mut self, name: Name, points: u32) {
        let total = self.0.entry(name).or_default();
        *total = total.saturating_add(points);
    }
}
