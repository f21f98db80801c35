//! Cutting one game into tokens, without copying its text.

mod comments;
mod header;
mod movetext;
mod plain;
mod skim;

use std::ops::Range;

use game_core::text;

use super::Syntax;
use super::token::{Kind, Token};
use crate::Flaw;

/// Stands for any character that has no ASCII form.
const OTHER: u8 = 0x80;

/// Which of a game's tokens must all be there.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Wanted {
    All,
    Tags,
}

/// The start of a game counts only with this much text after it, so that no word is seen in part.
const LOOKAHEAD_BYTES: usize = 256;

/// Where a game ends.
#[derive(Clone, Copy, Debug)]
pub struct End {
    pub length: usize,
    /// Whether no further text could change the game.
    pub is_certain: bool,
}

/// Scans the game that `text` starts with. Gives its end if another game is seen to follow it.
/// Otherwise the game runs to the end of `text`, and more text could change its tokens.
pub fn scan_game(
    text: &str,
    syntax: Syntax,
    wanted: Wanted,
    tokens: &mut Vec<Token>,
) -> Option<End> {
    tokens.clear();
    let mut scanner = Scanner {
        text,
        syntax,
        tokens,
        at: 0,
        plies: 0,
        depth: 0,
        outermost_open: 0,
        highest_number: 0,
        tagged_result: "",
        skims: false,
        has_started_again: false,
        is_at_move_zero: false,
        wants_more: false,
        quoted_until: 0,
    };
    scanner.headings();
    if scanner.is_at_end() {
        let first = scanner.tokens.first().map(|token| token.range());
        scanner.tokens.extend(first.map(|range| Token::new(Kind::Flaw(Flaw::NoGame), range)));
        return None;
    }
    if scanner.tags() {
        scanner.skims = wanted == Wanted::Tags && scanner.may_skim();
        scanner.moves();
        // Only the true count of the plies can tell whether they do.
        if scanner.skims && scanner.has_started_again {
            return scan_game(text, syntax, Wanted::All, tokens);
        }
    }
    // What follows belongs to the next game, if there is one.
    let (length, count) = (scanner.at, scanner.tokens.len());
    scanner.headings();
    (!scanner.is_at_end()).then(|| {
        scanner.tokens.truncate(count);
        End { length, is_certain: !scanner.wants_more && text.len() - length >= LOOKAHEAD_BYTES }
    })
}

struct Scanner<'a> {
    text: &'a str,
    syntax: Syntax,
    tokens: &'a mut Vec<Token>,
    at: usize,
    /// The moves of the main line so far, since any set-up.
    plies: usize,
    depth: usize,
    outermost_open: usize,
    highest_number: usize,
    /// The value of the Result tag.
    tagged_result: &'a str,
    /// Whether words may be passed over. Then `plies` can be too high, and `highest_number` too low.
    skims: bool,
    /// Whether the game ended because the numbers start again.
    has_started_again: bool,
    /// Whether the main line has had a `0.`, and not yet its `1.`.
    is_at_move_zero: bool,
    /// Whether a look ahead met the end of the text.
    wants_more: bool,
    /// The end of a comment whose tags have been found to be its own.
    quoted_until: usize,
}

impl Scanner<'_> {
    fn is_at_end(&self) -> bool {
        self.at >= self.text.len()
    }

    /// The character at `at`, folded to ASCII, and its length. The end reads as a newline.
    #[inline(always)]
    fn peek_at(&self, at: usize) -> (u8, usize) {
        match self.text.as_bytes().get(at) {
            None => (b'\n', 0),
            Some(&byte) if byte.is_ascii() => (byte, 1),
            Some(_) => fold_wide(&self.text[at..]),
        }
    }

    #[inline(always)]
    fn skip_from(&self, mut at: usize, wanted: impl Fn(u8) -> bool) -> usize {
        loop {
            let (byte, length) = self.peek_at(at);
            if length == 0 || !wanted(byte) {
                return at;
            }
            at += length;
        }
    }

    fn line_end(&self, from: usize) -> usize {
        let rest = &self.text.as_bytes()[from..];
        from + memchr::memchr2(b'\n', b'\r', rest).unwrap_or(rest.len())
    }

    #[inline(always)]
    fn push(&mut self, kind: Kind, range: Range<usize>) {
        self.at = range.end;
        self.tokens.push(Token::new(kind, range));
    }

    fn starts_line(&self, at: usize) -> bool {
        let before = self.text[..at].trim_end_matches([' ', '\t']);
        before.is_empty() || before.ends_with(['\n', '\r'])
    }
}

#[cold]
fn fold_wide(text: &str) -> (u8, usize) {
    let character = text.chars().next().unwrap_or(' ');
    let folded = match character {
        '…' | '。' | '、' => '.',
        _ if text::is_invisible(character)
            && character != '\u{fe0e}'
            && character != '\u{fe0f}' =>
        {
            ' '
        }
        _ => text::fold_char(character),
    };
    (if folded.is_ascii() { folded as u8 } else { OTHER }, character.len_utf8())
}

/// Space includes the end-of-file mark of DOS, and the zeros that pad some files.
fn is_space(byte: u8) -> bool {
    matches!(byte, b' ' | b'\t'..=b'\r' | 0x1a | 0)
}

/// Whether the space between two words holds one.
fn has_empty_line(gap: &str) -> bool {
    ['\n', '\r'].iter().any(|&end| gap.matches(end).count() > 1)
}

fn is_blank(byte: u8) -> bool {
    matches!(byte, b' ' | b'\t')
}

fn is_mark(byte: u8) -> bool {
    matches!(byte, b'!' | b'?')
}
