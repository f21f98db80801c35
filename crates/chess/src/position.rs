//! A valid position.

use core::ops::ControlFlow::{self, Continue};

use game_core::{
    Color, Outcome, Position as _,
    cpu::{Avx2, accelerated},
    hash_words,
};

use crate::{
    Bitboard, Board, Move, MoveList, Piece, Reason, Refusal, Role, Rules, Selection, Setup, Square,
    attacks,
    chesslike::Chesslike,
    legality::{is_kingless, is_safe},
    movegen::{Count, Threats, count_replies, generate_for_mover, listed},
    regions::DARK_SQUARES,
};

/// A valid chess position, in 64 bytes. It is read from FEN with `parse`, and `Display` writes FEN.
///
/// Most of its methods come from the traits in [`prelude`](crate::prelude).
///
/// `==` and `Hash` include the move counters. To find a repetition, use
/// [`History::repeats`](game_core::History::repeats) or [`hash64`](game_core::Position::hash64),
/// which leave them out.
///
/// ```
/// use chess::{Position, prelude::*};
///
/// let start: Position = "4k3/8/8/8/8/8/8/R3K3 w - - 0 1".parse()?;
/// let mut position = start;
/// for text in ["Ra2", "Kd8", "Ra1", "Ke8"] {
///     position.play_text(text)?;
/// }
/// assert_eq!(position.to_string(), "4k3/8/8/8/8/8/8/R3K3 w - - 4 3");
/// assert_ne!(position, start);
/// assert!(position.repeats(&start));
/// assert_eq!(position.hash64(), start.hash64());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Position {
    pub(crate) board: Board,
    /// The rooks that may still castle.
    pub(crate) castling_rooks: Bitboard,
    /// Set only if the capture is legal.
    pub(crate) en_passant: Option<Square>,
    pub(crate) turn: Color,
    pub(crate) rules: Rules,
    pub(crate) halfmoves: u16,
    pub(crate) fullmoves: u16,
}

const _: () = assert!(size_of::<Position>() == 64 && size_of::<Move>() == 2);

impl Position {
    /// The Chess960 start with this number, from 0 to 959. Number 518 is the standard array.
    ///
    /// ```
    /// # use chess::Position;
    /// let position = Position::chess960(0).unwrap();
    /// assert!(position.to_string().starts_with("bbqnnrkr/"));
    /// assert_eq!(Position::chess960(960), None);
    /// ```
    pub fn chess960(number: u16) -> Option<Self> {
        Some(Setup::chess960(number)?.assume_valid(Rules::Chess960))
    }

    /// The pieces, as bitboards or square by square.
    #[inline]
    pub fn board(&self) -> &Board {
        &self.board
    }

    /// A side's pieces.
    ///
    /// ```
    /// # use chess::{Color, Position};
    /// assert_eq!(Position::default().pieces(Color::White).0, 0xffff);
    /// ```
    #[inline]
    pub fn pieces(&self, color: Color) -> Bitboard {
        self.board.by_color(color)
    }

    /// The piece on a square.
    #[inline]
    pub fn piece_at(&self, square: Square) -> Option<Piece> {
        self.board.piece_at(square)
    }

    /// Whether a side has no king, as on a board for teaching. That takes a waiver of
    /// [`MissingKing`](crate::Fault::MissingKing).
    ///
    /// ```
    /// use chess::{Position, Rules, prelude::*};
    ///
    /// let fen = "8/pp3ppp/4p3/8/3P4/8/PP3PPP/8 w";
    /// let mut structure = Position::read_position_waiving(Rules::Standard, fen, |_| true)?;
    /// structure.play_text("d5")?;
    /// assert!(structure.lacks_a_king());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline]
    pub fn lacks_a_king(&self) -> bool {
        !self.board.by_role(Role::King).has_many()
    }

    /// The square of a side's king. If the position [lacks](Self::lacks_a_king) that king, it is a1.
    #[inline]
    pub fn king(&self, color: Color) -> Square {
        self.board.king(color)
    }

    /// The rooks, of both sides, that may still castle.
    pub fn castling_rooks(&self) -> Bitboard {
        self.castling_rooks
    }

    /// The square on which a pawn can legally take en passant.
    ///
    /// ```
    /// # use chess::{Position, Square, prelude::*};
    /// let position: Position = "4k3/8/8/8/3p4/8/4P2P/4K3 w".parse()?;
    /// assert_eq!(position.after("e2e4".parse()?)?.en_passant(), Some(Square::E3));
    /// assert_eq!(position.after("h2h4".parse()?)?.en_passant(), None); // No pawn can take.
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn en_passant(&self) -> Option<Square> {
        self.en_passant
    }

    /// The plies since a capture or a pawn move. It stops at 65,535.
    pub fn halfmove_clock(&self) -> u16 {
        self.halfmoves
    }

    /// The number of the move, from 1. It stops at 65,535.
    pub fn fullmove_number(&self) -> u16 {
        self.fullmoves
    }

    /// The pieces that give check.
    ///
    /// ```
    /// # use chess::{Position, Square};
    /// let position: Position = "4k3/8/8/1B6/8/8/8/4R1K1 b".parse()?;
    /// assert!(Square::all_in(position.checkers()).eq([Square::E1, Square::B5]));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline]
    pub fn checkers(&self) -> Bitboard {
        self.board.checkers(self.turn, Bitboard::EMPTY)
    }

    /// Whether the side to move is in check.
    #[inline(always)]
    pub fn is_check(&self) -> bool {
        let (board, us) = (&self.board, self.turn);
        !is_safe(board, us, board.king(us), board.by_color(!us), board.occupied())
            && !is_kingless(board, us)
    }

    /// A side's pieces that are pinned to its king.
    ///
    /// ```
    /// # use chess::{Color, Position, Square};
    /// let position: Position = "4k3/8/2n5/1B6/8/8/8/4K3 b".parse()?;
    /// assert_eq!(position.pinned(Color::Black), Square::C6.to_set());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline]
    pub fn pinned(&self, color: Color) -> Bitboard {
        Threats::against(&self.board, color, Bitboard::EMPTY).shields & self.board.by_color(color)
    }

    /// Whether a legal move gives check.
    ///
    /// ```
    /// let position: chess::Position = "5k2/8/8/8/8/8/8/4K2R w K".parse()?;
    /// assert!(position.gives_check("e1g1".parse()?)); // The rook lands on f1.
    /// assert!(!position.gives_check("h1g1".parse()?));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline]
    pub fn gives_check(&self, mv: Move) -> bool {
        self.after_unchecked(mv).is_check()
    }

    /// What a legal move captures, and on which square.
    ///
    /// ```
    /// # use chess::{Position, Role, Square};
    /// let position: Position = "4k3/8/8/3pP3/8/8/8/4K3 w - d6".parse()?;
    /// assert_eq!(position.captured_by("e5d6".parse()?), Some((Square::D5, Role::Pawn)));
    /// assert_eq!(position.captured_by("e5e6".parse()?), None);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline]
    pub fn captured_by(&self, mv: Move) -> Option<(Square, Role)> {
        let (from, to) = (mv.from(), mv.to());
        if to.is_in(self.board.by_color(!self.turn)) {
            return Some((to, self.board.role_on(to)));
        }
        let is_en_passant = Some(to) == self.en_passant && from.is_in(self.board.pawns);
        is_en_passant.then(|| (Square::at(to.file(), from.rank()), Role::Pawn))
    }

    /// The position if the mover passed, as searches and annotators pretend. In check it cannot.
    ///
    /// ```
    /// # use chess::{Position, prelude::*};
    /// let position: Position = "6k1/5ppp/8/8/8/8/8/R3K3 b".parse()?;
    /// let threat = position.after_null_move()?.after("a1a8".parse()?)?;
    /// assert_eq!(threat.outcome().unwrap().reason, chess::Reason::Checkmate);
    /// assert!(threat.after_null_move().is_err());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn after_null_move(&self) -> Result<Self, Refusal> {
        if let Some(checker) = Square::all_in(self.checkers()).next() {
            return Err(Refusal::StillInCheck { checker });
        }
        let mut after = *self;
        after.end_turn(self.turn, false);
        Ok(after)
    }

    /// Whether `color` could never mate, whatever either side played. Only material is judged,
    /// and only if both sides have a king.
    ///
    /// ```
    /// # use chess::{Color, Position};
    /// let alone: Position = "4k3/8/8/8/8/8/8/4KN2 w".parse()?;
    /// assert!(alone.has_insufficient_material(Color::White));
    ///
    /// // Black's own pawn could shut its king in.
    /// let with_pawn: Position = "4k3/p7/8/8/8/8/8/4KN2 w".parse()?;
    /// assert!(!with_pawn.has_insufficient_material(Color::White));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn has_insufficient_material(&self, color: Color) -> bool {
        let board = &self.board;
        let own = board.by_color(color);
        if self.lacks_a_king() {
            // Such a board is for moving pieces about, so its material ends nothing.
            false
        } else if own.intersects(board.pawns | board.straight) {
            false
        } else if own.intersects(board.knights) {
            // A lone knight needs an enemy piece that blocks its own king. A queen would take it.
            let blockers = board.by_color(!color) - board.by_role(Role::Queen);
            own.len() == 2 && !blockers.has_many()
        } else if own.intersects(board.diagonal) {
            // Bishops of one colour need a blocker on the other that cannot step into the check.
            let bishops = board.by_role(Role::Bishop);
            let is_one_colour =
                bishops.is_subset(DARK_SQUARES) || !bishops.intersects(DARK_SQUARES);
            is_one_colour && (board.pawns | board.knights).is_empty()
        } else {
            true
        }
    }

    #[inline(never)]
    fn generates_a_move(&self) -> bool {
        self.for_each_move(ControlFlow::Break).is_break()
    }

    /// The turn, the castling rights and the en passant square, in one word.
    #[inline(always)]
    pub(crate) fn state(&self) -> u64 {
        // Castling rooks stand on the back ranks, which leaves the middle of their word free.
        let en_passant = self.en_passant.map_or(0, |square| square.to_set().0);
        self.castling_rooks.0 | en_passant | (self.turn as u64) << 32
    }
}

impl game_core::Position for Position {
    type Side = Color;
    type Move = Move;
    type MoveList = MoveList;
    type Rules = Rules;
    type Reason = Reason;
    type Refusal = Refusal;

    /// The standard array, in Chess960 too. See [`Position::chess960`] for the others.
    fn initial(rules: Rules) -> Self {
        Setup::default().assume_valid(rules)
    }

    fn rules(&self) -> Rules {
        self.rules
    }

    #[inline]
    fn turn(&self) -> Color {
        self.turn
    }

    #[inline(always)]
    fn for_each_move<B>(&self, visit: impl FnMut(Move) -> ControlFlow<B>) -> ControlFlow<B> {
        self.for_each_move_in(Selection::ALL, visit)
    }

    #[inline(always)]
    fn try_for_each_child<B>(
        &self,
        visit: impl FnMut(Move, &Self) -> ControlFlow<B>,
    ) -> ControlFlow<B> {
        self.try_for_each_child_in(Selection::ALL, visit)
    }

    fn legal_moves(&self) -> MoveList {
        listed(self, || Selection::ALL)
    }

    fn count_moves(&self) -> usize {
        accelerated(
            #[inline(always)]
            || {
                let mut count = Count(0);
                let Continue(()) = generate_for_mover(self, Selection::ALL, &mut count);
                count.0 as usize
            },
        )
    }

    fn count_replies(&self) -> u64 {
        match Avx2::detect() {
            Some(avx2) if !self.lacks_a_king() => count_replies(avx2, self),
            _ => {
                let mut replies = 0;
                self.for_each_child(|_, child| replies += child.count_moves() as u64);
                replies
            }
        }
    }

    #[inline(always)]
    fn has_moves(&self) -> bool {
        // A pawn or a rook that is not in line with its king is not pinned, and can mostly step.
        let (board, lines) = (&self.board, attacks::around(self.king(self.turn)));
        let free = board.by_color(self.turn) - lines.diagonals - lines.straights;
        let ahead = attacks::pawn_shifts(self.turn).forward;
        let steps = ahead.apply(free & (board.pawns | board.straight)) - board.occupied();
        (steps.any() && !self.is_check()) || self.generates_a_move()
    }

    #[inline]
    fn check_move(&self, mv: Move) -> Result<(), Refusal> {
        if self.is_legal(mv) { Ok(()) } else { self.judge(mv) }
    }

    #[inline]
    fn is_legal(&self, mv: Move) -> bool {
        match self.turn {
            Color::White => self.allows_for(Color::White, mv),
            Color::Black => self.allows_for(Color::Black, mv),
        }
    }

    #[inline(always)]
    fn play_unchecked(&mut self, mv: Move) {
        match self.turn {
            Color::White => self.make(Color::White, mv),
            Color::Black => self.make(Color::Black, mv),
        }
    }

    fn outcome(&self) -> Option<Outcome<Color, Reason>> {
        let draw = if !self.has_moves() {
            if self.is_check() {
                return Some(Outcome::win(!self.turn, Reason::Checkmate));
            }
            Reason::Stalemate
        } else if (self.board.pawns | self.board.straight).is_empty()
            && [Color::White, Color::Black].iter().all(|&c| self.has_insufficient_material(c))
        {
            Reason::InsufficientMaterial
        } else if self.halfmoves >= 150 {
            Reason::SeventyFiveMoves
        } else {
            return None;
        };
        Some(Outcome::draw(draw))
    }

    #[inline(always)]
    fn hash64(&self) -> u64 {
        let Board { colors: [white, black], pawns, knights, diagonal, straight } = self.board;
        hash_words([white.0, pawns.0, black.0, knights.0, diagonal.0, straight.0, self.state()])
    }
}

game_core::std_traits_for_position!(Position);
