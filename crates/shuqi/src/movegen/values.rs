//! Which values a multiset of digits can make, as bits that are worked out once.
//!
//! Each level gives a bit to every value that one or two digits can make, and to as many more small
//! whole numbers as fill its words. Those values are *listed*. One more bit stands for all the rest.

use alloc::vec::Vec;
use core::ops::{BitAnd, BitOr, Sub};
use core::sync::atomic::{AtomicUsize, Ordering};

use expr_solver::{Budget, Level, Solver, Value};

use super::digits::Digits;
use super::gaps;
use crate::{Digit, Rules};

/// Machine words in 64 bits. Not every target has 64-bit atomics.
const WIDE: usize = 64 / usize::BITS as usize;
const WORDS: usize = 3 * WIDE;
const BITS: usize = usize::BITS as usize;

/// One entry for each `u16`, so that no index is out of bounds. Only 25,048 can occur.
type Column = [AtomicUsize; 1 << 16];

macro_rules! value_table {
    ($level:ident, $words:expr, $wholes_below:expr, $others:expr) => {{
        // A static of its own is all zeros, and so takes no room in the program's file.
        static COLUMNS: [Column; $words * WIDE] =
            [const { [const { AtomicUsize::new(0) }; 1 << 16] }; $words * WIDE];
        static TABLE: ValueTable = ValueTable {
            level: Level::$level,
            wholes_below: $wholes_below,
            others: $others,
            first: &COLUMNS[0],
            rest: COLUMNS.split_at(1).1,
        };
        &TABLE
    }};
}

/// A set of listed values, after two flags.
#[derive(Clone, Copy)]
pub(crate) struct Values([usize; WORDS]);

/// It keeps a finished entry's first word from being zero.
const PRESENT: usize = 0;
/// The segment may also make values that are not listed.
pub(super) const UNLISTED: usize = 1;
/// The bit of the value 0, which the other listed values follow.
pub(super) const FLAGS: usize = 2;

/// So few digits have few values, and it is quickest to find them all.
const FEW: usize = 3;

impl Values {
    pub(crate) const NONE: Self = Self([0; WORDS]);
    pub(crate) const ALL: Self = Self([!0; WORDS]);
    pub(super) const DIGITS: Self = Self::first_word(0x3ff << FLAGS);

    /// What the digits of one segment make. An empty set is certain; one with only unlisted values
    /// is a "perhaps".
    pub(crate) fn of(rules: Rules, digits: &[Digit]) -> Self {
        ValueTable::of(rules).values(Digits::of(digits))
    }

    const fn first_word(word: usize) -> Self {
        let mut words = [0; WORDS];
        words[0] = word;
        Self(words)
    }

    #[inline(always)]
    pub(crate) fn any(self) -> bool {
        self.0.into_iter().fold(0, |all, word| all | word) != 0
    }

    #[inline(always)]
    pub(crate) fn has_digit(self, digit: Digit) -> bool {
        self.has(FLAGS + digit.index())
    }

    #[inline(always)]
    pub(super) fn has(self, bit: usize) -> bool {
        self.0[bit / BITS] >> (bit % BITS) & 1 != 0
    }

    /// The bit of the first listed value.
    #[inline(always)]
    pub(super) fn first_listed(self) -> Option<usize> {
        let words = (self - Self::first_word((1 << FLAGS) - 1)).0;
        let word = words.iter().position(|&word| word != 0)?;
        Some(word * BITS + words[word].trailing_zeros() as usize)
    }
}

macro_rules! word_by_word {
    ($trait:ident, $method:ident, $combine:expr) => {
        impl $trait for Values {
            type Output = Self;

            #[inline(always)]
            fn $method(self, other: Self) -> Self {
                Self(core::array::from_fn(|word| $combine(self.0[word], other.0[word])))
            }
        }
    };
}

word_by_word!(BitAnd, bitand, usize::bitand);
word_by_word!(BitOr, bitor, usize::bitor);
word_by_word!(Sub, sub, |own: usize, other: usize| own & !other);

/// One level's listed values, and its cache. Threads that race to fill an entry write the same bits.
pub(super) struct ValueTable {
    level: Level,
    wholes_below: u64,
    others: &'static [u64],
    /// The first word of each entry, and the others.
    first: &'static Column,
    rest: &'static [Column],
}

impl ValueTable {
    #[inline]
    pub(super) fn of(rules: Rules) -> &'static Self {
        match rules {
            Rules::Grade1 => value_table!(Grade1, 1, 61, &[]),
            Rules::Standard => value_table!(Standard, 1, 57, &[63, 64, 72, 81]),
            Rules::Grade3 => value_table!(Grade3, 2, 125, &[]),
            Rules::Grade4 => value_table!(Grade4, 3, 126, &[216, 343, 512, 729]),
        }
    }

    /// The values from 0 to 9, a bit for each.
    #[inline(always)]
    pub(super) fn digits_made(&self, digits: Digits) -> usize {
        self.first_word(digits) >> FLAGS & 0x3ff
    }

    #[inline(always)]
    fn first_word(&self, digits: Digits) -> usize {
        match self.first[usize::from(digits.0)].load(Ordering::Acquire) {
            0 => self.fill(digits),
            word => word,
        }
    }

    #[inline(always)]
    pub(super) fn values(&self, digits: Digits) -> Values {
        let mut values = Values::first_word(self.first_word(digits) & !(1 << PRESENT));
        for word in 1..WORDS {
            if let Some(column) = self.rest.get(word - 1) {
                values.0[word] = column[usize::from(digits.0)].load(Ordering::Relaxed);
            }
        }
        values
    }

    /// Works out an entry, and returns its first word.
    #[cold]
    #[inline(never)]
    fn fill(&self, digits: Digits) -> usize {
        let (mut solver, count) = (self.solver(digits), digits.len());
        let mut words = [0; WORDS];
        let mut set = |bit: usize| words[bit / BITS] |= 1 << (bit % BITS);
        set(PRESENT);
        if count <= FEW {
            for value in solver.values().expect("three digits do not overflow") {
                set(self.bit_of(value).unwrap_or(UNLISTED));
            }
        } else {
            if self.level != Level::Grade1 || digits.iter().sum::<u64>() >= self.wholes_below {
                set(UNLISTED);
            }
            let gaps = gaps::of(self.level, digits);
            for (place, value) in self.listed().enumerate() {
                let is_made = match &gaps {
                    Some(gaps) => gaps.get(place) != Some(&true),
                    None => reaches(&mut solver, value),
                };
                if is_made {
                    set(FLAGS + place);
                }
            }
        }
        // The first word goes last, since it announces the others.
        for (column, &word) in self.rest.iter().zip(&words[1..]).chain([(self.first, &words[0])]) {
            column[usize::from(digits.0)].store(word, Ordering::Release);
        }
        words[0]
    }

    /// The listed values, in the order of their bits.
    pub(super) fn listed(&self) -> impl Iterator<Item = Value> {
        (0..self.wholes_below).map(Value::from).chain(self.listed_after_wholes())
    }

    fn listed_after_wholes(&self) -> impl Iterator<Item = Value> {
        let denominators = if self.level.options().fractions() { 2..10 } else { 0..0 };
        let fractions = denominators.flat_map(|below| {
            (1..10).filter_map(move |above| {
                Value::new(above, below).filter(|value| value.denominator() == below)
            })
        });
        self.others.iter().copied().map(Value::from).chain(fractions)
    }

    /// The bit of a value, if it is listed.
    pub(super) fn bit_of(&self, value: Value) -> Option<usize> {
        let (above, below) = (value.numerator(), value.denominator());
        if below == 1 && above < self.wholes_below.into() {
            return Some(FLAGS + above as usize);
        }
        let most = match below {
            1 => self.others.len(),
            _ if above < 10 && below < 10 => usize::MAX,
            _ => 0,
        };
        let place = self.listed_after_wholes().take(most).position(|listed| listed == value)?;
        Some(FLAGS + self.wholes_below as usize + place)
    }

    pub(super) fn solver(&self, digits: Digits) -> Solver {
        solver(&digits.iter().collect::<Vec<_>>(), self.level)
    }
}

/// A solver for a segment's digits. The rules allow no "don't know", so it has no budget.
pub(crate) fn solver(digits: &[u64], level: Level) -> Solver {
    Solver::new(digits, level)
        .expect("a segment has one to nine pieces")
        .with_budget(Budget::UNLIMITED)
}

/// Whether a segment makes a value that some segment on the board makes.
pub(crate) fn reaches(solver: &mut Solver, value: Value) -> bool {
    // No step of nine digits comes near 128 bits, so a search that skipped one has missed nothing.
    solver.reaches(value) == Ok(true)
}

#[cfg(test)]
mod tests {
    use game_core::Named;

    use super::*;

    #[test]
    fn two_digits_make_no_unlisted_value() {
        for table in Rules::ALL.iter().map(|&rules| ValueTable::of(rules)) {
            let listed: Vec<Value> = table.listed().collect();
            assert!(FLAGS + listed.len() <= (1 + table.rest.len()) * BITS);
            for pair in 0..100 {
                for value in solver(&[pair / 10, pair % 10], table.level).values().unwrap() {
                    assert!(listed.contains(&value), "{value} at {}", table.level);
                }
            }
        }
    }
}
