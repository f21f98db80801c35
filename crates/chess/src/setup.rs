//! A position before validation, and what can be wrong with it.

use alloc::vec::Vec;

use game_core::{Coded, Color};

use crate::{
    Bitboard, Board, Piece, Position, PositionError, Role, Rules, Square, Wing, attacks, messages,
    play::en_passant_takers,
    regions::{FILES, back_rank, own_rank},
};

/// The fields of a position, in any state. The default is the standard start.
///
/// ```
/// use chess::{Fault, Rules, Setup, Square};
///
/// let mut setup = Setup::default();
/// setup.board.set(Square::H1, None);
/// let error = setup.validate(Rules::Standard).unwrap_err();
/// assert_eq!(error.faults(), [Fault::BadCastlingRight { rook: Square::H1 }]);
/// assert!(setup.validate_waiving(Rules::Standard, |_| true).is_ok());
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Setup {
    /// The pieces.
    pub board: Board,
    /// The side to move.
    pub turn: Color,
    /// The squares of the rooks that may castle.
    pub castling_rooks: Bitboard,
    /// The square that a pawn has just passed over.
    pub en_passant: Option<Square>,
    /// The plies since a capture or a pawn move.
    pub halfmove_clock: u16,
    /// The number of the move. 0 counts as 1.
    pub fullmove_number: u16,
}

game_core::coded! {
    /// What makes a position impossible. The codes are the variants' names in kebab case.
    ///
    /// All can be waived but too many kings, a check on the waiting side, and pockets past their
    /// limit. A castling right or an en passant square that is waived is dropped.
    #[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
    #[error("{}", self.to_message())]
    pub enum Fault {
        MissingKing { color: Color } => messages::missing_king(color);
        TooManyKings { color: Color } => messages::too_many_kings(color);
        OppositeCheck { color: Color } => messages::opposite_check(color);
        TooManyPawns { color: Color, count: u32 } => messages::too_many_pawns(color, count);
        TooManyPieces { color: Color, count: u32 } => messages::too_many_pieces(color, count);
        PawnOnBackRank { square: Square } => messages::pawn_on_back_rank(square);
        BadCastlingRight { rook: Square } => messages::bad_castling_right(rook);
        BadEnPassant { square: Square } => messages::bad_en_passant(square);
        ImpossibleCheck => messages::impossible_check();
        /// Only in a variant, as a king in the horde.
        ForeignPiece { role: Role, square: Square } => messages::foreign_piece(role, square);
        TooManyInPockets { count: u32 } => messages::too_many_in_pockets(count);
    }
}

impl game_core::Fault for Fault {
    fn is_waivable(&self) -> bool {
        !matches!(
            self,
            Self::TooManyKings { .. } | Self::OppositeCheck { .. } | Self::TooManyInPockets { .. }
        )
    }
}

impl Default for Setup {
    fn default() -> Self {
        use Role::*;
        Self::from_array([Rook, Knight, Bishop, Queen, King, Bishop, Knight, Rook])
    }
}

impl From<&Position> for Setup {
    fn from(position: &Position) -> Self {
        Self {
            board: position.board,
            turn: position.turn,
            castling_rooks: position.castling_rooks,
            en_passant: position.en_passant,
            halfmove_clock: position.halfmoves,
            fullmove_number: position.fullmoves,
        }
    }
}

impl Setup {
    /// An empty board, with White to move.
    pub fn empty() -> Self {
        Self {
            board: Board::default(),
            turn: Color::White,
            castling_rooks: Bitboard::EMPTY,
            en_passant: None,
            halfmove_clock: 0,
            fullmove_number: 1,
        }
    }

    /// The position, if it has no fault.
    pub fn validate(&self, rules: Rules) -> Result<Position, PositionError> {
        self.validate_waiving(rules, |_| false)
    }

    /// The position, if `waive` accepts each of its faults and move generation survives them.
    pub fn validate_waiving(
        &self,
        rules: Rules,
        waive: impl FnMut(&Fault) -> bool,
    ) -> Result<Position, PositionError> {
        PositionError::check(self.faults(rules), waive)?;
        let castling_rooks = self.sound_castling_rooks(rules);
        let can_take = |&square: &Square| {
            en_passant_takers(self.board, self.turn, square, Bitboard::EMPTY).any()
        };
        let en_passant = self.sound_en_passant().filter(can_take);
        Ok(Self { castling_rooks, en_passant, ..*self }.assume_valid(rules))
    }

    /// Every fault of the position.
    pub(crate) fn faults(&self, rules: Rules) -> Vec<Fault> {
        let board = &self.board;
        let mut faults = Vec::new();
        for color in [Color::White, Color::Black] {
            let kings = board.pieces(color, Role::King);
            let (pawns, pieces) =
                (board.pieces(color, Role::Pawn).len(), board.by_color(color).len());
            faults.extend(kings.is_empty().then_some(Fault::MissingKing { color }));
            faults.extend(kings.has_many().then_some(Fault::TooManyKings { color }));
            faults.extend((pawns > 8).then_some(Fault::TooManyPawns { color, count: pawns }));
            faults.extend((pieces > 16).then_some(Fault::TooManyPieces { color, count: pieces }));
        }
        let stranded = board.pawns & (back_rank(Color::White) | back_rank(Color::Black));
        faults.extend(Square::all_in(stranded).map(|square| Fault::PawnOnBackRank { square }));
        let unsound = self.castling_rooks - self.sound_castling_rooks(rules);
        faults.extend(Square::all_in(unsound).map(|rook| Fault::BadCastlingRight { rook }));
        let unsound = self.en_passant.filter(|_| self.sound_en_passant().is_none());
        faults.extend(unsound.map(|square| Fault::BadEnPassant { square }));

        let mut waiting_kings = Square::all_in(board.pieces(!self.turn, Role::King));
        if waiting_kings.any(|king| board.attackers(king, self.turn).any()) {
            faults.push(Fault::OppositeCheck { color: !self.turn });
        }
        if Square::all_in(board.pieces(self.turn, Role::King)).any(|k| self.is_impossible_check(k))
        {
            faults.push(Fault::ImpossibleCheck);
        }
        faults
    }

    pub(crate) fn assume_valid(self, rules: Rules) -> Position {
        Position {
            board: self.board,
            castling_rooks: self.castling_rooks,
            en_passant: self.en_passant,
            turn: self.turn,
            rules,
            halfmoves: self.halfmove_clock,
            fullmoves: self.fullmove_number.max(1),
        }
    }

    /// Scharnagl's numbering: the digits place the bishops, then the queen, then the knights.
    pub(crate) fn chess960(number: u16) -> Option<Self> {
        let number = usize::from(number);
        let mut knight_pairs =
            (0..5).flat_map(|left| (left + 1..5).map(move |right| (left, right)));
        let (left_knight, right_knight) = knight_pairs.nth(number / 96)?;
        let mut array = Vec::from([Role::Rook, Role::King, Role::Rook]);
        array.insert(left_knight, Role::Knight);
        array.insert(right_knight, Role::Knight);
        array.insert(number / 16 % 6, Role::Queen);
        let (light, dark) = (2 * (number % 4) + 1, 2 * (number / 4 % 4));
        array.insert(light.min(dark), Role::Bishop);
        array.insert(light.max(dark), Role::Bishop);
        Some(Self::from_array(array.try_into().ok()?))
    }

    fn from_array(array: [Role; 8]) -> Self {
        let mut board = Board::default();
        for color in [Color::White, Color::Black] {
            board.toggle(Piece { color, role: Role::Pawn }, own_rank(color, 1));
            for (file, role) in FILES.into_iter().zip(array) {
                board.toggle(Piece { color, role }, back_rank(color) & file);
            }
        }
        Self { board, castling_rooks: board.by_role(Role::Rook), ..Self::empty() }
    }

    /// The rights that have their rook and their king, at most one on each wing.
    pub(crate) fn sound_castling_rooks(&self, rules: Rules) -> Bitboard {
        let (king_files, rook_files) = match rules {
            Rules::Standard => (FILES[4], FILES[0] | FILES[7]),
            Rules::Chess960 => (Bitboard::FULL, Bitboard::FULL),
        };
        let mut sound = Bitboard::EMPTY;
        for color in [Color::White, Color::Black] {
            let at_home = |role| self.board.pieces(color, role) & back_rank(color);
            let rooks = at_home(Role::Rook) & rook_files & self.castling_rooks;
            for king in Square::all_in(at_home(Role::King) & king_files) {
                for wing in [Wing::King, Wing::Queen] {
                    sound |= wing.outermost(king, rooks).map_or(Bitboard::EMPTY, Square::to_set);
                }
            }
        }
        sound
    }

    pub(crate) fn sound_en_passant(&self) -> Option<Square> {
        self.en_passant.filter(|&passed| {
            let (origin, pawn) = self.double_step_over(passed);
            passed.is_in(own_rank(self.turn, 5))
                && pawn.is_in(self.board.pieces(!self.turn, Role::Pawn))
                && !self.board.occupied().intersects(origin.to_set() | passed.to_set())
        })
    }

    /// Where the waiting side's pawn came from and stands, if it passed over `passed`.
    fn double_step_over(&self, passed: Square) -> (Square, Square) {
        let forward = attacks::pawn_shifts(!self.turn).forward.offset();
        (passed.offset(-forward), passed.offset(forward))
    }

    fn is_impossible_check(&self, king: Square) -> bool {
        let checkers = self.board.attackers(king, !self.turn);
        if let Some(passed) = self.sound_en_passant() {
            // The double step gave the check itself, or uncovered it.
            let (origin, pawn) = self.double_step_over(passed);
            let is_explained =
                |checker| checker == pawn || origin.is_in(attacks::between(king, checker));
            return checkers.has_many() || !Square::all_in(checkers).all(is_explained);
        }
        let (first, second) =
            (Square::first_of(checkers), Square::first_of(checkers.without_first()));
        checkers.len() > 2 || (checkers.len() == 2 && king.is_in(attacks::line(first, second)))
    }
}
