//! What is asked of another move generator.

use qilu::AnyGame;

use crate::Error;

/// Each move as the generator writes it, with its perft count.
pub type Counts = Vec<(String, u64)>;

/// Another move generator. A [`Script`](super::Script) is one, and so is a running
/// [UCI engine](crate::Engine) that has Stockfish's `go perft`.
pub trait Engine {
    /// The moves of the position that `query` describes, each with the leaves below it.
    fn divide(&mut self, query: Query<'_>) -> Result<Counts, Error>;
}

/// A position, as a start and the moves from it, and a depth.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Query<'a> {
    /// The start.
    pub position: &'a str,
    /// The moves to play from it, in plain form.
    pub moves: &'a [String],
    /// The depth after those moves, at least 1.
    pub depth: u8,
    /// Qilu's own game after those moves.
    pub after: &'a AnyGame,
}

/// Reads `move count` or `move: count`.
pub(crate) fn move_and_count(line: &str) -> Option<(String, u64)> {
    let [text, count] = line.split_whitespace().collect::<Vec<_>>()[..] else { return None };
    Some((text.strip_suffix(':').unwrap_or(text).into(), count.parse().ok()?))
}
