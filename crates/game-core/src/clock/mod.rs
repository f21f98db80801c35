//! A player's clock.

mod control;
#[cfg(feature = "serde")]
mod serialization;

use alloc::vec::Vec;
use core::time::Duration;

pub use control::{Stage, TimeControl};

/// One side's clock. It owns no timer: its host tells it how much time has passed.
///
/// A [`Game`](crate::Game) can [keep two](crate::Game::set_clocks), and then presses them, takes
/// them back, stores them, and ends when a flag falls.
///
/// ```
/// use core::time::Duration;
///
/// let mut clock = game_core::Clock::new("60+2".parse()?);
/// clock.run(Duration::from_secs(10));
/// clock.press();
/// assert_eq!(clock.left().as_secs(), 52);
///
/// clock.run(Duration::from_secs(53));
/// assert!(clock.has_flag_fallen());
/// # Ok::<(), game_core::SyntaxError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Clock {
    control: TimeControl,
    margin: Duration,
    moves: Vec<TimedMove>,
    /// The time so far of the move that is being thought about.
    elapsed: Duration,
}

/// A move that a [`Clock`] has timed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TimedMove {
    /// How long it took.
    pub elapsed: Duration,
    /// What the clock showed after it.
    pub left: Duration,
    /// What had been taken from the margin, and not paid back.
    overdraft: Duration,
}

impl Clock {
    /// The clock at the start of a game. A control that is only an increment starts with it.
    pub fn new(control: TimeControl) -> Self {
        Self { control, margin: Duration::ZERO, moves: Vec::new(), elapsed: Duration::ZERO }
    }

    /// Lets the clock go this far below zero before its flag falls, as for a slow connection. What a
    /// move overdraws is paid back from the time that comes after it.
    #[must_use]
    pub fn with_margin(self, margin: Duration) -> Self {
        Self { margin, ..self }
    }

    /// Its time control.
    pub fn control(&self) -> TimeControl {
        self.control
    }

    /// The stage that the present move belongs to.
    pub fn stage(&self) -> &Stage {
        self.control.stage_after(self.moves.len()).0
    }

    /// The moves until more time is added, the present one included.
    pub fn moves_to_go(&self) -> Option<u32> {
        let (stage, made) = self.control.stage_after(self.moves.len());
        Some(stage.moves?.get() - made as u32)
    }

    /// The moves that it has timed.
    pub fn moves(&self) -> &[TimedMove] {
        &self.moves
    }

    /// The time that it shows.
    pub fn left(&self) -> Duration {
        let (credit, debit) = self.account();
        credit.saturating_sub(debit)
    }

    /// What is left of the present move's delay.
    pub fn delay_left(&self) -> Duration {
        self.stage().delay.saturating_sub(self.elapsed)
    }

    /// Whether more time has been used than there was. At exactly zero the flag still stands.
    pub fn has_flag_fallen(&self) -> bool {
        let (credit, debit) = self.account();
        debit > credit.saturating_add(self.margin)
    }

    /// Time passes, while the side thinks.
    pub fn run(&mut self, time: Duration) {
        self.elapsed = self.elapsed.saturating_add(time);
    }

    /// The side has moved. It gains its increment, and after a stage's last move the next one's time.
    pub fn press(&mut self) {
        let ((credit, debit), increment) = (self.account(), self.stage().increment);
        let (next, made) = self.control.stage_after(self.moves.len() + 1);
        let base = if made == 0 { next.base } else { Duration::ZERO };
        let credit = credit.saturating_add(increment).saturating_add(base);
        let (left, overdraft) = (credit.saturating_sub(debit), debit.saturating_sub(credit));
        self.moves.push(TimedMove { elapsed: self.elapsed, left, overdraft });
        self.restart_move();
    }

    /// Gives back the time of the present move.
    pub fn restart_move(&mut self) {
        self.elapsed = Duration::ZERO;
    }

    /// Goes back to where the last move began.
    pub fn take_back(&mut self) {
        self.moves.pop();
        self.restart_move();
    }

    /// What the present move began with, and what is owed.
    fn account(&self) -> (Duration, Duration) {
        let Stage { base, increment, delay, .. } = *self.stage();
        let charge = self.elapsed.saturating_sub(delay);
        match self.moves.last() {
            Some(last) => (last.left, last.overdraft.saturating_add(charge)),
            None if base.is_zero() && delay.is_zero() => (increment, charge),
            None => (base, charge),
        }
    }
}
