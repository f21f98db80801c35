//! Ctrl-C, for the commands that run engines. It does not reach those by itself.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

/// What a shell gives for Ctrl-C.
pub const STATUS: u8 = 130;

static IS_ASKED: AtomicBool = AtomicBool::new(false);

pub fn kill_engines_and_exit() {
    handle(|| qilu::process::exit(STATUS.into()));
}

/// Lets the command wind up by itself, unless it is interrupted twice.
pub fn ask_to_stop() {
    handle(|| {
        if IS_ASKED.swap(true, Relaxed) {
            qilu::process::exit(STATUS.into());
        }
    });
}

pub fn is_asked() -> bool {
    IS_ASKED.load(Relaxed)
}

fn handle(handler: impl FnMut() + Send + 'static) {
    // Without a handler the command still works, and most engines end with their input.
    let _ = ctrlc::set_handler(handler);
}
