//! The bulk of PGN, 64 bytes at a time: numbers such as `12.` and moves such as `Nxe5+`.
//!
//! This is only a short cut. It stops before any word that could mean more, and leaves it to
//! [`Scanner::moves`].

use super::{Scanner, movetext::with_digit};
use crate::tagged::lanes::{LANES, Lanes};
use crate::tagged::token::{Kind, Token};

const BLOCK_BYTES: usize = 2 * LANES;

/// The plain words that a block starts with. Each byte has a bit, and the first has the lowest.
///
/// ```text
///          9. Nf3 e5 10.O-O {Now
/// starts   1..1...1..1..1.......
/// ends     .1....1..1..1...1....
/// numbers  1.........1..........
/// ```
struct Words {
    starts: u64,
    /// The byte after each word.
    ends: u64,
    /// The starts of the numbers.
    numbers: u64,
    /// The bytes that hold them all, up to a space.
    length: usize,
    /// The first byte that is not plain, or [`BLOCK_BYTES`].
    doubt: usize,
}

impl Words {
    #[inline(always)]
    fn of(block: &[u8; BLOCK_BYTES]) -> Self {
        let (first, second) = (Lanes::of(block), Lanes::of(&block[LANES..]));
        macro_rules! bits {
            ($($test:tt)*) => {
                u64::from(first.$($test)*.to_bitmask())
                    | u64::from(second.$($test)*.to_bitmask()) << LANES
            };
        }
        let (letters, digits) = (bits!(letters()), bits!(within(b'0', b'9')));
        let (dots, spaces) = (bits!(equal_to(b'.')), bits!(any_of(b" \n\r")));
        let (checks, castles) = (bits!(any_of(b"+#")), bits!(equal_to(b'O')));
        let links = bits!(equal_to(b'-')) & castles << 1 & castles >> 1;

        let words = letters | digits | checks | links;
        let (starts, ends) = (words & !(words << 1), !words & words << 1);
        let numbers = starts & digits;
        // The carry runs to the end of the digits.
        let number_ends = digits.wrapping_add(numbers) & !digits;

        let strange = !(words | dots | spaces) | starts & checks;
        // A number has a dot after it, and a move has none.
        let misdotted = number_ends ^ (ends & dots);
        // `N`, `TN` and `ep` are no moves.
        let lettered = ends & (letters & !(links << 1)) << 1;
        // `1.` may start another game, and `0.5` a result.
        let low = numbers & (bits!(equal_to(b'0')) | bits!(equal_to(b'1')) & dots >> 1);

        let doubts = strange | (misdotted | lettered) >> 1 | low;
        let before_doubt = !doubts & doubts.wrapping_sub(1);
        let length = (u64::BITS - (spaces & before_doubt).leading_zeros()) as usize;
        let taken = u64::MAX.unbounded_shr((BLOCK_BYTES - length) as u32);
        let doubt = doubts.trailing_zeros() as usize;
        Self { starts: starts & taken, ends, numbers, length, doubt }
    }
}

impl Scanner<'_> {
    /// Takes plain words for as long as they last, and says where more of them may start.
    #[inline(never)]
    pub(super) fn plain_words(&mut self) -> usize {
        while let Some(block) = self.text.as_bytes()[self.at..].first_chunk() {
            let (start, words) = (self.at, Words::of(block));
            self.push_words(block, &words);
            self.at += words.length;
            if words.doubt < BLOCK_BYTES || words.length == 0 {
                return start + words.doubt + 1;
            }
        }
        usize::MAX
    }

    #[inline(always)]
    fn push_words(&mut self, block: &[u8; BLOCK_BYTES], words: &Words) {
        let Words { mut starts, mut ends, numbers, .. } = *words;
        let kind = if self.depth == 0 { Kind::Move } else { Kind::SideMove };
        let (at, mut highest, mut moves) = (self.at, self.highest_number, 0);
        while starts != 0 {
            let (start, end) = (starts.trailing_zeros() as usize, ends.trailing_zeros() as usize);
            (starts, ends) = (starts & (starts - 1), ends & (ends - 1));
            if numbers >> start & 1 == 0 {
                moves += 1;
                self.tokens.push(Token::new(kind, at + start..at + end));
            } else {
                highest = highest.max(block[start..end].iter().fold(0, with_digit));
                self.tokens.push(Token::new(Kind::Number, at + start..at + end + 1));
            }
        }
        self.highest_number = highest;
        self.plies += if self.depth == 0 { moves } else { 0 };
    }
}
