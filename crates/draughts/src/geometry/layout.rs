//! Which bit a square has. [`Board`](crate::Board) has the diagram.

use game_core::Color;

/// A way to give each square a bit.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Layout {
    /// The dark squares of up to 10 × 10, in one word.
    Dark,
    /// The dark squares of up to 12 × 12, in two.
    WideDark,
    /// Every square of up to 8 × 8.
    Full,
}

impl Layout {
    /// No layout has more bits.
    pub const BITS: u8 = 84;

    const fn width(self) -> u8 {
        match self {
            Self::Dark => 10,
            Self::WideDark => 12,
            Self::Full => 8,
        }
    }

    const fn height(self) -> u8 {
        if matches!(self, Self::Full) { 8 } else { self.width() + 1 }
    }

    /// The bit of a file, in a row counted from the top.
    pub const fn bit(self, file: u8, row: u8) -> Option<u8> {
        if file >= self.width() || row >= self.height() {
            None
        } else if matches!(self, Self::Full) {
            Some(self.width() * row + file)
        } else if (file + row) % 2 == 1 {
            Some(((self.width() + 1) * row + file) / 2)
        } else {
            None
        }
    }

    /// The file and the row of a bit. A ghost's lie outside the layout.
    pub const fn place(self, bit: u8) -> (u8, u8) {
        let (half_steps, in_row) = match self {
            Self::Full => (bit, self.width()),
            Self::Dark | Self::WideDark => (2 * bit + 1, self.width() + 1),
        };
        (half_steps % in_row, half_steps / in_row)
    }

    /// The bit of each row's first square.
    pub const fn row_starts(self) -> u128 {
        let (mut bits, mut row) = (0, 0);
        while row < self.height() {
            let file = if self.bit(0, row).is_some() { 0 } else { 1 };
            bits |= 1 << self.bit(file, row).unwrap();
            row += 1;
        }
        bits
    }

    /// The files and rows of a step along each axis, towards the lower bits.
    pub const fn steps(self) -> &'static [(i8, i8)] {
        match self {
            Self::Dark => &[(1, -1), (-1, -1), (-2, 0), (0, -2)],
            Self::WideDark => &[(1, -1), (-1, -1)],
            Self::Full => &[(-1, 0), (0, -1)],
        }
    }

    /// Whether a [direction](super::Direction) leads towards a side's own back row.
    #[inline(always)]
    pub const fn is_backwards(self, direction: usize, side: Color) -> bool {
        let is_southwards = direction % 2 == 1;
        self.steps()[direction / 2].1 != 0 && is_southwards == matches!(side, Color::White)
    }

    /// The bit next to `bit`, so many files and rows away.
    pub const fn next(self, bit: u8, (files, rows): (i8, i8)) -> Option<u8> {
        let (file, row) = self.place(bit);
        if self.bit(file, row).is_none() {
            return None;
        }
        self.bit(file.wrapping_add_signed(files), row.wrapping_add_signed(rows))
    }
}
