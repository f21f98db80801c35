//! The moves, and the numbers, glyphs, brackets and result among them.

use std::ops::Range;

use game_core::text::fold_char;

use super::{OTHER, Scanner, is_mark, is_space};
use crate::tagged::token::{Kind, Oddity, Token};
use crate::tagged::{glyphs, prose, words};
use crate::{Flaw, MAX_GAME_BYTES, MAX_NESTING, Syntax, ordinal};

/// The ASCII characters that can stand inside a move.
const IN_WORD: [bool; 256] = {
    let mut table = [false; 256];
    let mut byte = b'!';
    while byte <= b'~' {
        table[byte as usize] = !matches!(
            byte,
            b'{' | b'}' | b'(' | b')' | b'[' | b';' | b'%' | b'$' | b'!' | b'?' | b',' | b'*'
        );
        byte += 1;
    }
    table
};

/// No game has room for more moves. Greater numbers count as this, so that no sum overflows.
const HIGHEST_NUMBER: usize = MAX_GAME_BYTES;

/// A move number with one more ASCII digit.
#[inline(always)]
pub(super) fn with_digit(number: usize, digit: &u8) -> usize {
    (10 * number + usize::from(digit - b'0')).min(HIGHEST_NUMBER)
}

impl Scanner<'_> {
    pub(super) fn moves(&mut self) {
        let mut next_try = if self.syntax == Syntax::Pgn { self.at } else { usize::MAX };
        loop {
            if self.at >= next_try {
                next_try = if self.skims { self.skim() } else { self.plain_words() };
            }
            let (byte, length) = self.peek_at(self.at);
            let (start, next) = (self.at, self.at + length);
            match byte {
                b' ' | b'\n' | b'.' | b',' if length > 0 => self.at = next,
                b'0'..=b'9' | OTHER if let Some((number, end)) = self.move_number() => {
                    if self.starts_again(number, end) {
                        self.has_started_again = true;
                        self.push(Kind::Oddity(Oddity::NumbersStartAgain), start..start);
                        break;
                    }
                    if number <= 1 && self.depth == 0 {
                        self.is_at_move_zero = number == 0 && self.highest_number == 0;
                    }
                    self.highest_number = self.highest_number.max(number);
                    self.push(Kind::Number, start..end);
                }
                _ if self.syntax.is_prose() && self.prose_word(byte) => {}
                b'a'..=b'z' | b'A'..=b'Z' => self.lettered_word(),
                _ if length == 0 => break,
                _ if is_space(byte) => self.at = next,
                b'{' => {
                    if !self.comment(length) {
                        break;
                    }
                }
                b';' | b'%' => self.line_comment(byte, length),
                b'(' if !self.is_at_odd_result() => self.open_variation(next),
                b')' => self.close_variation(next),
                b'!' | b'?' => self.push(Kind::Glyph, start..self.skip_from(next, is_mark)),
                b'$' => self.push(Kind::Glyph, start..self.skip_from(next, |b| b.is_ascii_digit())),
                b'[' if self.late_result(Kind::Result) => return,
                b'[' if self.opens_tag(next) => break,
                b'/' if self.set_up(next) => {}
                b'*' if self.is_only_move_mark(next) => self.push(Kind::OnlyMove, start..next),
                _ => {
                    if self.other_word(next) {
                        return self.after_result();
                    }
                }
            }
        }
        if self.depth > 0 {
            let place = self.outermost_open..self.outermost_open;
            self.tokens.push(Token::new(Kind::Flaw(Flaw::UnclosedVariation), place));
        }
    }

    #[inline(always)]
    fn word_end(&self, mut at: usize) -> usize {
        let bytes = self.text.as_bytes();
        while bytes.get(at).is_some_and(|&byte| IN_WORD[usize::from(byte)]) {
            at += 1;
        }
        if bytes.get(at).is_some_and(|byte| !byte.is_ascii()) {
            return self.skip_from(at, |byte| byte == OTHER || IN_WORD[usize::from(byte)]);
        }
        at
    }

    #[inline(always)]
    fn push_move(&mut self, mut range: Range<usize>) {
        // Nearly every move ends in a letter or a digit after no sign, or in `+` or `#`.
        if let [.., b'-' | b'/' | b':' | b'.', _]
        | [.., b'=' | b'-' | b'~' | 0x80..]
        | [.., b'=', b'+' | b'>'] = self.text.as_bytes()[range.clone()]
            && let Some(length) = words::before_attachment(&self.text[range.clone()], self.syntax)
        {
            range.end = range.start + length;
        }
        self.plies += usize::from(self.depth == 0);
        self.push(if self.depth == 0 { Kind::Move } else { Kind::SideMove }, range);
    }

    #[inline(always)]
    fn lettered_word(&mut self) {
        let range = self.at..self.list_end(self.word_end(self.at));
        match &self.text.as_bytes()[range.clone()] {
            b"TN" | b"RR" | b"forced" | b"worst" => self.push(Kind::Glyph, range),
            // After a number, the letter can only be a piece that has lost its square.
            b"N" | b"D" | b"R" if !self.follows_number() => self.push(Kind::Glyph, range),
            [b'e', b'.' | b'p', ..] if words::is_redundant(&self.text[range.clone()]) => {
                self.at = range.end;
            }
            _ => self.push_move(range),
        }
    }

    fn follows_number(&self) -> bool {
        self.tokens.last().is_some_and(|token| token.kind == Kind::Number)
    }

    /// Takes what only running text has, and says whether any stood here.
    #[inline(never)]
    fn prose_word(&mut self, byte: u8) -> bool {
        let rest = &self.text[self.at..];
        if byte == b'#' {
            self.line_comment(byte, self.peek_at(self.at).1);
        } else if let Some(after) = rest.strip_prefix(prose::is_punctuation) {
            self.at = self.text.len() - after.len();
        } else if let Some(length) = prose::move_length(rest).filter(|_| !is_space(byte)) {
            self.push_move(self.at..self.at + length);
        } else {
            return false;
        }
        true
    }

    /// The move number that stands here, with its end: `12.`, `12)`, `第12回合：` or a bare `12`.
    /// The starts of `12-18`, `0-0` and `1-0` are none, and nor is a move such as `5254` or `00`.
    #[inline(always)]
    fn move_number(&self) -> Option<(usize, usize)> {
        let (mut number, mut end) = (0_usize, self.at);
        while let (digit @ b'0'..=b'9', length) = self.peek_at(end) {
            number = with_digit(number, &digit);
            end += length;
        }
        if end == self.at {
            return self.ordinal();
        }
        let (byte, length) = self.peek_at(end);
        let is_number = match byte {
            b'.' => !self.text.as_bytes()[self.at..].starts_with(b"0.5"),
            b')' => self.depth == 0,
            _ => {
                let most = if self.highest_number == 0 { 999 } else { self.highest_number + 2 };
                let is_parted = is_space(byte) || self.syntax.is_prose() && byte == b';';
                is_parted && (1..=most).contains(&number) && self.spaced_move_end(end) == end
            }
        };
        is_number.then_some((number, end + length))
    }

    #[cold]
    fn ordinal(&self) -> Option<(usize, usize)> {
        let rest = Some(&self.text[self.at..]).filter(|rest| rest.starts_with('第'))?;
        let folded: String = rest.chars().take(16).map(fold_char).collect();
        let marker = ordinal::marker(&folded).filter(|marker| marker.is_certain)?;
        let taken = folded.chars().count() - marker.rest.chars().count();
        Some((marker.number, self.at + rest.chars().take(taken).map(char::len_utf8).sum::<usize>()))
    }

    /// Whether the numbers start again after both sides have moved: a game without tags begins.
    #[inline(always)]
    fn starts_again(&self, number: usize, end: usize) -> bool {
        number == 1
            && self.plies >= 2
            && !self.is_at_move_zero
            && self.depth == 0
            && (self.starts_line(self.at) || self.peek_at(end).0 != b'.')
            && !self.text[self.at..end].trim_end().bytes().all(|byte| byte.is_ascii_digit())
    }

    /// Whether a `*` touches the move before it, and the same game goes on after it.
    fn is_only_move_mark(&self, after: usize) -> bool {
        let is_move = |token: &Token| matches!(token.kind, Kind::Move | Kind::SideMove);
        let touches = self.tokens.last().is_some_and(|it| is_move(it) && it.range().end == self.at);
        let next = &self.text[self.skip_from(after, is_space)..];
        touches && !(next.is_empty() || next.starts_with('[') || next.starts_with("1."))
    }

    /// In PDN, a move may end in a list of squares, as `28x17[22,23]` does.
    #[inline(always)]
    fn list_end(&self, end: usize) -> usize {
        if self.syntax != Syntax::Pdn || self.peek_at(end) != (b'[', 1) {
            return end;
        }
        let close = self.skip_from(end + 1, |byte| byte == b',' || byte.is_ascii_alphanumeric());
        if self.peek_at(close) == (b']', 1) { close + 1 } else { end }
    }

    /// Where a PDN move ends that holds spaces or a star, as `1- 7`, `32 - 28` or `28*19`.
    fn spaced_move_end(&self, mut end: usize) -> usize {
        let is_separator = |byte| matches!(byte, b'-' | b'x' | b'X' | b':');
        if self.syntax != Syntax::Pdn {
            return end;
        }
        loop {
            if let (b'*', length) = self.peek_at(end)
                && self.peek_at(end + length).0.is_ascii_digit()
                && let star_end = self.word_end(end + length)
                && !self.text[end..star_end].contains(['.', '-'])
            {
                end = star_end;
                continue;
            }
            let mut next = self.skip_from(end, |byte| byte == b' ');
            let (byte, length) = self.peek_at(next);
            if is_separator(byte) {
                next = self.skip_from(next + length, |byte| byte == b' ');
            } else if !is_separator(self.text.as_bytes()[end - 1]) {
                break;
            }
            let word_end = self.word_end(next);
            if !self.peek_at(next).0.is_ascii_digit() || self.text[next..word_end].contains('.') {
                break;
            }
            end = word_end;
        }
        end
    }

    /// Any word that starts with no letter. `true` says that it is the game's result.
    fn other_word(&mut self, after_first: usize) -> bool {
        let start = self.at;
        if self.is_at_odd_result() {
            self.push(Kind::Result, start..start + self.tagged_result.len());
            return true;
        }
        if self.text[start..].starts_with(glyphs::QUIET) {
            self.push(Kind::Glyph, start..start + glyphs::QUIET.len());
            return false;
        }
        let mut end =
            if self.peek_at(start).0 == b'*' { after_first } else { self.word_end(after_first) };
        if self.peek_at(start).0.is_ascii_digit() {
            end = self.spaced_move_end(end);
        }
        end = self.list_end(end);
        let (raw, folded);
        raw = &self.text[start..end];
        let word = if raw.is_ascii() {
            raw
        } else {
            folded = words::fold(raw);
            &folded
        };
        if words::result(word, self.syntax).is_some() || words::named_winner(word).is_some() {
            self.push(if self.depth == 0 { Kind::Result } else { Kind::Comment }, start..end);
            return self.depth == 0;
        } else if glyphs::number(raw).is_some() {
            self.push(Kind::Glyph, start..end);
        } else if words::is_redundant(word) {
            self.at = end;
        } else {
            self.push_move(start..end);
        }
        false
    }

    /// Whatever repeats the Result tag and has no move after it is a result, even `4-6` or
    /// `1-0 ff`.
    #[inline]
    fn is_at_odd_result(&self) -> bool {
        let Some(end) = self.end_of_phrase(self.at, self.tagged_result) else { return false };
        let next = self.skip_from(end, is_space);
        let is_last = next == self.text.len() || matches!(self.peek_at(next).0, b'[' | b'{');
        self.depth == 0 && (is_last || self.end_of_phrase(next, self.tagged_result).is_some())
    }

    /// Where `phrase` ends, if it stands whole at `at`.
    #[inline]
    pub(super) fn end_of_phrase(&self, at: usize, phrase: &str) -> Option<usize> {
        let end = at + phrase.len();
        let stands = !phrase.is_empty() && self.text[at..].starts_with(phrase);
        (stands && is_space(self.peek_at(end).0)).then_some(end)
    }

    fn open_variation(&mut self, inside: usize) {
        let marks_end = self.skip_from(inside, is_mark);
        if let (true, (b')', length)) = (marks_end > inside, self.peek_at(marks_end)) {
            self.push(Kind::Glyph, inside..marks_end);
            self.at += length;
            return;
        }
        // An offer of a draw, as a score sheet has it.
        if let (b'=', length) = self.peek_at(inside)
            && let (b')', closer) = self.peek_at(inside + length)
        {
            return self.push(Kind::Comment, self.at..inside + length + closer);
        }
        if self.depth == 0 {
            self.outermost_open = self.at;
        }
        if self.depth == MAX_NESTING {
            self.tokens.push(Token::new(Kind::Flaw(Flaw::TooDeep), self.at..inside));
        }
        self.depth += 1;
        self.push(Kind::Open, self.at..inside);
    }

    fn close_variation(&mut self, end: usize) {
        let kind = if self.depth == 0 { Kind::Flaw(Flaw::UnopenedVariation) } else { Kind::Close };
        self.depth = self.depth.saturating_sub(1);
        self.push(kind, self.at..end);
    }

    /// PDN's `/FEN "..."/`.
    fn set_up(&mut self, after_slash: usize) -> bool {
        let rest = &self.text[after_slash..];
        let Some(value) = rest.strip_prefix("FEN").and_then(|r| r.trim_start().strip_prefix('"'))
        else {
            return false;
        };
        let start = self.text.len() - value.len();
        let end = start + value.find(['"', '\n', '\r']).unwrap_or(value.len());
        let is_closed = self.syntax == Syntax::Pdn && self.text[end..].starts_with("\"/");
        if is_closed {
            self.push(Kind::SetUp, start..end);
            (self.at, self.plies) = (self.at + 2, if self.depth == 0 { 0 } else { self.plies });
        }
        is_closed
    }
}
