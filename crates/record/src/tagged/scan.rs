//! Cutting one game into tokens, without copying its text.

use std::ops::Range;

use game_core::text;

use super::{Syntax, prose, tag_line, words};
use crate::{Flaw, MAX_NESTING};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    TagName,
    TagValue,
    /// A move of the main line.
    Move,
    /// A move inside a variation.
    SideMove,
    Glyph,
    Comment,
    /// A comment to the end of its line. Those on adjacent lines make one comment.
    LineComment,
    Open,
    Close,
    SetUp,
    Result,
    Flaw(Flaw),
}

#[derive(Clone, Debug)]
pub struct Token {
    pub kind: Kind,
    start: u32,
    end: u32,
}

impl Token {
    /// The reader never scans much more than the limit on a game, so offsets fit.
    pub fn new(kind: Kind, range: Range<usize>) -> Self {
        Self { kind, start: range.start as u32, end: range.end as u32 }
    }

    pub fn range(&self) -> Range<usize> {
        self.start as usize..self.end as usize
    }
}

/// Stands for any character that has no ASCII twin.
const OTHER: u8 = 0x80;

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

/// Scans the game that `text` starts with. Gives its length if another game is seen to follow it.
/// Otherwise the game runs to the end of `text`, and more text could change its tokens.
pub fn scan_game(text: &str, syntax: Syntax, tokens: &mut Vec<Token>) -> Option<usize> {
    tokens.clear();
    let mut scanner = Scanner {
        text,
        syntax,
        tokens,
        at: 0,
        plies: 0,
        depth: 0,
        outermost_open: 0,
        tagged_result: "",
    };
    scanner.headings();
    if scanner.is_at_end() {
        let first = scanner.tokens.first().map(|token| token.range());
        scanner.tokens.extend(first.map(|range| Token::new(Kind::Flaw(Flaw::NoGame), range)));
        return None;
    }
    if scanner.tags() {
        scanner.moves();
    }
    // What follows belongs to the next game, if there is one.
    let (length, count) = (scanner.at, scanner.tokens.len());
    scanner.headings();
    (!scanner.is_at_end()).then(|| {
        scanner.tokens.truncate(count);
        length
    })
}

struct Scanner<'a> {
    text: &'a str,
    syntax: Syntax,
    tokens: &'a mut Vec<Token>,
    at: usize,
    /// The moves of the main line so far.
    plies: usize,
    depth: usize,
    outermost_open: usize,
    /// The value of the Result tag.
    tagged_result: &'a str,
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

    /// Titles and comments outside any game. They are kept as comments.
    fn headings(&mut self) {
        loop {
            self.at = self.skip_from(self.at, is_space);
            let (byte, length) = self.peek_at(self.at);
            match byte {
                _ if length == 0 => return,
                b'{' => self.comment(length),
                b';' | b'%' => self.line_comment(length),
                b'[' => return,
                _ => {
                    let line = self.at..self.line_end(self.at);
                    let start = self.text.floor_char_boundary(line.end.min(line.start + 64));
                    if words::opens_moves(&self.text[line.start..start], self.syntax) {
                        return;
                    }
                    self.push(Kind::Comment, line);
                }
            }
        }
    }

    /// Reads the tags. `false` says that another game's tags follow at once.
    fn tags(&mut self) -> bool {
        let mut first_name = None;
        loop {
            self.at = self.skip_from(self.at, is_space);
            let (byte, length) = self.peek_at(self.at);
            match byte {
                b'[' => {}
                b';' | b'%' => {
                    self.line_comment(length);
                    continue;
                }
                _ => return true,
            }
            let inside = self.at + length;
            let spans = tag_line::opening(&self.text[inside..]).and_then(|(name, value)| {
                let value = inside + value;
                let (length, end) = tag_line::closing(&self.text[value..])?;
                Some((inside + name.start..inside + name.end, value..value + length, value + end))
            });
            let Some((name, value, end)) = spans else {
                self.push(Kind::Flaw(Flaw::BadTag), self.at..self.line_end(self.at));
                continue;
            };
            if first_name == Some(&self.text[name.clone()]) {
                return false;
            }
            first_name = first_name.or(Some(&self.text[name.clone()]));
            if self.text[name.clone()].eq_ignore_ascii_case("Result") {
                self.tagged_result = &self.text[value.clone()];
            }
            self.push(Kind::TagName, name);
            self.push(Kind::TagValue, value);
            self.at = end;
        }
    }

    fn moves(&mut self) {
        loop {
            let (byte, length) = self.peek_at(self.at);
            let (start, next) = (self.at, self.at + length);
            match byte {
                b'1' if self.starts_numbering_again(next) => break,
                _ if self.syntax.is_prose() && self.prose_word(byte) => {}
                b'a'..=b'z' | b'A'..=b'Z' => self.lettered_word(),
                _ if length == 0 => break,
                b'.' | b',' => self.at = next,
                _ if is_space(byte) => self.at = next,
                b'0'..=b'9' if self.skip_move_number() => {}
                b'{' => self.comment(length),
                b';' | b'%' => self.line_comment(length),
                b'(' if !self.is_at_odd_result() => self.open_variation(next),
                b')' => self.close_variation(next),
                b'!' | b'?' => self.push(Kind::Glyph, start..self.skip_from(next, is_mark)),
                b'$' => self.push(Kind::Glyph, start..self.skip_from(next, |b| b.is_ascii_digit())),
                b'[' if tag_line::opening(&self.text[next..]).is_some() => break,
                b'/' if self.set_up(next) => {}
                _ => {
                    if self.other_word(next) {
                        return self.rest_of_result_line();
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
    fn push_move(&mut self, range: Range<usize>) {
        self.plies += usize::from(self.depth == 0);
        self.push(if self.depth == 0 { Kind::Move } else { Kind::SideMove }, range);
    }

    #[inline(always)]
    fn lettered_word(&mut self) {
        let range = self.at..self.list_end(self.word_end(self.at));
        match &self.text.as_bytes()[range.clone()] {
            b"N" => self.push(Kind::Glyph, range),
            [b'e', b'.' | b'p', ..] if words::is_redundant(&self.text[range.clone()]) => {
                self.at = range.end;
            }
            _ => self.push_move(range),
        }
    }

    /// Takes what only running text has, and says whether any stood here.
    #[inline(never)]
    fn prose_word(&mut self, byte: u8) -> bool {
        let rest = &self.text[self.at..];
        let after_number = &self.text[self.skip_from(self.at, |byte| byte.is_ascii_digit())..];
        if byte == b'#' {
            self.line_comment(self.peek_at(self.at).1);
        } else if let Some(after) = after_number.strip_prefix(prose::is_punctuation) {
            self.at = self.text.len() - after.len();
        } else if let Some(length) = prose::move_length(rest).filter(|_| !is_space(byte)) {
            self.push_move(self.at..self.at + length);
        } else {
            return false;
        }
        true
    }

    /// Whether a line starts with `1.` after both sides have moved: a game without tags begins.
    #[inline(always)]
    fn starts_numbering_again(&self, after_one: usize) -> bool {
        let starts_line =
            || self.text[..self.at].trim_end_matches([' ', '\t']).ends_with(['\n', '\r']);
        matches!(self.peek_at(after_one).0, b'.' | b')')
            && self.plies >= 2
            && self.depth == 0
            && starts_line()
    }

    /// Skips `12.`, `12)` or a bare `12`, but not the start of `12-18`, `0-0` or `1-0`.
    #[inline(always)]
    fn skip_move_number(&mut self) -> bool {
        let end = self.skip_from(self.at, |byte| byte.is_ascii_digit());
        let (byte, length) = self.peek_at(end);
        let is_number = match byte {
            b'.' => !self.text.as_bytes()[self.at..].starts_with(b"0.5"),
            b')' => self.depth == 0,
            _ => is_space(byte) && self.spaced_move_end(end) == end,
        };
        if is_number {
            self.at = end + length;
        }
        is_number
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

    /// Where a PDN move ends that is padded with spaces, as `1- 7` or `32 - 28`.
    fn spaced_move_end(&self, mut end: usize) -> usize {
        let is_separator = |byte| matches!(byte, b'-' | b'x' | b'X' | b':');
        if self.syntax != Syntax::Pdn {
            return end;
        }
        loop {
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
        let mut end = self.word_end(after_first);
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
        if words::result(word, self.syntax).is_some() {
            self.push(if self.depth == 0 { Kind::Result } else { Kind::Comment }, start..end);
            return self.depth == 0;
        } else if words::glyph(word).is_some() {
            self.push(Kind::Glyph, start..end);
        } else if words::is_redundant(word) {
            self.at = end;
        } else {
            self.push_move(start..end);
        }
        false
    }

    /// Comments after the result belong to its game, and a result written twice counts once.
    fn rest_of_result_line(&mut self) {
        let result = self.tokens.last().map_or("", |token| &self.text[token.range()]);
        loop {
            let next = self.skip_from(self.at, is_blank);
            if let (b'{', length) = self.peek_at(next) {
                self.at = next;
                self.comment(length);
            } else if let Some(end) = self.end_of_phrase(next, result) {
                self.at = end;
            } else {
                return;
            }
        }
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
    fn end_of_phrase(&self, at: usize, phrase: &str) -> Option<usize> {
        let end = at + phrase.len();
        let stands = !phrase.is_empty() && self.text[at..].starts_with(phrase);
        (stands && is_space(self.peek_at(end).0)).then_some(end)
    }

    fn comment(&mut self, brace_length: usize) {
        let (brace, start) = (self.at, self.at + brace_length);
        let bytes = self.text.as_bytes();
        // A full-width brace closes only a comment that one opened.
        let closer = if brace_length == 1 { "}" } else { "｝" };
        let mut end = self.text.len();
        for offset in memchr::memchr3_iter(closer.as_bytes()[0], b'\n', b'\r', &bytes[start..]) {
            let found = start + offset;
            if bytes[found..].starts_with(closer.as_bytes()) {
                self.push(Kind::Comment, start..found);
                self.at += closer.len();
                return;
            }
            if bytes[found].is_ascii() && bytes[found + 1..].starts_with(b"[Event \"") {
                end = found;
                break;
            }
        }
        self.push(Kind::Flaw(Flaw::UnclosedComment), brace..start);
        self.push(Kind::Comment, start..end);
    }

    fn line_comment(&mut self, mark_length: usize) {
        self.push(Kind::LineComment, self.at + mark_length..self.line_end(self.at));
    }

    fn open_variation(&mut self, inside: usize) {
        let marks_end = self.skip_from(inside, is_mark);
        if let (true, (b')', length)) = (marks_end > inside, self.peek_at(marks_end)) {
            self.push(Kind::Glyph, inside..marks_end);
            self.at += length;
            return;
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
            self.at += 2;
        }
        is_closed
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

fn is_blank(byte: u8) -> bool {
    matches!(byte, b' ' | b'\t')
}

fn is_mark(byte: u8) -> bool {
    matches!(byte, b'!' | b'?')
}
