//! One game, still in the reader's buffer.

use std::{borrow::Cow, cell::Cell};

use super::{
    Syntax, build,
    cursor::Cursor,
    tag_line,
    token::{Kind, Token},
    words,
};
use crate::{BareGame, Decoding, Record, Tag};

/// One game, borrowed from a [`Reader`](crate::Reader). This is the fast way through a large file:
/// nothing is copied until [`to_record`](Self::to_record) is called.
#[derive(Debug)]
pub struct GameText<'a> {
    pub(super) buffer: &'a str,
    /// Where the game starts in the buffer. Tokens count from there.
    pub(super) start: usize,
    pub(super) end: usize,
    pub(super) tokens: &'a [Token],
    pub(super) cursor: &'a Cell<Cursor>,
    pub(super) index: usize,
    pub(super) syntax: Syntax,
    pub(super) decoding: Decoding,
}

impl<'a> GameText<'a> {
    /// The game's index in its file, from 0.
    pub fn index(&self) -> usize {
        self.index
    }

    /// The value of the first tag called `name`, in any letter case.
    pub fn tag(&self, name: &str) -> Option<Cow<'a, str>> {
        self.tags().find(|(own, _)| own.eq_ignore_ascii_case(name)).map(|(_, value)| value)
    }

    /// The moves of the main line.
    #[inline]
    pub fn moves(&self) -> impl Iterator<Item = &'a str> + use<'a> {
        let text = &self.buffer[self.start..];
        let moves = self.tokens.iter().filter(|token| token.kind == Kind::Move);
        moves.map(move |token| &text[token.range()])
    }

    /// Whether the tags and [`moves`](Self::moves) tell the whole game: the reader found no fault,
    /// and no position is set up in mid-game. Move numbers are checked only by `to_record`.
    pub fn is_plain(&self) -> bool {
        !self.tokens.iter().any(|token| matches!(token.kind, Kind::Flaw(_) | Kind::SetUp))
    }

    /// The whole game as a tree.
    pub fn to_record(&self) -> Record {
        build::record(self)
    }

    /// The game without its moves built, if it has no annotation or oddity. That is quicker to check.
    pub fn to_bare(&self) -> Option<BareGame<'_>> {
        build::bare(self)
    }

    /// Brings the reader's cursor to the start of this game.
    pub(super) fn cursor_at_start(&self) -> Cursor {
        let mut cursor = self.cursor.get();
        cursor.advance(self.buffer, self.start);
        self.cursor.set(cursor);
        cursor
    }

    /// The name and the value of each tag, as the record has them.
    #[inline]
    pub(super) fn tags(&self) -> impl Iterator<Item = (Cow<'a, str>, Cow<'a, str>)> {
        let mut rest = self.tokens;
        std::iter::from_fn(move || {
            loop {
                let [name, value, after @ ..] = rest else { return None };
                if value.kind == Kind::PlainValue {
                    rest = after;
                    return Some((self.text_of(name).into(), self.text_of(value).into()));
                }
                if name.kind == Kind::Move {
                    return None;
                }
                rest = &rest[1..];
                if value.kind == Kind::TagValue
                    && let Some(tag) = self.read_tag(name, value)
                {
                    return Some(tag);
                }
            }
        })
    }

    #[inline(always)]
    pub(super) fn read_tag(
        &self,
        name: &Token,
        value: &Token,
    ) -> Option<(Cow<'a, str>, Cow<'a, str>)> {
        let (name, text) = (self.text_of(name), self.text_of(value));
        match value.kind {
            Kind::PlainValue => Some((name.into(), text.into())),
            _ => tidy_tag(name, text),
        }
    }

    #[inline(always)]
    pub(super) fn text_of(&self, token: &Token) -> &'a str {
        let range = token.range();
        &self.buffer[self.start + range.start..self.start + range.end]
    }
}

/// A tag without its escapes and line breaks, and with no full-width letters in its name.
fn tidy_tag<'a>(name: &'a str, value: &'a str) -> Option<(Cow<'a, str>, Cow<'a, str>)> {
    let (name, mut value) = (words::fold(name), tag_line::unescape(value));
    if value.contains(['\n', '\r']) {
        let lines = value.split(['\n', '\r']).filter(|line| !line.is_empty());
        value = lines.collect::<Vec<_>>().join(" ").into();
    }
    Tag::is_name(&name).then_some((name, value))
}
