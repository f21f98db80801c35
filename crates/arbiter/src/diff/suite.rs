//! Positions on which move generators often go wrong.

use qilu::{AnyGame, GameKind};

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
#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize)]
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
    CASES.lines().skip(1).filter_map(move |line| {
        let case =
            Case::read(line).unwrap_or_else(|| panic!("a built-in case is malformed: {line}"));
        (case.game.kind() == kind).then_some(case)
    })
}

impl Case {
    fn read(line: &'static str) -> Option<Self> {
        let [name, position, depth, rule] = line.split('\t').collect::<Vec<_>>().try_into().ok()?;
        let game = AnyGame::from_position(name.parse().ok()?, position).ok()?;
        Some(Self { game, depth: depth.parse().ok()?, rule })
    }

    /// Works out the moves and the counts.
    pub fn answers(&self) -> Answers {
        let game = &self.game;
        let mut moves: Vec<_> =
            game.divide(1, || false).into_iter().map(|(text, _)| text).collect();
        moves.sort();
        let perft = (1..=self.depth).map(|depth| game.perft(depth)).collect();
        Answers { game: game.kind(), position: game.position(), moves, perft, rule: self.rule }
    }
}
