//! The board as data.

use alloc::vec::Vec;
use core::iter;

use game_core::{MoveEffects, Placed, PlacedPiece, SyntaxError, Tabletop};

use crate::{Label, Move, MoveEntry, Position, Refusal, Role, Route, Square};

impl Position {
    fn placed(&self, square: Square) -> Option<PlacedPiece<Self>> {
        let piece = self.piece_at(square)?;
        Some(Placed { point: self.rules.label(square), side: piece.color, kind: piece.role })
    }
}

/// A point is a [`Label`], which is a square with its variant's name for it.
impl Tabletop for Position {
    type Point = Label;
    type Kind = Role;

    fn placed_pieces(&self) -> Vec<PlacedPiece<Self>> {
        self.board().squares(self.own | self.enemy).filter_map(|at| self.placed(at)).collect()
    }

    fn read_point(&self, name: &str) -> Result<Label, SyntaxError> {
        Square::read(self.board(), name).map(|square| self.rules.label(square))
    }

    fn effects(&self, mv: Move) -> MoveEffects<Self> {
        let mut effects = MoveEffects::<Self>::default();
        let Some((route, piece)) = self.route(mv).zip(self.placed(mv.from())) else {
            return effects;
        };
        effects.push_moved(piece, route.landings().map(|square| self.rules.label(square)));
        effects.removed.extend(route.captured().filter_map(|square| self.placed(square)));
        effects.jumped.clone_from(&effects.removed);
        let king = Placed { point: self.rules.label(mv.to()), kind: Role::King, ..piece };
        effects.added.extend(self.crowns(mv).then_some(king));
        effects
    }

    fn clicks(&self, mv: Move) -> Vec<Vec<Label>> {
        let clicks = |route: &Route| {
            iter::once(route.from())
                .chain(route.landings())
                .map(|at| self.rules.label(at))
                .collect()
        };
        self.routes_unchecked(mv).iter().map(clicks).collect()
    }

    fn attempt(&self, clicks: &[Label]) -> Result<Option<Move>, Refusal> {
        let [from, landings @ ..] = clicks else { return Ok(None) };
        let mut entry = MoveEntry::new(self, from.square())?;
        landings.iter().try_fold(None, |_, landing| entry.hop(landing.square()))
    }

    fn jumped_by_hop(&self, clicks: &[Label]) -> Option<Label> {
        let [from, to] = clicks.last_chunk()?.map(|label| label.square().index());
        let between = self.board().layout().between(from, to);
        self.board().squares(between & self.enemy).next().map(|square| self.rules.label(square))
    }
}
