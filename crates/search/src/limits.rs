//! When a search stops.

#[cfg(feature = "std")]
use core::time::Duration;

/// The deepest search, in plies.
pub const MAX_DEPTH: u8 = 64;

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
    pub(crate) depth: u8,
    pub(crate) nodes: u64,
    #[cfg(feature = "std")]
    pub(crate) time: Option<Duration>,
}

impl Limits {
    /// Searches `plies` deep: at least 1, and at most [`MAX_DEPTH`].
    pub fn depth(plies: u8) -> Self {
        Self {
            depth: plies.clamp(1, MAX_DEPTH),
            nodes: u64::MAX,
            #[cfg(feature = "std")]
            time: None,
        }
    }

    /// Searches this many positions. Unlike a time, it gives the same move on every machine.
    pub fn nodes(nodes: u64) -> Self {
        Self { nodes, ..Self::depth(MAX_DEPTH) }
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
}
