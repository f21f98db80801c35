//! What the solver needs to know of a game.

use std::{fmt::Debug, ops::Range};

use crate::{Error, Solver, Tables, Value};

/// The most indices that one table may have, for both sides together.
pub const MAX_INDICES: u64 = 1 << 30;

/// The pieces of one table. A move either keeps the material or *exits* to another, from which
/// there is no way back. The sides take turns.
pub trait Material: Copy + Eq + Debug + Send + Sync + 'static {
    /// Whether only the first side's turns are stored. The other side then looks a move ahead.
    const STORES_ONE_SIDE: bool = false;

    /// The name of its file.
    fn file_name(self) -> String;

    /// The rules that its values depend on. A file that was built under others is refused.
    fn rules(self) -> String;

    /// The number of pieces, as the game counts them.
    fn size(self) -> u8;

    /// Whether its table only serves the game's own probe, and has no totals worth showing.
    fn is_auxiliary(self) -> bool {
        false
    }

    /// The number of indices for each side to move. The first side's come first.
    fn indices(self) -> u64;

    /// The materials whose tables are needed to solve this one.
    fn exits(self) -> Vec<Self>;

    /// Its positions, for the solver.
    fn positions(self) -> impl Positions<Self>;

    /// What solves it, given the tables of its exits. A game that spells this out has the solver
    /// compiled in its own crate, and so optimised as that is.
    fn solver(self, exits: Tables<Self>) -> Solver {
        Solver::retrograde(self, exits)
    }
}

/// The positions of one material, by index.
pub trait Positions<M: Material>: Send + Sync + 'static {
    /// The moves at each of `indices`, or `None` for an index that stands for no position. `exits`
    /// has the tables that [`Material::exits`] names.
    fn moves(
        &self,
        indices: Range<u32>,
        exits: &Tables<M>,
    ) -> impl Iterator<Item = Result<Option<Moves>, Error>>;

    /// Adds the position before each move of this material that leads to `index`. It may also add
    /// any index that has no move [`within`](Moves::within) the material.
    fn parents(&self, index: u32, parents: &mut Vec<u32>);

    /// Adds the parents that may count on the value of `index`. A game whose bans can take a win
    /// away leaves some out. `values` is final at any distance up to that of `index`.
    #[inline]
    fn trusting_parents(&self, index: u32, _values: impl Fn(u32) -> Value, parents: &mut Vec<u32>) {
        self.parents(index, parents);
    }

    /// How many positions an index stands for, with their mirror images.
    fn weight(&self, _index: u32) -> u64 {
        1
    }
}

/// A position's moves, as the solver sees them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Moves {
    /// How many keep the material.
    pub within: u8,
    /// The value of the best of the others, or that of a finished game.
    pub exit: Option<Value>,
}

/// The number of ways to choose `count` of `points`, or `u64::MAX` if there are more.
pub const fn choose(points: u32, count: u32) -> u64 {
    let (mut ways, mut taken) = (1u64, 0);
    while taken < count {
        let Some(more) = ways.checked_mul(points.saturating_sub(taken) as u64) else {
            return u64::MAX;
        };
        taken += 1;
        ways = more / taken as u64;
    }
    ways
}
