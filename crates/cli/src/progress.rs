//! Progress bars. They show on standard error, and only if that is a terminal.

use std::time::Duration;

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

/// Quick work should not flash a bar.
const QUIET_TIME: Duration = Duration::from_millis(400);

#[derive(Clone, Debug)]
pub struct Progress(ProgressBar);

impl Progress {
    pub fn new(label: impl Into<String>) -> Self {
        let style = ProgressStyle::with_template("{msg} {wide_bar} {percent:>3}% {elapsed}");
        let bar = ProgressBar::no_length().with_finish(ProgressFinish::AndClear);
        Self(
            bar.with_style(style.unwrap_or_else(|_| ProgressStyle::default_bar()))
                .with_message(label.into()),
        )
    }

    pub fn set(&self, done: u64, total: u64) {
        if !self.0.is_hidden() && self.0.elapsed() >= QUIET_TIME {
            self.0.update(|state| {
                state.set_len(total);
                state.set_pos(done);
            });
        }
    }

    pub fn set_label(&self, label: String) {
        if self.0.length().is_some() {
            self.0.set_message(label);
        }
    }

    /// Takes the bar off the screen while `write` runs.
    pub fn suspend<T>(&self, write: impl FnOnce() -> T) -> T {
        if self.0.length().is_some() { self.0.suspend(write) } else { write() }
    }
}
