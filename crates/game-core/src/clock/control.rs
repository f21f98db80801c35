//! The time for a game, and its text.

use alloc::{format, string::String, vec::Vec};
use core::{fmt, num::NonZeroU32, str::FromStr, time::Duration};

use crate::{SyntaxError, messages, text};

const MAX_STAGES: usize = 4;

/// A part of a game with its time.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
#[doc(alias = "Period")]
pub struct Stage {
    /// How many moves it lasts, if not for the rest of the game. A last stage with moves repeats.
    pub moves: Option<NonZeroU32>,
    /// What is added to the clock as it begins.
    pub base: Duration,
    /// What is added after each move.
    pub increment: Duration,
    /// How long each move is free. Bronstein's delay leaves the same time after the move.
    pub delay: Duration,
}

/// The time for a game: up to four stages with commas between them, each written
/// `[MOVES/]BASE[+INCREMENT][dDELAY]`. A time is in seconds, and may start with minutes, or hours and
/// minutes. PGN's colon between stages is read too, unless what follows it could be seconds.
///
/// ```
/// use game_core::TimeControl;
///
/// let classical: TimeControl = "40/1:30:00+30, 30:00+30".parse()?;
/// assert_eq!(classical.to_string(), "40/5400+30,1800+30");
/// assert_eq!(classical, "40/5400+30:1800+30".parse()?);
/// assert_eq!("5:00 d3".parse::<TimeControl>()?.stages()[0].delay.as_secs(), 3);
/// # Ok::<(), game_core::SyntaxError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TimeControl {
    stages: [Stage; MAX_STAGES],
    /// At least 1.
    count: usize,
}

impl TimeControl {
    /// `base` at the start, and `increment` more after each move.
    pub const fn new(base: Duration, increment: Duration) -> Self {
        let unused = Duration::ZERO;
        let mut stages =
            [Stage { moves: None, base: unused, increment: unused, delay: unused }; MAX_STAGES];
        (stages[0].base, stages[0].increment) = (base, increment);
        Self { stages, count: 1 }
    }

    /// Repeats the last stage after every so many moves, or for 0 never.
    #[must_use]
    pub const fn with_period(mut self, moves: u32) -> Self {
        self.stages[self.count - 1].moves = NonZeroU32::new(moves);
        self
    }

    /// Sets the delay of the last stage.
    #[must_use]
    pub const fn with_delay(mut self, delay: Duration) -> Self {
        self.stages[self.count - 1].delay = delay;
        self
    }

    /// The stages, of which there is at least one.
    pub fn stages(&self) -> &[Stage] {
        &self.stages[..self.count]
    }

    /// The text with PGN's colons between the stages. One that would pass for seconds gets zeros
    /// in front.
    ///
    /// ```
    /// let control: game_core::TimeControl = "40/60,30+1".parse()?;
    /// assert_eq!((&*control.to_pgn(), control.to_pgn().parse()?), ("40/60:030+1", control));
    /// # Ok::<(), game_core::SyntaxError>(())
    /// ```
    pub fn to_pgn(&self) -> String {
        let mut text = format!("{}", self.stages[0]);
        for stage in &self.stages()[1..] {
            let mut written = format!("{stage}");
            while !starts_stage(&written) {
                written.insert(0, '0');
            }
            text = format!("{text}:{written}");
        }
        text
    }

    /// The stage after a side has made `moves` moves, and how many of them it has made in that stage.
    pub(super) fn stage_after(&self, mut moves: usize) -> (&Stage, usize) {
        let length = |stage: &Stage| stage.moves.map_or(usize::MAX, |it| it.get() as usize);
        let last = &self.stages[self.count - 1];
        for stage in &self.stages[..self.count - 1] {
            match moves.checked_sub(length(stage)) {
                Some(rest) => moves = rest,
                None => return (stage, moves),
            }
        }
        (last, moves % length(last))
    }

    pub(super) fn read(text: &str) -> Option<Self> {
        let mut control = Self { stages: Default::default(), count: 0 };
        for mut rest in text.split(',') {
            loop {
                let end = rest.match_indices(':').find(|(at, _)| starts_stage(&rest[at + 1..]));
                let end = end.map_or(rest.len(), |(at, _)| at);
                *control.stages.get_mut(control.count)? = read_stage(&rest[..end])?;
                control.count += 1;
                let Some(later) = rest.get(end + 1..) else { break };
                rest = later;
            }
        }
        let (_, earlier) = control.stages().split_last()?;
        earlier.iter().all(|stage| stage.moves.is_some()).then_some(control)
    }
}

/// Whether what follows a colon is no count of minutes or seconds.
fn starts_stage(text: &str) -> bool {
    let rest = text.trim_start_matches(|it: char| it.is_ascii_digit());
    let digits = &text[..text.len() - rest.len()];
    rest.starts_with('/') || digits.len() > 2 || digits.parse().is_ok_and(|it: u8| it >= 60)
}

fn read_stage(text: &str) -> Option<Stage> {
    let (moves, times) = match text.split_once('/') {
        Some((moves, times)) => (Some(moves.trim().parse().ok()?), times),
        None => (None, text),
    };
    let (times, delay) = times.split_once(['d', 'D']).unwrap_or((times, "0"));
    let (base, increment) = times.split_once('+').unwrap_or((times, "0"));
    let [base, increment, delay] = [base, increment, delay].map(read_time);
    Some(Stage { moves, base: base?, increment: increment?, delay: delay? })
}

/// `[[HOURS:]MINUTES:]SECONDS`.
fn read_time(text: &str) -> Option<Duration> {
    let mut parts = text.split(':');
    let first = read_seconds(parts.next()?)?;
    let add = |time: Duration, part| {
        time.checked_mul(60)?.checked_add(read_seconds(part).filter(|it| it.as_secs() < 60)?)
    };
    parts.try_fold(first, add).filter(|_| text.matches(':').count() <= 2)
}

// Without floats, the text is exact, and a small WebAssembly module stays small.
fn read_seconds(text: &str) -> Option<Duration> {
    let (whole, fraction) = text.trim().split_once('.').unwrap_or((text.trim(), ""));
    let digits = format!("{whole}{fraction}");
    if digits.is_empty() || !digits.bytes().all(|it| it.is_ascii_digit()) {
        return None;
    }
    let nanos = format!("{fraction:0<9.9}").parse().ok()?;
    Some(Duration::new(format!("0{whole}").parse().ok()?, nanos))
}

fn write_seconds(time: Duration) -> String {
    let text = format!("{}.{:09}", time.as_secs(), time.subsec_nanos());
    text.trim_end_matches('0').trim_end_matches('.').into()
}

impl FromStr for TimeControl {
    type Err = SyntaxError;

    fn from_str(text: &str) -> Result<Self, SyntaxError> {
        const FIELD: &str = "time control";
        let text = text::tidy(FIELD, text)?;
        let has_time = |it: &Stage| [it.base, it.increment, it.delay] != [Duration::ZERO; 3];
        let control = Self::read(&text).filter(|control| control.stages().iter().all(has_time));
        control.ok_or_else(|| SyntaxError::expecting(FIELD, &text, messages::a_control()))
    }
}

impl fmt::Display for Stage {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(moves) = self.moves {
            write!(f, "{moves}/")?;
        }
        f.write_str(&write_seconds(self.base))?;
        let mut extras = [('+', self.increment), ('d', self.delay)].into_iter();
        extras.try_for_each(|(sign, time)| match time {
            Duration::ZERO => Ok(()),
            _ => write!(f, "{sign}{}", write_seconds(time)),
        })
    }
}

impl fmt::Display for TimeControl {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&Vec::from_iter(self.stages().iter().map(|it| format!("{it}"))).join(","))
    }
}
