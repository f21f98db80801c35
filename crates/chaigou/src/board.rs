//! The two boards and their points.

use core::{fmt, str::FromStr};

use boardgeom::{Board, Set64, Shift, Step, Topology, square};
use game_core::{SyntaxError, text};

use crate::messages;

/// Both boards number a point `rank * STRIDE + file`, so a point is the same on either.
pub(crate) const STRIDE: u8 = 6;

static FIVE: Board<u64> = Board::padded_rectangle(Topology::Grid, 5, 5, STRIDE);
static SIX: Board<u64> = Board::rectangle(Topology::Grid, STRIDE, STRIDE);

/// One of the two boards.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum BoardSize {
    /// 5 × 5 points, the usual board.
    #[default]
    Five,
    /// 6 × 6 points. It has no set-up of its own.
    Six,
}

impl BoardSize {
    /// The board with that many lines each way.
    pub const fn from_width(width: usize) -> Option<Self> {
        match width {
            5 => Some(Self::Five),
            6 => Some(Self::Six),
            _ => None,
        }
    }

    /// The number of files, and of ranks.
    pub const fn width(self) -> u8 {
        match self {
            Self::Five => 5,
            Self::Six => 6,
        }
    }

    /// All the points, as a bitboard.
    #[inline]
    pub const fn all(self) -> Set64 {
        match self {
            Self::Five => const { FIVE.points() },
            Self::Six => const { SIX.points() },
        }
    }

    /// Whether a point lies on this board.
    #[inline]
    pub const fn contains(self, point: Point) -> bool {
        self.all().contains(point.0)
    }

    /// The points of a bitboard, rank by rank from a1.
    pub fn points(self, set: Set64) -> impl DoubleEndedIterator<Item = Point> + ExactSizeIterator {
        (set & self.all()).iter().map(Point)
    }

    /// The board's description, for its lines and drawing positions.
    pub const fn layout(self) -> &'static Board<u64> {
        match self {
            Self::Five => &FIVE,
            Self::Six => &SIX,
        }
    }
}

/// A crossing of two lines, from a1 to f6. The small board ends at e5.
///
/// ```
/// use chaigou::{BoardSize, Point};
///
/// let point: Point = "c2".parse()?;
/// assert_eq!((point.file(), point.rank(), point.index()), (2, 1, 8));
/// assert!(!BoardSize::Five.contains("f6".parse()?));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Point(pub(crate) u8);

impl Point {
    /// The point at a file and a rank, counted from 0 at the jackals' near left.
    pub const fn from_coords(file: u8, rank: u8) -> Option<Self> {
        if file < STRIDE && rank < STRIDE { Some(Self(rank * STRIDE + file)) } else { None }
    }

    /// The point that takes this bit of a bitboard.
    #[inline]
    pub const fn from_index(bit: u8) -> Option<Self> {
        if bit < STRIDE * STRIDE { Some(Self(bit)) } else { None }
    }

    /// The point's bit in a bitboard: `6 * rank + file` on either board.
    #[inline]
    pub const fn index(self) -> u8 {
        self.0
    }

    /// The set of this point alone.
    #[inline]
    pub const fn to_set(self) -> Set64 {
        Set64::single(self.index())
    }

    /// The file, from 0 for `a`.
    #[inline]
    pub const fn file(self) -> u8 {
        self.0 % STRIDE
    }

    /// The rank, from 0 at the jackals' side.
    #[inline]
    pub const fn rank(self) -> u8 {
        self.0 / STRIDE
    }

    /// The number of steps to another point.
    #[inline]
    pub const fn distance(self, other: Self) -> u32 {
        (self.file().abs_diff(other.file()) + self.rank().abs_diff(other.rank())) as u32
    }

    /// The direction of the line to another point.
    pub(crate) const fn direction(self, to: Self) -> Option<Step> {
        SIX.direction(self.0, to.0)
    }

    /// The points that are one step away on the large board.
    #[inline]
    pub(crate) const fn neighbours(self) -> Set64 {
        const NEIGHBOURS: &[Set64; 64] = &SIX.leap_table(&square::ORTHOGONAL);
        NEIGHBOURS[self.0 as usize % 64]
    }

    #[inline]
    pub(crate) const fn is_next_to(self, other: Self) -> bool {
        self.neighbours().contains(other.0)
    }

    /// The point that `text` starts with, and the rest.
    pub(crate) fn split_off(text: &str) -> Option<(Self, &str)> {
        let &[file, rank, ..] = text.as_bytes() else { return None };
        let (file, rank) = (file.to_ascii_lowercase().checked_sub(b'a')?, rank.checked_sub(b'1')?);
        Self::from_coords(file, rank).map(|point| (point, &text[2..]))
    }
}

/// The points that are two steps from `origins` along a line, with a point of `open` between.
#[inline]
pub(crate) fn leaps(origins: Set64, open: Set64) -> Set64 {
    const STEPS: [Shift<u64>; 4] = [
        SIX.shift(square::NORTH).unwrap(),
        SIX.shift(square::EAST).unwrap(),
        SIX.shift(square::SOUTH).unwrap(),
        SIX.shift(square::WEST).unwrap(),
    ];
    let leap = |step: Shift<u64>| step.apply(step.apply(origins) & open);
    STEPS.into_iter().fold(Set64::EMPTY, |all, step| all | leap(step))
}

impl fmt::Display for Point {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", char::from(b'a' + self.file()), self.rank() + 1)
    }
}

game_core::debug_as_display!(Point);

impl FromStr for Point {
    type Err = SyntaxError;

    fn from_str(text: &str) -> Result<Self, SyntaxError> {
        let text = text::tidy("point", text)?;
        match Self::split_off(&text) {
            Some((point, "")) => Ok(point),
            _ => Err(SyntaxError::expecting("point", &text, messages::a_point())),
        }
    }
}
