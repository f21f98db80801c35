//! Counting, visiting and playing the generator's moves.

use core::{
    convert::Infallible,
    ops::ControlFlow::{self, Continue},
};

use game_core::Color;

use super::{PawnStep, Sink};
use crate::{Bitboard, Move, Piece, Position, Promotion, Role, Rules, Square, castling::Castling};

pub type Unbroken = ControlFlow<Infallible>;

/// Counts whole sets at once.
pub struct Count(pub u32);

impl Count {
    #[inline(always)]
    fn add(&mut self, moves: u32) -> Unbroken {
        self.0 += moves;
        Continue(())
    }
}

impl Sink for Count {
    type Break = Infallible;

    #[inline(always)]
    fn piece(&mut self, _: Role, _: Square, targets: Bitboard) -> Unbroken {
        self.add(targets.len())
    }

    #[inline(always)]
    fn pawns(&mut self, _: PawnStep, targets: Bitboard) -> Unbroken {
        self.add(targets.len())
    }

    #[inline(always)]
    fn pushes(&mut self, _: i32, singles: Bitboard, doubles: Bitboard) -> Unbroken {
        self.add((singles | doubles).len())
    }

    #[inline(always)]
    fn promotions(&mut self, _: PawnStep, targets: Bitboard) -> Unbroken {
        self.add(4 * targets.len())
    }

    #[inline(always)]
    fn en_passant(&mut self, takers: Bitboard, _: Square) -> Unbroken {
        self.add(takers.len())
    }

    #[inline(always)]
    fn castling(&mut self, _: Castling) -> Unbroken {
        self.add(1)
    }
}

/// Hands each move to a visitor.
pub struct Moves<V> {
    pub rules: Rules,
    pub visit: V,
}

impl<B, V: FnMut(Move) -> ControlFlow<B>> Sink for Moves<V> {
    type Break = B;

    #[inline(always)]
    fn piece(&mut self, _: Role, from: Square, targets: Bitboard) -> ControlFlow<B> {
        for to in Square::all_in(targets) {
            (self.visit)(Move::new(from, to))?;
        }
        Continue(())
    }

    #[inline(always)]
    fn pawns(&mut self, step: PawnStep, targets: Bitboard) -> ControlFlow<B> {
        for to in Square::all_in(targets) {
            (self.visit)(Move::new(to.offset(-step.offset), to))?;
        }
        Continue(())
    }

    #[inline(always)]
    fn promotions(&mut self, step: PawnStep, targets: Bitboard) -> ControlFlow<B> {
        for to in Square::all_in(targets) {
            for promotion in Promotion::ALL {
                (self.visit)(Move::promoting(to.offset(-step.offset), to, promotion))?;
            }
        }
        Continue(())
    }

    #[inline(always)]
    fn en_passant(&mut self, takers: Bitboard, target: Square) -> ControlFlow<B> {
        Square::all_in(takers).try_for_each(|from| (self.visit)(Move::new(from, target)))
    }

    #[inline(always)]
    fn castling(&mut self, castling: Castling) -> ControlFlow<B> {
        (self.visit)(castling.to_move(self.rules))
    }
}

/// Plays each move on a copy, and hands both to a visitor.
pub struct Children<'a, V> {
    pub parent: &'a Position,
    pub us: Color,
    pub visit: V,
}

/// A field at a time. A plain copy goes through memory, and the move must then wait to read it.
#[inline(always)]
fn copy(position: &Position) -> Position {
    Position { board: position.board.map(|set| set), ..*position }
}

impl<B, V: FnMut(Move, &Position) -> ControlFlow<B>> Sink for Children<'_, V> {
    type Break = B;

    #[inline(always)]
    fn piece(&mut self, role: Role, from: Square, targets: Bitboard) -> ControlFlow<B> {
        let (piece, victims) =
            (Piece { color: self.us, role }, self.parent.board.by_color(!self.us));
        for to in Square::all_in(targets & victims) {
            let mut child = copy(self.parent);
            child.move_piece(self.us, role, from, to);
            (self.visit)(Move::new(from, to), &child)?;
        }
        if (targets - victims).any() {
            // These children differ only in where the piece lands.
            let mut lifted = copy(self.parent);
            lifted.lift(self.us, role, from, false);
            for to in Square::all_in(targets - victims) {
                let mut child = copy(&lifted);
                child.board.toggle(piece, to.to_set());
                (self.visit)(Move::new(from, to), &child)?;
            }
        }
        Continue(())
    }

    #[inline(always)]
    fn pawns(&mut self, step: PawnStep, targets: Bitboard) -> ControlFlow<B> {
        // A visitor cannot reach this copy, so what the children share is worked out once.
        let parent = copy(self.parent);
        for to in Square::all_in(targets) {
            let (from, mut child) = (to.offset(-step.offset), copy(&parent));
            if step.offset.abs() == 16 {
                child.push_twice(self.us, from, to);
            } else {
                child.move_pawn(self.us, from, to, Role::Pawn, step.is_capture);
            }
            (self.visit)(Move::new(from, to), &child)?;
        }
        Continue(())
    }

    #[inline(always)]
    fn promotions(&mut self, step: PawnStep, targets: Bitboard) -> ControlFlow<B> {
        for to in Square::all_in(targets) {
            for promotion in Promotion::ALL {
                let (from, mut child) = (to.offset(-step.offset), copy(self.parent));
                child.move_pawn(self.us, from, to, promotion.role(), true);
                (self.visit)(Move::promoting(from, to, promotion), &child)?;
            }
        }
        Continue(())
    }

    #[inline(always)]
    fn en_passant(&mut self, takers: Bitboard, target: Square) -> ControlFlow<B> {
        for from in Square::all_in(takers) {
            let mut child = copy(self.parent);
            child.take_en_passant(self.us, from, target);
            (self.visit)(Move::new(from, target), &child)?;
        }
        Continue(())
    }

    #[inline(always)]
    fn castling(&mut self, castling: Castling) -> ControlFlow<B> {
        let mut child = copy(self.parent);
        child.castle(self.us, castling);
        (self.visit)(castling.to_move(child.rules), &child)
    }
}
