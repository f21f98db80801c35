//! What a FEN says of the play before its position.
//!
//! A move clears it, which costs the generator nothing: from there on the game counts.

use core::fmt;

/// The draw clock and the move number, as lidraughts appends them, and two counts of our own for
/// the endings in which several rules count at once.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Counters {
    /// `:H`: the plies of the count that the material calls for.
    pub clock: u16,
    /// `:F`: the move number, less one.
    pub earlier_moves: u16,
    /// `:M`: the plies of kings' moves, where the clock counts those of men too.
    pub king_moves: u8,
    /// `:S`: the plies of a second limit on an ending, plus one, or 0 for none.
    pub second: u8,
}

impl Counters {
    pub const NONE: Self = Self { clock: 0, earlier_moves: 0, king_moves: 0, second: 0 };

    pub fn second_count(self) -> Option<u32> {
        u32::from(self.second).checked_sub(1)
    }

    /// Sets the counter of a letter, if there is one. A number stops at the greatest that fits.
    pub fn set(&mut self, letter: char, number: u32) -> Option<()> {
        let long = |number| u16::try_from(number).unwrap_or(u16::MAX);
        let short = |number| u8::try_from(number).unwrap_or(u8::MAX);
        match letter {
            'H' => self.clock = long(number),
            'F' => self.earlier_moves = long(number.saturating_sub(1)),
            'M' => self.king_moves = short(number),
            'S' => self.second = short(number.saturating_add(1)),
            _ => return None,
        }
        Some(())
    }

    /// Reads a field of a FEN, if it is a counter.
    pub fn read(&mut self, field: &str) -> Option<()> {
        let number = field.get(1..)?.parse().ok()?;
        self.set(field.chars().next()?.to_ascii_uppercase(), number)
    }
}

impl fmt::Display for Counters {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if *self != Self::NONE {
            write!(f, ":H{}:F{}", self.clock, u32::from(self.earlier_moves) + 1)?;
        }
        if self.king_moves > 0 {
            write!(f, ":M{}", self.king_moves)?;
        }
        self.second_count().map_or(Ok(()), |plies| write!(f, ":S{plies}"))
    }
}

/// The quiet moves that one king has made, one after another.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct KingRun {
    /// The bit of its square.
    pub king: u8,
    pub moves: u8,
}

impl KingRun {
    /// No run for either side.
    pub const NONE: [Self; 2] = [Self { king: 0, moves: 0 }; 2];
}
