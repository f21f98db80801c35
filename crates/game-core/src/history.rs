//! The rules that depend on earlier moves.

use alloc::vec::Vec;
use core::fmt::Debug;

use crate::{Game, Outcome, Past, Position};

/// What [`Game`] needs to know of a game's draws and bans.
///
/// A game without such rules sets `Tally` to `()` and keeps the defaults.
///
/// The rules are asked about a [`Past`], which a [`Game`] is, so a [`Wrapper`](crate::Wrapper) can
/// reuse them.
///
/// ```
/// use game_core::{Game, History};
///
/// fn plays_on<P: History>(game: &Game<P>) -> bool {
///     P::automatic_draw_in(game).is_none() && P::claimable_draws_in(game).is_empty()
/// }
/// assert!(plays_on(&chess::Game::default()));
/// ```
pub trait History: Position {
    /// Counters that run along a game, such as the moves since a capture. One is kept for each
    /// ply, so no rule has to look back through the moves.
    #[doc(alias = "Counters")]
    type Tally: Clone + Default + Debug + Send + Sync;

    /// How many moves a side may [take back](Game::take_back) without the other's consent.
    const TAKE_BACKS: u32 = 0;

    /// Why a side loses whose moves are all banned. `None` says that no move is ever banned.
    const ALL_MOVES_BANNED: Option<Self::Reason> = None;

    /// Whether this position's rules may ban a move. Saying that they never do spares a game the
    /// test of each move.
    fn has_bans(&self) -> bool {
        true
    }

    /// The tally of a game that starts here.
    fn first_tally(&self) -> Self::Tally {
        Self::Tally::default()
    }

    /// The tally once `mv` has led from this position to `after`.
    fn next_tally(&self, tally: &Self::Tally, _mv: Self::Move, _after: &Self) -> Self::Tally {
        tally.clone()
    }

    /// This position with the bans of `tally` in place of its own, as far as its text can hold them.
    #[must_use]
    fn with_bans(&self, _tally: &Self::Tally) -> Self {
        self.clone()
    }

    /// The position of `game` with all of its tally that it can hold, for
    /// [`first_tally`](Self::first_tally) to find again.
    fn restart_of(game: &Game<Self>) -> Self {
        game.position().with_bans(game.tally())
    }

    /// Whether the two count as one position for repetition. If so, their hashes are equal.
    fn repeats(&self, other: &Self) -> bool {
        self == other
    }

    /// The draw that history brings about now, with no claim.
    fn automatic_draw_in(_past: &impl Past<Self>) -> Option<Self::Reason> {
        None
    }

    /// The draws whose conditions hold now, and that wait for a claim.
    fn claimable_draws_in(_past: &impl Past<Self>) -> Vec<Self::Reason> {
        Vec::new()
    }

    /// The first of those, given that none stood before the last move.
    /// [`DrawPolicy::Automatic`](crate::DrawPolicy::Automatic) asks at every ply, so a costly rule
    /// may look only at what that move has changed.
    fn new_claim_in(past: &impl Past<Self>) -> Option<Self::Reason> {
        Self::claimable_draws_in(past).first().copied()
    }

    /// The draws that the side to move can claim because one of its moves would bring them about,
    /// without playing it. They are that side's alone: they uphold no claim made with the move
    /// before, and never end a game by themselves.
    fn foreseen_draws_in(_past: &impl Past<Self>) -> Vec<Self::Reason> {
        Vec::new()
    }

    /// The ban, if history has one, on a move that the position allows.
    fn ban_in(_past: &impl Past<Self>, _mv: Self::Move) -> Option<Self::Refusal> {
        None
    }

    /// Whether the players may agree a draw now.
    fn may_agree_draw_in(_past: &impl Past<Self>) -> bool {
        true
    }

    /// The outcome if the referee called time here, in a game that is then decided by its score.
    fn outcome_at_time_call(&self) -> Option<Outcome<Self::Side, Self::Reason>> {
        None
    }

    /// Whether `side` could still win. If not, the other's resignation or timeout only draws.
    fn can_win(&self, _side: Self::Side) -> bool {
        true
    }

    /// Whether a game that is [known to have ended](Game::end_with) in a win for `side`, by
    /// resignation or on time, keeps that result. Its referee may have seen less than
    /// [`can_win`](Self::can_win) does.
    fn may_be_given_win(&self, side: Self::Side) -> bool {
        self.can_win(side)
    }
}
