//! Turns.

use core::{fmt, str::FromStr};

use arrayvec::ArrayVec;
use game_core::{Message, SyntaxError, text};

use crate::{Point, messages};

/// The legal moves of a position.
///
/// Ten pieces have at most 78 empty points each. One more turn is a call of stop, alone or with the
/// only move that can fill the far camp.
pub type MoveList = ArrayVec<Move, { 10 * (Point::COUNT - 10) + 1 }>;

/// One whole turn. Many routes may join a move's two ends: they are its proofs, not other moves.
///
/// It prints and parses as `d4-e8`, `k8-o1:stop`, `stop` or `pass`.
///
/// ```
/// use shuqi::Move;
///
/// let (from, to) = ("k8".parse()?, "o1".parse()?);
/// assert_eq!(Move::new(from, to).to_string(), "k8-o1");
///
/// let last: Move = "k8-o1:stop".parse()?;
/// assert_eq!((last.ends(), last.calls_stop()), (Some((from, to)), true));
/// assert_eq!(Move::Pass.ends(), None);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Move {
    /// A piece steps or jumps.
    Piece {
        /// Where it stands.
        from: Point,
        /// Where it ends.
        to: Point,
        /// Whether the mover also calls stop.
        stop: bool,
    },
    /// A side with all ten pieces in the far camp ends the game (叫停).
    Stop,
    /// The turn of a side that can move no piece.
    Pass,
}

impl Move {
    const STOP_BIT: u16 = 1 << 14;
    const NO_PIECE_BIT: u16 = 1 << 15;

    /// A piece's move, without a call.
    pub const fn new(from: Point, to: Point) -> Self {
        Self::Piece { from, to, stop: false }
    }

    /// The origin and the destination, if a piece moves.
    pub const fn ends(self) -> Option<(Point, Point)> {
        match self {
            Self::Piece { from, to, .. } => Some((from, to)),
            Self::Stop | Self::Pass => None,
        }
    }

    /// Whether this turn ends the game.
    pub const fn calls_stop(self) -> bool {
        matches!(self, Self::Stop | Self::Piece { stop: true, .. })
    }

    /// Reads tidy text in plain form, with `point` to read each end.
    pub(crate) fn read_plain(
        text: &str,
        point: impl Fn(&str) -> Option<Point>,
    ) -> Result<Self, SyntaxError> {
        let lower = text.to_ascii_lowercase();
        let (ends, stop) = match lower.strip_suffix("stop") {
            Some("") => return Ok(Self::Stop),
            Some(ends) => (ends.trim_end().trim_end_matches(':'), true),
            None if lower == "pass" => return Ok(Self::Pass),
            None => (lower.as_str(), false),
        };
        let run_together =
            || ends.split_at_checked(ends.rfind(|c: char| c.is_ascii_lowercase() || c == '(')?);
        let names = ["->", "-", "→"]
            .into_iter()
            .find_map(|dash| ends.split_once(dash))
            .or_else(run_together);
        let names = names.filter(|(from, _)| !from.is_empty());
        let (from, to) =
            names.ok_or_else(|| SyntaxError::expecting("move", text, messages::a_move()))?;
        let end = |field: fn() -> Message, name: &str| {
            point(name.trim())
                .ok_or_else(|| SyntaxError::in_field(field(), name.trim(), messages::a_point()))
        };
        Ok(Self::Piece {
            from: end(messages::origin, from)?,
            to: end(messages::destination, to)?,
            stop,
        })
    }
}

/// Bits 0 to 6 hold the origin and 7 to 13 the destination. Bit 14 is the call of stop, and bit 15
/// says that no piece moves.
impl game_core::Move for Move {
    type Packed = u16;

    #[inline]
    fn pack(self) -> u16 {
        let ends = self
            .ends()
            .map_or(Self::NO_PIECE_BIT, |(from, to)| u16::from(from.0) | u16::from(to.0) << 7);
        if self.calls_stop() { ends | Self::STOP_BIT } else { ends }
    }

    #[inline]
    fn unpack(packed: u16) -> Option<Self> {
        let point = |shift: u16| Point::from_index(usize::from(packed >> shift & 0x7f));
        if packed & Self::NO_PIECE_BIT != 0 {
            return [Self::Stop, Self::Pass].into_iter().find(|mv| mv.pack() == packed);
        }
        Some(Self::Piece { from: point(0)?, to: point(7)?, stop: packed & Self::STOP_BIT != 0 })
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Piece { from, to, stop } => {
                write!(f, "{from}-{to}{}", if *stop { ":stop" } else { "" })
            }
            Self::Stop => f.write_str("stop"),
            Self::Pass => f.write_str("pass"),
        }
    }
}

game_core::debug_as_display!(Move);

impl FromStr for Move {
    type Err = SyntaxError;

    fn from_str(text: &str) -> Result<Self, SyntaxError> {
        Self::read_plain(&text::tidy("move", text)?, Point::from_name)
    }
}
