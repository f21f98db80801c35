//! What an engine may spend.

use std::{fmt, num::NonZeroU32, str::FromStr, time::Duration};

use qilu::game_core::{SyntaxError, text};

use crate::messages;

/// The time for a game, written `[MOVES/]BASE[+INCREMENT]`. A time is in seconds, and may start with
/// minutes, or hours and minutes.
///
/// ```
/// let control: arbiter::TimeControl = "40/1:00+0.5".parse()?;
/// assert_eq!(control.to_string(), "40/60+0.5");
/// # Ok::<(), qilu::game_core::SyntaxError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TimeControl {
    base: Duration,
    increment: Duration,
    moves: Option<NonZeroU32>,
}

impl TimeControl {
    /// `base` at the start, and `increment` more after each move.
    pub const fn new(base: Duration, increment: Duration) -> Self {
        Self { base, increment, moves: None }
    }

    /// Adds the base again after every so many moves, or for 0 never.
    #[must_use]
    pub const fn with_period(self, moves: u32) -> Self {
        Self { moves: NonZeroU32::new(moves), ..self }
    }

    /// Whether PDN's grammar has it: whole seconds, with a period or an increment but not both.
    pub(crate) fn fits_pdn(self) -> bool {
        [self.base, self.increment].iter().all(|time| time.subsec_nanos() == 0)
            && (self.moves.is_none() || self.increment.is_zero())
    }
}

impl FromStr for TimeControl {
    type Err = SyntaxError;

    fn from_str(text: &str) -> Result<Self, SyntaxError> {
        let text = text::tidy("time control", text)?;
        let read = || {
            let (moves, times) = match text.split_once('/') {
                Some((moves, times)) => (Some(moves.trim().parse().ok()?), times),
                None => (None, &*text),
            };
            let (base, increment) = times.split_once('+').unwrap_or((times, "0"));
            let (base, increment) = (clock_time(base)?, clock_time(increment)?);
            (!base.is_zero() || !increment.is_zero()).then_some(Self { base, increment, moves })
        };
        read().ok_or_else(|| {
            SyntaxError::in_field(messages::time_control(), &text, messages::a_control())
        })
    }
}

impl fmt::Display for TimeControl {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(moves) = self.moves {
            write!(f, "{moves}/")?;
        }
        write!(f, "{}", self.base.as_secs_f64())?;
        if !self.increment.is_zero() {
            write!(f, "+{}", self.increment.as_secs_f64())?;
        }
        Ok(())
    }
}

/// `[[HOURS:]MINUTES:]SECONDS`. A part of 60 or more after a colon would be PGN's second period.
fn clock_time(text: &str) -> Option<Duration> {
    let mut parts = text.split(':');
    let first = seconds(parts.next()?)?;
    let add = |time: Duration, part| {
        time.checked_mul(60)?.checked_add(seconds(part).filter(|it| it.as_secs() < 60)?)
    };
    parts.try_fold(first, add).filter(|_| text.matches(':').count() <= 2)
}

pub(crate) fn seconds(text: &str) -> Option<Duration> {
    Duration::try_from_secs_f64(text.trim().parse().ok()?).ok()
}

/// One side's clock.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Clock {
    /// The time on it.
    pub left: Duration,
    /// What it gains after each move.
    pub increment: Duration,
    /// The moves until it is filled again, this one included.
    pub moves_to_go: Option<u32>,
}

impl Clock {
    /// The clock at the start of a game. A control without a base starts with its increment.
    pub fn new(control: TimeControl) -> Self {
        let TimeControl { base, increment, moves } = control;
        let left = if base.is_zero() { increment } else { base };
        Self { left, increment, moves_to_go: moves.map(u32::from) }
    }

    /// Charges a move that took `elapsed`.
    pub(crate) fn press(&mut self, elapsed: Duration, control: TimeControl) {
        self.left = self.left.saturating_sub(elapsed).saturating_add(self.increment);
        self.moves_to_go = self.moves_to_go.map(|moves| moves.saturating_sub(1));
        if self.moves_to_go == Some(0) {
            self.left = self.left.saturating_add(control.base);
            self.moves_to_go = control.moves.map(u32::from);
        }
    }
}

/// What an engine may spend on one move. It stops at the first limit; the default has none.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct SearchLimits {
    /// Its clock.
    pub clock: Option<Clock>,
    /// Its opponent's, which only UCI tells.
    pub other_clock: Option<Clock>,
    /// A fixed time.
    pub move_time: Option<Duration>,
    /// A depth in plies.
    pub depth: Option<u32>,
    /// A number of positions.
    pub nodes: Option<u64>,
}

impl SearchLimits {
    /// The longest that the move may take, if time is limited.
    pub(crate) fn time(&self) -> Option<Duration> {
        self.clock.map(|clock| clock.left).into_iter().chain(self.move_time).min()
    }

    /// The clock, if there is no other limit.
    pub(crate) fn clock_alone(&self) -> Option<Clock> {
        self.clock.filter(|_| Self { clock: None, ..*self }.is_endless())
    }

    pub(crate) fn is_endless(&self) -> bool {
        self.time().is_none() && self.depth.is_none() && self.nodes.is_none()
    }
}

#[test]
fn a_clock_gains_its_increments_and_periods() {
    let control = "2/10+1".parse().unwrap();
    let mut clock = Clock::new(control);
    let after = [3, 3, 3].map(|seconds| {
        clock.press(Duration::from_secs(seconds), control);
        (clock.left.as_secs(), clock.moves_to_go.unwrap())
    });
    assert_eq!(after, [(8, 1), (16, 2), (14, 1)]);
}
