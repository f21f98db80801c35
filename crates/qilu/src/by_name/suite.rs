//! Positions on which move generators often go wrong.

use alloc::{string::String, vec::Vec};

use crate::{AnyGame, GameKind};

/// Lines of a game's name, a position, a depth and a rule, with a header.
const CASES: &str = include_str!("suite.tsv");

/// A tricky position.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Case {
    /// A game that starts there.
    pub game: AnyGame,
    /// A depth at which the rule has come into play.
    pub depth: u8,
    /// The rule that it exercises.
    pub rule: &'static str,
}

/// A case with its right answers, for tests in other languages.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[non_exhaustive]
pub struct Answers {
    /// The game.
    pub game: GameKind,
    /// The position.
    pub position: String,
    /// Its moves in plain form, sorted.
    pub moves: Vec<String>,
    /// Its perft counts, from depth 1.
    pub perft: Vec<u64>,
    /// The rule that it exercises.
    pub rule: &'static str,
}

/// The cases of one game.
pub fn cases(kind: GameKind) -> impl Iterator<Item = Case> {
    CASES.lines().filter_map(move |line| {
        let [name, position, depth, rule] = line.split('\t').collect::<Vec<_>>()[..] else {
            return None;
        };
        let game = (name == kind.name()).then(|| AnyGame::from_position(kind, position))?.ok()?;
        Some(Case { game, depth: depth.parse().ok()?, rule })
    })
}

impl Case {
    /// Works out the moves and the counts.
    pub fn answers(&self) -> Answers {
        let game = &self.game;
        let mut moves: Vec<_> = game.divide(1).into_iter().map(|(text, _)| text).collect();
        moves.sort();
        let perft = (1..=self.depth).map(|depth| game.perft(depth)).collect();
        Answers { game: game.kind(), position: game.position(), moves, perft, rule: self.rule }
    }
}
