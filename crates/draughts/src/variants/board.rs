//! The boards.

use core::fmt;

use boardgeom::Set128;

use super::Square;
use crate::geometry::{Geometry, Layout};

/// A board: its size, and which of its squares are played on.
///
/// ```
/// use draughts::variants::{Board, Variant};
///
/// let board = Board::dark(12, 12).unwrap();
/// assert_eq!((board, board.all().len()), (Variant::CANADIAN.board(), 72));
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
    pub(super) const COUNT: u8 = 3 * SIZES * SIZES;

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

    pub(super) const fn from_id(id: u8) -> Option<Self> {
        if id < Self::COUNT { Some(Self(id)) } else { None }
    }

    pub(super) fn every() -> impl Iterator<Item = Self> {
        (0..Self::COUNT).map(Self)
    }

    pub(super) const fn id(self) -> u8 {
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
        self.geometry().squares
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
    pub(crate) const fn geometry(self) -> &'static Geometry {
        static GEOMETRIES: [Geometry; Board::COUNT as usize] = {
            let (mut all, mut id) = ([Geometry::EMPTY; Board::COUNT as usize], 0);
            while id < Board::COUNT {
                all[id as usize] = Geometry::new(Board(id));
                id += 1;
            }
            all
        };
        &GEOMETRIES[self.0 as usize]
    }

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
    pub(super) const fn places(self) -> &'static Places {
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
pub(super) struct Place {
    pub file: u8,
    pub rank: u8,
    pub number: u8,
}

pub(super) type Places = [Place; Layout::BITS as usize];

impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let kind = ["", "-mirrored", "-full"][usize::from(self.0 / (SIZES * SIZES))];
        write!(f, "{}x{}{kind}", self.width(), self.height())
    }
}

impl fmt::Debug for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
