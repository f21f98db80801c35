//! A valid position of a variant.

use core::{ops::ControlFlow, ptr};

use game_core::{Color, Named, Outcome, hash_words};

use super::{Ending, KingSafety, MoveList, Rules, Setup, Variant, movegen};
use crate::{Bitboard, Board, Move, Reason, Refusal, Role, Square, chesslike::Chesslike};

/// A valid position of a variant. `Display` writes FEN, and
/// [`read_position`](game_core::Notation::read_position) reads it.
///
/// As in chess, most of its methods come from the [`prelude`](crate::prelude), and `==` includes the
/// move counters.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Position {
    /// It need not be valid in chess: it may have any number of kings, and they may be attacked.
    pub(super) chess: crate::Position,
    pub(super) variant: &'static Variant,
    /// Empty without drops.
    pub(super) promoted: Bitboard,
    pub(super) pockets: [[u8; 5]; 2],
    pub(super) remaining_checks: Option<[u8; 2]>,
}

impl Position {
    /// The pieces, as bitboards or square by square.
    #[inline]
    pub fn board(&self) -> &Board {
        &self.chess.board
    }

    /// A side's pieces on the board.
    #[inline]
    pub fn pieces(&self, color: Color) -> Bitboard {
        self.chess.pieces(color)
    }

    /// The piece on a square.
    #[inline]
    pub fn piece_at(&self, square: Square) -> Option<crate::Piece> {
        self.chess.piece_at(square)
    }

    /// The rooks, of both sides, that may still castle.
    pub fn castling_rooks(&self) -> Bitboard {
        self.chess.castling_rooks
    }

    /// The square on which a pawn can legally take en passant.
    pub fn en_passant(&self) -> Option<Square> {
        self.chess.en_passant
    }

    /// The plies since a capture, or a pawn's move or drop. It stops at 65,535.
    pub fn halfmove_clock(&self) -> u16 {
        self.chess.halfmoves
    }

    /// The number of the move, from 1. It stops at 65,535.
    pub fn fullmove_number(&self) -> u16 {
        self.chess.fullmoves
    }

    /// How many such pieces a side has to drop.
    #[inline]
    pub fn pocket(&self, color: Color, role: Role) -> u8 {
        self.pockets[color as usize].get(role as usize).copied().unwrap_or(0)
    }

    /// The pieces that would go to a pocket as pawns. There are none in a game without drops.
    pub fn promoted(&self) -> Bitboard {
        self.promoted
    }

    /// The checks that White and Black must still give to win, in a game that counts them.
    pub fn remaining_checks(&self) -> Option<[u8; 2]> {
        self.remaining_checks
    }

    /// The pieces that give check, by the variant's rules.
    #[inline]
    pub fn checkers(&self) -> Bitboard {
        let turn = self.chess.turn;
        self.board().checkers(turn, self.sanctuary(turn))
    }

    /// Whether the side to move is in check.
    #[inline]
    pub fn is_check(&self) -> bool {
        self.checkers().any()
    }

    /// What a legal move captures, and on which square, leaving out what it blows up.
    #[inline]
    pub fn captured_by(&self, mv: Move) -> Option<(Square, Role)> {
        self.chess.captured_by(mv)
    }

    /// The position if the mover passed. In check it cannot.
    pub fn after_null_move(&self) -> Result<Self, Refusal> {
        if let Some(checker) = Square::all_in(self.checkers()).next() {
            return Err(Refusal::StillInCheck { checker });
        }
        let mut after = *self;
        after.chess.end_turn(self.chess.turn, false);
        Ok(after)
    }

    /// Whether `color` could never win, by the variant's [rule](Variant::cannot_win).
    ///
    /// ```
    /// # use chess::{Color, prelude::*, variant::{Position, Rules}};
    /// let position = Position::read_position(Rules::ThreeCheck, "4k3/8/8/8/8/8/8/4KN2 w")?;
    /// assert!(!position.has_insufficient_material(Color::White)); // A knight can check.
    /// assert!(position.has_insufficient_material(Color::Black));
    /// # Ok::<(), chess::PositionError>(())
    /// ```
    pub fn has_insufficient_material(&self, color: Color) -> bool {
        (self.variant.cannot_win)(self, color)
    }

    /// Whether a move would be legal if the game had no [goal](Variant::goal).
    pub fn is_legal_but_for_goal(&self, mv: Move) -> bool {
        self.judge_but_for_goal(mv).is_ok()
    }

    /// The squares on which a side's king cannot be attacked.
    #[inline(always)]
    pub(super) fn sanctuary(&self, color: Color) -> Bitboard {
        match (self.variant.king_safety, self.variant.blast) {
            (KingSafety::Neither, _) => Bitboard::FULL,
            (_, None) => Bitboard::EMPTY,
            (_, Some(blast)) => {
                let mut others = Square::all_in(self.board().pieces(!color, Role::King));
                others.next().map_or(Bitboard::FULL, blast)
            }
        }
    }

    #[inline(always)]
    pub(super) fn goal(&self) -> Option<Ending> {
        match self.remaining_checks {
            Some([0, 0]) => Some(Outcome::draw(Reason::Checks)),
            Some([0, _]) => Some(Outcome::win(Color::White, Reason::Checks)),
            Some([_, 0]) => Some(Outcome::win(Color::Black, Reason::Checks)),
            _ => (self.variant.goal)(self),
        }
    }

    /// The ending that leaves no move. As on lichess, a mate that also reaches the goal is a mate.
    fn last_ending(&self) -> Option<Ending> {
        let is_stuck = || movegen::count_but_for_goal(self) == 0;
        let without_moves = || is_stuck().then(|| (self.variant.without_moves)(self));
        let Some(goal) = self.goal() else { return without_moves() };
        let mate = Outcome { reason: Reason::Checkmate, ..goal };
        Some(if without_moves() == Some(mate) { mate } else { goal })
    }
}

impl Chesslike for Position {
    fn chess(&self) -> &crate::Position {
        &self.chess
    }

    fn judge(&self, mv: Move) -> Result<(), Refusal> {
        self.goal().map_or_else(|| self.judge_but_for_goal(mv), |_| Err(Refusal::GoalReached))
    }

    fn checkers(&self) -> Bitboard {
        self.checkers()
    }

    fn sign(&self) -> Option<char> {
        let is_won = self.last_ending().is_some_and(|ending| !ending.is_draw());
        if is_won { Some('#') } else { self.is_check().then_some('+') }
    }

    fn sign_after(&self, mv: Move) -> Option<char> {
        game_core::Position::after_unchecked(self, mv).sign()
    }
}

impl game_core::Position for Position {
    type Side = Color;
    type Move = Move;
    type MoveList = MoveList;
    type Rules = Rules;
    type Reason = Reason;
    type Refusal = Refusal;

    /// From the standard array, in Chess960 too. For the others, see
    /// [`numbered_start`](game_core::Tabletop::numbered_start).
    fn initial(rules: Rules) -> Self {
        Setup::from(rules.variant().start_from(crate::Setup::default())).assume_valid(rules)
    }

    fn rules(&self) -> Rules {
        let mut named = Rules::ALL.iter().copied();
        named.find(|it| ptr::eq(it.variant(), self.variant)).unwrap_or(Rules::Custom(self.variant))
    }

    #[inline]
    fn turn(&self) -> Color {
        self.chess.turn
    }

    #[inline]
    fn for_each_move<B>(&self, visit: impl FnMut(Move) -> ControlFlow<B>) -> ControlFlow<B> {
        self.legal_moves().iter().copied().try_for_each(visit)
    }

    fn legal_moves(&self) -> MoveList {
        movegen::list(self, crate::Selection::ALL)
    }

    fn count_moves(&self) -> usize {
        movegen::count(self)
    }

    fn count_replies(&self) -> u64 {
        movegen::count_replies(self)
    }

    fn has_moves(&self) -> bool {
        self.count_moves() > 0
    }

    fn check_move(&self, mv: Move) -> Result<(), Refusal> {
        self.judge(mv)
    }

    fn play_unchecked(&mut self, mv: Move) {
        self.make(self.chess.turn, mv);
    }

    fn outcome(&self) -> Option<Ending> {
        self.last_ending().or_else(|| {
            if [Color::White, Color::Black].iter().all(|&it| self.has_insufficient_material(it)) {
                return Some(Outcome::draw(Reason::InsufficientMaterial));
            }
            let is_spent = self.chess.halfmoves >= 150 && !self.variant.has_drops;
            is_spent.then_some(Outcome::draw(Reason::SeventyFiveMoves))
        })
    }

    fn hash64(&self) -> u64 {
        let checks = self.remaining_checks.unwrap_or_default();
        let [white, black] = [0, 1].map(|side| {
            self.pockets[side]
                .iter()
                .fold(checks[side].into(), |word, &it| word << 8 | u64::from(it))
        });
        hash_words([self.chess.hash64(), self.promoted.0, white, black])
    }
}

game_core::std_traits_for_position!(Position);
