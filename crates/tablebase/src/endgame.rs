//! What a probe needs to know of a game.

use game_core::{Game, History, Message};

use crate::{Error, Material, Probe, Tables};

/// Which rules a value takes into account.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Scope {
    /// Those of the position alone. Endless play is a draw.
    Theory,
    /// The game's draws and bans too.
    Rules,
}

/// A game whose endings can be solved.
pub trait Endgame: History {
    /// The pieces of one table.
    type Material: Material;

    /// The side whose turns come first in each table.
    const FIRST_SIDE: Self::Side;

    /// Whether a distance counts to the end of the game. Otherwise it counts to the next exit.
    const COUNTS_TO_THE_END: bool;

    /// Every material of this [size](Material::size). There are none beyond the largest. If these
    /// rules cannot be solved, the error says which can.
    fn materials(
        rules: Self::Rules,
        size: u8,
        scope: Scope,
    ) -> Result<Vec<Self::Material>, Message>;

    /// The table for this position. If none can hold it, the error says which positions they do.
    fn material(&self, scope: Scope) -> Result<Self::Material, Message>;

    /// This position's index in its `material`.
    fn index(&self, material: Self::Material) -> u32;

    /// The endings that take a moment to solve, and that this position has reached or soon may.
    fn small_endings(&self, scope: Scope) -> Vec<Self::Material>;

    /// What the best of `moves` is worth under the game's draws and bans. They are legal, and there
    /// is at least one. If `should_stop` says so, it gives up on an exact value.
    fn probe(
        game: &Game<Self>,
        moves: &[Self::Move],
        tables: &Tables<Self::Material>,
        should_stop: &mut dyn FnMut() -> bool,
    ) -> Result<Probe<Self::Move>, Error>;
}
