//! When a search stops.

use core::time::Duration;

/// The deepest search, in plies.
pub const MAX_DEPTH: u8 = 64;

/// What is kept on a clock for the way to the referee.
#[cfg(feature = "std")]
const RESERVE: Duration = Duration::from_millis(20);
#[cfg(feature = "std")]
const MOVES_EXPECTED: u32 = 30;

/// When a search stops: at the first of its limits, or once the result is certain.
///
/// ```
/// use search::{Limits, Searcher};
///
/// let game = chess::Game::default();
/// let search = |limits| Searcher::new().search(&game, limits).unwrap();
/// assert_eq!(search(Limits::depth(2)).depth, 2);
/// assert_eq!(search(Limits::nodes(1_000)), search(Limits::nodes(1_000)));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Limits {
    depth: u8,
    nodes: u64,
    lines: usize,
    /// Only a build with `std` has a clock, and can set a time.
    time: Option<Duration>,
    /// After this long, no deeper search is begun.
    enough_time: Option<Duration>,
}

impl Limits {
    /// Searches `plies` deep: at least 1, and at most [`MAX_DEPTH`].
    pub fn depth(plies: u8) -> Self {
        Self {
            depth: plies.clamp(1, MAX_DEPTH),
            nodes: u64::MAX,
            lines: 1,
            time: None,
            enough_time: None,
        }
    }

    /// Searches this many positions. Unlike a time, it gives the same move on every machine.
    pub fn nodes(nodes: u64) -> Self {
        Self { nodes, ..Self::depth(MAX_DEPTH) }
    }

    /// The limit on the positions searched. Without one it is `u64::MAX`.
    pub fn max_nodes(self) -> u64 {
        self.nodes
    }

    /// Adds a limit on the positions searched.
    #[must_use]
    pub fn with_nodes(self, nodes: u64) -> Self {
        Self { nodes, ..self }
    }

    /// Asks for the best [lines](crate::Analysis::lines) of this many moves, and at least of one.
    ///
    /// ```
    /// # use search::{Limits, Searcher};
    /// let limits = Limits::depth(2).with_lines(3);
    /// assert_eq!(Searcher::new().search(&chess::Game::default(), limits).unwrap().lines().count(), 3);
    /// ```
    #[doc(alias = "multipv")]
    #[must_use]
    pub fn with_lines(self, lines: usize) -> Self {
        Self { lines: lines.max(1), ..self }
    }

    /// How many lines are asked for.
    pub fn lines(self) -> usize {
        self.lines
    }

    /// Searches for this long.
    #[cfg(feature = "std")]
    pub fn time(time: Duration) -> Self {
        Self::depth(MAX_DEPTH).with_time(time)
    }

    /// Adds a time limit.
    ///
    /// ```
    /// # use std::time::Duration;
    /// # use search::{Limits, Searcher};
    /// let limits = Limits::depth(3).with_time(Duration::from_millis(100));
    /// let analysis = Searcher::new().search(&chess::Game::default(), limits).unwrap();
    /// assert!(analysis.depth <= 3);
    /// ```
    #[cfg(feature = "std")]
    #[must_use]
    pub fn with_time(self, time: Duration) -> Self {
        Self { time: Some(time), ..self }
    }

    /// Adds a share of a game clock that shows `left`, gains `increment` after each move, and is
    /// filled again after `moves_to_go` moves, if at all. A shorter time limit stays.
    ///
    /// ```
    /// # use std::time::Duration;
    /// # use search::{Limits, MAX_DEPTH, Searcher};
    /// let limits = Limits::depth(MAX_DEPTH).with_clock(Duration::from_secs(1), Duration::ZERO, None);
    /// assert!(Searcher::new().search(&chess::Game::default(), limits).is_some());
    /// ```
    #[cfg(feature = "std")]
    #[must_use]
    pub fn with_clock(self, left: Duration, increment: Duration, moves_to_go: Option<u32>) -> Self {
        let left = left.saturating_sub(RESERVE);
        let share = (left / moves_to_go.unwrap_or(MOVES_EXPECTED).max(1)).saturating_add(increment);
        let most = share.saturating_mul(2).min(left / 2).min(self.time.unwrap_or(Duration::MAX));
        // Each depth takes several times as long as all before it.
        Self { time: Some(most), enough_time: Some(share / 2), ..self }
    }

    /// Does other `work` before the search, and gives the limits that are then left. The work can
    /// ask whether it has taken half of the time.
    #[cfg(feature = "std")]
    pub fn after<T>(self, work: impl FnOnce(&dyn Fn() -> bool) -> T) -> (T, Self) {
        let (watch, half) =
            (Watch::start(self), self.enough_time.or(self.time).map(|time| time / 2));
        let done = work(&|| watch.has_passed(half));
        let spent = watch.start.map_or(Duration::ZERO, |start| start.elapsed());
        let [time, enough_time] =
            [self.time, self.enough_time].map(|it| Some(it?.saturating_sub(spent)));
        (done, Self { time, enough_time, ..self })
    }
}

/// The limits of a search that has begun.
pub(crate) struct Watch {
    limits: Limits,
    #[cfg(feature = "std")]
    start: Option<std::time::Instant>,
}

impl Watch {
    pub fn start(limits: Limits) -> Self {
        Self {
            limits,
            // Some targets have no clock, so it is read only for a time limit.
            #[cfg(feature = "std")]
            start: limits.time.map(|_| std::time::Instant::now()),
        }
    }

    pub fn must_stop(&self, nodes: u64) -> bool {
        nodes >= self.limits.nodes || self.has_passed(self.limits.time)
    }

    pub fn may_deepen(&self, depth: u8) -> bool {
        depth < self.limits.depth && !self.has_passed(self.limits.enough_time)
    }

    #[cfg(feature = "std")]
    fn has_passed(&self, time: Option<Duration>) -> bool {
        self.start.zip(time).is_some_and(|(start, time)| start.elapsed() >= time)
    }

    #[cfg(not(feature = "std"))]
    fn has_passed(&self, _: Option<Duration>) -> bool {
        false
    }
}
