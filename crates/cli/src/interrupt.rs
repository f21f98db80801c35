//! Ctrl-C, for the commands that run engines. It does not reach those by itself.

use std::{
    sync::{
        Arc, LazyLock,
        atomic::{AtomicBool, Ordering::Relaxed},
    },
    thread,
    time::Duration,
};

use signal_hook::consts::{SIGINT, SIGTERM};

/// What a shell gives for Ctrl-C.
pub const STATUS: u8 = 130;

const POLL_TIME: Duration = Duration::from_millis(20);

static IS_ASKED: LazyLock<Arc<AtomicBool>> = LazyLock::new(Arc::default);

/// Once interrupted, the command has `grace` to end by itself. Then its engines are killed, and it exits.
pub fn watch(grace: Duration) {
    // A hang-up is left alone, so that `nohup` works.
    for signal in [SIGINT, SIGTERM] {
        // Without a handler the command still works, and most engines end with their input.
        let _ = signal_hook::flag::register(signal, IS_ASKED.clone());
    }
    thread::spawn(move || {
        while !is_asked() {
            thread::sleep(POLL_TIME);
        }
        thread::sleep(grace);
        qilu::process::exit(STATUS.into());
    });
}

pub fn is_asked() -> bool {
    IS_ASKED.load(Relaxed)
}
