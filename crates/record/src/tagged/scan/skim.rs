//! Passing over PGN that cannot end its game, for a reader that wants only tags.
//!
//! A game ends at a result, a tag or a `1.`, unless a comment or a variation holds it. Each word
//! that could be or open one of those is left to [`Scanner::moves`].

use super::Scanner;
use crate::tagged::lanes::{LANES, Lanes};
use crate::tagged::words;

impl Scanner<'_> {
    /// An odd Result tag makes a result of any word that repeats it. And a game without tags
    /// needs its moves to show that it is there.
    pub(super) fn may_skim(&self) -> bool {
        let result = self.tagged_result;
        !self.tokens.is_empty()
            && (result.is_empty() || words::result(result, self.syntax).is_some())
    }

    /// Goes to the next word that may matter, and says where to skim again.
    #[inline(never)]
    pub(super) fn skim(&mut self) -> usize {
        let bytes = self.text.as_bytes();
        // A game's first number starts nothing anew.
        if self.plies == 0 && bytes[self.at..].starts_with(b"1. ") {
            (self.at, self.highest_number) = (self.at + 3, self.highest_number.max(1));
        }
        let mut doubt = self.at;
        while let Some(window) = bytes[doubt - 1..].first_chunk() {
            let doubts = doubts(window);
            if doubts != 0 {
                doubt += doubts.trailing_zeros() as usize;
                break;
            }
            doubt += LANES;
        }
        if let Some(space) = bytes[self.at..doubt].iter().rposition(u8::is_ascii_whitespace) {
            self.at += space + 1;
            self.plies += 2;
        }
        doubt + 1
    }
}

/// A bit for each byte that may matter. The window has one more byte on either side.
#[inline(always)]
fn doubts(window: &[u8; LANES + 2]) -> u32 {
    let [before, byte, after] = [0, 1, 2].map(|offset| Lanes::of(&window[offset..]));
    let is_castling = before.equal_to(b'O') & byte.equal_to(b'-');
    let is_plain = byte.letters() | byte.within(b'0', b'9') | byte.any_of(b" \n\r.+") | is_castling;
    let is_first_number = !before.within(b'1', b'9') & byte.equal_to(b'1') & after.equal_to(b'.');
    (!is_plain | is_first_number).to_bitmask()
}
