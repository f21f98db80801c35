//! Sides, digits and pieces.

use core::{fmt, ops::Not};

game_core::names! {
    /// One of the two players.
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
    pub enum Side, "side" in "shuqi.side" {
        /// Starts in rows `a` to `d`, and moves first.
        #[default]
        Red => "red": "red", "红方";
        /// Starts in rows `l` to `o`.
        Green => "green": "green", "绿方";
    }
}

impl game_core::Side for Side {}

impl Not for Side {
    type Output = Self;

    #[inline]
    fn not(self) -> Self {
        match self {
            Self::Red => Self::Green,
            Self::Green => Self::Red,
        }
    }
}

/// The number on a piece or a camp point, from 0 to 9.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Digit(pub(crate) u8);

impl Digit {
    /// The digit, if `number` is below 10.
    pub const fn new(number: u8) -> Option<Self> {
        if number < 10 { Some(Self(number)) } else { None }
    }

    /// From 0 to 9.
    pub fn all() -> impl DoubleEndedIterator<Item = Self> + ExactSizeIterator {
        (0..10).map(Self)
    }

    /// The number.
    pub const fn get(self) -> u8 {
        self.0
    }

    #[inline]
    pub(crate) const fn index(self) -> usize {
        self.0 as usize
    }
}

/// A digit is a piece's kind, and is named `0` to `9`.
impl game_core::Named for Digit {
    const KIND: &'static str = "piece";
    const ALL: &'static [Self] =
        &[Self(0), Self(1), Self(2), Self(3), Self(4), Self(5), Self(6), Self(7), Self(8), Self(9)];

    fn name(self) -> &'static str {
        &"0123456789"[self.index()..][..1]
    }
}

impl From<Digit> for u64 {
    fn from(digit: Digit) -> Self {
        digit.0.into()
    }
}

impl fmt::Display for Digit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

game_core::debug_as_display!(Digit);

/// One of the twenty pieces.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Piece {
    /// Whose it is.
    pub side: Side,
    /// Its number.
    pub digit: Digit,
}

impl Piece {
    /// Its character in position text: `0` to `9` for Red, `a` to `j` for Green.
    pub const fn symbol(self) -> char {
        let zero = match self.side {
            Side::Red => b'0',
            Side::Green => b'a',
        };
        (zero + self.digit.0) as char
    }

    /// The piece with this [`symbol`](Self::symbol), in either letter case.
    pub const fn from_symbol(symbol: char) -> Option<Self> {
        match symbol.to_ascii_lowercase() {
            red @ '0'..='9' => Some(Self { side: Side::Red, digit: Digit(red as u8 - b'0') }),
            green @ 'a'..='j' => Some(Self { side: Side::Green, digit: Digit(green as u8 - b'a') }),
            _ => None,
        }
    }
}

impl fmt::Display for Piece {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}", self.side, self.digit)
    }
}
