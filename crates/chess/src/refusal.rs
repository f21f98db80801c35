//! The rule that an illegal move breaks.

use game_core::{Coded, Color};

use crate::{
    Bitboard, Move, Piece, Position, Promotion, Role, Square, Wing, attacks,
    castling::Castling,
    chesslike::Laws,
    messages,
    regions::{back_rank, own_rank},
};

game_core::coded! {
    /// Why a move is illegal. The codes are the variants' names in kebab case.
    ///
    /// ```
    /// use chess::{Position, Refusal, Square, prelude::*};
    ///
    /// let position: Position = "4k3/8/2n5/1B6/8/8/8/4K3 b".parse()?;
    /// let refusal = position.check_move("c6d4".parse()?).unwrap_err();
    /// assert!(matches!(refusal, Refusal::Pinned { pinner: Square::B5, .. }));
    /// assert_eq!(refusal.code(), "pinned");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
    #[error("{}", self.to_message())]
    #[doc(alias = "IllegalMove")]
    pub enum Refusal {
        NoPiece { from: Square } => messages::no_piece(from);
        WrongSide { from: Square, turn: Color } => messages::wrong_side(from, turn);
        NoSuchMove { role: Role, to: Square } => messages::no_such_move(role, to);
        OwnPiece { to: Square } => messages::own_piece(to);
        BadPattern { role: Role, from: Square, to: Square } =>
            messages::bad_pattern(role, from, to);
        Blocked { blocker: Square } => messages::blocked(blocker);
        NothingToCapture { to: Square } => messages::nothing_to_capture(to);
        EnPassantExpired { to: Square } => messages::en_passant_expired(to);
        PromotionRequired { to: Square } => messages::promotion_required(to);
        PromotionNotAllowed => messages::promotion_not_allowed();
        Pinned { role: Role, from: Square, pinner: Square } => messages::pinned(role, from, pinner);
        IntoCheck { to: Square, attacker: Square } => messages::into_check(to, attacker);
        StillInCheck { checker: Square } => messages::still_in_check(checker);
        NoCastlingRight { wing: Wing } => messages::no_castling_right(wing);
        CastlingBlocked { blocker: Square } => messages::castling_blocked(blocker);
        CastlingOutOfCheck { checker: Square } => messages::castling_out_of_check(checker);
        CastlingThroughCheck { square: Square, attacker: Square } =>
            messages::castling_through_check(square, attacker);
        CastlingIntoCheck { square: Square, attacker: Square } =>
            messages::castling_into_check(square, attacker);
        PromotionToKing => messages::promotion_to_king();
        NoDrops => messages::no_drops();
        NoCastling => messages::no_castling();
        NotInPocket { role: Role } => messages::not_in_pocket(role);
        DropOnPiece { to: Square } => messages::drop_on_piece(to);
        PawnDropOnBackRank { to: Square } => messages::pawn_drop_on_back_rank(to);
        CaptureRequired { from: Square, to: Square } => messages::capture_required(from, to);
        KingCannotCapture => messages::king_cannot_capture();
        BlowsUpOwnKing { king: Square } => messages::blows_up_own_king(king);
        ExposesKing { attacker: Square } => messages::exposes_king(attacker);
        GivesCheck { checker: Square } => messages::gives_check(checker);
        GoalReached => messages::goal_reached();
    }
}

/// Refuses with the first square of `culprits`, if there is one.
#[inline(always)]
pub(crate) fn refuse_any(
    culprits: Bitboard,
    refusal: impl FnOnce(Square) -> Refusal,
) -> Result<(), Refusal> {
    Square::all_in(culprits).next().map(refusal).map_or(Ok(()), Err)
}

impl Position {
    /// Judges one move without generating the others.
    pub(crate) fn judge_under(&self, laws: Laws, mv: Move) -> Result<(), Refusal> {
        if mv.dropped().is_some() {
            return Err(Refusal::NoDrops);
        }
        let (from, to) = (mv.from(), mv.to());
        let piece = self.board.piece_at(from).ok_or(Refusal::NoPiece { from })?;
        if piece.color != self.turn {
            return Err(Refusal::WrongSide { from, turn: self.turn });
        }
        let must_promote = piece.role == Role::Pawn && to.is_in(back_rank(!self.turn));
        if mv.promotion().is_some() && !must_promote {
            return Err(Refusal::PromotionNotAllowed);
        }
        if mv.promotion() == Some(Promotion::King) {
            return Err(Refusal::PromotionToKing);
        }
        if let Some(castling) = self.castling_of(mv).filter(|_| piece.role == Role::King) {
            return self.judge_castling(laws.sanctuary, castling);
        }
        if piece.role == Role::Pawn {
            self.judge_pawn_pattern(laws, from, to)?;
        } else {
            self.judge_pattern(piece, from, to)?;
        }
        if must_promote && mv.promotion().is_none() {
            return Err(Refusal::PromotionRequired { to });
        }
        let is_en_passant = piece.role == Role::Pawn && Some(to) == self.en_passant;
        let victim = if is_en_passant { Square::at(to.file(), from.rank()) } else { to };
        self.judge_king_safety(laws.sanctuary, piece.role, from, to, victim)
    }

    fn judge_pattern(&self, piece: Piece, from: Square, to: Square) -> Result<(), Refusal> {
        if !to.is_in(attacks::of(piece, from, Bitboard::EMPTY)) {
            return Err(Refusal::BadPattern { role: piece.role, from, to });
        }
        let blockers = attacks::between(from, to) & self.board.occupied();
        refuse_any(blockers, |blocker| Refusal::Blocked { blocker })?;
        refuse_any(to.to_set() & self.board.by_color(piece.color), |to| Refusal::OwnPiece { to })
    }

    fn judge_pawn_pattern(&self, laws: Laws, from: Square, to: Square) -> Result<(), Refusal> {
        let (us, board) = (self.turn, &self.board);
        if to.is_in(attacks::pawn(us, from)) {
            if to.is_in(board.by_color(!us)) || Some(to) == self.en_passant {
                return Ok(());
            }
            refuse_any(to.to_set() & board.by_color(us), |to| Refusal::OwnPiece { to })?;
            let beside = Square::at(to.file(), from.rank());
            if !beside.is_in(board.pieces(!us, Role::Pawn) & own_rank(us, 4)) {
                return Err(Refusal::NothingToCapture { to });
            }
            // A position keeps no en passant square that cannot be used, so look at the king first.
            self.judge_king_safety(laws.sanctuary, Role::Pawn, from, to, beside)?;
            return Err(Refusal::EnPassantExpired { to });
        }
        let forward = attacks::pawn_shifts(us).forward;
        let single = forward.apply(from.to_set());
        let passed =
            own_rank(us, 2) | own_rank(us, if laws.doubles_from_first_rank { 1 } else { 2 });
        if !to.is_in(single | forward.apply(single & passed)) {
            return Err(Refusal::BadPattern { role: Role::Pawn, from, to });
        }
        refuse_any((single | to.to_set()) & board.occupied(), |blocker| Refusal::Blocked {
            blocker,
        })
    }

    /// `victim` is the square that the move empties of any enemy piece.
    #[inline(always)]
    pub(crate) fn judge_king_safety(
        &self,
        sanctuary: Bitboard,
        role: Role,
        from: Square,
        to: Square,
        victim: Square,
    ) -> Result<(), Refusal> {
        let kings =
            if role == Role::King { to.to_set() } else { self.board.pieces(self.turn, Role::King) };
        let Some(king) = Square::all_in(kings - sanctuary).next() else { return Ok(()) };
        let occupied = (self.board.occupied() - from.to_set() - victim.to_set()) | to.to_set();
        let attackers = self.board.attackers_among(king, !self.turn, occupied) - to.to_set();
        refuse_any(attackers, |attacker| match role {
            Role::King => Refusal::IntoCheck { to, attacker },
            _ if attacker.is_in(self.checkers()) => Refusal::StillInCheck { checker: attacker },
            _ => Refusal::Pinned { role, from, pinner: attacker },
        })
    }

    pub(crate) fn judge_castling(
        &self,
        sanctuary: Bitboard,
        castling: Castling,
    ) -> Result<(), Refusal> {
        if !castling.rook.is_in(self.castling_rooks) {
            return Err(Refusal::NoCastlingRight { wing: castling.wing() });
        }
        let blockers = castling.way() & self.board.occupied();
        refuse_any(blockers, |blocker| Refusal::CastlingBlocked { blocker })?;
        let checkers = self.board.checkers(self.turn, sanctuary);
        refuse_any(checkers, |checker| Refusal::CastlingOutOfCheck { checker })?;
        match self.attack_on_path(castling, sanctuary) {
            None => Ok(()),
            Some((square, attacker)) if square == castling.king_target() => {
                Err(Refusal::CastlingIntoCheck { square, attacker })
            }
            Some((square, attacker)) => Err(Refusal::CastlingThroughCheck { square, attacker }),
        }
    }
}
