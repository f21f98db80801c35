//! A move: two points.

use core::{fmt, str::FromStr};

use arrayvec::ArrayVec;
use game_core::SyntaxError;

use crate::{Point, messages, notation::Written};

/// The moves of a position. A side has at most one move that ends across each of the 60 edges of
/// the large board.
pub type MoveList = ArrayVec<Move, 60>;

/// A step, written `c1-c2`, or a capture, written `c1xc3`.
///
/// It packs as the origin's [bit](Point::index) plus 256 times the destination's.
///
/// ```
/// use chaigou::Move;
///
/// let mv = Move::new("c1".parse()?, "c3".parse()?);
/// assert!(mv.is_capture());
/// assert_eq!(mv.to_string(), "c1xc3");
/// assert!(!"c1-c2".parse::<Move>()?.is_capture());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Move {
    from: Point,
    to: Point,
}

impl Move {
    /// The move between two points, legal or not.
    #[inline]
    pub const fn new(from: Point, to: Point) -> Self {
        Self { from, to }
    }

    /// Where the piece starts.
    #[inline]
    pub const fn from(self) -> Point {
        self.from
    }

    /// Where it lands. A captured villager stood there.
    #[inline]
    pub const fn to(self) -> Point {
        self.to
    }

    /// Whether it leaps one point along a line, as a capture does.
    #[inline]
    pub const fn is_capture(self) -> bool {
        let files = self.from.file().abs_diff(self.to.file());
        matches!((files, self.from.rank().abs_diff(self.to.rank())), (2, 0) | (0, 2))
    }
}

impl game_core::Move for Move {
    type Packed = u16;

    #[inline]
    fn pack(self) -> u16 {
        u16::from_le_bytes([self.from.index(), self.to.index()])
    }

    #[inline]
    fn unpack(packed: u16) -> Option<Self> {
        let [from, to] = packed.to_le_bytes();
        Some(Self::new(Point::from_index(from)?, Point::from_index(to)?))
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}{}", self.from, if self.is_capture() { 'x' } else { '-' }, self.to)
    }
}

game_core::debug_as_display!(Move);

/// Reads the plain form. The others say things that only a position can check.
impl FromStr for Move {
    type Err = SyntaxError;

    fn from_str(text: &str) -> Result<Self, SyntaxError> {
        let written = Written::read(text).ok().filter(Written::is_plain);
        let malformed = || SyntaxError::expecting("move", text, messages::plain_move());
        written.map(|written| written.mv).ok_or_else(malformed)
    }
}
