//! A clock in DXP's terms: whole minutes for a number of moves.

use std::time::Duration;

use qilu::TimeControl;

use crate::{Error, TimeLeft, messages};

/// The length that a game is said to have, if its clock has no period.
const USUAL_MOVES: u32 = 150;
/// Minutes and moves have three digits.
const MOST: u32 = 999;
const MINUTE: Duration = Duration::from_secs(60);

/// The whole minutes on the clock, and the moves that they must last. An engine spends unevenly,
/// so increments to come add no minutes: they shorten the stretch after which it is told again.
pub fn minutes_and_moves(clock: TimeLeft) -> (u32, u32) {
    let minutes = (clock.left.as_secs() / 60).min(MOST.into()) as u32;
    let (left, increment) = (clock.left.as_secs_f64(), clock.increment.as_secs_f64());
    let (told, usual) = (f64::from(minutes) * 60.0, f64::from(USUAL_MOVES));
    let at_its_pace = told / (left / usual + increment / 2.0);
    let until_another_minute = (60.0 - (left - told)) / increment;
    let stretch = at_its_pace.max(until_another_minute).ceil().min(usual) as u32;
    (minutes, clock.moves_to_go.unwrap_or(stretch).clamp(1, MOST))
}

/// Refuses a clock of less than a minute, and names the nearest that works.
pub fn ensure_fits_dxp(clock: TimeLeft) -> Result<(), Error> {
    if clock.left >= MINUTE {
        return Ok(());
    }
    let control =
        TimeControl::new(MINUTE, Duration::ZERO).with_period(clock.moves_to_go.unwrap_or(0));
    Err(Error::Setup(messages::too_fast(control.to_string())))
}

#[test]
fn no_more_time_is_told_than_is_on_the_clock() {
    let told = ["75/300", "40/90", "90", "60+1", "600+1", "2000/1000000", "59"]
        .map(|it| minutes_and_moves((&qilu::Clock::new(it.parse().unwrap())).into()));
    assert_eq!(told, [(5, 75), (1, 40), (1, 150), (1, 67), (10, 134), (999, 999), (0, 150)]);
}
