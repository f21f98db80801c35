//! A move.

use alloc::string::String;
use core::{fmt, str::FromStr};

use arrayvec::ArrayVec;
use game_core::{Named, SyntaxError, text};

use crate::{Promotion, Role, Square, messages, notation::push_plain};

/// The moves of a position.
///
/// No reachable position has over 218, but waived ones do. With `n` pieces a side has at most
/// `27n` moves. It also has at most 16 to each of the other `64 - n` squares, 72 more by choices of
/// promotion and 2 by castling. The smaller of those bounds never passes 682. The generator writes
/// eight moves at a time, and needs that much room to spare.
pub type MoveList = ArrayVec<Move, LIST_CAPACITY>;

pub(crate) const LIST_CAPACITY: usize = 690;

/// A move, as UCI writes it: two squares and perhaps a promotion, or a variant's drop.
///
/// Castling is the king's move of two squares in standard chess, and the king's move onto its own
/// rook in Chess960. It packs as `from + 64 * to + 4096 * promotion`, where a knight is 1, a queen
/// 4 and a king 5. A drop has its square twice, and from 8 for a pawn to 12 for a queen.
///
/// ```
/// use chess::{Move, Promotion, Square};
///
/// assert_eq!(Move::new(Square::G1, Square::F3).to_string(), "g1f3");
///
/// let mv: Move = "e7e8q".parse()?;
/// assert_eq!(mv, Move::promoting(Square::E7, Square::E8, Promotion::Queen));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Move(pub(crate) u16);

const FIRST_DROP: u16 = 8;

impl Move {
    /// A move without a promotion.
    #[inline(always)]
    pub const fn new(from: Square, to: Square) -> Self {
        Self(from.index() as u16 | (to.index() as u16) << 6)
    }

    /// A pawn's move to the last rank.
    #[inline(always)]
    pub const fn promoting(from: Square, to: Square, promotion: Promotion) -> Self {
        Self(Self::new(from, to).0 | (promotion as u16) << 12)
    }

    /// A drop from the pocket, as in crazyhouse. There is none of a king.
    ///
    /// ```
    /// # use chess::{Move, Role, Square};
    /// assert_eq!(Move::dropping(Role::Knight, Square::F3), "N@f3".parse().ok());
    /// ```
    #[inline(always)]
    pub const fn dropping(role: Role, to: Square) -> Option<Self> {
        match role {
            Role::King => None,
            _ => Some(Self(Self::new(to, to).0 | (FIRST_DROP + role as u16) << 12)),
        }
    }

    #[inline(always)]
    pub(crate) const fn with(from: Square, to: Square, promotion: Option<Promotion>) -> Self {
        match promotion {
            Some(promotion) => Self::promoting(from, to, promotion),
            None => Self::new(from, to),
        }
    }

    /// Where the piece starts. For a drop, that is where it lands.
    #[inline(always)]
    pub const fn from(self) -> Square {
        Square::wrapping(self.0 as u8)
    }

    /// Where it goes.
    #[inline(always)]
    pub const fn to(self) -> Square {
        Square::wrapping((self.0 >> 6) as u8)
    }

    /// What a pawn becomes.
    #[inline(always)]
    pub const fn promotion(self) -> Option<Promotion> {
        match self.0 >> 12 {
            1 => Some(Promotion::Knight),
            2 => Some(Promotion::Bishop),
            3 => Some(Promotion::Rook),
            4 => Some(Promotion::Queen),
            5 => Some(Promotion::King),
            _ => None,
        }
    }

    /// Whether it neither promotes nor drops.
    #[inline(always)]
    pub(crate) const fn is_plain(self) -> bool {
        self.0 >> 12 == 0
    }

    /// What is dropped.
    #[inline(always)]
    pub fn dropped(self) -> Option<Role> {
        Role::ALL.get(usize::from((self.0 >> 12).checked_sub(FIRST_DROP)?)).copied()
    }
}

impl game_core::Move for Move {
    type Packed = u16;

    #[inline]
    fn pack(self) -> u16 {
        self.0
    }

    #[inline]
    fn unpack(packed: u16) -> Option<Self> {
        let mv = Self(packed);
        let rebuilt = match mv.dropped() {
            Some(role) => Self::dropping(role, mv.to())?,
            None => Self::with(mv.from(), mv.to(), mv.promotion()),
        };
        (rebuilt == mv).then_some(mv)
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut text = String::new();
        push_plain(&mut text, *self);
        f.write_str(&text)
    }
}

game_core::debug_as_display!(Move);

/// Reads UCI, with no position to check it against.
impl FromStr for Move {
    type Err = SyntaxError;

    fn from_str(uci: &str) -> Result<Self, SyntaxError> {
        let uci = text::tidy("move", uci)?;
        let read = || {
            if let [letter, b'@', file, rank] = *uci.as_bytes() {
                let role = Role::from_letter(letter.into())?;
                return Self::dropping(role, Square::from_ascii(file, rank)?);
            }
            let (&[from_file, from_rank, to_file, to_rank], rest) =
                uci.as_bytes().split_first_chunk()?;
            let promotion = match *rest {
                [] => None,
                [letter] => Some(Promotion::to(Role::from_letter(letter.into())?)?),
                _ => return None,
            };
            let from = Square::from_ascii(from_file, from_rank)?;
            Some(Self::with(from, Square::from_ascii(to_file, to_rank)?, promotion))
        };
        read().ok_or_else(|| SyntaxError::expecting("move", &uci, messages::uci()))
    }
}
