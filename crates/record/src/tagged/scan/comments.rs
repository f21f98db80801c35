//! Comments, and whose they are.

use super::{Scanner, has_empty_line, is_blank, is_space};
use crate::tagged::token::{Kind, Oddity, Token};
use crate::tagged::{tag_line, words};
use crate::{Flaw, Syntax};

impl Scanner<'_> {
    /// `false` says that it is never closed, and so ends its game.
    pub(super) fn comment(&mut self, brace_length: usize) -> bool {
        let (brace, start) = (self.at, self.at + brace_length);
        let bytes = self.text.as_bytes();
        // A full-width brace closes only a comment that one opened.
        let closer = if brace_length == 1 { "}" } else { "｝" };
        let mut end = self.text.len();
        for offset in memchr::memchr3_iter(closer.as_bytes()[0], b'\n', b'\r', &bytes[start..]) {
            let found = start + offset;
            if bytes[found..].starts_with(closer.as_bytes()) {
                // PDN's own tests demand that a nested comment fails.
                let may_nest = brace_length == 1 && self.syntax != Syntax::Pdn;
                let outer = may_nest.then(|| self.outer_brace(start, found)).flatten();
                let oddity = match outer {
                    Some(_) => Some(Oddity::NestedComment),
                    None => memchr::memchr(b'{', &bytes[start..found]).map(|_| Oddity::OpenBrace),
                };
                self.tokens.extend(oddity.map(|it| Token::new(Kind::Oddity(it), brace..start)));
                self.push(Kind::Comment, start..outer.unwrap_or(found));
                self.at += closer.len();
                return true;
            }
            if bytes[found].is_ascii() && self.starts_game_in_comment(found + 1, closer) {
                end = found;
                break;
            }
        }
        self.push(Kind::Flaw(Flaw::UnclosedComment), brace..start);
        self.push(Kind::Comment, start..end);
        false
    }

    /// Whether a line inside a comment opens the next game, so that the comment was left open. Any
    /// tag does, or a `1.` after a result, unless the next brace closes the comment, which then only
    /// quotes it.
    fn starts_game_in_comment(&mut self, line: usize, closer: &str) -> bool {
        const MOST_BYTES: usize = 16 << 10;
        let inside = &self.text[line..];
        if inside.starts_with("[Event \"") {
            return true;
        }
        let follows_result = || {
            let last_word = self.text[self.at..line].split_whitespace().next_back();
            last_word.is_some_and(|word| words::result(word, self.syntax).is_some())
        };
        let is_start = inside.strip_prefix('[').and_then(tag_line::usual).is_some()
            || inside.starts_with("1.") && follows_result();
        if line < self.quoted_until || !is_start {
            return false;
        }
        let ahead = &inside[..inside.floor_char_boundary(MOST_BYTES)];
        let brace = ahead.find(['{', '}', '｛', '｝']);
        self.wants_more |= brace.is_none() && ahead.len() == inside.len();
        let close = brace.filter(|&at| ahead[at..].starts_with(closer));
        self.quoted_until = close.map_or(0, |at| line + at);
        close.is_none()
    }

    /// Comments do not nest, but programs quote one in another. If the text from `start` to the
    /// first closing brace opens more, this is the brace that balances them, if one does.
    fn outer_brace(&self, start: usize, first: usize) -> Option<usize> {
        const MOST_BYTES: usize = 1024;
        let bytes = self.text.as_bytes();
        let mut depth = memchr::memchr_iter(b'{', &bytes[start..first]).count();
        if depth == 0 {
            return None;
        }
        for at in (first + 1..bytes.len()).take(MOST_BYTES) {
            match bytes[at..] {
                // A line comment may hold a brace of its own.
                [b'\n' | b'\r', b';' | b'%' | b'[', ..] | [b';', ..] => return None,
                [b'}', ..] if depth == 1 => return Some(at),
                [b'}', ..] => depth -= 1,
                [b'{', ..] => depth += 1,
                _ => {}
            }
        }
        None
    }

    /// In PGN, a line that starts with `%` is for some program, and no part of the game.
    pub(super) fn line_comment(&mut self, mark: u8, mark_length: usize) {
        let (end, before) = (self.line_end(self.at), &self.text[..self.at]);
        let is_first = before.is_empty() || before.ends_with(['\n', '\r']);
        if mark == b'%' && self.syntax == Syntax::Pgn && is_first {
            self.push(Kind::Oddity(Oddity::EscapeLine), self.at..end);
        } else {
            self.push(Kind::LineComment, self.at + mark_length..end);
        }
    }

    /// Comments after the result belong to its game, unless they stand apart from it and moves
    /// without tags follow them. A result written twice counts once.
    pub(super) fn after_result(&mut self) {
        let result = self.tokens.last().map_or("", |token| &self.text[token.range()]);
        let mut parted = None;
        loop {
            let next = self.skip_from(self.at, is_space);
            let is_same_line = self.skip_from(self.at, is_blank) == next;
            if self.peek_at(next).0 == b'[' && !result.starts_with(['[', '［']) {
                let end = std::mem::replace(&mut self.at, next);
                if !self.late_result(Kind::Comment) {
                    self.at = end;
                }
                return;
            }
            if parted.is_none() && has_empty_line(&self.text[self.at..next]) {
                parted = Some((self.at, self.tokens.len()));
            }
            match (self.peek_at(next), self.end_of_phrase(next, result)) {
                ((b'{', length), _) => {
                    self.at = next;
                    self.comment(length);
                }
                ((b';', length), _) if is_same_line && !self.syntax.is_prose() => {
                    self.at = next;
                    self.line_comment(b';', length);
                }
                (_, Some(end)) if is_same_line => self.at = end,
                _ if parted.is_none()
                    && let Some(end) = self.remark_end(next, is_same_line) =>
                {
                    self.push(Kind::Comment, next..end);
                }
                ((byte, length), _) => {
                    if let Some((at, count)) = parted.filter(|_| byte != b'[' && length > 0) {
                        self.at = at;
                        self.tokens.truncate(count);
                    }
                    return;
                }
            }
        }
    }

    /// The end of plain words that follow a result and are its game's: those on its line, or on the
    /// lines under it if an empty one parts them from the next game.
    fn remark_end(&self, start: usize, is_same_line: bool) -> Option<usize> {
        const MOST_LINES: usize = 32;
        let mut at = start;
        for _ in 0..MOST_LINES {
            let (first, length) = self.peek_at(at);
            let mut end = self.line_end(at);
            let text = &self.text[at..end];
            if length == 0 || matches!(first, b'[' | b';' | b'%' | b'#' | b'{') {
                return None;
            }
            let tag = text.match_indices('[').take(8).map(|(offset, _)| offset);
            let tag = { tag }.find(|&offset| tag_line::opening(&text[offset + 1..]).is_some());
            end = tag.map_or(end, |offset| at + offset);
            let (text, next) = (&self.text[at..end], self.skip_from(end, is_space));
            // Like a title, a remark above tags may name moves.
            let is_last = matches!(self.peek_at(next), (b'[', _) | (_, 0));
            let may_name_moves =
                is_same_line && is_last && !words::ends_in_result(text, self.syntax);
            if words::first_move(text, self.syntax).is_some_and(|at| at == 0 || !may_name_moves) {
                return None;
            }
            if is_same_line || next == self.text.len() || has_empty_line(&self.text[end..next]) {
                return Some(end);
            }
            at = next;
        }
        None
    }
}
