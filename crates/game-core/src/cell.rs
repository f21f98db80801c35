//! A ready-made point for a new game.

use alloc::{format, string::ToString};
use core::{fmt, str::FromStr};

use crate::{Move, SyntaxError, text};

/// A point of a board of `WIDTH` files and `HEIGHT` ranks, named from `a1` and numbered from 0
/// along the ranks. It is also the [`Move`] of a game that only puts pieces down.
///
/// ```
/// let cell: game_core::Cell<3, 3> = "b3".parse()?;
/// assert_eq!((cell.index(), cell.to_string()), (7, "b3".into()));
/// assert!("d1".parse::<game_core::Cell<3, 3>>().is_err());
/// # Ok::<(), game_core::SyntaxError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cell<const WIDTH: u8, const HEIGHT: u8>(u8);

impl<const WIDTH: u8, const HEIGHT: u8> Cell<WIDTH, HEIGHT> {
    const LAST: u8 = {
        assert!(WIDTH <= 26 && WIDTH as u16 * HEIGHT as u16 <= 256, "the board is too large");
        WIDTH * (HEIGHT - 1) + (WIDTH - 1)
    };

    /// Every cell, in order.
    pub fn all() -> impl Iterator<Item = Self> {
        (0..=Self::LAST).map(Self)
    }

    /// Its number.
    pub fn index(self) -> u8 {
        self.0
    }
}

impl<const WIDTH: u8, const HEIGHT: u8> Move for Cell<WIDTH, HEIGHT> {
    type Packed = u8;

    fn pack(self) -> u8 {
        self.0
    }

    fn unpack(packed: u8) -> Option<Self> {
        (packed <= Self::LAST).then_some(Self(packed))
    }
}

impl<const WIDTH: u8, const HEIGHT: u8> fmt::Display for Cell<WIDTH, HEIGHT> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", char::from(b'a' + self.0 % WIDTH), self.0 / WIDTH + 1)
    }
}

impl<const WIDTH: u8, const HEIGHT: u8> FromStr for Cell<WIDTH, HEIGHT> {
    type Err = SyntaxError;

    fn from_str(name: &str) -> Result<Self, SyntaxError> {
        let name = text::tidy("point", name)?;
        let found = Self::all().find(|cell| cell.to_string().eq_ignore_ascii_case(&name));
        found.ok_or_else(|| SyntaxError::new("point", &name, format!("a1–{}", Self(Self::LAST))))
    }
}
