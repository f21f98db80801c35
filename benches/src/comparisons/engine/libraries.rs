//! Each library's quickest way to give the engine what it asks.

use std::{convert::Infallible, ops::ControlFlow::Continue};

use gigachess::movegen::MoveSink;
use qilu::{
    chess::{self, Selection},
    game_core::Position,
};

use super::search::Library;

const BACK_RANKS: u64 = 0xff00_0000_0000_00ff;

impl Library for chess::Position {
    type Move = chess::Move;
    const NAME: &str = "qilu";

    fn from_fen(fen: &str) -> Self {
        fen.parse().unwrap()
    }

    #[inline(always)]
    fn parts(mv: Self::Move) -> [u8; 3] {
        [mv.from().index(), mv.to().index(), mv.promotion().map_or(0, |to| to.role() as u8)]
    }

    #[inline(always)]
    fn hash(&self) -> u64 {
        self.hash64()
    }

    #[inline(always)]
    fn is_check(&self) -> bool {
        self.is_check()
    }

    #[inline(always)]
    fn is_legal(&self, mv: Self::Move) -> bool {
        Position::is_legal(self, mv)
    }

    #[inline(always)]
    fn role_on(&self, square: u8) -> Option<u8> {
        Some(self.board().piece_at(chess::Square::new(square)?)?.role as u8)
    }

    #[inline(always)]
    fn sides(&self) -> [u64; 2] {
        [self.turn(), !self.turn()].map(|color| self.board().by_color(color).0)
    }

    #[inline(always)]
    fn roles(&self) -> [u64; 5] {
        use chess::Role::*;
        [Pawn, Knight, Bishop, Rook, Queen].map(|role| self.board().by_role(role).0)
    }

    #[inline(always)]
    fn generate<const NOISY: bool>(&self, mut visit: impl FnMut(Self::Move)) {
        let stage = match NOISY {
            true => Selection::CAPTURES_AND_PROMOTIONS,
            false => Selection::QUIET_WITHOUT_PROMOTIONS,
        };
        let Continue(()) = self.for_each_move_in::<Infallible>(
            stage,
            #[inline(always)]
            |mv| {
                visit(mv);
                Continue(())
            },
        );
    }

    #[inline(always)]
    fn play<const HASHED: bool>(&mut self, mv: Self::Move) {
        self.play_unchecked(mv);
    }
}

impl Library for cozy_chess::Board {
    type Move = cozy_chess::Move;
    const NAME: &str = "cozy-chess";

    fn from_fen(fen: &str) -> Self {
        fen.parse().unwrap()
    }

    #[inline(always)]
    fn parts(mv: Self::Move) -> [u8; 3] {
        [mv.from as u8, mv.to as u8, mv.promotion.map_or(0, |role| role as u8)]
    }

    #[inline(always)]
    fn hash(&self) -> u64 {
        self.hash()
    }

    #[inline(always)]
    fn is_check(&self) -> bool {
        !self.checkers().is_empty()
    }

    #[inline(always)]
    fn is_legal(&self, mv: Self::Move) -> bool {
        self.is_legal(mv)
    }

    #[inline(always)]
    fn role_on(&self, square: u8) -> Option<u8> {
        Some(self.piece_on(cozy_chess::Square::try_index(square.into())?)? as u8)
    }

    #[inline(always)]
    fn sides(&self) -> [u64; 2] {
        [self.side_to_move(), !self.side_to_move()].map(|color| self.colors(color).0)
    }

    #[inline(always)]
    fn roles(&self) -> [u64; 5] {
        use cozy_chess::Piece::*;
        [Pawn, Knight, Bishop, Rook, Queen].map(|role| self.pieces(role).0)
    }

    #[inline(always)]
    fn generate<const NOISY: bool>(&self, mut visit: impl FnMut(Self::Move)) {
        let passed = cozy_chess::Rank::Sixth.relative_to(self.side_to_move()).bitboard();
        let passed = self.en_passant().map_or(0, |file| (file.bitboard() & passed).0);
        let victims = self.sides()[1];
        self.generate_moves(
            #[inline(always)]
            |mut moves| {
                let is_pawn = moves.piece == cozy_chess::Piece::Pawn;
                let noisy = if is_pawn { victims | passed | BACK_RANKS } else { victims };
                moves.to.0 &= if NOISY { noisy } else { !noisy };
                for mv in moves {
                    visit(mv);
                }
                false
            },
        );
    }

    #[inline(always)]
    fn play<const HASHED: bool>(&mut self, mv: Self::Move) {
        self.play_unchecked(mv);
    }
}

impl Library for gigachess::Board {
    type Move = gigachess::Move;
    const NAME: &str = "gigachess";

    fn from_fen(fen: &str) -> Self {
        gigachess::fen::parse_fen(fen).unwrap()
    }

    #[inline(always)]
    fn parts(mv: Self::Move) -> [u8; 3] {
        [mv.from().0, mv.to().0, (mv.word() >> 12) as u8]
    }

    #[inline(always)]
    fn hash(&self) -> u64 {
        self.zobrist()
    }

    #[inline(always)]
    fn is_check(&self) -> bool {
        self.in_check()
    }

    #[inline(always)]
    fn is_legal(&self, mv: Self::Move) -> bool {
        self.is_legal(mv)
    }

    #[inline(always)]
    fn role_on(&self, square: u8) -> Option<u8> {
        Some(self.piece_at(gigachess::Square(square))?.role as u8)
    }

    #[inline(always)]
    fn sides(&self) -> [u64; 2] {
        [self.turn(), self.turn().other()].map(|color| self.occ_color(color))
    }

    #[inline(always)]
    fn roles(&self) -> [u64; 5] {
        use gigachess::{Color::*, Role::*};
        [Pawn, Knight, Bishop, Rook, Queen]
            .map(|role| self.piece_bb(White, role) | self.piece_bb(Black, role))
    }

    #[inline(always)]
    fn generate<const NOISY: bool>(&self, visit: impl FnMut(Self::Move)) {
        let victims = self.sides()[1];
        self.generate_moves_into(&mut Stage::<_, NOISY> { board: self, victims, visit });
    }

    #[inline(always)]
    fn play<const HASHED: bool>(&mut self, mv: Self::Move) {
        _ = if HASHED { self.make_move_unchecked(mv) } else { self.make_move_checkered(mv) };
    }
}

/// Masks the sets of moves that `gigachess` gives, so that only one stage's are spelt out.
struct Stage<'a, V, const NOISY: bool> {
    board: &'a gigachess::Board,
    victims: u64,
    visit: V,
}

impl<V: FnMut(gigachess::Move), const NOISY: bool> Stage<'_, V, NOISY> {
    #[inline(always)]
    fn wanted(&self, targets: u64) -> impl Iterator<Item = u8> + use<V, NOISY> {
        squares(targets & if NOISY { self.victims } else { !self.victims })
    }

    #[inline(always)]
    fn give(&mut self, from: u8, to: u8, promotion: Option<gigachess::Role>) {
        let (from, to) = (gigachess::Square(from), gigachess::Square(to));
        (self.visit)(gigachess::Move::new(from, to, promotion));
    }
}

impl<V: FnMut(gigachess::Move), const NOISY: bool> MoveSink for Stage<'_, V, NOISY> {
    #[inline(always)]
    fn push_targets(&mut self, from: u8, targets: u64) {
        self.wanted(targets).for_each(|to| self.give(from, to, None));
    }

    #[inline(always)]
    fn push_pawn_targets_offset(&mut self, targets: u64, offset: i8) {
        self.wanted(targets).for_each(|to| self.give(to.wrapping_sub_signed(offset), to, None));
    }

    #[inline(always)]
    fn push_pawn_promotions_offset(&mut self, targets: u64, offset: i8) {
        use gigachess::Role::*;
        for to in squares(if NOISY { targets } else { 0 }) {
            for role in [Knight, Bishop, Rook, Queen] {
                self.give(to.wrapping_sub_signed(offset), to, Some(role));
            }
        }
    }

    #[inline(always)]
    fn push_one(&mut self, mv: gigachess::Move) {
        let pawns = self.board.piece_bb(self.board.turn(), gigachess::Role::Pawn);
        let is_pawn_capture = pawns & mv.from().bit() != 0 && mv.from().file() != mv.to().file();
        let is_capture = is_pawn_capture || self.victims & mv.to().bit() != 0;
        if NOISY == (is_capture || mv.promotion().is_some()) {
            (self.visit)(mv);
        }
    }
}

#[inline(always)]
fn squares(set: u64) -> impl Iterator<Item = u8> {
    qilu::boardgeom::PointSet(set).iter()
}
