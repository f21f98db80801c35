//! Long work without the GIL, which Ctrl-C can end.

use std::cell::{Cell, RefCell};
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::time::{Duration, Instant};

use pyo3::prelude::*;

/// Each look takes the GIL, and may wait for another thread to give it up.
const BETWEEN_LOOKS: Duration = Duration::from_millis(50);

thread_local! {
    static LAST_LOOK: Cell<Option<Instant>> = const { Cell::new(None) };
    /// What a signal's handler or a callback raised during this thread's work.
    static RAISED: RefCell<Option<PyErr>> = const { RefCell::new(None) };
}

/// Runs `work`, which is to end soon once [`is_interrupted`] says so. Its result is then dropped.
pub fn interruptible<T: Send>(py: Python<'_>, work: impl FnOnce() -> T + Send) -> PyResult<T> {
    let result = py.detach(work);
    RAISED.take().map_or(Ok(result), Err)
}

/// Runs the handlers of any signals, now and then, and says whether something has been raised.
pub fn is_interrupted() -> bool {
    if LAST_LOOK.get().is_none_or(|last| last.elapsed() >= BETWEEN_LOOKS) {
        call_back(|py| py.check_signals());
        LAST_LOOK.set(Some(Instant::now()));
    }
    RAISED.with_borrow(Option::is_some)
}

/// Runs Python code from within the work, unless that is interrupted. An exception interrupts it.
pub fn call_back<T>(code: impl FnOnce(Python<'_>) -> PyResult<T>) -> Option<T> {
    if RAISED.with_borrow(Option::is_some) {
        return None;
    }
    Python::try_attach(code)?.map_err(|error| RAISED.set(Some(error))).ok()
}

/// A switch that Python sets, and that long work can read without the GIL.
#[pyclass(module = "qilu._core", frozen)]
pub struct Flag(AtomicBool);

#[pymethods]
impl Flag {
    #[new]
    fn new() -> Self {
        Self(AtomicBool::new(false))
    }

    fn set(&self) {
        self.0.store(true, Relaxed);
    }
}

impl Flag {
    pub fn is_set(&self) -> bool {
        self.0.load(Relaxed)
    }
}
