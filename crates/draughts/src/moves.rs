//! A move in one word.

use core::{fmt, str::FromStr};

use boardgeom::{PointSet, Set64};
use game_core::{SyntaxError, text};
use smallvec::SmallVec;

use crate::geometry::low;
use crate::movegen::Step;
use crate::variants::{self, Names};
use crate::{BoardSize, Square, messages};

/// The moves of a position. Only a crowd of kings makes it allocate.
pub type MoveList = SmallVec<[Move; 64]>;

const SQUARE_MASK: u64 = 0x3f;
const TO_SHIFT: u32 = 48;
const SMALL_BOARD: u64 = 1 << 54;
/// No piece on an edge can be taken, so the bits of the outer rows are free for the two squares.
const CAPTURED_MASK: u64 = (1 << TO_SHIFT) - 1 - SQUARE_MASK;
const _: () = assert!(low(BoardSize::Ten.geometry().interior).0 & !CAPTURED_MASK == 0);

/// An origin, a destination and the set of pieces taken. Routes that agree on these are one move.
///
/// `Display` and `FromStr` use a form that needs no position: `32-28` and `28x17[22]` on
/// 10 × 10, `c3-d4` and `d4xf6[e5]` on 8 × 8. For the usual notations see
/// [`Notation`](game_core::Notation).
///
/// A packed move has the origin's [bit](Square::index) in bits 0 to 5, the bitboard of the pieces
/// taken in bits 6 to 47, the destination's bit in bits 48 to 53, and bit 54 set on 8 × 8.
///
/// ```
/// use draughts::{Move, Position, prelude::*};
///
/// let position: Position = "W:W32:B19,28".parse()?;
/// let mv = position.read_move("32x14")?;
/// assert_eq!((mv.from().number(), mv.to().number(), mv.captured().len()), (32, 14, 2));
/// assert_eq!(mv, "32x14[19,28]".parse::<Move>()?);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Move(u64);

impl Move {
    /// The move with these squares, legal or not. There is none if they are of different boards,
    /// or if a piece would be taken on the edge.
    ///
    /// ```
    /// # use draughts::{BoardSize, Move, Square};
    /// let square = |name| Square::read(BoardSize::Eight, name);
    /// let mv = Move::new(square("d4")?, square("f6")?, [square("e5")?]).unwrap();
    /// assert_eq!(mv.to_string(), "d4xf6[e5]");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn new(from: Square, to: Square, taken: impl IntoIterator<Item = Square>) -> Option<Self> {
        let mv = variants::Move::new(from.into(), to.into(), taken.into_iter().map(Into::into))?;
        mv.try_into().ok()
    }

    #[inline(always)]
    pub(crate) const fn from_step(board: BoardSize, (from, to, captured): Step<Set64>) -> Self {
        let board = if matches!(board, BoardSize::Eight) { SMALL_BOARD } else { 0 };
        Self(from as u64 | captured.0 | (to as u64) << TO_SHIFT | board)
    }

    #[inline(always)]
    pub(crate) const fn step(self) -> Step<Set64> {
        (self.from().index(), self.to().index(), self.captured())
    }

    /// The board that the move is made on.
    #[inline]
    pub const fn board(self) -> BoardSize {
        if self.0 & SMALL_BOARD == 0 { BoardSize::Ten } else { BoardSize::Eight }
    }

    /// Where the piece starts.
    #[inline]
    pub const fn from(self) -> Square {
        Square::new(self.board(), (self.0 & SQUARE_MASK) as u8)
    }

    /// Where it ends, which a capture can make the same square.
    #[inline]
    pub const fn to(self) -> Square {
        Square::new(self.board(), (self.0 >> TO_SHIFT & SQUARE_MASK) as u8)
    }

    /// The pieces taken. [`Position::route`](crate::Position::route) gives them in order.
    #[inline]
    pub const fn captured(self) -> Set64 {
        PointSet(self.0 & CAPTURED_MASK)
    }

    /// Whether any piece is taken.
    #[inline]
    pub const fn is_capture(self) -> bool {
        self.captured().any()
    }
}

impl game_core::Move for Move {
    type Packed = u64;

    #[inline]
    fn pack(self) -> u64 {
        self.0
    }

    #[inline]
    fn unpack(packed: u64) -> Option<Self> {
        let mv = Self(packed);
        let geometry = mv.board().geometry();
        let ends = Set64::single(mv.from().index()).with(mv.to().index());
        let fits = ends.is_subset(low(geometry.squares))
            && mv.captured().is_subset(low(geometry.interior));
        (fits && packed < 2 * SMALL_BOARD).then_some(mv)
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let names = Names::FromTopLeft.as_numbers(self.board() == BoardSize::Ten);
        Into::<variants::Move>::into(*self).write(names, f)
    }
}

impl fmt::Debug for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl FromStr for Move {
    type Err = SyntaxError;

    fn from_str(text: &str) -> Result<Self, SyntaxError> {
        let text = text::tidy("move", text)?;
        let is_numeric = text.starts_with(|first: char| first.is_ascii_digit());
        let board = if is_numeric { BoardSize::Ten } else { BoardSize::Eight };
        let mv = variants::Move::read_tidy(board.widen(), Names::FromTopLeft, &text)?;
        mv.try_into().map_err(|_| SyntaxError::expecting("move", &text, messages::stored_move()))
    }
}
