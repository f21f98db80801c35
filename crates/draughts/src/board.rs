//! The boards.

use core::fmt;

use boardgeom::Set128;
use game_core::Color;

use crate::Square;
use crate::geometry::{Layout, Masks};

/// The shape of a board: its size, and which of its squares are played on.
///
/// # Bit layout
///
/// Bits run row by row from the top left, with White at the bottom. On dark squares an unused *ghost*
/// bit follows every second row, so that a diagonal step is the same shift everywhere: 5 bits to the
/// north-east or south-west, and 6 to the north-west or south-east.
///
/// ```text
///       10 × 10                              8 × 8
/// 10     0   1   2   3   4             8     0   1   2   3
///  9   5   6   7   8   9  (10)         7   5   6   7   8
///  8    11  12  13  14  15             6    11  12  13  14
///  7  16  17  18  19  20  (21)         5  16  17  18  19
///  6    22  23  24  25  26             4    22  23  24  25
///  5  27  28  29  30  31  (32)         3  27  28  29  30
///  4    33  34  35  36  37             2    33  34  35  36
///  3  38  39  40  41  42  (43)         1  38  39  40  41
///  2    44  45  46  47  48                 a b c d e f g h
///  1  49  50  51  52  53
///      a b c d e f g h i j
/// ```
///
/// A smaller board is the top left corner of the larger one, and a mirrored board starts one row
/// further down, at bit 5. A board with a side of 12 has six bits in a row, so its steps are 6 and 7
/// bits. A full board has `8 * row + file`. Only a board with a side of 12 uses more than 64 bits.
///
/// ```
/// use draughts::{Board, Rules};
///
/// let board = Board::dark(12, 12).unwrap();
/// assert_eq!((board, board.all().len()), (Rules::Canadian.board(), 72));
/// assert_eq!(Board::dark(9, 9), None);
/// ```
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Board(
    /// In base five: the kind, the width and the height. Stored moves depend on it.
    u8,
);

const DARK: u8 = 0;
const MIRRORED: u8 = 1;
const FULL: u8 = 2;
const SIZES: u8 = 5;
const SMALLEST: u8 = 4;

impl Board {
    pub(crate) const COUNT: u8 = 3 * SIZES * SIZES;

    /// The dark squares, with one at White's near left. Each side is even, from 4 to 12.
    pub const fn dark(width: u8, height: u8) -> Option<Self> {
        Self::new(DARK, width, height)
    }

    /// As [`dark`](Self::dark), with one at White's near right.
    pub const fn mirrored(width: u8, height: u8) -> Option<Self> {
        Self::new(MIRRORED, width, height)
    }

    /// Every square, for pieces that move along ranks and files. Each side is from 4 to 8.
    pub const fn full(width: u8, height: u8) -> Option<Self> {
        Self::new(FULL, width, height)
    }

    const fn new(kind: u8, width: u8, height: u8) -> Option<Self> {
        let step = if kind == FULL { 1 } else { 2 };
        let (across, up) = (width.wrapping_sub(SMALLEST), height.wrapping_sub(SMALLEST));
        if across % step != 0 || up % step != 0 || across / step >= SIZES || up / step >= SIZES {
            return None;
        }
        Some(Self((kind * SIZES + across / step) * SIZES + up / step))
    }

    pub(crate) const fn from_id(id: u8) -> Option<Self> {
        if id < Self::COUNT { Some(Self(id)) } else { None }
    }

    pub(crate) fn every() -> impl Iterator<Item = Self> {
        (0..Self::COUNT).map(Self)
    }

    pub(crate) const fn id(self) -> u8 {
        self.0
    }

    const fn side(self, size: u8) -> u8 {
        SMALLEST + size % SIZES * if self.is_full() { 1 } else { 2 }
    }

    /// The number of files.
    pub const fn width(self) -> u8 {
        self.side(self.0 / SIZES)
    }

    /// The number of ranks.
    pub const fn height(self) -> u8 {
        self.side(self.0)
    }

    /// Whether White's near left corner is not played on.
    pub const fn is_mirrored(self) -> bool {
        self.0 / (SIZES * SIZES) == MIRRORED
    }

    /// Whether every square is played on.
    pub const fn is_full(self) -> bool {
        self.0 / (SIZES * SIZES) == FULL
    }

    /// The squares that are played on.
    #[inline]
    pub const fn all(self) -> Set128 {
        self.masks().squares
    }

    /// The squares of a rank, counted from 0 at White's side.
    ///
    /// ```
    /// # use draughts::{Color, Rules};
    /// let board = Rules::International.board();
    /// assert_eq!(board.rank(0).0, 0b11111 << 49);
    /// assert_eq!(board.rank(0), board.crowning_squares(Color::Black));
    /// ```
    #[doc(alias = "row")]
    pub const fn rank(self, rank: u8) -> Set128 {
        self.line((0, rank), (1, 0))
    }

    /// The squares of a file, counted from 0 at White's left.
    pub const fn file(self, file: u8) -> Set128 {
        self.line((file, 0), (0, 1))
    }

    const fn line(self, (mut file, mut rank): (u8, u8), step: (u8, u8)) -> Set128 {
        let mut line = Set128::EMPTY;
        while file < self.width() && rank < self.height() {
            if let Some(bit) = self.bit(file, rank) {
                line = line.with(bit);
            }
            (file, rank) = (file + step.0, rank + step.1);
        }
        line
    }

    /// The rank on which a side's men are crowned.
    #[inline]
    #[doc(alias = "promotion")]
    pub const fn crowning_squares(self, side: Color) -> Set128 {
        self.masks().crowning_row[side as usize]
    }

    /// The squares of a bitboard, row by row from the top left.
    #[inline]
    pub fn squares(
        self,
        set: Set128,
    ) -> impl DoubleEndedIterator<Item = Square> + ExactSizeIterator + Clone {
        (set & self.all()).iter().map(move |bit| Square::new(self, bit))
    }

    #[inline(always)]
    pub(crate) const fn masks(self) -> &'static Masks {
        static MASKS: [Masks; Board::COUNT as usize] = {
            let (mut all, mut id) = ([Masks::EMPTY; Board::COUNT as usize], 0);
            while id < Board::COUNT {
                let it = Board(id);
                all[id as usize] =
                    Masks::new(it.layout(), it.width(), it.height(), it.is_mirrored());
                id += 1;
            }
            all
        };
        &MASKS[self.0 as usize]
    }

    #[inline]
    pub(crate) const fn layout(self) -> Layout {
        if self.is_full() {
            Layout::Full
        } else if self.width() <= 10 && self.height() <= 10 {
            Layout::Dark
        } else {
            Layout::WideDark
        }
    }

    /// The layout's row of the first rank.
    const fn bottom_row(self) -> u8 {
        self.height() - 1 + self.is_mirrored() as u8
    }

    pub(crate) const fn bit(self, file: u8, rank: u8) -> Option<u8> {
        if file >= self.width() || rank >= self.height() {
            return None;
        }
        self.layout().bit(file, self.bottom_row() - rank)
    }

    /// Where the square with each bit is. Working that out takes divisions, so it is looked up.
    #[inline]
    pub(crate) const fn places(self) -> &'static Places {
        static PLACES: [Places; Board::COUNT as usize] = {
            let (mut all, mut id) = ([Board(0).find_places(); Board::COUNT as usize], 0);
            while id < Board::COUNT {
                all[id as usize] = Board(id).find_places();
                id += 1;
            }
            all
        };
        &PLACES[self.0 as usize]
    }

    const fn find_places(self) -> Places {
        let mut places = [Place { file: 0, rank: 0, number: 0 }; Layout::BITS as usize];
        let (mut cell, mut number) = (0, 0);
        while cell < self.width() * self.height() {
            let (file, rank) = (cell % self.width(), self.height() - 1 - cell / self.width());
            if let Some(bit) = self.bit(file, rank) {
                number += 1;
                places[bit as usize] = Place { file, rank, number };
            }
            cell += 1;
        }
        places
    }
}

/// A square's file and rank from 0, and its number from the top left.
#[derive(Clone, Copy)]
pub(crate) struct Place {
    pub file: u8,
    pub rank: u8,
    pub number: u8,
}

pub(crate) type Places = [Place; Layout::BITS as usize];

impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let kind = ["", "-mirrored", "-full"][usize::from(self.0 / (SIZES * SIZES))];
        write!(f, "{}x{}{kind}", self.width(), self.height())
    }
}

game_core::debug_as_display!(Board);
