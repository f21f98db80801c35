//! Draws by repetition and by claim, and where a side cannot mate.

use alloc::vec::Vec;

use game_core::{Color, History, Past};

use crate::{Position, Reason, chesslike::Chesslike};

impl History for Position {
    type Tally = ();

    fn repeats(&self, other: &Self) -> bool {
        *self == Self { halfmoves: self.halfmoves, fullmoves: self.fullmoves, ..*other }
    }

    fn automatic_draw_in(game: &impl Past<Self>) -> Option<Reason> {
        fivefold(game)
    }

    fn claimable_draws_in(game: &impl Past<Self>) -> Vec<Reason> {
        let dead = game.position().is_dead().then_some(Reason::DeadPosition);
        // It comes last, so that a stored game which another ended keeps its reason.
        [threefold(game), fifty_moves(game), dead].into_iter().flatten().collect()
    }

    fn new_claim_in(game: &impl Past<Self>) -> Option<Reason> {
        let dead = || game.position().has_just_died().then_some(Reason::DeadPosition);
        threefold(game).or_else(|| fifty_moves(game)).or_else(dead)
    }

    /// FIDE 5.2.3: both sides must have moved.
    fn may_agree_draw_in(game: &impl Past<Self>) -> bool {
        game.position().fullmoves > 1
    }

    fn can_win(&self, side: Color) -> bool {
        !self.cannot_mate(side)
    }

    /// Most sites and programs go by material alone.
    fn may_be_given_win(&self, side: Color) -> bool {
        !self.has_insufficient_material(side)
    }
}

pub(crate) fn fivefold<P: History>(game: &impl Past<P>) -> Option<Reason> {
    (game.repetitions() >= 5).then_some(Reason::FivefoldRepetition)
}

pub(crate) fn threefold<P: History>(game: &impl Past<P>) -> Option<Reason> {
    (game.repetitions() >= 3).then_some(Reason::ThreefoldRepetition)
}

pub(crate) fn fifty_moves<P: History + Chesslike>(game: &impl Past<P>) -> Option<Reason> {
    (game.position().chess().halfmoves >= 100).then_some(Reason::FiftyMoves)
}
