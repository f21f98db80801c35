//! Ctrl-C, for the commands that run engines. It does not reach those by itself.

use std::{
    sync::OnceLock,
    time::{Duration, Instant},
};

/// What a shell gives for Ctrl-C.
pub const STATUS: u8 = 130;

static ASKED_AT: OnceLock<Instant> = OnceLock::new();

pub fn kill_engines_and_exit() {
    handle(|| qilu::process::exit(STATUS.into()));
}

/// Lets the command wind up by itself, unless it is interrupted again.
pub fn ask_to_stop() {
    handle(|| {
        // `timeout` and `sudo` send one signal twice.
        if ASKED_AT.get_or_init(Instant::now).elapsed() > Duration::from_millis(500) {
            qilu::process::exit(STATUS.into());
        }
    });
}

pub fn is_asked() -> bool {
    ASKED_AT.get().is_some()
}

fn handle(handler: impl FnMut() + Send + 'static) {
    // Without a handler the command still works, and most engines end with their input.
    let _ = ctrlc::set_handler(handler);
}
