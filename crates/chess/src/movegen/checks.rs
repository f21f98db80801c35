//! Picking out the quiet moves that give check, a set at a time.

use core::ops::ControlFlow::{self, Continue};

use super::{PawnStep, Sink, Threats};
use crate::{Bitboard, Piece, Position, Role, Square, attacks, castling::Castling};

/// Passes on the checks, and drops the rest. It is for moves that neither capture nor promote.
pub struct Checks<'a, S> {
    position: &'a Position,
    their_king: Square,
    /// The pieces that uncover a check when they leave their line.
    screens: Bitboard,
    sink: S,
}

impl<'a, S> Checks<'a, S> {
    /// The waiting side must have a king.
    #[inline(always)]
    pub fn new(position: &'a Position, sink: S) -> Self {
        let their_king = position.king(!position.turn);
        let screens = Threats::against(&position.board, !position.turn, Bitboard::EMPTY).shields;
        Self { position, their_king, screens, sink }
    }

    /// The squares on which a piece from `from` gives check.
    #[inline(always)]
    pub fn squares(&self, role: Role, from: Square) -> Bitboard {
        self.direct(role) | self.uncovering(from)
    }

    /// The squares from which a piece of the mover's would attack the king.
    #[inline(always)]
    fn direct(&self, role: Role) -> Bitboard {
        let mirrored = Piece { color: !self.position.turn, role };
        attacks::of(mirrored, self.their_king, self.position.board.occupied())
    }

    /// The squares on which the piece from `from` uncovers a check.
    #[inline(always)]
    fn uncovering(&self, from: Square) -> Bitboard {
        if from.is_in(self.screens) {
            !attacks::line(self.their_king, from)
        } else {
            Bitboard::EMPTY
        }
    }
}

impl<S: Sink> Sink for Checks<'_, S> {
    type Break = S::Break;

    #[inline(always)]
    fn piece(&mut self, role: Role, from: Square, targets: Bitboard) -> ControlFlow<S::Break> {
        self.sink.piece(role, from, targets & self.squares(role, from))
    }

    #[inline(always)]
    fn pawns(&mut self, step: PawnStep, targets: Bitboard) -> ControlFlow<S::Break> {
        let mut checks = self.direct(Role::Pawn);
        for from in Square::all_in(self.screens & self.position.board.pawns) {
            checks |= from.offset(step.offset).to_set() & self.uncovering(from);
        }
        self.sink.pawns(step, targets & checks)
    }

    #[inline(always)]
    fn promotions(&mut self, _: PawnStep, _: Bitboard) -> ControlFlow<S::Break> {
        Continue(())
    }

    #[inline(always)]
    fn en_passant(&mut self, _: Bitboard, _: Square) -> ControlFlow<S::Break> {
        Continue(())
    }

    #[inline(always)]
    fn castling(&mut self, castling: Castling) -> ControlFlow<S::Break> {
        if self.position.gives_check(castling.to_move(self.position.rules)) {
            self.sink.castling(castling)?;
        }
        Continue(())
    }
}
