//! The rule that an illegal move breaks.

use game_core::{Coded, Color};

use crate::{
    Bitboard, Move, Piece, Position, Role, Square, Wing, attacks,
    castling::Castling,
    regions::{back_rank, own_rank},
};

/// Why a move is illegal. The codes are the variants' names in kebab case.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs)]
pub enum Refusal {
    #[error("there is no piece on {from}")]
    NoPiece { from: Square },
    #[error("the piece on {from} is not {turn}'s, whose turn it is")]
    WrongSide { from: Square, turn: Color },
    #[error("no {role} that fits the text can move to {to}")]
    NoSuchMove { role: Role, to: Square },
    #[error("{to} holds a piece of the mover's own")]
    OwnPiece { to: Square },
    #[error("a {role} does not move from {from} to {to}")]
    BadPattern { role: Role, from: Square, to: Square },
    #[error("the way is blocked by the piece on {blocker}")]
    Blocked { blocker: Square },
    #[error("a pawn moves diagonally only to capture, and there is nothing to take on {to}")]
    NothingToCapture { to: Square },
    #[error("en passant on {to} is allowed only straight after the double step")]
    EnPassantExpired { to: Square },
    #[error("a pawn that reaches {to} must be promoted")]
    PromotionRequired { to: Square },
    #[error("only a pawn that reaches the last rank is promoted")]
    PromotionNotAllowed,
    #[error("the {role} on {from} is pinned to its king by the piece on {pinner}")]
    Pinned { role: Role, from: Square, pinner: Square },
    #[error("the king would be in check on {to} from the piece on {attacker}")]
    IntoCheck { to: Square, attacker: Square },
    #[error("the king would still be in check from the piece on {checker}")]
    StillInCheck { checker: Square },
    #[error("the right to castle {wing} is lost: the king or that rook has moved")]
    NoCastlingRight { wing: Wing },
    #[error("castling is blocked by the piece on {blocker}")]
    CastlingBlocked { blocker: Square },
    #[error("the king cannot castle out of check from the piece on {checker}")]
    CastlingOutOfCheck { checker: Square },
    #[error("the king cannot castle through check: the piece on {attacker} attacks {square}")]
    CastlingThroughCheck { square: Square, attacker: Square },
    #[error("the king cannot castle into check: the piece on {attacker} attacks {square}")]
    CastlingIntoCheck { square: Square, attacker: Square },
}

impl Coded for Refusal {
    fn code(&self) -> &'static str {
        match self {
            Self::NoPiece { .. } => "no-piece",
            Self::WrongSide { .. } => "wrong-side",
            Self::NoSuchMove { .. } => "no-such-move",
            Self::OwnPiece { .. } => "own-piece",
            Self::BadPattern { .. } => "bad-pattern",
            Self::Blocked { .. } => "blocked",
            Self::NothingToCapture { .. } => "nothing-to-capture",
            Self::EnPassantExpired { .. } => "en-passant-expired",
            Self::PromotionRequired { .. } => "promotion-required",
            Self::PromotionNotAllowed => "promotion-not-allowed",
            Self::Pinned { .. } => "pinned",
            Self::IntoCheck { .. } => "into-check",
            Self::StillInCheck { .. } => "still-in-check",
            Self::NoCastlingRight { .. } => "no-castling-right",
            Self::CastlingBlocked { .. } => "castling-blocked",
            Self::CastlingOutOfCheck { .. } => "castling-out-of-check",
            Self::CastlingThroughCheck { .. } => "castling-through-check",
            Self::CastlingIntoCheck { .. } => "castling-into-check",
        }
    }
}

/// Refuses with the first square of `culprits`, if there is one.
#[inline(always)]
fn refuse_any(culprits: Bitboard, refusal: impl FnOnce(Square) -> Refusal) -> Result<(), Refusal> {
    Square::all_in(culprits).next().map(refusal).map_or(Ok(()), Err)
}

impl Position {
    /// Judges one move without generating the others.
    pub(crate) fn judge(&self, mv: Move) -> Result<(), Refusal> {
        let (from, to) = (mv.from(), mv.to());
        let piece = self.board.piece_at(from).ok_or(Refusal::NoPiece { from })?;
        if piece.color != self.turn {
            return Err(Refusal::WrongSide { from, turn: self.turn });
        }
        let must_promote = piece.role == Role::Pawn && to.is_in(back_rank(!self.turn));
        if mv.promotion().is_some() && !must_promote {
            return Err(Refusal::PromotionNotAllowed);
        }
        if let Some(castling) = self.castling_of(mv).filter(|_| piece.role == Role::King) {
            return self.judge_castling(castling);
        }
        if piece.role == Role::Pawn {
            self.judge_pawn_pattern(from, to)?;
        } else {
            self.judge_pattern(piece, from, to)?;
        }
        if must_promote && mv.promotion().is_none() {
            return Err(Refusal::PromotionRequired { to });
        }
        let is_en_passant = piece.role == Role::Pawn && Some(to) == self.en_passant;
        let victim = if is_en_passant { Square::at(to.file(), from.rank()) } else { to };
        self.judge_king_safety(piece.role, from, to, victim)
    }

    fn judge_pattern(&self, piece: Piece, from: Square, to: Square) -> Result<(), Refusal> {
        if !to.is_in(attacks::of(piece, from, Bitboard::EMPTY)) {
            return Err(Refusal::BadPattern { role: piece.role, from, to });
        }
        let blockers = attacks::between(from, to) & self.board.occupied();
        refuse_any(blockers, |blocker| Refusal::Blocked { blocker })?;
        refuse_any(to.to_set() & self.board.by_color(piece.color), |to| Refusal::OwnPiece { to })
    }

    fn judge_pawn_pattern(&self, from: Square, to: Square) -> Result<(), Refusal> {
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
            self.judge_king_safety(Role::Pawn, from, to, beside)?;
            return Err(Refusal::EnPassantExpired { to });
        }
        let forward = attacks::pawn_shifts(us).forward;
        let single = forward.apply(from.to_set());
        if !to.is_in(single | forward.apply(single & own_rank(us, 2))) {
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
        role: Role,
        from: Square,
        to: Square,
        victim: Square,
    ) -> Result<(), Refusal> {
        let king = if role == Role::King { to } else { self.king(self.turn) };
        let occupied = (self.board.occupied() - from.to_set() - victim.to_set()) | to.to_set();
        let attackers = self.board.attackers_among(king, !self.turn, occupied) - to.to_set();
        refuse_any(attackers, |attacker| match role {
            Role::King => Refusal::IntoCheck { to, attacker },
            _ if attacker.is_in(self.checkers()) => Refusal::StillInCheck { checker: attacker },
            _ => Refusal::Pinned { role, from, pinner: attacker },
        })
    }

    fn judge_castling(&self, castling: Castling) -> Result<(), Refusal> {
        if !castling.rook.is_in(self.castling_rooks) {
            return Err(Refusal::NoCastlingRight { wing: castling.wing() });
        }
        let blockers = castling.way() & self.board.occupied();
        refuse_any(blockers, |blocker| Refusal::CastlingBlocked { blocker })?;
        refuse_any(self.checkers(), |checker| Refusal::CastlingOutOfCheck { checker })?;
        match self.attack_on_path(castling) {
            None => Ok(()),
            Some((square, attacker)) if square == castling.king_target() => {
                Err(Refusal::CastlingIntoCheck { square, attacker })
            }
            Some((square, attacker)) => Err(Refusal::CastlingThroughCheck { square, attacker }),
        }
    }
}
