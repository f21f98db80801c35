//! What an engine says of a position.

use std::time::Duration;

use qilu::search::Score;

/// One line of an engine's search.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct SearchInfo {
    /// The value to the side to move. An estimate is in hundredths of a pawn or a man.
    pub score: Option<Score>,
    /// The chances in a thousand that the side to move wins, draws and loses.
    pub wdl: Option<[u32; 3]>,
    /// The depth in plies.
    pub depth: Option<u32>,
    /// The positions seen.
    pub nodes: Option<u64>,
    /// The moves, as the engine wrote them.
    #[doc(alias = "pv")]
    pub line: Vec<String>,
}

/// An engine's answer.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Reply {
    /// Its move as it wrote it, for the game to read and judge. `None` says that it has no move, or
    /// in DXP that it resigns.
    pub best: Option<String>,
    /// The answer that it expects to that move.
    pub ponder: Option<String>,
    /// Its last report of each line, the best first. A move from a book may have none.
    pub lines: Vec<SearchInfo>,
    /// The time from the request to the answer.
    pub elapsed: Duration,
}

/// Puts `info` in the place `rank`, from 1, among at most `wanted` lines. The line that it displaces
/// stays until it is reported again, since a search may be stopped at any time.
pub fn file(lines: &mut Vec<SearchInfo>, rank: usize, info: SearchInfo, wanted: usize) {
    lines.retain(|it| !it.line.is_empty() && it.line.first() != info.line.first());
    lines.insert(rank.clamp(1, lines.len() + 1) - 1, info);
    lines.truncate(wanted);
}
