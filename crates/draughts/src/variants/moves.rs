//! A move on any board.

use alloc::string::ToString;
use core::{fmt, str::FromStr};

use boardgeom::{PointSet, Set128};
use game_core::{SyntaxError, text};
use smallvec::SmallVec;

use super::{Board, Label, Names, Square};
use crate::{messages, movegen::Step};

/// The moves of a position. Only a crowd of kings makes it allocate.
pub type MoveList = SmallVec<[Move; 64]>;

/// An origin, a destination and the set of pieces taken. Routes that agree on these are one move.
///
/// `Display` and `FromStr` use a form that needs no position, with files, ranks and the
/// [board](Board): `c3-d4@8x8`, `a3xa5[a4]@8x8-full`. For the usual notations see
/// [`Notation`](game_core::Notation).
///
/// Every move packs into a `u64` and unpacks again, but for a capture of over 16 pieces on a
/// [full](Board::full) board, where no variant has so many. That packs into a hash, which unpacks
/// as no move.
///
/// ```
/// use draughts::{prelude::*, variants::{Move, Position, Variant}};
///
/// let position = Position::read_position(Variant::TURKISH, "W:Wa3:Ba4,b5")?;
/// let mv = position.read_move("a3xc5")?;
/// assert_eq!((mv.to().to_string(), mv.captured().len()), ("c5".into(), 2));
/// assert_eq!(mv, "a3xc5[a4,b5]@8x8-full".parse::<Move>()?);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Move(
    /// The pieces taken, and in the top three bytes the origin, the destination and the board.
    u128,
);

const FROM_SHIFT: u32 = 104;
const TO_SHIFT: u32 = 112;
const BOARD_SHIFT: u32 = 120;

impl Move {
    /// The move with these squares, legal or not. There is none if they are of different boards,
    /// or if a piece would be taken where no line leads over it.
    pub fn new(from: Square, to: Square, taken: impl IntoIterator<Item = Square>) -> Option<Self> {
        let board = from.board();
        let mut captured = Set128::EMPTY;
        for square in taken {
            captured |= (square.board() == board).then_some(square.to_set())?;
        }
        let fits = to.board() == board && captured.is_subset(board.geometry().jumpable);
        fits.then_some(Self::from_step(board, (from.index(), to.index(), captured)))
    }

    #[inline(always)]
    pub(crate) const fn from_step(board: Board, (from, to, captured): Step<Set128>) -> Self {
        let ends = (from as u128) << FROM_SHIFT | (to as u128) << TO_SHIFT;
        Self(captured.0 | ends | (board.id() as u128) << BOARD_SHIFT)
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

    /// The pieces taken. [`Position::route`](super::Position::route) gives them in order.
    #[inline]
    pub const fn captured(self) -> Set128 {
        PointSet(self.0 & ((1 << FROM_SHIFT) - 1))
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
    pub(crate) fn write(self, names: Names, f: &mut fmt::Formatter<'_>) -> fmt::Result {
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

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.write(Names::FilesAndRanks, f)?;
        write!(f, "@{}", self.board())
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
        let (squares, name) = text.split_once('@').unwrap_or_default();
        let board = Board::every().find(|board| board.to_string().eq_ignore_ascii_case(name));
        let board =
            board.ok_or_else(|| SyntaxError::expecting("move", &text, messages::placed_move()))?;
        Self::read_tidy(board, Names::FilesAndRanks, squares)
    }
}
