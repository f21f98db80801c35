//! A game against the clock.

use alloc::boxed::Box;
use core::time::Duration;

use super::Game;
use crate::{Clock, History, Side};

impl<P: History> Game<P> {
    /// Times the game from here on, with a clock for each side in their order. A move presses its
    /// side's clock, and an undo sets both back to where that move began.
    ///
    /// ```
    /// use core::time::Duration;
    /// use game_core::{Clock, Ending};
    ///
    /// let (mut game, control) = (chess::Game::default(), "3:00+2".parse()?);
    /// game.set_clocks([control; 2].map(Clock::new));
    /// game.run_clock(Duration::from_secs(5));
    /// game.play_text("e4")?;
    /// assert_eq!(game.clocks().unwrap()[0].left().as_secs(), 177);
    ///
    /// game.run_clock(Duration::from_secs(181));
    /// assert_eq!(game.outcome().unwrap().reason, Ending::Timeout);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn set_clocks(&mut self, clocks: [Clock; 2]) {
        self.clocks = Some(Box::new(clocks));
    }

    /// The clocks, in the order of the sides, if the game has any.
    pub fn clocks(&self) -> Option<&[Clock; 2]> {
        self.clocks.as_deref()
    }

    /// Time passes for the side to move. If its flag falls, it has [run out of time](Self::time_out).
    /// Call it before each move and request. It does nothing to a game that is over or has no clocks.
    pub fn run_clock(&mut self, time: Duration) {
        let (side, is_open) = (self.position().turn(), self.outcome().is_none());
        let Some(clocks) = self.clocks.as_mut().filter(|_| is_open) else { return };
        clocks[side.index()].run(time);
        if clocks[side.index()].has_flag_fallen() {
            // Only a finished game refuses it.
            let _ = self.time_out(side);
        }
    }
}
