//! What a move does besides what it does in chess.

use game_core::Color;

use super::Position;
use crate::{
    Bitboard, Move, Piece, Role, Square, attacks,
    chesslike::Chesslike,
    regions::{back_rank, own_rank},
};

impl Position {
    /// Plays any legal move of `us`.
    #[inline(always)]
    pub(super) fn make(&mut self, us: Color, mv: Move) {
        let (variant, from, to) = (self.variant, mv.from(), mv.to());
        let is_double_step = from.index() ^ to.index() == 16 && from.is_in(self.board().pawns);
        if let Some(role) = mv.dropped() {
            self.pockets[us as usize][role as usize] -= 1;
            self.chess.board.toggle(Piece { color: us, role }, to.to_set());
            self.chess.end_turn(us, role == Role::Pawn);
        } else {
            if variant.has_drops {
                self.fill_pocket(us, mv);
            }
            let blast = variant.blast.filter(|_| self.captured_by(mv).is_some());
            self.chess.make(us, mv);
            if let Some(blast) = blast {
                self.blow_up(to.to_set() | (blast(to) - self.board().pawns));
            }
        }
        if self.remaining_checks.is_some() && self.is_check() {
            self.remaining_checks.iter_mut().for_each(|checks| checks[us as usize] -= 1);
        }
        if is_double_step {
            let passed = Square::wrapping((from.index() + to.index()) / 2);
            self.offer_en_passant(Some(passed).filter(|it| it.is_in(own_rank(us, 2))));
        }
    }

    /// Pockets what the move will take, and keeps track of the promoted pieces.
    #[inline(always)]
    fn fill_pocket(&mut self, us: Color, mv: Move) {
        let (from, to) = (mv.from(), mv.to());
        if let Some((square, role)) = self.captured_by(mv) {
            let role = if square.is_in(self.promoted) { Role::Pawn } else { role };
            self.pockets[us as usize].get_mut(role as usize).into_iter().for_each(|it| *it += 1);
        }
        let is_promoted = from.is_in(self.promoted) || mv.promotion().is_some();
        self.promoted -= from.to_set() | to.to_set();
        self.promoted |= if is_promoted { to.to_set() } else { Bitboard::EMPTY };
    }

    #[inline(always)]
    fn blow_up(&mut self, squares: Bitboard) {
        self.chess.board.clear(squares);
        self.promoted -= squares;
        self.chess.castling_rooks -= squares;
        for color in [Color::White, Color::Black] {
            if !self.board().has_king(color) {
                self.chess.castling_rooks -= back_rank(color);
            }
        }
    }

    /// Keeps the square that a pawn has passed, if the variant lets some pawn take there.
    #[inline(always)]
    pub(super) fn offer_en_passant(&mut self, passed: Option<Square>) {
        let turn = self.chess.turn;
        self.chess.en_passant = passed;
        self.chess.en_passant = passed.filter(|&to| {
            let takers = attacks::pawn(!turn, to) & self.board().pieces(turn, Role::Pawn);
            Square::all_in(takers).any(|from| self.allows(Move::new(from, to)))
        });
    }
}
