//! A variant's position before validation.

use alloc::vec::Vec;

use game_core::Color;

use super::{KingSafety, Position, Rules};
use crate::{Bitboard, Fault, PositionError, Role, Square, regions::back_rank};

/// The fields of a variant's position, in any state. Those that a variant does not have are ignored.
///
/// ```
/// use chess::{Color, Role, variant::{Rules, Setup}};
///
/// let mut setup = Setup::default();
/// setup.pockets[Color::White as usize][Role::Knight as usize] = 2;
/// assert!(setup.validate(Rules::Crazyhouse)?.to_string().contains("[NN]"));
/// # Ok::<(), chess::PositionError>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Setup {
    /// The fields that chess has too.
    pub chess: crate::Setup,
    /// White's pocket and Black's: the pawns, knights, bishops, rooks and queens.
    pub pockets: [[u8; 5]; 2],
    /// The pieces that were pawns.
    pub promoted: Bitboard,
    /// The checks that White and Black have given.
    pub checks: [u8; 2],
}

/// With the board's, that many pieces still fit a pocket's counter.
const MOST_IN_POCKETS: u32 = 128;

impl From<crate::Setup> for Setup {
    fn from(chess: crate::Setup) -> Self {
        Self { chess, ..Self::default() }
    }
}

impl From<&Position> for Setup {
    fn from(position: &Position) -> Self {
        let (all, remaining) = (position.variant.checks, position.remaining_checks);
        let checks = all.zip(remaining).map_or([0; 2], |(all, left)| left.map(|it| all - it));
        let Position { ref chess, pockets, promoted, .. } = *position;
        Self { chess: chess.into(), pockets, promoted, checks }
    }
}

impl Setup {
    /// The position, if it has no fault.
    ///
    /// If its castling rights fit only Chess960, it gets [that form](Rules::with_chess960) of the
    /// rules, as on lichess.
    pub fn validate(&self, rules: Rules) -> Result<Position, PositionError> {
        self.validate_waiving(rules, |_| false)
    }

    /// The same, if `waive` accepts each of its faults and move generation survives them.
    pub fn validate_waiving(
        &self,
        rules: Rules,
        waive: impl FnMut(&Fault) -> bool,
    ) -> Result<Position, PositionError> {
        let fits = |&rules: &Rules| self.sound_castling_rooks(rules) == self.chess.castling_rooks;
        let shuffled = rules.with_chess960(true).filter(|_| self.do_castling_kings_face());
        let rules = [rules].into_iter().chain(shuffled).find(fits).unwrap_or(rules);
        let mut position = self.assume_valid(rules);
        position.chess.castling_rooks = self.sound_castling_rooks(rules);
        position.promoted -= position.chess.castling_rooks;
        position.chess.en_passant = None;
        PositionError::check(self.faults(&position), waive)?;
        position.offer_en_passant(self.chess.sound_en_passant());
        Ok(position)
    }

    /// The checks that White and Black must still give to win, in a game that counts them.
    pub fn remaining_checks(&self, rules: Rules) -> Option<[u8; 2]> {
        rules.variant().checks.map(|all| self.checks.map(|it| all.saturating_sub(it)))
    }

    /// The kings that can be in check under these rules, as they stand now.
    pub fn exposed_kings(&self, rules: Rules) -> Bitboard {
        let position = self.assume_valid(rules);
        let of = |color| self.chess.board.pieces(color, Role::King) - position.sanctuary(color);
        of(Color::White) | of(Color::Black)
    }

    pub(super) fn assume_valid(&self, rules: Rules) -> Position {
        let (variant, board) = (rules.variant(), &self.chess.board);
        let Self { pockets, promoted, .. } =
            if variant.has_drops { *self } else { Self::default() };
        let kings = match variant.king_safety {
            KingSafety::Neither => Bitboard::EMPTY,
            _ => board.by_role(Role::King),
        };
        Position {
            chess: self.chess.assume_valid(variant.castling_rules()),
            variant,
            promoted: promoted & (board.occupied() - board.pawns - kings),
            pockets,
            remaining_checks: self.remaining_checks(rules),
        }
    }

    /// In Chess960 both kings start on one file. Rights that say otherwise are only stale.
    fn do_castling_kings_face(&self) -> bool {
        let crate::Setup { board, castling_rooks, .. } = self.chess;
        let [white, black] = [Color::White, Color::Black].map(|color| {
            castling_rooks.intersects(back_rank(color)).then(|| board.king(color).file())
        });
        white.zip(black).is_none_or(|(white, black)| white == black)
    }

    fn sound_castling_rooks(&self, rules: Rules) -> Bitboard {
        let at_start = rules.variant().start_from(crate::Setup::default()).castling_rooks;
        let ranks = [Color::White, Color::Black].map(back_rank).into_iter();
        let allowed =
            ranks.filter(|it| it.intersects(at_start)).fold(Bitboard::EMPTY, |a, b| a | b);
        self.chess.sound_castling_rooks(rules.variant().castling_rules()) & allowed
    }

    /// Chess's faults that are the variant's too, and then its own.
    fn faults(&self, position: &Position) -> Vec<Fault> {
        let (variant, board, turn) = (position.variant, position.board(), self.chess.turn);
        let start = variant.start_from(crate::Setup::default()).board;
        let is_royal = variant.king_safety != KingSafety::Neither;
        // With drops, a side may come by all of the other's pieces.
        let supply =
            |color| if variant.has_drops { start.occupied() } else { start.by_color(color) };
        let mut faults = self.chess.faults(variant.castling_rules());
        faults.retain(|fault| match *fault {
            Fault::MissingKing { color } => {
                let is_blown_up = variant.blast.is_some() && color == turn && board.has_king(!turn);
                is_royal && start.has_king(color) && !is_blown_up
            }
            Fault::TooManyKings { .. } => is_royal,
            Fault::OppositeCheck { color } => {
                board.checkers(color, position.sanctuary(color)).any()
            }
            Fault::TooManyPawns { color, count } => count > (supply(color) & start.pawns).len(),
            Fault::TooManyPieces { color, count } => count > supply(color).len(),
            Fault::PawnOnBackRank { square } => start.piece_at(square) != board.piece_at(square),
            Fault::ImpossibleCheck => {
                variant.king_safety == KingSafety::Own && variant.blast.is_none()
            }
            // Those come below.
            Fault::BadCastlingRight { .. } => false,
            _ => true,
        });

        let unsound = self.chess.castling_rooks - position.chess.castling_rooks;
        faults.extend(Square::all_in(unsound).map(|rook| Fault::BadCastlingRight { rook }));
        let is_barred = variant.king_safety == KingSafety::Both && position.is_check();
        faults.extend(is_barred.then_some(Fault::ImpossibleCheck));
        faults.extend(board.iter().filter_map(|(square, crate::Piece { color, role })| {
            let is_foreign = match role {
                Role::King => is_royal && !start.has_king(color),
                Role::Pawn => !supply(color).intersects(start.pawns),
                _ => false,
            };
            is_foreign.then_some(Fault::ForeignPiece { role, square })
        }));
        let count = position.pockets.as_flattened().iter().map(|&it| u32::from(it)).sum();
        faults.extend((count > MOST_IN_POCKETS).then_some(Fault::TooManyInPockets { count }));
        faults
    }
}
