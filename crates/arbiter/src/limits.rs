//! What an engine is asked for, and what it may spend.

use std::{num::NonZeroU32, time::Duration};

use qilu::{AnyGame, Clock};

/// A clock as an engine is told of it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TimeLeft {
    /// The time on it.
    pub left: Duration,
    /// What it gains after each move.
    pub increment: Duration,
    /// The moves until it is filled again, this one included.
    pub moves_to_go: Option<u32>,
}

/// No protocol has a delay, so that is told as time that is there, and that comes again.
impl From<&Clock> for TimeLeft {
    fn from(clock: &Clock) -> Self {
        Self {
            left: clock.left().saturating_add(clock.delay_left()),
            increment: clock.stage().increment.saturating_add(clock.stage().delay),
            moves_to_go: clock.moves_to_go(),
        }
    }
}

/// What an engine is asked for, and may spend on it. It stops at the first limit; the default has none.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct SearchLimits {
    /// Its clock.
    pub clock: Option<TimeLeft>,
    /// Its opponent's, which only UCI tells.
    pub other_clock: Option<TimeLeft>,
    /// A fixed time.
    pub move_time: Option<Duration>,
    /// A depth in plies.
    pub depth: Option<u32>,
    /// A number of positions.
    pub nodes: Option<u64>,
    /// How many lines are wanted, if not as many as its option `MultiPV` was set to.
    pub multipv: Option<NonZeroU32>,
    /// The moves to choose among, in any notation, if not all. Only UCI can tell them.
    #[doc(alias = "searchmoves")]
    pub moves: Vec<String>,
    /// Whether a score is wanted more than a move. In Hub, that keeps the engine from its book, and
    /// from making an only move at once.
    pub is_analysis: bool,
}

impl SearchLimits {
    /// The game's own clocks, for the side to move. Without any, there is no limit.
    pub fn by_clocks(game: &AnyGame) -> Self {
        let mover = usize::from(game.turn() != game.sides()[0]);
        let told = |side: usize| game.clocks().map(|clocks| TimeLeft::from(&clocks[side]));
        Self { clock: told(mover), other_clock: told(1 - mover), ..Self::default() }
    }

    /// The limits of the next move, as far as they can be known once this one has taken `elapsed`.
    #[must_use]
    pub fn after(&self, elapsed: Duration) -> Self {
        let clock = self.clock.map(|TimeLeft { left, increment, moves_to_go }| TimeLeft {
            left: left.saturating_sub(elapsed).saturating_add(increment),
            increment,
            moves_to_go: moves_to_go.filter(|&moves| moves > 1).map(|moves| moves - 1),
        });
        Self { clock, moves: Vec::new(), ..self.clone() }
    }

    /// Whether the search goes on until it is stopped.
    pub fn is_endless(&self) -> bool {
        self.clock.is_none() && self.is_endless_but_for_clock()
    }

    fn is_endless_but_for_clock(&self) -> bool {
        self.move_time.is_none() && self.depth.is_none() && self.nodes.is_none()
    }

    /// The longest that the move may take, if time is limited.
    pub(crate) fn time(&self) -> Option<Duration> {
        self.clock.map(|clock| clock.left).into_iter().chain(self.move_time).min()
    }

    /// The clock, if there is no other limit.
    pub(crate) fn clock_alone(&self) -> Option<TimeLeft> {
        self.clock.filter(|_| self.is_endless_but_for_clock())
    }

    /// Whether a search that was begun within `earlier` will do for these limits. A clock that was
    /// told ahead cannot be exact, and may be a tenth out, as no engine spends all of it on one move.
    pub(crate) fn allows(&self, earlier: &Self) -> bool {
        let untimed = |it: &Self| Self { clock: None, other_clock: None, ..it.clone() };
        let is_close = match (self.clock, earlier.clock) {
            (Some(now), Some(told)) => {
                now.left.abs_diff(told.left) <= told.left / 10
                    && now.moves_to_go == told.moves_to_go
            }
            (now, told) => now == told,
        };
        is_close && untimed(self) == untimed(earlier)
    }
}
