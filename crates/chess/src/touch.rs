//! The touch-move rule.

use game_core::Position as _;

use crate::{Move, MoveList, Position, Role, Square, Wing, regions::back_rank};

impl Position {
    /// The moves still allowed once the mover has touched these squares, in this order.
    ///
    /// - The first touched piece that can move must move, or that can be taken must be taken. If
    ///   one of each side was touched, the one must take the other where it can (FIDE 4.3).
    /// - A rook touched before the king makes it a rook move, not castling (4.4.2).
    /// - The king and then a rook means castling with it. If that is illegal the king must move,
    ///   castling on the other wing included, and only if it cannot is every move allowed (4.4.3).
    ///
    /// ```
    /// use chess::{Position, Square};
    ///
    /// assert_eq!(Position::default().moves_after_touching(&[Square::A1, Square::G1]).len(), 2);
    /// ```
    pub fn moves_after_touching(&self, touched: &[Square]) -> MoveList {
        let moves = self.legal_moves();
        let only = |wanted: &dyn Fn(Move) -> bool| {
            let kept: MoveList = moves.iter().copied().filter(|&mv| wanted(mv)).collect();
            (!kept.is_empty()).then_some(kept)
        };
        let takes = |mv, square| self.captured_by(mv).is_some_and(|(victim, _)| victim == square);
        let first_of =
            |color| touched.iter().copied().find(|s| s.is_in(self.board.by_color(color)));
        let home_rooks = self.board.pieces(self.turn, Role::Rook) & back_rank(self.turn);

        let binding = match *touched {
            [king, rook, ..]
                if king.is_in(self.board.pieces(self.turn, Role::King))
                    && rook.is_in(home_rooks) =>
            {
                only(&|mv| self.castling_wing(mv) == Some(Wing::of(king, rook)))
                    .or_else(|| only(&|mv| mv.from() == king))
            }
            _ => (first_of(self.turn).zip(first_of(!self.turn)))
                .and_then(|(own, enemy)| only(&|mv| mv.from() == own && takes(mv, enemy)))
                .or_else(|| {
                    let rook_first = touched.first().filter(|square| square.is_in(home_rooks));
                    let barred = rook_first.map(|&rook| Wing::of(self.king(self.turn), rook));
                    let is_barred = |mv| barred.is_some() && self.castling_wing(mv) == barred;
                    touched.iter().find_map(|&square| {
                        only(&|mv| (mv.from() == square && !is_barred(mv)) || takes(mv, square))
                    })
                }),
        };
        binding.unwrap_or(moves)
    }
}
