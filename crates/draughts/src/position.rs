//! A position and its pieces.

use core::hash::{Hash, Hasher};

use boardgeom::{PointSet, Set64, Set128};
use game_core::Color;

use crate::counters::{Counters, KingRun};
use crate::dispatch::Form;
use crate::geometry::Bits;
use crate::movegen::{Pieces, Step};
use crate::rules::ROWS;
use crate::{Board, Goal, Label, Move, Piece, Role, Row, Rules, Square};

/// A valid position: the variant, the pieces and the side to move.
///
/// Its moves come from the [`Position`](game_core::Position) trait, and its text, a PDN FEN, from
/// `Display` and [`Notation`](game_core::Notation).
///
/// `parse` reads International draughts. For another variant, use
/// [`read_position`](game_core::Notation::read_position).
///
/// ```
/// use draughts::{Position, Rules, prelude::*};
///
/// let mut position: Position = "W:W32:B19,28,K5".parse()?;
/// position.play_text("32x14")?;
/// assert_eq!(position.to_string(), "B:W14:BK5");
///
/// let russian = Position::read_position(Rules::Russian, "W:Wc3:Bf6")?;
/// assert_eq!(russian.count_moves(), 2);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy)]
// In this order, a move in a classic variant takes the fewest stores.
#[repr(C)]
pub struct Position {
    /// The first 64 bits of each bitboard, which is all of it on a board of up to 10 × 10.
    pub(crate) words: Pieces<Set64>,
    /// A classic variant has none: its board is small, and its row is known from its `form`.
    pub(crate) extension: Option<Extension>,
    pub(crate) counters: Counters,
    pub(crate) turn: Color,
    pub(crate) form: Form,
}

/// What only the later variants need.
#[derive(Clone, Copy)]
#[repr(C)]
pub(crate) struct Extension {
    pub row: &'static Row,
    /// The bits of each bitboard from 64 on.
    pub overflow: Pieces<u32>,
    /// By side. Each is of a king on the board, whose side has a man.
    pub king_runs: [KingRun; 2],
}

impl Extension {
    #[inline(always)]
    pub const fn new(row: &'static Row) -> Self {
        Self { row, overflow: Pieces { own: 0, enemy: 0, kings: 0 }, king_runs: KingRun::NONE }
    }

    #[inline(always)]
    fn for_sets(row: &'static Row, sets: Pieces<Set128>) -> Self {
        Self { overflow: sets.map(|set| (set.0 >> 64) as u32), ..Self::new(row) }
    }
}

impl Position {
    pub(crate) fn new(rules: Rules, sets: Pieces<Set128>, turn: Color, counters: Counters) -> Self {
        let form = Form::of(rules);
        let extension = (!form.is_classic()).then_some(Extension::for_sets(rules.row(), sets));
        Self { words: sets.map(Bits::narrow), extension, counters, turn, form }
    }

    #[inline(always)]
    pub(crate) const fn row(&self) -> &'static Row {
        match self.extension {
            Some(Extension { row, .. }) => row,
            None => &ROWS[self.form as usize],
        }
    }

    #[inline(always)]
    pub(crate) fn overflow(&self) -> Pieces<u32> {
        self.extension.unwrap_or(Extension::new(self.row())).overflow
    }

    #[inline(always)]
    pub(crate) fn king_runs(&self) -> [KingRun; 2] {
        self.extension.map_or(KingRun::NONE, |it| it.king_runs)
    }

    /// The whole bitboards.
    #[inline(always)]
    pub(crate) fn sets(&self) -> Pieces<Set128> {
        let (low, high) = (self.words.map(Bits::widen), self.overflow());
        let high = high.map(|bits| PointSet(u128::from(bits) << 64));
        Pieces {
            own: low.own | high.own,
            enemy: low.enemy | high.enemy,
            kings: low.kings | high.kings,
        }
    }

    /// The position after a move that leaves these pieces.
    #[inline(always)]
    pub(crate) fn with_next<Set: Bits>(&self, pieces: Pieces<Set>) -> Self {
        let sets = pieces.map(Bits::widen);
        let extension = self.extension.map(|it| Extension::for_sets(it.row, sets));
        let (turn, counters) = (!self.turn, Counters::NONE);
        Self { words: sets.map(Bits::narrow), extension, counters, turn, form: self.form }
    }

    /// Whether the rules, the pieces and the turn are the same.
    #[inline]
    pub(crate) fn stands_as(&self, other: &Self) -> bool {
        let (row, other_row) = (self.row(), other.row());
        (self.words, self.turn, self.overflow()) == (other.words, other.turn, other.overflow())
            && (core::ptr::eq(row, other_row) || row == other_row)
    }

    /// The move with these squares, in the form that this variant stores.
    #[inline]
    pub(crate) fn make_move(&self, step: Step<Set128>) -> Move {
        Move::from_step(self.geometry(), step, self.form.is_classic())
    }

    #[inline]
    pub(crate) const fn label(&self, square: Square) -> Label {
        Label { square, names: self.row().names }
    }

    #[inline]
    pub(crate) fn is_king(&self, square: Square) -> bool {
        self.sets().kings.contains(square.index())
    }

    #[inline]
    pub(crate) fn is_won_by_crowning(&self) -> bool {
        self.row().goal == Goal::FirstKing && self.sets().kings.any()
    }

    /// The number of the first move of a game that starts here: a FEN's `:F`, or else 1.
    ///
    /// ```
    /// let position: draughts::Position = "W:WK47,45:BK4,6:H12:F60".parse()?;
    /// assert_eq!(position.first_move_number(), 60);
    /// assert_eq!(draughts::Game::new(position).tally().king_moves, 12);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub const fn first_move_number(&self) -> u32 {
        self.counters.earlier_moves as u32 + 1
    }

    /// The shape of the board, with its squares, masks and shifts.
    #[inline]
    pub const fn geometry(&self) -> Board {
        self.row().board
    }

    /// A side's men and kings. [`Board`] shows which bit each square has.
    ///
    /// ```
    /// # use draughts::{Color, Position, Rules};
    /// let position: Position = "W:W32,K46:B19".parse()?;
    /// let squares = position.geometry().squares(position.pieces(Color::White));
    /// assert!(squares.map(|square| Rules::International.label(square).number()).eq([32, 46]));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline]
    pub fn pieces(&self, side: Color) -> Set128 {
        let Pieces { own, enemy, .. } = self.sets();
        if side == self.turn { own } else { enemy }
    }

    /// A side's men.
    #[inline]
    pub fn men(&self, side: Color) -> Set128 {
        self.pieces(side) - self.sets().kings
    }

    /// A side's kings.
    #[inline]
    pub fn kings(&self, side: Color) -> Set128 {
        self.pieces(side) & self.sets().kings
    }

    /// The squares without a piece.
    #[inline]
    pub fn empty(&self) -> Set128 {
        self.geometry().all() - self.sets().own - self.sets().enemy
    }

    /// The piece on a square.
    ///
    /// ```
    /// # use draughts::{Color, Piece, Position, Role, Rules};
    /// let position: Position = "W:W32:BK5".parse()?;
    /// let piece = position.piece_at(Rules::International.read_square("5")?);
    /// assert_eq!(piece, Some(Piece { color: Color::Black, role: Role::King }));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn piece_at(&self, square: Square) -> Option<Piece> {
        let bit = square.index();
        let color = if self.sets().own.contains(bit) { self.turn } else { !self.turn };
        let role = if self.is_king(square) { Role::King } else { Role::Man };
        let is_occupied = square.board() == self.geometry() && !self.empty().contains(bit);
        is_occupied.then_some(Piece { color, role })
    }
}

impl PartialEq for Position {
    #[inline]
    fn eq(&self, other: &Self) -> bool {
        self.stands_as(other)
            && (self.counters, self.king_runs()) == (other.counters, other.king_runs())
    }
}

impl Eq for Position {}

impl Hash for Position {
    fn hash<H: Hasher>(&self, state: &mut H) {
        (self.words, self.overflow(), self.turn, self.counters).hash(state);
    }
}

game_core::std_traits_for_position!(Position);
