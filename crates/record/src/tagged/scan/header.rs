//! What stands before the moves: titles and tags.

use super::{Scanner, has_empty_line, is_space};
use crate::Flaw;
use crate::tagged::token::{Kind, Oddity, Token};
use crate::tagged::{
    tag_line::{self, Spans},
    words,
};

/// No game has more, and looking further would take ever longer.
const MOST_TAGS: usize = 64;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Form {
    Plain,
    Usual,
    Odd,
}

impl<'a> Scanner<'a> {
    /// Titles and comments outside any game. They are kept as comments.
    #[inline(always)]
    pub(super) fn headings(&mut self) {
        match self.text.as_bytes()[self.at..] {
            [b'\n', b'\n', b'[', ..] => self.at += 2,
            _ => self.any_headings(),
        }
    }

    fn any_headings(&mut self) {
        loop {
            self.at = self.skip_from(self.at, is_space);
            let (byte, length) = self.peek_at(self.at);
            match byte {
                _ if length == 0 => return,
                b'{' => _ = self.comment(length),
                b';' | b'%' => self.line_comment(byte, length),
                b'#' if self.syntax.is_prose() => self.line_comment(byte, length),
                b'[' => return,
                _ if self.title() => {}
                _ => return,
            }
        }
    }

    /// Takes a title off the line. `false` says that moves are next.
    fn title(&mut self) -> bool {
        let line = self.at..self.line_end(self.at);
        let text = &self.text[line.clone()];
        let Some(offset) = words::first_move(text, self.syntax) else {
            self.push(Kind::Comment, line);
            return true;
        };
        // A title above tags may well name an opening by its moves.
        let is_above_tags = self.peek_at(self.skip_from(line.end, is_space)).0 == b'[';
        if offset > 0 && is_above_tags && !words::ends_in_result(text, self.syntax) {
            self.tokens.push(Token::new(Kind::Oddity(Oddity::MovesInTitle), line.clone()));
            self.push(Kind::Comment, line);
            return true;
        }
        if offset > 0 {
            self.push(Kind::Comment, line.start..line.start + offset);
        }
        false
    }

    /// Reads the tags. `false` says that another game's tags follow at once.
    pub(super) fn tags(&mut self) -> bool {
        let mut first_name = None;
        loop {
            let bytes = self.text.as_bytes();
            while let [b'[', inside @ ..] = &bytes[self.at..]
                && let Some(spans) = tag_line::plain(inside)
            {
                if !self.push_tag(self.at + 1, spans, Form::Plain, &mut first_name) {
                    return false;
                }
                match bytes[self.at..] {
                    [b'\n', b'[', ..] => self.at += 1,
                    _ => self.at = self.skip_from(self.at, is_space),
                }
            }
            self.at = self.skip_from(self.at, is_space);
            let (byte, length) = self.peek_at(self.at);
            match byte {
                b'[' => {}
                b';' | b'%' => {
                    self.line_comment(byte, length);
                    continue;
                }
                _ => return true,
            }
            let (start, inside) = (self.at, self.at + length);
            let usual = tag_line::usual(&self.text[inside..]).map(|spans| (spans, Form::Usual));
            let odd = || Some((tag_line::odd(&self.text[inside..])?, Form::Odd));
            let Some((spans, form)) = usual.or_else(odd) else {
                self.push(Kind::Flaw(Flaw::BadTag), start..self.line_end(start));
                continue;
            };
            if !self.push_tag(inside, spans, form, &mut first_name) {
                return false;
            }
        }
    }

    /// Takes the tag that stands here, unless it starts the next game.
    #[inline(always)]
    fn push_tag(
        &mut self,
        inside: usize,
        (name, value, end): Spans,
        form: Form,
        first_name: &mut Option<&'a [u8]>,
    ) -> bool {
        let [name, value] = [name, value].map(|span| inside + span.start..inside + span.end);
        let spelling = &self.text.as_bytes()[name.clone()];
        match *first_name {
            Some(first) if first.first() == spelling.first() && first == spelling => {
                if self.starts_tags_again(inside + end) {
                    self.push(Kind::Oddity(Oddity::TagsStartAgain), self.at..self.at);
                    return false;
                }
            }
            Some(_) if self.follows_tag() => {}
            Some(_) => {
                if self.follows_empty_line() && self.tag_names().contains(&&self.text[name.clone()])
                {
                    self.push(Kind::Oddity(Oddity::TagsStartAgain), self.at..self.at);
                    return false;
                }
            }
            None => *first_name = Some(spelling),
        }
        if spelling.eq_ignore_ascii_case(b"Result") {
            self.tagged_result = &self.text[value.clone()];
        }
        if form == Form::Odd {
            self.push(Kind::Oddity(Oddity::Tag), self.at..inside + end);
        }
        let kind = if form == Form::Plain { Kind::PlainValue } else { Kind::TagValue };
        self.tokens.extend([Token::new(Kind::TagName, name), Token::new(kind, value)]);
        self.at = inside + end;
        true
    }

    /// Whether a tag that has the first one's name, and ends at `end`, opens another game: an empty
    /// line stands before it, a tag after it comes for the second time too, or there is no other tag.
    #[cold]
    fn starts_tags_again(&self, mut end: usize) -> bool {
        if self.follows_empty_line() {
            return true;
        }
        let names = self.tag_names();
        let later = std::iter::from_fn(|| {
            let start = self.skip_from(end, is_space);
            let inside = self.text[start..].strip_prefix('[')?;
            let (name, _, length) = tag_line::usual(inside)?;
            end = start + 1 + length;
            Some(&inside[name])
        });
        let later: Vec<_> = later.take(MOST_TAGS).collect();
        later.iter().any(|name| names.contains(name)) || later.is_empty() && names.len() == 1
    }

    #[inline(always)]
    fn follows_tag(&self) -> bool {
        matches!(self.text.as_bytes()[..self.at], [.., b']', b'\n'] | [.., b']', b'\r', b'\n'])
    }

    fn follows_empty_line(&self) -> bool {
        let before = &self.text[..self.at];
        has_empty_line(&before[before.trim_end().len()..])
    }

    #[cold]
    fn tag_names(&self) -> Vec<&'a str> {
        let names = self.tokens.iter().take(2 * MOST_TAGS).filter(|it| it.kind == Kind::TagName);
        names.map(|token| &self.text[token.range()]).collect()
    }

    /// Takes a Result tag that stands alone under its moves, as a token of this kind.
    pub(super) fn late_result(&mut self, kind: Kind) -> bool {
        let Some(inside) = self.text[self.at..].strip_prefix("[Result ") else { return false };
        let start = self.text.len() - inside.len() - "Result ".len();
        let Some((_, value, length)) = tag_line::usual(&self.text[start..]) else { return false };
        let (end, next) = (start + length, self.skip_from(start + length, is_space));
        let is_alone = next == self.text.len()
            || self.peek_at(next).0 == b'[' && has_empty_line(&self.text[end..next]);
        if !is_alone || self.follows_empty_line() || self.depth > 0 {
            return false;
        }
        self.push(kind, start + value.start..start + value.end);
        self.at = end;
        true
    }

    /// Whether the bracket before `inside` opens the next game's first tag.
    pub(super) fn opens_tag(&self, inside: usize) -> bool {
        let rest = &self.text[inside..];
        tag_line::opening(rest.trim_start()).is_some()
            || rest.starts_with(|it: char| it.is_ascii_uppercase())
                && self.starts_line(self.at)
                && tag_line::odd(rest).is_some()
    }
}
