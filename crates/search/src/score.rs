//! What a position is worth, and what a search found.

use alloc::vec::Vec;
use core::fmt;

use game_core::Message;

use crate::messages;

/// The value of a win now. Each ply on the way to it costs one.
pub(crate) const WIN: i32 = 1_000_000;
pub(crate) const MOST_ESTIMATED: i32 = 100_000;

/// What a position is worth to the side to move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize), serde(rename_all = "camelCase"))]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub enum Score {
    /// It wins in this many plies.
    WinIn(u32),
    /// It loses in this many plies.
    LossIn(u32),
    /// No end is in sight. This is the [evaluation](crate::Evaluate::evaluate) that it can reach.
    Estimate(i32),
}

impl Score {
    /// The score as data.
    pub fn to_message(self) -> Message {
        match self {
            Self::WinIn(plies) => messages::win(plies),
            Self::LossIn(plies) => messages::loss(plies),
            Self::Estimate(value) => messages::estimate(alloc::format!("{value:+}")),
        }
    }

    pub(crate) fn from_value(value: i32) -> Self {
        let plies = WIN.abs_diff(value.abs());
        match value {
            _ if value > MOST_ESTIMATED => Self::WinIn(plies),
            _ if value < -MOST_ESTIMATED => Self::LossIn(plies),
            _ => Self::Estimate(value),
        }
    }
}

impl fmt::Display for Score {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.to_message().fmt(f)
    }
}

/// What a search found.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Analysis<M> {
    /// The move to play, or from [`analyse`](crate::Searcher::analyse) the line that starts with it.
    pub best: M,
    /// What it is worth.
    pub score: Score,
    /// The next best moves or lines with their scores, if [several](crate::Limits::with_lines) are asked for.
    pub others: Vec<(M, Score)>,
    /// The deepest search that was finished. With 0, `best` is a guess.
    pub depth: u8,
    /// The positions seen.
    pub nodes: u64,
    /// Whether a table of solved endings vouches for the result. The search itself never does.
    pub is_exact: bool,
}

impl<M> Analysis<M> {
    /// The best move or line and the others, each with its score.
    pub fn lines(&self) -> impl Iterator<Item = (&M, Score)> {
        let others = self.others.iter().map(|(line, score)| (line, *score));
        [(&self.best, self.score)].into_iter().chain(others)
    }

    /// The same analysis with the moves in another form, such as their text.
    pub fn map<N>(self, mut change: impl FnMut(M) -> N) -> Analysis<N> {
        let Self { best, score, others, depth, nodes, is_exact } = self;
        let best = change(best);
        let others = others.into_iter().map(|(line, score)| (change(line), score)).collect();
        Analysis { best, score, others, depth, nodes, is_exact }
    }
}
