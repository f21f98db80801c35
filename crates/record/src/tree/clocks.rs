//! A game's clocks in its record.

use std::time::Duration;

use game_core::{Clock, Side, Stage, TimeControl};

use super::{NodeId, Notes, Tree};
use crate::Format;

impl<P: Format> Tree<P> {
    /// Writes the controls, and the times of the moves up to `end`.
    pub(super) fn note_clocks(&mut self, end: NodeId, clocks: &[Clock; 2]) {
        let controls = clocks.each_ref().map(|clock| Some(clock.control()));
        for (name, value) in time_control_tags(controls, P::EXTENSION.unwrap_or_default()) {
            // Any name and any control make a tag.
            let _ = self.set_tag(name, &value);
        }
        // The clocks may have been set in the middle of the game.
        let (mut node, mut timed) = (end, clocks.each_ref().map(|it| it.moves().iter().rev()));
        while let Some(parent) = self.parent(node)
            && let Some(timed) = timed[self.position(parent).turn().index()].next()
        {
            self[node].set_times(Some(timed.left), timed.elapsed);
            node = parent;
        }
    }
}

impl Notes {
    /// Sets the [clock](Self::clock) and the [elapsed time](Self::elapsed), in whole milliseconds.
    pub fn set_times(&mut self, clock: Option<Duration>, elapsed: Duration) {
        let millis = |it: Duration| Duration::new(it.as_secs(), it.subsec_millis() * 1_000_000);
        self.set_clock(clock.map(millis));
        self.set_elapsed(Some(millis(elapsed)));
    }
}

/// The names and values of the tags for the two sides' clocks, in a format such as `pgn`.
///
/// PDN has names of its own, and a narrow grammar. A control that does not fit it is unknown to PDN's
/// readers, and stands in another tag.
pub fn time_control_tags(
    [white, black]: [Option<TimeControl>; 2],
    format: &str,
) -> Vec<(&'static str, String)> {
    let is_pdn = format == "pdn";
    let sides: &[_] = match (white == black, is_pdn) {
        (true, _) => &[(white, "TimeControl", "Timing")],
        (false, false) => &[(white, "WhiteTimeControl", ""), (black, "BlackTimeControl", "")],
        (false, true) => &[
            (white, "TimeControlWhite", "TimingWhite"),
            (black, "TimeControlBlack", "TimingBlack"),
        ],
    };
    let mut tags = Vec::new();
    for &(control, standard, own) in sides {
        let Some(control) = control else { continue };
        if is_pdn && !control.stages().iter().all(fits_pdn) {
            tags.extend([(standard, "?".into()), (own, control.to_string())]);
        } else {
            tags.push((standard, control.to_pgn()));
        }
    }
    tags
}

/// Whole seconds without a delay, and a number of moves or an increment but not both.
fn fits_pdn(stage: &Stage) -> bool {
    [stage.base, stage.increment].iter().all(|time| time.subsec_nanos() == 0)
        && stage.delay.is_zero()
        && (stage.moves.is_none() || stage.increment.is_zero())
}
