//! The rule of a variant that an illegal move breaks.

use game_core::Position as _;

use super::{KingSafety, Position, movegen};
use crate::{
    Bitboard, Move, Promotion, Refusal, Role, Selection, Setup, Square,
    chesslike::Laws,
    refusal::refuse_any,
    regions::{RANKS, back_rank},
};

pub const BACK_RANKS: Bitboard = RANKS[0].union(RANKS[7]);

impl Position {
    /// The laws for captures, or for the other moves.
    #[inline(always)]
    pub(super) fn laws(&self, for_captures: bool) -> Laws {
        let sanctuary = match self.variant.blast {
            // Pins and checks say nothing of where the king stands after an explosion.
            Some(_) if for_captures => Bitboard::FULL,
            _ => self.sanctuary(self.chess.turn),
        };
        Laws { sanctuary, doubles_from_first_rank: self.variant.doubles_from_first_rank }
    }

    pub(super) fn judge_but_for_goal(&self, mv: Move) -> Result<(), Refusal> {
        match mv.dropped() {
            Some(role) => self.judge_drop(role, mv.to()),
            None => self.judge_on_board(mv),
        }?;
        self.judge_effects(mv)?;
        if self.variant.must_capture
            && self.captured_by(mv).is_none()
            && let Some(capture) = movegen::list_but_for_goal(self, Selection::CAPTURES).first()
        {
            return Err(Refusal::CaptureRequired { from: capture.from(), to: capture.to() });
        }
        Ok(())
    }

    fn judge_on_board(&self, mv: Move) -> Result<(), Refusal> {
        let (from, to) = (mv.from(), mv.to());
        let is_allowed_king = mv.promotion() == Some(Promotion::King)
            && self.variant.king_safety == KingSafety::Neither;
        let as_in_chess =
            if is_allowed_king { Move::promoting(from, to, Promotion::Queen) } else { mv };
        // A pawn that leaves its file means to capture, even where en passant is not on offer.
        let is_capture = to.is_in(self.pieces(!self.chess.turn))
            || (from.is_in(self.board().pawns) && from.file() != to.file());
        self.chess.judge_under(self.laws(is_capture), as_in_chess).map_err(|it| self.truer(it, mv))
    }

    /// The variant's own reason, where it is that and not chess's which bars a move.
    fn truer(&self, refusal: Refusal, mv: Move) -> Refusal {
        match refusal {
            Refusal::EnPassantExpired { to } => {
                let chess = crate::Position { en_passant: Some(to), ..self.chess };
                Self { chess, ..*self }.judge_effects(mv).err().unwrap_or(refusal)
            }
            _ => self.truer_for_castling(refusal),
        }
    }

    pub(super) fn truer_for_castling(&self, refusal: Refusal) -> Refusal {
        let rights = || self.variant.start_from(Setup::default()).castling_rooks;
        match refusal {
            Refusal::NoCastlingRight { .. } if !rights().intersects(back_rank(self.chess.turn)) => {
                Refusal::NoCastling
            }
            _ => refusal,
        }
    }

    fn judge_drop(&self, role: Role, to: Square) -> Result<(), Refusal> {
        let us = self.chess.turn;
        if !self.variant.has_drops {
            Err(Refusal::NoDrops)
        } else if self.pocket(us, role) == 0 {
            Err(Refusal::NotInPocket { role })
        } else if to.is_in(self.board().occupied()) {
            Err(Refusal::DropOnPiece { to })
        } else if role == Role::Pawn && to.is_in(BACK_RANKS) {
            Err(Refusal::PawnDropOnBackRank { to })
        } else {
            self.chess.judge_king_safety(self.sanctuary(us), role, to, to, to)
        }
    }

    /// The rules that look at what a move does, for one that its [`laws`](Self::laws) allow.
    #[inline]
    pub(super) fn judge_effects(&self, mv: Move) -> Result<(), Refusal> {
        let variant = self.variant;
        if let Some(blast) = variant.blast.filter(|_| variant.king_safety != KingSafety::Neither)
            && let Some((victim, _)) = self.captured_by(mv)
        {
            let fighters = mv.from().to_set() | mv.to().to_set() | victim.to_set();
            self.judge_explosion(mv.from(), fighters | (blast(mv.to()) - self.board().pawns))?;
        }
        if variant.king_safety == KingSafety::Both {
            refuse_any(self.after_unchecked(mv).checkers(), |checker| Refusal::GivesCheck {
                checker,
            })?;
        }
        Ok(())
    }

    #[inline]
    fn judge_explosion(&self, from: Square, gone: Bitboard) -> Result<(), Refusal> {
        let (board, us) = (self.board(), self.chess.turn);
        let Some(king) = Square::all_in(board.pieces(us, Role::King)).next() else { return Ok(()) };
        if king.is_in(gone) {
            let is_capturer = king == from;
            return Err(if is_capturer {
                Refusal::KingCannotCapture
            } else {
                Refusal::BlowsUpOwnKing { king }
            });
        }
        let attackers = board.attackers_among(king, !us, board.occupied() - gone);
        let wins = board.pieces(!us, Role::King).intersects(gone);
        if attackers.is_empty() || wins || king.is_in(self.sanctuary(us)) {
            return Ok(());
        }
        refuse_any(attackers & self.checkers(), |checker| Refusal::StillInCheck { checker })?;
        refuse_any(attackers, |attacker| Refusal::ExposesKing { attacker })
    }
}
