//! Checks that a game meets the requirements of its traits.
//!
//! The kit plays seeded random games and tests every position that it meets. It cannot know the
//! rules: test those against a slow, obvious generator with [`same_moves`].
//!
//! ```
//! use game_core::{Notation, conformance::{Failure, Kit}};
//!
//! fn conforms<P: Notation>(start: P) -> Result<(), Failure> {
//!     let kit = Kit::new(start).with_games(20);
//!     kit.check_moves()?;
//!     kit.check_notation()
//! }
//! ```

mod checks;

use alloc::{format, string::String, vec::Vec};
use core::fmt;

use crate::{Compact, History, Notation, Position, Rng, Symmetric};

/// A requirement that a game does not meet.
#[derive(Clone, PartialEq, Eq, thiserror::Error)]
#[error("requirement not met: {requirement}\nin position {position}")]
#[non_exhaustive]
pub struct Failure {
    /// What should have held.
    pub requirement: String,
    /// The position, in its `Debug` form.
    pub position: String,
}

// Tests and `main` print errors with `Debug`.
impl fmt::Debug for Failure {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

/// Random games from one start, and the checks to run on them.
#[derive(Clone, Debug)]
pub struct Kit<P> {
    start: P,
    seed: u64,
    games: usize,
    plies: usize,
}

impl<P: Position> Kit<P> {
    /// A kit that plays 8 games of at most 120 plies from `start`.
    pub fn new(start: P) -> Self {
        Self { start, seed: 0, games: 8, plies: 120 }
    }

    /// Sets the seed.
    #[must_use]
    pub fn with_seed(self, seed: u64) -> Self {
        Self { seed, ..self }
    }

    /// Sets the number of games.
    #[must_use]
    pub fn with_games(self, games: usize) -> Self {
        Self { games, ..self }
    }

    /// Sets the most plies in a game.
    #[must_use]
    pub fn with_plies(self, plies: usize) -> Self {
        Self { plies, ..self }
    }

    /// Every position of the kit's games, for checks of your own.
    pub fn positions(&self) -> Vec<P> {
        let mut rng = Rng::new(self.seed);
        let mut positions = Vec::new();
        for _ in 0..self.games {
            let mut position = self.start.clone();
            positions.push(position.clone());
            for _ in 0..self.plies {
                let Some(&mv) = rng.pick(&position.legal_moves()) else { break };
                position.play_unchecked(mv);
                positions.push(position.clone());
            }
        }
        positions
    }

    /// Checks [`Position`]: the list, count, visitors and `is_legal` agree; visitors stop at a
    /// break; no move comes twice; moves pack; stale moves are refused; only a finished position
    /// has no move; hashes tell positions apart.
    pub fn check_moves(&self) -> Result<(), Failure> {
        let positions = self.positions();
        let mut rng = Rng::new(self.seed);
        positions.iter().try_for_each(|position| {
            checks::generation(position)?;
            let other = rng.pick(&positions).unwrap_or(position);
            checks::foreign_moves(position, &other.legal_moves(), &mut rng)
        })
    }

    /// Checks [`Notation`]: positions, and moves in every style, read back as themselves.
    pub fn check_notation(&self) -> Result<(), Failure>
    where
        P: Notation,
    {
        self.positions().iter().try_for_each(checks::notation)
    }

    /// Checks [`History`]: repetitions are counted, bans are applied, and undo restores.
    pub fn check_history(&self) -> Result<(), Failure>
    where
        P: History,
    {
        let mut rng = Rng::new(self.seed);
        (0..self.games).try_for_each(|_| checks::history(&self.start, self.plies, &mut rng))
    }

    /// Checks [`Symmetric`]: images have the images' moves, and move indices are in range.
    pub fn check_symmetries(&self) -> Result<(), Failure>
    where
        P: Symmetric,
    {
        self.positions().iter().try_for_each(checks::symmetries)
    }

    /// Checks [`Compact`], which `serde` is built on: bytes read back, and cut ones are refused.
    pub fn check_storage(&self) -> Result<(), Failure>
    where
        P: Compact,
    {
        self.positions().iter().try_for_each(checks::storage)
    }

    /// Runs every check.
    pub fn check_all(&self) -> Result<(), Failure>
    where
        P: History + Symmetric + Compact,
    {
        self.check_moves()?;
        self.check_notation()?;
        self.check_history()?;
        self.check_symmetries()?;
        self.check_storage()
    }
}

/// Checks that the legal moves of `position` are `expected`, in any order.
pub fn same_moves<P: Position>(position: &P, expected: &[P::Move]) -> Result<(), Failure> {
    let moves = position.legal_moves();
    let missing: Vec<_> = expected.iter().filter(|mv| !moves.contains(mv)).collect();
    let extra: Vec<_> = moves.iter().filter(|mv| !expected.contains(mv)).collect();
    if missing.is_empty() && extra.is_empty() && moves.len() == expected.len() {
        return Ok(());
    }
    let (listed, wanted) = (moves.len(), expected.len());
    let requirement = format!("{wanted} moves, not {listed}; missing {missing:?}, extra {extra:?}");
    Err(Failure { requirement, position: format!("{position:?}") })
}
