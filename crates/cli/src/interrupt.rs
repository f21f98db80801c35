//! Ctrl-C and the like, for the commands that run engines. They do not reach those by themselves.

use std::{
    panic,
    sync::{
        Arc, LazyLock,
        atomic::{AtomicBool, Ordering::Relaxed},
    },
    thread,
    time::Duration,
};

use signal_hook::consts::TERM_SIGNALS;

use crate::failure::Status;

const POLL_TIME: Duration = Duration::from_millis(20);
const PANIC_STATUS: i32 = 101;

static IS_ASKED: LazyLock<Arc<AtomicBool>> = LazyLock::new(Arc::default);

/// Once interrupted, the command has `grace` to end by itself. Then its engines are killed, and it exits.
pub fn watch(grace: Duration) {
    let signals = TERM_SIGNALS.iter().copied();
    #[cfg(unix)]
    let signals = signals.chain(hang_up::unless_ignored());
    for signal in signals {
        // Without a handler the command still works, and most engines end with their input.
        let _ = signal_hook::flag::register(signal, IS_ASKED.clone());
    }
    // A release build does not unwind, so after a panic nothing else would kill the engines.
    let report = panic::take_hook();
    panic::set_hook(Box::new(move |info| {
        report(info);
        arbiter::exit(PANIC_STATUS);
    }));
    thread::spawn(move || {
        while !is_asked() {
            thread::sleep(POLL_TIME);
        }
        thread::sleep(grace);
        arbiter::exit(Status::Interrupted as i32);
    });
}

pub fn is_asked() -> bool {
    IS_ASKED.load(Relaxed)
}

#[cfg(unix)]
#[allow(unsafe_code)]
mod hang_up {
    use std::{mem, ptr};

    /// The signal of a hang-up, unless `nohup` has had it ignored. A handler would undo that.
    pub fn unless_ignored() -> Option<libc::c_int> {
        // SAFETY: All zeros are a valid `sigaction`. With a null new action, the call changes
        // nothing, and only writes the present one to `action`, which outlives it.
        let action = unsafe {
            let mut action: libc::sigaction = mem::zeroed();
            libc::sigaction(libc::SIGHUP, ptr::null(), &mut action);
            action
        };
        (action.sa_sigaction != libc::SIG_IGN).then_some(libc::SIGHUP)
    }
}
