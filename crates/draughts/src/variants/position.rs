//! A position of any variant.

use core::{fmt, ops::ControlFlow};

use boardgeom::Set128;
use game_core::{Color, Outcome, hash_words};

use super::form::{FastForm, Form, with_fast_form, with_generator, with_lines, with_side};
use super::{Board, Goal, Move, MoveList, Refusal, Row, Square, Variant};
use crate::counters::{Counters, KingRun};
use crate::geometry::Bits;
use crate::movegen::{Driven, Fixed, Generator, Pieces, Spec};
use crate::{Piece, Reason, Role};

/// A valid position: the variant, the pieces and the side to move.
///
/// Its moves come from the [`Position`](game_core::Position) trait, and its text, a PDN FEN, from
/// `Display` and [`Notation`](game_core::Notation). Its hash leaves out the variant.
///
/// ```
/// use draughts::{prelude::*, variants::{Position, Variant}};
///
/// // A Frisian man also captures along its file.
/// let mut position = Position::read_position(Variant::FRISIAN, "W:W36:B26,K5")?;
/// position.play_text("36x16")?;
/// assert_eq!(position.to_string(), "B:W16:BK5");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Position {
    pub(crate) pieces: Pieces<Set128>,
    pub(crate) turn: Color,
    pub(crate) counters: Counters,
    /// By side. Each is of a king on the board, whose side has a man.
    pub(super) king_runs: [KingRun; 2],
    pub(super) form: Form,
    pub(super) fast_form: Option<FastForm>,
    pub(crate) variant: Variant,
}

impl Position {
    #[inline]
    pub(crate) fn new(
        variant: Variant,
        pieces: Pieces<Set128>,
        turn: Color,
        counters: Counters,
    ) -> Self {
        let (form, fast_form) = Form::of(variant);
        Self { pieces, turn, counters, king_runs: KingRun::NONE, form, fast_form, variant }
    }

    #[inline(always)]
    pub(crate) const fn row(&self) -> &'static Row {
        self.variant.row()
    }

    /// The number of the first move of a game that starts here: a FEN's `:F`, or else 1.
    pub const fn first_move_number(&self) -> u32 {
        self.counters.earlier_moves as u32 + 1
    }

    /// The board.
    #[inline]
    pub const fn board(&self) -> Board {
        self.variant.board()
    }

    /// A side's men and kings. [`Board::squares`] lists them.
    #[inline]
    pub fn pieces(&self, side: Color) -> Set128 {
        if side == self.turn { self.pieces.own } else { self.pieces.enemy }
    }

    /// A side's men.
    #[inline]
    pub fn men(&self, side: Color) -> Set128 {
        self.pieces(side) - self.pieces.kings
    }

    /// A side's kings.
    #[inline]
    pub fn kings(&self, side: Color) -> Set128 {
        self.pieces(side) & self.pieces.kings
    }

    /// The squares without a piece.
    #[inline]
    pub fn empty(&self) -> Set128 {
        self.board().all() - self.pieces.own - self.pieces.enemy
    }

    /// The piece on a square.
    pub fn piece_at(&self, square: Square) -> Option<Piece> {
        let bit = square.index();
        let color = if self.pieces.own.contains(bit) { self.turn } else { !self.turn };
        let role = if self.is_king(square) { Role::King } else { Role::Man };
        let is_occupied = square.board() == self.board() && !self.empty().contains(bit);
        is_occupied.then_some(Piece { color, role })
    }

    #[inline]
    pub(super) fn is_king(&self, square: Square) -> bool {
        self.pieces.kings.contains(square.index())
    }

    /// Whether the side to move can capture, and therefore must.
    pub fn must_capture(&self) -> bool {
        !self.is_won_by_crowning() && with_generator!(self, |generator| generator.can_capture())
    }

    /// The legal captures.
    pub fn captures(&self) -> MoveList {
        if self.must_capture() { game_core::Position::legal_moves(self) } else { MoveList::new() }
    }

    /// The legal moves that take nothing. There are none while a capture is possible.
    pub fn quiet_moves(&self) -> MoveList {
        if self.must_capture() { MoveList::new() } else { game_core::Position::legal_moves(self) }
    }

    /// Whether a legal move crowns a man.
    #[inline]
    pub fn crowns(&self, mv: Move) -> bool {
        let in_passing = self.row().movement.crowns_in_passing;
        !self.is_king(mv.from()) && self.board().geometry().crowns(self.turn, in_passing, mv.step())
    }

    #[inline(always)]
    pub(super) fn is_won_by_crowning(&self) -> bool {
        let may_be = matches!(self.fast_form, Some(FastForm::Diagonals) | None);
        may_be && self.row().goal == Goal::FirstKing && self.pieces.kings.any()
    }

    #[inline(always)]
    fn with_next(&self, pieces: Pieces<Set128>) -> Self {
        Self {
            pieces,
            turn: !self.turn,
            counters: Counters::NONE,
            king_runs: KingRun::NONE,
            ..*self
        }
    }

    #[inline(always)]
    fn generator<S: Spec>(&self, spec: S) -> Generator<S> {
        Generator::new(spec, self.pieces.map(Bits::narrow))
    }

    /// Through `dyn`, the generator is compiled once for all callers.
    fn visit_moves(&self, visit: &mut dyn FnMut(Move) -> ControlFlow<()>) {
        if self.is_won_by_crowning() {
            return;
        }
        let _ = with_generator!(self, |generator| generator.generate(
            #[inline(always)]
            |(from, to, captured), _| {
                visit(Move::from_step(self.board(), (from, to, Bits::widen(captured))))
            }
        ));
    }

    fn count_by_row(&self) -> u32 {
        with_generator!(self, |generator| generator.count())
    }

    fn play_each<B>(&self, mut visit: impl FnMut(Move, &Self) -> ControlFlow<B>) -> ControlFlow<B> {
        let child = |mv: Move| self.with_next(self.pieces.after(mv.step(), self.crowns(mv)));
        game_core::Position::for_each_move(self, |mv| visit(mv, &child(mv)))
    }

    /// In one function, the forms would each pay for the others' preparations.
    #[inline(never)]
    fn visit_children<S: Spec, const FORM: u8, B>(
        &self,
        spec: S,
        mut visit: impl FnMut(Move, &Self) -> ControlFlow<B>,
    ) -> ControlFlow<B> {
        // These constants let the compiler choose a child's generator too.
        let (fast_form, turn, counters) =
            (Some(FastForm::ALL[usize::from(FORM)]), !S::SIDE, Counters::NONE);
        let (Self { form, variant, .. }, board) = (*self, self.board());
        self.generator(spec).generate(
            #[inline(always)]
            |(from, to, captured), pieces| {
                let pieces = Pieces::map(pieces, Bits::widen);
                let king_runs = KingRun::NONE;
                let child = Self { pieces, turn, counters, king_runs, form, fast_form, variant };
                visit(Move::from_step(board, (from, to, Bits::widen(captured))), &child)
            },
        )
    }
}

impl game_core::Position for Position {
    type Side = Color;
    type Move = Move;
    type MoveList = MoveList;
    type Rules = Variant;
    type Reason = Reason;
    type Refusal = Refusal;

    fn initial(variant: Variant) -> Self {
        let (row, turn) = (variant.row(), variant.row().first_to_move);
        let pieces = Pieces { own: row.start(turn), enemy: row.start(!turn), kings: Set128::EMPTY };
        Self::new(variant, pieces, turn, Counters::NONE)
    }

    #[inline]
    fn rules(&self) -> Variant {
        self.variant
    }

    #[inline]
    fn turn(&self) -> Color {
        self.turn
    }

    #[inline]
    fn for_each_move<B>(&self, mut visit: impl FnMut(Move) -> ControlFlow<B>) -> ControlFlow<B> {
        let mut result = ControlFlow::Continue(());
        self.visit_moves(&mut |mv| visit(mv).map_break(|value| result = ControlFlow::Break(value)));
        result
    }

    #[inline]
    fn try_for_each_child<B>(
        &self,
        visit: impl FnMut(Move, &Self) -> ControlFlow<B>,
    ) -> ControlFlow<B> {
        if self.is_won_by_crowning() {
            return ControlFlow::Continue(());
        }
        with_fast_form!(
            self,
            |FORM, spec| self.visit_children::<_, { FORM as u8 }, B>(spec, visit),
            else self.play_each(visit)
        )
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn count_moves(&self) -> usize {
        if self.is_won_by_crowning() {
            return 0;
        }
        with_fast_form!(self, |_FORM, spec| self.generator(spec).count(), else self.count_by_row())
            as usize
    }

    fn is_legal(&self, mv: Move) -> bool {
        let seek =
            |legal| if legal == mv { ControlFlow::Break(()) } else { ControlFlow::Continue(()) };
        self.pieces.own.contains(mv.from().index()) && self.for_each_move(seek).is_break()
    }

    fn has_moves(&self) -> bool {
        !self.is_won_by_crowning() && with_generator!(self, |generator| generator.can_move())
    }

    fn check_move(&self, mv: Move) -> Result<(), Refusal> {
        if self.is_legal(mv) { Ok(()) } else { Err(self.refuse_move(mv)) }
    }

    #[inline]
    fn play_unchecked(&mut self, mv: Move) {
        *self = self.with_next(self.pieces.after(mv.step(), self.crowns(mv)));
    }

    fn outcome(&self) -> Option<Outcome<Color, Reason>> {
        if self.is_won_by_crowning() {
            let winner = if self.kings(!self.turn).any() { !self.turn } else { self.turn };
            return Some(Outcome::win(winner, Reason::FirstKing));
        }
        let winner = match self.row().goal {
            Goal::LastToMove | Goal::FirstKing => !self.turn,
            Goal::FirstWithoutMove => self.turn,
        };
        let reason = if self.pieces.own.is_empty() { Reason::NoPieces } else { Reason::Blocked };
        (!self.has_moves()).then_some(Outcome::win(winner, reason))
    }

    #[inline]
    fn hash64(&self) -> u64 {
        let (low, high) = (self.pieces.map(|set| set.0 as u64), self.pieces.map(|set| set.0 >> 64));
        let rest = (high.own << 41 | high.enemy << 21 | high.kings << 1) as u64 | self.turn as u64;
        hash_words([low.own, low.enemy, low.kings, rest])
    }
}

impl Default for Position {
    fn default() -> Self {
        game_core::Position::initial(Variant::default())
    }
}

impl fmt::Debug for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Position({} {self})", self.variant)
    }
}
