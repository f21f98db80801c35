//! The rules that depend on earlier moves.

use alloc::vec::Vec;
use core::fmt::Debug;

use crate::{Game, Position};

/// What [`Game`] needs to know of a game's draws and bans.
///
/// A game without such rules sets `Tally` to `()` and keeps the defaults. The functions that take
/// a game may ask it for its positions, moves, tally and occurrences, but not for its outcome,
/// claims or legal moves, which are worked out from their answers.
pub trait History: Position {
    /// Counters that run along a game, such as the moves since a capture. One is kept for each
    /// ply, so no rule has to look back through the moves.
    type Tally: Clone + Default + Debug + Send + Sync;

    /// How many moves a side may [take back](Game::take_back) without the other's consent.
    const TAKE_BACKS: u32 = 0;

    /// Why a side loses whose moves are all banned. `None` says that no move is ever banned.
    const ALL_MOVES_BANNED: Option<Self::Reason> = None;

    /// The tally of a game that starts here.
    fn first_tally(&self) -> Self::Tally {
        Self::Tally::default()
    }

    /// The tally once `mv` has led from this position to `after`.
    fn next_tally(&self, tally: &Self::Tally, _mv: Self::Move, _after: &Self) -> Self::Tally {
        tally.clone()
    }

    /// Whether the two count as one position for repetition. If so, their hashes are equal.
    fn repeats(&self, other: &Self) -> bool {
        self == other
    }

    /// The draw that history brings about now, with no claim.
    fn automatic_draw(_game: &Game<Self>) -> Option<Self::Reason> {
        None
    }

    /// The draws that the side to move can claim now.
    fn claimable_draws(_game: &Game<Self>) -> Vec<Self::Reason> {
        Vec::new()
    }

    /// The ban, if history has one, on a move that the position allows.
    fn ban(_game: &Game<Self>, _mv: Self::Move) -> Option<Self::Refusal> {
        None
    }

    /// Whether the players may agree a draw now.
    fn may_agree_draw(_game: &Game<Self>) -> bool {
        true
    }

    /// Whether `side` could still win. If not, the other's resignation or timeout only draws.
    fn can_win(&self, _side: Self::Side) -> bool {
        true
    }
}
