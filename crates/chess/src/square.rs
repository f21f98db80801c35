//! The 64 squares.

use core::{fmt, str::FromStr};

use boardgeom::Topology;
use game_core::{SyntaxError, text};

use crate::{Bitboard, File, Rank, messages};

pub(crate) const GEOMETRY: &boardgeom::Board<u64> =
    &boardgeom::Board::rectangle(Topology::Square, 8, 8);

/// A square. Files and ranks count from 0, so a1 is file 0 of rank 0.
///
/// ```
/// use chess::Square;
///
/// let square: Square = "e4".parse()?;
/// assert_eq!(square, Square::E4);
/// assert_eq!((square.file(), square.rank(), square.index()), (4, 3, 28));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Square(u8);

macro_rules! constants {
    ($($name:ident)+) => {
        enum Order { $($name),+ }

        impl Square {
            $(#[doc = concat!("The square ", stringify!($name), ".")]
            pub const $name: Self = Self(Order::$name as u8);)+
        }
    };
}

constants! {
    A1 B1 C1 D1 E1 F1 G1 H1 A2 B2 C2 D2 E2 F2 G2 H2 A3 B3 C3 D3 E3 F3 G3 H3 A4 B4 C4 D4 E4 F4 G4 H4
    A5 B5 C5 D5 E5 F5 G5 H5 A6 B6 C6 D6 E6 F6 G6 H6 A7 B7 C7 D7 E7 F7 G7 H7 A8 B8 C8 D8 E8 F8 G8 H8
}

impl Square {
    /// The square with this index, if it is below 64.
    pub const fn new(index: u8) -> Option<Self> {
        if index < 64 { Some(Self(index)) } else { None }
    }

    /// The square on a file and a rank, if both are below 8.
    pub const fn from_coords(file: u8, rank: u8) -> Option<Self> {
        if file < 8 && rank < 8 { Some(Self::at(file, rank)) } else { None }
    }

    /// The square where a file and a rank cross.
    ///
    /// ```
    /// use chess::{File, Rank, Square};
    ///
    /// assert_eq!(Square::on(File::E, Rank::Fourth), Square::E4);
    /// assert_eq!((File::of(Square::E4), Rank::of(Square::E4)), (File::E, Rank::Fourth));
    /// ```
    pub const fn on(file: File, rank: Rank) -> Self {
        Self::at(file as u8, rank as u8)
    }

    /// The squares of a set, ascending.
    ///
    /// ```
    /// # use chess::{Position, Role, Square};
    /// let queens = Position::default().board().by_role(Role::Queen);
    /// assert!(Square::all_in(queens).eq([Square::D1, Square::D8]));
    /// ```
    #[inline(always)]
    pub fn all_in(set: Bitboard) -> impl DoubleEndedIterator<Item = Self> + ExactSizeIterator {
        set.iter().map(Self)
    }

    /// Its bit in a [`Bitboard`].
    #[inline(always)]
    pub const fn index(self) -> u8 {
        self.0
    }

    /// The file: 0 for a, 7 for h.
    #[inline(always)]
    pub const fn file(self) -> u8 {
        self.0 % 8
    }

    /// The rank: 0 for the first, 7 for the eighth.
    #[inline(always)]
    pub const fn rank(self) -> u8 {
        self.0 / 8
    }

    /// The set of this square alone.
    #[inline(always)]
    pub const fn to_set(self) -> Bitboard {
        Bitboard::single(self.0)
    }

    /// Whether `set` holds this square.
    #[inline(always)]
    pub const fn is_in(self, set: Bitboard) -> bool {
        set.contains(self.0)
    }

    #[inline(always)]
    pub(crate) const fn at(file: u8, rank: u8) -> Self {
        Self::wrapping(rank * 8 + file)
    }

    #[inline(always)]
    pub(crate) const fn wrapping(index: u8) -> Self {
        Self(index % 64)
    }

    /// The lowest square of a set that is known to have one.
    #[inline(always)]
    pub(crate) const fn first_of(set: Bitboard) -> Self {
        Self::wrapping(set.0.trailing_zeros() as u8)
    }

    /// An index into a table of 64 that needs no bounds check.
    #[inline(always)]
    pub(crate) const fn slot(self) -> usize {
        self.0 as usize % 64
    }

    #[inline(always)]
    pub(crate) const fn offset(self, by: i32) -> Self {
        Self::wrapping(self.0.wrapping_add_signed(by as i8))
    }

    pub(crate) const fn file_letter(self) -> char {
        (b'a' + self.file()) as char
    }

    pub(crate) const fn rank_digit(self) -> char {
        (b'1' + self.rank()) as char
    }

    pub(crate) const fn from_ascii(file: u8, rank: u8) -> Option<Self> {
        Self::from_coords(file.to_ascii_lowercase().wrapping_sub(b'a'), rank.wrapping_sub(b'1'))
    }
}

impl fmt::Display for Square {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", self.file_letter(), self.rank_digit())
    }
}

game_core::debug_as_display!(Square);

impl FromStr for Square {
    type Err = SyntaxError;

    fn from_str(name: &str) -> Result<Self, SyntaxError> {
        let name = text::tidy("square", name)?;
        let square = match *name.as_bytes() {
            [file, rank] => Self::from_ascii(file, rank),
            _ => None,
        };
        square.ok_or_else(|| SyntaxError::expecting("square", &name, messages::a_square()))
    }
}
