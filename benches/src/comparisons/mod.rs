//! The same work, done by Qilu and by its peers through their public APIs.

mod chess;
#[cfg(feature = "variants")]
mod chess_variants;
mod draughts;
mod draughts_variants;
mod engine;
mod listing;
mod outside;
mod pgn;
mod solver;
mod yardstick;

use std::{hint::black_box, time::Duration};

pub use outside::timing_itself;
use rustix::time::{ClockId, clock_gettime};

/// How much was done, in the comparison's unit, and the processor time that it took.
pub type Lap = (u64, Duration);

/// One library's way to do the work. A library may enter several, and its best counts.
pub struct Entrant {
    /// The library.
    pub name: &'static str,
    /// Does the work once.
    pub run: Box<dyn FnMut() -> Lap>,
}

impl Entrant {
    /// An entrant that runs on this thread. `work` says how much it did.
    pub fn new(name: &'static str, mut work: impl FnMut() -> u64 + 'static) -> Self {
        let now = || Duration::try_from(clock_gettime(ClockId::ThreadCPUTime)).unwrap();
        let run = move || {
            let start = now();
            (work(), now() - start)
        };
        Self { name, run: Box::new(run) }
    }
}

/// An entrant that works on a `root` which the compiler cannot see through.
fn entrant<B: Clone + 'static>(
    name: &'static str,
    root: &B,
    work: impl Fn(&B) -> u64 + 'static,
) -> Entrant {
    let root = root.clone();
    Entrant::new(name, move || work(black_box(&root)))
}

impl std::fmt::Debug for Entrant {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str(self.name)
    }
}

/// One row of the comparison.
#[derive(Debug)]
pub struct Comparison {
    /// What is done.
    pub work: String,
    /// What is counted, such as `nodes`.
    pub unit: &'static str,
    /// Qilu's way.
    pub ours: Entrant,
    /// The peers' ways.
    pub peers: Vec<Entrant>,
    /// Whether the peers do other work, and are only a measure of the machine. If not, all must
    /// count the same.
    pub is_yardstick: bool,
}

impl Comparison {
    /// Qilu against peers that do the same work.
    pub fn new(
        work: impl Into<String>,
        unit: &'static str,
        ours: Entrant,
        peers: Vec<Entrant>,
    ) -> Self {
        Self { work: work.into(), unit, ours, peers, is_yardstick: false }
    }

    /// Qilu beside other work, which only shows how fast the machine is.
    fn beside(work: String, unit: &'static str, ours: Entrant, yardstick: Entrant) -> Self {
        Self { work, unit, ours, peers: vec![yardstick], is_yardstick: true }
    }
}

/// Every comparison.
pub fn all() -> Vec<Comparison> {
    let groups = [
        chess::comparisons,
        #[cfg(feature = "variants")]
        chess_variants::comparisons,
        engine::comparisons,
        pgn::comparisons,
        draughts::comparisons,
        draughts_variants::comparisons,
        yardstick::comparisons,
        solver::comparisons,
    ];
    groups.into_iter().flat_map(|comparisons| comparisons()).collect()
}
