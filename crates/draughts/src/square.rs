//! Boards, squares and their names.

use alloc::format;
use core::fmt;

use boardgeom::{Coord, Set64};
use game_core::{SyntaxError, text};

use crate::geometry::{self, Geometry};

use crate::say;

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
        self.geometry().squares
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
        &self.geometry().board
    }

    #[inline(always)]
    pub(crate) const fn geometry(self) -> &'static Geometry {
        match self {
            Self::Ten => &geometry::TEN,
            Self::Eight => &geometry::EIGHT,
        }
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
        let Some(index) = number.checked_sub(1) else { return None };
        let in_row = board.width() / 2;
        let (rows_down, place) = (index / in_row, index % in_row);
        let Some(rank) = (board.width() - 1).checked_sub(rows_down) else { return None };
        Self::from_coords(board, 2 * place + rank % 2, rank)
    }

    /// The square at a file and a rank, counted from 0 at White's near left, if it is dark.
    ///
    /// ```
    /// # use draughts::{BoardSize, Square};
    /// assert_eq!(Square::from_coords(BoardSize::Ten, 0, 0).map(Square::number), Some(46));
    /// assert_eq!(Square::from_coords(BoardSize::Ten, 1, 0), None);
    /// ```
    pub const fn from_coords(board: BoardSize, file: u8, rank: u8) -> Option<Self> {
        match board.layout().point(Coord::new(file as i8, rank as i8)) {
            Some(bit) => Some(Self { board, bit }),
            None => None,
        }
    }

    /// Reads a number, such as `28`, or a file and a rank, such as `c3`.
    pub fn read(board: BoardSize, text: &str) -> Result<Self, SyntaxError> {
        Self::read_tidy(board, &text::tidy("square", text)?)
    }

    pub(crate) fn read_tidy(board: BoardSize, name: &str) -> Result<Self, SyntaxError> {
        let number = |digits: &str| digits.parse::<u8>().ok().filter(|_| !digits.starts_with('+'));
        let square = match name.bytes().next() {
            Some(letter) if letter.is_ascii_alphabetic() => number(&name[1..]).and_then(|rank| {
                Self::from_coords(board, letter.to_ascii_lowercase() - b'a', rank.checked_sub(1)?)
            }),
            _ => number(name).and_then(|number| Self::from_number(board, number)),
        };
        square.ok_or_else(|| {
            let (count, width) = (board.all().len(), board.width());
            let last_file = char::from(b'a' + width - 1);
            let expected = say::a_square(count, format!("{last_file}{width}"));
            SyntaxError::expecting("square", name, expected)
        })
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

    /// The old name of [`index`](Self::index).
    #[deprecated = "use `index`; in chess `bit` was a set"]
    #[inline]
    pub const fn bit(self) -> u8 {
        self.index()
    }

    /// The square's number, from 1.
    pub const fn number(self) -> u8 {
        (self.board.all().0 & ((1 << self.bit) - 1)).count_ones() as u8 + 1
    }

    /// The file, from 0 at White's left.
    pub const fn file(self) -> u8 {
        self.coord().x as u8
    }

    /// The rank, from 0 at White's side.
    pub const fn rank(self) -> u8 {
        self.coord().y as u8
    }

    const fn coord(self) -> Coord {
        self.board.layout().coord(self.bit).expect("a square is on its board")
    }
}

impl fmt::Display for Square {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        Label::new(*self, self.board == BoardSize::Ten).fmt(f)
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
    square: Square,
    is_numeric: bool,
}

impl Label {
    pub(crate) const fn new(square: Square, is_numeric: bool) -> Self {
        Self { square, is_numeric }
    }

    /// The square.
    pub const fn square(self) -> Square {
        self.square
    }
}

impl fmt::Display for Label {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.is_numeric {
            write!(f, "{}", self.square.number())
        } else {
            write!(f, "{}{}", char::from(b'a' + self.square.file()), self.square.rank() + 1)
        }
    }
}
