//! A move, and its text without a position.

use alloc::{string::ToString, vec::Vec};
use core::hash::{Hash, Hasher};
use core::{fmt, str::FromStr};

use arrayvec::ArrayVec;
use boardgeom::{PointSet, Set128};
use game_core::{SyntaxError, text};
use smallvec::SmallVec;

use crate::{Board, Label, Names, Square, messages, movegen::Step};

/// The moves of a position. Only a crowd of kings makes it allocate.
pub type MoveList = SmallVec<[Move; 64]>;

/// Where the generator writes moves. A push costs half of a [`MoveList`]'s, which must first find
/// out where its moves are.
#[derive(Default)]
pub(crate) struct MoveBuffer {
    latest: ArrayVec<Move, 64>,
    earlier: Vec<Move>,
}

impl MoveBuffer {
    #[inline(always)]
    pub fn push(&mut self, mv: Move) {
        if self.latest.try_push(mv).is_err() {
            self.spill_with(mv);
        }
    }

    #[cold]
    #[inline(never)]
    fn spill_with(&mut self, mv: Move) {
        self.earlier.extend(self.latest.drain(..).chain([mv]));
    }

    #[inline(always)]
    pub fn as_slice(&mut self) -> &[Move] {
        if self.earlier.is_empty() {
            return &self.latest;
        }
        if let Some(last) = self.latest.pop() {
            self.spill_with(last);
        }
        &self.earlier
    }
}

/// An origin, a destination and the set of pieces taken. Routes that agree on these are one move.
///
/// For the usual notations, see [`Notation`](game_core::Notation).
///
/// ```
/// use draughts::{Move, Position, Rules, prelude::*};
///
/// let position: Position = "W:W32:B19,28".parse()?;
/// let mv = position.read_move("32x14")?;
/// assert_eq!((Rules::International.label(mv.to()).number(), mv.captured().len()), (14, 2));
/// assert_eq!(mv, "32x14[19,28]".parse::<Move>()?);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # Stored forms
///
/// `Display`, `FromStr`, [`pack`](game_core::Move::pack) and `serde` need no position. Moves of
/// International, Brazilian, Russian and English draughts have a short form: `28x17[22]` on
/// 10 × 10, and `d4xf6[e5]` on 8 × 8. Moves of the other variants name their [board](Board), as in
/// `a3xa5[a4]@8x8-full`, and pack into other numbers. A move equals itself in the other form.
///
/// Every move packs into a `u64` and unpacks again, but for a capture of over 16 pieces on a
/// [full](Board::full) board, where no variant has so many. That packs into a hash, which unpacks
/// as no move.
#[derive(Clone, Copy)]
pub struct Move(
    /// The pieces taken, and in the top four bytes the form, the origin, the destination and the
    /// board.
    u128,
);

const SHORT_SHIFT: u32 = 96;
const FROM_SHIFT: u32 = 104;
const TO_SHIFT: u32 = 112;
const BOARD_SHIFT: u32 = 120;

/// The boards of the short form.
pub(crate) const TEN: Board = Board::dark(10, 10).unwrap();
pub(crate) const EIGHT: Board = Board::dark(8, 8).unwrap();

impl Move {
    /// The move with these squares, legal or not. There is none if they are of different boards,
    /// or if a piece would be taken where no line leads over it. It has the short form if it can.
    pub fn new(from: Square, to: Square, taken: impl IntoIterator<Item = Square>) -> Option<Self> {
        let board = from.board();
        let mut captured = Set128::EMPTY;
        for square in taken {
            captured |= (square.board() == board).then_some(square.to_set())?;
        }
        let fits = to.board() == board && captured.is_subset(board.masks().jumpable);
        let is_short = matches!(board, TEN | EIGHT) && captured.is_subset(board.masks().interior);
        fits.then_some(Self::from_step(board, (from.index(), to.index(), captured), is_short))
    }

    #[inline(always)]
    pub(crate) const fn from_step(board: Board, step: Step<Set128>, is_short: bool) -> Self {
        let (from, to, captured) = step;
        let ends = (from as u128) << FROM_SHIFT | (to as u128) << TO_SHIFT;
        let kind = (board.id() as u128) << BOARD_SHIFT | (is_short as u128) << SHORT_SHIFT;
        Self(captured.0 | ends | kind)
    }

    #[inline(always)]
    pub(crate) const fn is_short(self) -> bool {
        self.0 >> SHORT_SHIFT & 1 == 1
    }

    /// The same move in the long form.
    #[inline(always)]
    pub(crate) const fn to_long(self) -> Self {
        Self(self.0 & !(1 << SHORT_SHIFT))
    }

    #[inline(always)]
    pub(crate) const fn step(self) -> Step<Set128> {
        ((self.0 >> FROM_SHIFT) as u8, (self.0 >> TO_SHIFT) as u8, self.captured())
    }

    /// The board that the move is made on.
    #[inline]
    pub const fn board(self) -> Board {
        Board::from_id((self.0 >> BOARD_SHIFT) as u8).expect("a move is made on a board")
    }

    /// Where the piece starts.
    #[inline]
    pub const fn from(self) -> Square {
        Square::new(self.board(), self.step().0)
    }

    /// Where it ends. A capture can end on its origin, or on the square of a piece that it lifted.
    #[inline]
    pub const fn to(self) -> Square {
        Square::new(self.board(), self.step().1)
    }

    /// The pieces taken. [`Position::route`](crate::Position::route) gives them in order.
    #[inline]
    pub const fn captured(self) -> Set128 {
        PointSet(self.0 & ((1 << SHORT_SHIFT) - 1))
    }

    /// Whether any piece is taken.
    #[inline]
    pub const fn is_capture(self) -> bool {
        self.captured().any()
    }

    /// Reads `32-28` or `28x17[22]`.
    pub(crate) fn read_tidy(board: Board, names: Names, text: &str) -> Result<Self, SyntaxError> {
        let malformed = || SyntaxError::expecting("move", text, messages::stored_move());
        let square = |name: &str| names.read(board, name.trim());
        let (ends, taken) = match text.strip_suffix(']').and_then(|rest| rest.split_once('[')) {
            Some((ends, taken)) => (ends.split_once(['x', 'X']), Some(taken)),
            None => (text.split_once('-'), None),
        };
        let (from, to) = ends.ok_or_else(malformed)?;
        let taken = taken.into_iter().flat_map(|list| list.split(',')).map(square);
        let taken: SmallVec<[Square; 20]> = taken.collect::<Result<_, _>>()?;
        Self::new(square(from)?, square(to)?, taken).ok_or_else(malformed)
    }

    /// Writes what [`read_tidy`](Self::read_tidy) reads.
    fn write(self, names: Names, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let label = |square| Label { square, names };
        if !self.is_capture() {
            return write!(f, "{}-{}", label(self.from()), label(self.to()));
        }
        write!(f, "{}x{}", label(self.from()), label(self.to()))?;
        for (index, square) in self.board().squares(self.captured()).enumerate() {
            write!(f, "{}{}", if index == 0 { '[' } else { ',' }, label(square))?;
        }
        f.write_str("]")
    }
}

impl PartialEq for Move {
    #[inline]
    fn eq(&self, other: &Self) -> bool {
        self.to_long().0 == other.to_long().0
    }
}

impl Eq for Move {}

impl Hash for Move {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.to_long().0.hash(state);
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.write(Names::FromTopLeft.as_numbers(self.is_short() && self.board() == TEN), f)?;
        if self.is_short() { Ok(()) } else { write!(f, "@{}", self.board()) }
    }
}

game_core::debug_as_display!(Move);

impl FromStr for Move {
    type Err = SyntaxError;

    fn from_str(text: &str) -> Result<Self, SyntaxError> {
        let text = text::tidy("move", text)?;
        let Some((squares, name)) = text.split_once('@') else {
            let is_numeric = text.starts_with(|first: char| first.is_ascii_digit());
            let mv =
                Self::read_tidy(if is_numeric { TEN } else { EIGHT }, Names::FromTopLeft, &text)?;
            let malformed = || SyntaxError::expecting("move", &text, messages::stored_move());
            return mv.is_short().then_some(mv).ok_or_else(malformed);
        };
        let board = Board::every().find(|board| board.to_string().eq_ignore_ascii_case(name));
        let board =
            board.ok_or_else(|| SyntaxError::expecting("move", &text, messages::placed_move()))?;
        Self::read_tidy(board, Names::FilesAndRanks, squares).map(Self::to_long)
    }
}
