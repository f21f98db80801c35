//! Squares and their names.

use alloc::{format, string::String};
use core::fmt;

use boardgeom::Set128;
use game_core::SyntaxError;

use crate::{Board, messages};

/// A square that is played on.
///
/// It is displayed by file and rank. [`Rules::label`](crate::Rules::label) gives a variant's
/// own name for it.
///
/// ```
/// use draughts::Rules;
///
/// let square = Rules::Spanish.read_square("1")?;
/// assert_eq!(square.to_string(), "h1");
/// assert_eq!(Rules::Italian.label(square).to_string(), "32");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Square {
    board: Board,
    bit: u8,
}

impl Square {
    #[inline(always)]
    pub(crate) const fn new(board: Board, bit: u8) -> Self {
        Self { board, bit }
    }

    /// The square at a file and a rank, counted from 0 at White's near left, if it is played on.
    pub const fn from_coords(board: Board, file: u8, rank: u8) -> Option<Self> {
        match board.bit(file, rank) {
            Some(bit) => Some(Self { board, bit }),
            None => None,
        }
    }

    /// The square that has this [bit](Self::index), if any has.
    #[inline]
    pub const fn from_index(board: Board, bit: u8) -> Option<Self> {
        if bit < 128 && board.all().contains(bit) { Some(Self { board, bit }) } else { None }
    }

    /// The board that the square is on.
    pub const fn board(self) -> Board {
        self.board
    }

    /// The square's bit in a bitboard. [`Board`] shows the layout.
    #[inline]
    pub const fn index(self) -> u8 {
        self.bit
    }

    /// The set of this square alone.
    #[inline]
    pub const fn to_set(self) -> Set128 {
        Set128::single(self.bit)
    }

    /// The file, from 0 at White's left.
    #[inline]
    pub const fn file(self) -> u8 {
        self.board.places()[self.bit as usize].file
    }

    /// The rank, from 0 at White's side.
    #[inline]
    pub const fn rank(self) -> u8 {
        self.board.places()[self.bit as usize].rank
    }

    /// The squares between this one and another of its rank, file or diagonals.
    pub(crate) fn between(self, other: Self) -> Option<impl DoubleEndedIterator<Item = Self>> {
        let (files, ranks) = self.way_to(other);
        let steps = files.abs().max(ranks.abs());
        let on_the_way = move |step| {
            let file = self.file().wrapping_add_signed(step * files.signum());
            let rank = self.rank().wrapping_add_signed(step * ranks.signum());
            Self::from_coords(self.board, file, rank)
        };
        let is_line = files == 0 || ranks == 0 || files.abs() == ranks.abs();
        (is_line && steps > 0).then(|| (1..steps).filter_map(on_the_way))
    }

    /// The files and the ranks from here to another square.
    pub(crate) const fn way_to(self, other: Self) -> (i8, i8) {
        (other.file() as i8 - self.file() as i8, other.rank() as i8 - self.rank() as i8)
    }
}

impl fmt::Display for Square {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", char::from(b'a' + self.file()), self.rank() + 1)
    }
}

game_core::debug_as_display!(Square);

/// How players name the squares. Corners are as White sees them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Names {
    /// As in chess. Where numbers are asked for, they run from the top left.
    FilesAndRanks,
    /// By number, row by row.
    FromTopLeft,
    /// By number, row by row.
    FromBottomRight,
}

impl Names {
    /// Whether the names are numbers.
    pub const fn are_numbers(self) -> bool {
        !matches!(self, Self::FilesAndRanks)
    }

    /// These names if they are as asked, and else the other kind.
    pub(crate) const fn as_numbers(self, is_numeric: bool) -> Self {
        match (self, is_numeric) {
            (_, false) => Self::FilesAndRanks,
            (Self::FilesAndRanks | Self::FromTopLeft, true) => Self::FromTopLeft,
            (Self::FromBottomRight, true) => Self::FromBottomRight,
        }
    }

    /// Turns a number from the top left into one of these, and back.
    const fn renumber(self, board: Board, number: u8) -> u8 {
        match self {
            Self::FilesAndRanks | Self::FromTopLeft => number,
            Self::FromBottomRight => board.all().len() as u8 + 1 - number,
        }
    }

    #[inline]
    pub(crate) const fn number(self, square: Square) -> u8 {
        self.renumber(square.board, square.board.places()[square.bit as usize].number)
    }

    pub(crate) const fn numbered(self, board: Board, number: u8) -> Option<Square> {
        if number == 0 || number as u32 > board.all().len() {
            return None;
        }
        let (index, spacing) = (self.renumber(board, number) - 1, 2 - board.is_full() as u8);
        let in_row = board.width() / spacing;
        let rank = board.height() - 1 - index / in_row;
        let indent = (rank + board.is_mirrored() as u8) % spacing;
        Square::from_coords(board, spacing * (index % in_row) + indent, rank)
    }

    /// The squares of a bitboard, ascending by number.
    pub(crate) fn in_order(self, board: Board, set: Set128) -> impl Iterator<Item = Square> {
        let mut squares = board.squares(set);
        let is_reversed = self == Self::FromBottomRight;
        core::iter::from_fn(move || if is_reversed { squares.next_back() } else { squares.next() })
    }

    /// Reads a tidy number, such as `28`, or file and rank, such as `c3`.
    pub(crate) fn read(self, board: Board, name: &str) -> Result<Square, SyntaxError> {
        let number = |digits: &str| digits.parse::<u8>().ok().filter(|_| !digits.starts_with('+'));
        let square = match name.bytes().next() {
            Some(letter) if letter.is_ascii_alphabetic() => number(&name[1..]).and_then(|rank| {
                Square::from_coords(board, letter.to_ascii_lowercase() - b'a', rank.checked_sub(1)?)
            }),
            _ => number(name).and_then(|number| self.numbered(board, number)),
        };
        square.ok_or_else(|| {
            let last = format!("{}{}", char::from(b'a' + board.width() - 1), board.height());
            let expected = match board.is_full() {
                true => messages::any_square(board.all().len(), last),
                false => messages::a_square(board.all().len(), last),
            };
            SyntaxError::expecting("square", name, expected)
        })
    }
}

/// A square, displayed as its variant names it: by number, or by file and rank.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Label {
    pub(crate) square: Square,
    pub(crate) names: Names,
}

impl Label {
    /// The square.
    pub const fn square(self) -> Square {
        self.square
    }

    /// Its number in the variant, from 1.
    pub const fn number(self) -> u8 {
        self.names.number(self.square)
    }

    /// Adds what `Display` writes, without the cost of a formatter. No number has three digits.
    #[inline]
    pub(crate) fn push_to(self, text: &mut String) {
        let number = if self.names.are_numbers() {
            self.number()
        } else {
            text.push(char::from(b'a' + self.square.file()));
            self.square.rank() + 1
        };
        if number >= 10 {
            text.push(char::from(b'0' + number / 10));
        }
        text.push(char::from(b'0' + number % 10));
    }
}

impl fmt::Display for Label {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.names.are_numbers() { write!(f, "{}", self.number()) } else { self.square.fmt(f) }
    }
}
