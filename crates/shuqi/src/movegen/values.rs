//! Which values a multiset of digits can make, as bits that are worked out once.
//!
//! Each level gives a bit to every value that one or two digits can make, and to as many more small
//! whole numbers as fill its words. Those values are *listed*. One more bit stands for all the rest.

use alloc::vec::Vec;
use core::ops::{BitAnd, BitOr, Sub};
use core::sync::atomic::{AtomicUsize, Ordering};

use expr_solver::{Budget, Level, Solver, Value};

use super::gaps;
use super::lines::Digits;
use crate::Digit;

/// Machine words in 64 bits. Not every target has 64-bit atomics.
pub(super) const WIDE: usize = 64 / usize::BITS as usize;

/// One entry for each `u16`, so that no index is out of bounds. Only 25,048 can occur.
type Entries<const WORDS: usize> = [[AtomicUsize; WORDS]; 1 << 16];

macro_rules! value_table {
    ($name:ident, $level:ident, $words:expr, $wholes_below:expr, $others:expr) => {
        pub(super) static $name: ValueTable<{ $words * WIDE }> = {
            // A static of its own is all zeros, and so takes no room in the program's file.
            static ENTRIES: Entries<{ $words * WIDE }> =
                [const { [const { AtomicUsize::new(0) }; $words * WIDE] }; 1 << 16];
            ValueTable {
                level: Level::$level,
                wholes_below: $wholes_below,
                others: $others,
                entries: &ENTRIES,
            }
        };
    };
}

value_table!(GRADE1, Grade1, 1, 61, &[]);
value_table!(STANDARD, Standard, 1, 57, &[63, 64, 72, 81]);
value_table!(GRADE3, Grade3, 2, 125, &[]);
value_table!(GRADE4, Grade4, 3, 126, &[216, 343, 512, 729]);

/// A set of listed values, after three flags.
#[derive(Clone, Copy)]
pub(crate) struct Values<const WORDS: usize>([usize; WORDS]);

/// The segment is one piece.
const LONE: usize = 1;
/// The segment is several. With `LONE`, this keeps a finished entry's first word from being zero.
const SEVERAL: usize = 2;
/// The segment may also make values that are not listed.
const UNLISTED: usize = 4;
const FLAGS: usize = 3;

impl<const WORDS: usize> Values<WORDS> {
    pub(crate) const NONE: Self = Self([0; WORDS]);
    pub(crate) const ALL: Self = Self([!0; WORDS]);
    pub(super) const UNLISTED: Self = Self::first_word(UNLISTED);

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
    pub(super) fn is_lone(self) -> bool {
        self.0[0] & LONE != 0
    }

    #[inline(always)]
    pub(crate) fn has_digit(self, digit: Digit) -> bool {
        self.0[0] >> (FLAGS + digit.index()) & 1 != 0
    }

    #[inline(always)]
    pub(super) fn only_if(self, condition: bool) -> Self {
        Self(self.0.map(|word| word & usize::from(condition).wrapping_neg()))
    }

    /// The place of the first listed value, as [`ValueTable::listed`] counts.
    pub(super) fn first_listed(self) -> Option<usize> {
        let bits = usize::BITS as usize;
        (FLAGS..WORDS * bits).position(|bit| self.0[bit / bits] >> (bit % bits) & 1 != 0)
    }

    pub(super) fn widened<const MORE: usize>(self) -> Values<MORE> {
        Values(core::array::from_fn(|word| self.0.get(word).copied().unwrap_or(0)))
    }

    /// The values alone, without the flags that describe the segment.
    #[inline(always)]
    pub(super) fn carried(self) -> Self {
        self - Self::first_word(LONE | SEVERAL)
    }
}

macro_rules! word_by_word {
    ($trait:ident, $method:ident, $combine:expr) => {
        impl<const WORDS: usize> $trait for Values<WORDS> {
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
pub(super) struct ValueTable<const WORDS: usize> {
    level: Level,
    wholes_below: u64,
    others: &'static [u64],
    entries: &'static Entries<WORDS>,
}

impl<const WORDS: usize> ValueTable<WORDS> {
    #[inline(always)]
    pub(super) fn values(&self, digits: Digits) -> Values<WORDS> {
        let entry = &self.entries[usize::from(digits.0)];
        let mut first = entry[0].load(Ordering::Acquire);
        if first == 0 {
            first = self.fill(digits);
        }
        Values(core::array::from_fn(|word| {
            if word == 0 { first } else { entry[word].load(Ordering::Relaxed) }
        }))
    }

    /// Works out an entry, and returns its first word.
    #[cold]
    #[inline(never)]
    fn fill(&self, digits: Digits) -> usize {
        let (mut solver, gaps) = (self.solver(digits), gaps::of(self.level, digits));
        let only_adds = self.level == Level::Grade1;
        let mut words = Values::<WORDS>::first_word(match digits.len() {
            1 => LONE,
            2 => SEVERAL,
            _ if only_adds && digits.iter().sum::<u64>() < self.wholes_below => SEVERAL,
            _ => SEVERAL | UNLISTED,
        })
        .0;
        for (place, value) in self.listed().enumerate() {
            let is_made = match &gaps {
                Some(gaps) => gaps.get(place) != Some(&true),
                None => reaches(&mut solver, value),
            };
            let bit = FLAGS + place;
            words[bit / usize::BITS as usize] |=
                usize::from(is_made) << (bit % usize::BITS as usize);
        }
        // The first word goes last, since it announces the others.
        for (slot, word) in self.entries[usize::from(digits.0)].iter().zip(words).rev() {
            slot.store(word, Ordering::Release);
        }
        words[0]
    }

    /// The listed values, in the order of their bits.
    pub(super) fn listed(&self) -> impl Iterator<Item = Value> {
        let denominators = if self.level.options().fractions() { 2..10 } else { 0..0 };
        let fractions = denominators.flat_map(|below| {
            (1..10).filter_map(move |above| {
                Value::new(above, below).filter(|value| value.denominator() == below)
            })
        });
        (0..self.wholes_below).chain(self.others.iter().copied()).map(Value::from).chain(fractions)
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
    use super::*;

    fn lists_every_value_of_two_digits<const WORDS: usize>(table: &ValueTable<WORDS>) {
        let listed: Vec<Value> = table.listed().collect();
        assert!(FLAGS + listed.len() <= WORDS * usize::BITS as usize);
        for pair in 0..100 {
            for value in solver(&[pair / 10, pair % 10], table.level).values().unwrap() {
                assert!(listed.contains(&value), "{value} at {}", table.level);
            }
        }
    }

    #[test]
    fn two_digits_make_no_unlisted_value() {
        lists_every_value_of_two_digits(&GRADE1);
        lists_every_value_of_two_digits(&STANDARD);
        lists_every_value_of_two_digits(&GRADE3);
        lists_every_value_of_two_digits(&GRADE4);
    }
}
