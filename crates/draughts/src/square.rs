//! Boards, squares and their names.

use core::fmt;

use boardgeom::{Coord, Set64, Topology};
use game_core::{SyntaxError, text};

use crate::geometry::{Geometry, low};
use crate::variants::{self, Names};

/// One of the two boards.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum BoardSize {
    /// 10 × 10, with 50 dark squares.
    Ten,
    /// 8 × 8, with 32 dark squares.
    Eight,
}

impl BoardSize {
    /// The number of files, and of ranks.
    pub const fn width(self) -> u8 {
        match self {
            Self::Ten => 10,
            Self::Eight => 8,
        }
    }

    /// The dark squares.
    #[inline]
    pub const fn all(self) -> Set64 {
        low(self.geometry().squares)
    }

    /// The squares of a bitboard, ascending by number.
    pub fn squares(
        self,
        set: Set64,
    ) -> impl DoubleEndedIterator<Item = Square> + ExactSizeIterator {
        (set & self.all()).iter().map(move |bit| Square::new(self, bit))
    }

    /// The board's description, for its lines and drawing positions.
    pub const fn layout(self) -> &'static boardgeom::Board<u64> {
        static TEN: boardgeom::Board<u64> = BoardSize::Ten.describe();
        static EIGHT: boardgeom::Board<u64> = BoardSize::Eight.describe();
        match self {
            Self::Ten => &TEN,
            Self::Eight => &EIGHT,
        }
    }

    const fn describe(self) -> boardgeom::Board<u64> {
        let (mut layout, mut squares) = ([None; 54], self.all());
        while let Some(bit) = squares.pop_first() {
            let square = Square::new(self, bit);
            layout[bit as usize] = Some(Coord::new(square.file() as i8, square.rank() as i8));
        }
        boardgeom::Board::new(Topology::Square, &layout)
    }

    #[inline(always)]
    pub(crate) const fn widen(self) -> variants::Board {
        match self {
            Self::Ten => const { variants::Board::dark(10, 10).unwrap() },
            Self::Eight => const { variants::Board::dark(8, 8).unwrap() },
        }
    }

    #[inline(always)]
    pub(crate) const fn geometry(self) -> &'static Geometry {
        self.widen().geometry()
    }
}

/// A dark square of one of the boards.
///
/// It is displayed by number on 10 × 10 and as `c3` on 8 × 8. [`Rules::label`](crate::Rules::label)
/// gives a variant's own name for it.
///
/// ```
/// use draughts::{BoardSize, Rules, Square};
///
/// let square = Square::read(BoardSize::Eight, "c3")?;
/// assert_eq!(Square::from_number(BoardSize::Eight, 22), Some(square));
/// assert_eq!(Rules::Russian.label(square).to_string(), "c3");
/// assert_eq!(Rules::English.label(square).to_string(), "22");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Square {
    board: BoardSize,
    bit: u8,
}

impl Square {
    #[inline(always)]
    pub(crate) const fn new(board: BoardSize, bit: u8) -> Self {
        Self { board, bit }
    }

    /// The square of that number. Numbers start from 1 at the top left, with White at the bottom.
    pub const fn from_number(board: BoardSize, number: u8) -> Option<Self> {
        Self::on(board, Names::FromTopLeft.numbered(board.widen(), number))
    }

    /// The square at a file and a rank, counted from 0 at White's near left, if it is dark.
    ///
    /// ```
    /// # use draughts::{BoardSize, Square};
    /// assert_eq!(Square::from_coords(BoardSize::Ten, 0, 0).map(Square::number), Some(46));
    /// assert_eq!(Square::from_coords(BoardSize::Ten, 1, 0), None);
    /// ```
    pub const fn from_coords(board: BoardSize, file: u8, rank: u8) -> Option<Self> {
        Self::on(board, variants::Square::from_coords(board.widen(), file, rank))
    }

    const fn on(board: BoardSize, square: Option<variants::Square>) -> Option<Self> {
        match square {
            Some(square) => Some(Self { board, bit: square.index() }),
            None => None,
        }
    }

    #[inline]
    pub(crate) const fn widen(self) -> variants::Square {
        variants::Square::new(self.board.widen(), self.bit)
    }

    /// Reads a number, such as `28`, or a file and a rank, such as `c3`.
    pub fn read(board: BoardSize, text: &str) -> Result<Self, SyntaxError> {
        let square = Names::FromTopLeft.read(board.widen(), &text::tidy("square", text)?)?;
        Ok(Self { board, bit: square.index() })
    }

    /// The board that the square is on.
    pub const fn board(self) -> BoardSize {
        self.board
    }

    /// The square's bit in a bitboard. Bits ascend with the numbers, with gaps.
    #[inline]
    pub const fn index(self) -> u8 {
        self.bit
    }

    /// The set of this square alone.
    #[inline]
    pub const fn to_set(self) -> Set64 {
        Set64::single(self.index())
    }

    /// The square's number, from 1.
    pub const fn number(self) -> u8 {
        Names::FromTopLeft.number(self.widen())
    }

    /// The file, from 0 at White's left.
    pub const fn file(self) -> u8 {
        self.widen().file()
    }

    /// The rank, from 0 at White's side.
    pub const fn rank(self) -> u8 {
        self.widen().rank()
    }
}

impl fmt::Display for Square {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        Label { square: *self, is_numeric: self.board == BoardSize::Ten }.fmt(f)
    }
}

impl fmt::Debug for Square {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

/// A square, displayed as its variant names it: by number, or by file and rank.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Label {
    pub(crate) square: Square,
    pub(crate) is_numeric: bool,
}

impl Label {
    /// The square.
    pub const fn square(self) -> Square {
        self.square
    }
}

impl fmt::Display for Label {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        variants::Label::from(*self).fmt(f)
    }
}
