//! What each kind of move does to a position.
//!
//! The generator calls these with the side and the role as constants, so that most of each is
//! compiled away.

use game_core::Color;

use crate::{
    Bitboard, Board, Move, Piece, Position, Role, Square, attacks, castling::Castling,
    legality::is_safe, regions::back_rank,
};

impl Position {
    /// Plays any legal move of `us`. A branch for each role costs less than one path for them all.
    #[inline(always)]
    pub(crate) fn make(&mut self, us: Color, mv: Move) {
        let (from, to, board) = (mv.from(), mv.to(), self.board);
        if from.is_in(board.pawns) {
            if !mv.is_plain()
                && let Some(promotion) = mv.promotion()
            {
                self.move_pawn(us, from, to, promotion.role(), true);
            } else if from.index() ^ to.index() == 16 {
                self.push_twice(us, from, to);
            } else if Some(to) == self.en_passant {
                self.take_en_passant(us, from, to);
            } else {
                self.move_pawn(us, from, to, Role::Pawn, true);
            }
        } else if from.is_in(board.knights) {
            self.move_piece(us, Role::Knight, from, to);
        } else if from.is_in(board.diagonal & board.straight) {
            self.move_piece(us, Role::Queen, from, to);
        } else if from.is_in(board.diagonal) {
            self.move_piece(us, Role::Bishop, from, to);
        } else if from.is_in(board.straight) {
            self.move_piece(us, Role::Rook, from, to);
        } else if let Some(castling) = self.castling_of(mv) {
            self.castle(us, castling);
        } else {
            self.move_piece(us, Role::King, from, to);
        }
    }

    #[inline(always)]
    pub(crate) fn move_piece(&mut self, us: Color, role: Role, from: Square, to: Square) {
        let is_capture = to.is_in(self.board.by_color(!us));
        self.remove(to);
        self.lift(us, role, from, is_capture);
        self.board.toggle(Piece { color: us, role }, to.to_set());
    }

    /// All of a piece's move that does not depend on where it lands.
    #[inline(always)]
    pub(crate) fn lift(&mut self, us: Color, role: Role, from: Square, is_capture: bool) {
        self.board.toggle(Piece { color: us, role }, from.to_set());
        match role {
            Role::King => self.castling_rooks -= back_rank(us),
            Role::Rook => self.castling_rooks -= from.to_set(),
            _ => {}
        }
        self.end_turn(us, is_capture);
    }

    /// The pawn arrives as `role`. `may_capture` is false only where `to` is known to be empty.
    #[inline(always)]
    pub(crate) fn move_pawn(
        &mut self,
        us: Color,
        from: Square,
        to: Square,
        role: Role,
        may_capture: bool,
    ) {
        if may_capture {
            self.remove(to);
        }
        self.board.toggle(Piece { color: us, role: Role::Pawn }, from.to_set());
        self.board.toggle(Piece { color: us, role }, to.to_set());
        self.end_turn(us, true);
    }

    #[inline(always)]
    pub(crate) fn push_twice(&mut self, us: Color, from: Square, to: Square) {
        self.move_pawn(us, from, to, Role::Pawn, false);
        let passed = Square::wrapping((from.index() + to.index()) / 2);
        let is_flanked = attacks::pawn(us, passed).intersects(self.board.pieces(!us, Role::Pawn));
        if is_flanked && en_passant_takers(self.board, !us, passed, Bitboard::EMPTY).any() {
            self.en_passant = Some(passed);
        }
    }

    #[inline(always)]
    pub(crate) fn take_en_passant(&mut self, us: Color, from: Square, to: Square) {
        self.board.clear(Square::at(to.file(), from.rank()).to_set());
        self.move_pawn(us, from, to, Role::Pawn, false);
    }

    #[inline(always)]
    pub(crate) fn castle(&mut self, us: Color, castling: Castling) {
        self.board.clear(castling.pieces());
        self.board.toggle(Piece { color: us, role: Role::King }, castling.king_target().to_set());
        self.board.toggle(Piece { color: us, role: Role::Rook }, castling.rook_target().to_set());
        self.castling_rooks -= back_rank(us);
        self.end_turn(us, false);
    }

    #[inline(always)]
    pub(crate) fn end_turn(&mut self, us: Color, resets_clock: bool) {
        self.halfmoves = if resets_clock { 0 } else { self.halfmoves.saturating_add(1) };
        self.fullmoves = self.fullmoves.saturating_add(u16::from(us == Color::Black));
        self.en_passant = None;
        self.turn = !us;
    }

    #[inline(always)]
    fn remove(&mut self, square: Square) {
        self.board.clear(square.to_set());
        self.castling_rooks -= square.to_set();
    }
}

/// The pawns of `us` that can legally take en passant on `target`.
///
/// Two pawns leave one rank at once, so pins do not tell; the king is looked at afresh. The board
/// comes by value, so that the caller's can stay in registers.
#[inline(never)]
pub(crate) fn en_passant_takers(
    board: Board,
    us: Color,
    target: Square,
    sanctuary: Bitboard,
) -> Bitboard {
    let mut takers = attacks::pawn(!us, target) & board.pieces(us, Role::Pawn);
    let Some(king) = Square::all_in(board.pieces(us, Role::King) - sanctuary).next() else {
        return takers;
    };
    for from in Square::all_in(takers) {
        let victim = Square::at(target.file(), from.rank());
        let occupied = (board.occupied() - from.to_set() - victim.to_set()) | target.to_set();
        if !is_safe(&board, us, king, board.by_color(!us) - victim.to_set(), occupied) {
            takers -= from.to_set();
        }
    }
    takers
}
