//! One game, still in the reader's buffer.

use std::{borrow::Cow, cell::Cell};

use super::{
    Syntax,
    scan::{Kind, Token},
    tag_line, words,
};
use crate::{Flaw, Item, Place, Record, RecordBuilder, Tag, Text};

/// A place in the reader's buffer. It only moves forward, so no text is counted twice.
#[derive(Clone, Copy, Debug, Default)]
pub struct Cursor {
    pub offset: usize,
    pub place: Place,
}

impl Cursor {
    pub fn advance(&mut self, buffer: &str, offset: usize) -> Place {
        let Some(passed) = buffer.get(self.offset..offset) else { return self.place };
        let bytes = passed.as_bytes();
        let mut last_line = passed;
        if let Some(last_break) = memchr::memrchr2(b'\n', b'\r', bytes) {
            let is_lone = |&at: &usize| buffer.as_bytes().get(self.offset + at + 1) != Some(&b'\n');
            let lone_returns = memchr::memchr_iter(b'\r', bytes).filter(is_lone).count();
            let line = self.place.line + memchr::memchr_iter(b'\n', bytes).count() + lone_returns;
            self.place = Place { line, column: 1 };
            last_line = &passed[last_break + 1..];
        }
        self.place.column += last_line.chars().count();
        self.offset = offset;
        self.place
    }
}

/// One game, borrowed from a [`Reader`](crate::Reader). This is the fast way through a large file:
/// nothing is copied until [`to_record`](Self::to_record) is called.
#[derive(Debug)]
pub struct GameText<'a> {
    pub(super) buffer: &'a str,
    /// Where the game starts in the buffer. Tokens count from there.
    pub(super) start: usize,
    pub(super) tokens: &'a [Token],
    pub(super) cursor: &'a Cell<Cursor>,
    pub(super) index: usize,
    pub(super) syntax: Syntax,
}

impl<'a> GameText<'a> {
    /// The game's index in its file, from 0.
    pub fn index(&self) -> usize {
        self.index
    }

    /// The value of the first tag called `name`, in any letter case.
    pub fn tag(&self, name: &str) -> Option<Cow<'a, str>> {
        let header = self.tokens.windows(2).take_while(|pair| pair[0].kind != Kind::Move);
        let mut tags = header.filter(|pair| pair[0].kind == Kind::TagName);
        let pair = tags.find(|pair| self.text_of(&pair[0]).eq_ignore_ascii_case(name))?;
        Some(tag_line::unescape(self.text_of(&pair[1])))
    }

    /// The moves of the main line.
    #[inline]
    pub fn moves(&self) -> impl Iterator<Item = &'a str> + use<'a> {
        let text = &self.buffer[self.start..];
        let moves = self.tokens.iter().filter(|token| token.kind == Kind::Move);
        moves.map(move |token| &text[token.range()])
    }

    /// Whether the tags and [`moves`](Self::moves) tell the whole game: the reader found no fault,
    /// and no position is set up in mid-game.
    pub fn is_plain(&self) -> bool {
        !self.tokens.iter().any(|token| matches!(token.kind, Kind::Flaw(_) | Kind::SetUp))
    }

    /// The whole game as a tree.
    pub fn to_record(&self) -> Record {
        let mut start = self.cursor.get();
        start.advance(self.buffer, self.start);
        self.cursor.set(start);
        let blank = self.buffer[self.start..].len() - self.buffer[self.start..].trim_start().len();
        let place = { start }.advance(self.buffer, self.start + blank);
        let mut builder =
            Builder { game: self, record: RecordBuilder::new(self.index, place), cursor: start };
        for (index, token) in self.tokens.iter().enumerate() {
            builder.add(token, index.checked_sub(1).map(|before| &self.tokens[before]));
        }
        builder.record.finish()
    }

    fn text_of(&self, token: &Token) -> &'a str {
        &self.buffer[self.start..][token.range()]
    }
}

struct Builder<'a> {
    game: &'a GameText<'a>,
    record: RecordBuilder,
    cursor: Cursor,
}

impl Builder<'_> {
    fn add(&mut self, token: &Token, previous: Option<&Token>) {
        let text = self.game.text_of(token);
        // This is found at the end of the game, but points back to its start.
        if token.kind == Kind::Flaw(Flaw::NoGame) {
            self.cursor = self.game.cursor.get();
        }
        let place = self.cursor.advance(self.game.buffer, self.game.start + token.range().start);
        match token.kind {
            Kind::Open => self.record.open_variation(place),
            Kind::Close => self.record.close_variation(place),
            // The record finds these again from the brackets.
            Kind::Flaw(Flaw::TooDeep | Flaw::UnclosedVariation) | Kind::TagName => {}
            Kind::Flaw(flaw) => self.record.add_flaw(place, flaw, text),
            Kind::TagValue => {
                let name = previous.map_or("", |name| self.game.text_of(name));
                let value = Text::new(tag_line::unescape(text), place);
                self.record.record().tags.extend(Tag::new(&words::fold(name), value));
            }
            Kind::Move | Kind::SideMove => {
                self.record.push(Item::Move(Text::new(text.replace(' ', ""), place)));
            }
            Kind::SetUp => self.record.push(Item::SetUp(Text::new(text, place))),
            Kind::Glyph => {
                let glyph = words::glyph(&words::fold(text));
                self.record.push(glyph.map_or_else(|| Item::Comment(text.into()), Item::Glyph));
            }
            Kind::Comment => {
                let comment = text.trim().replace("\r\n", "\n").replace('\r', "\n");
                if !comment.is_empty() {
                    self.record.push(Item::Comment(comment));
                }
            }
            Kind::LineComment => self.add_line_comment(token, previous),
            Kind::Result => {
                let result = words::result(&words::fold(text), self.game.syntax).unwrap_or(text);
                self.record.record().result = Some(Text::new(result, place));
            }
        }
    }

    fn add_line_comment(&mut self, token: &Token, previous: Option<&Token>) {
        let text = self.game.text_of(token);
        let text = text.strip_prefix(' ').unwrap_or(text);
        let game = &self.game.buffer[self.game.start..];
        let continues = previous.is_some_and(|previous| {
            let between = &game[previous.range().end.min(token.range().start)..token.range().start];
            previous.kind == Kind::LineComment && between.trim_start().chars().count() == 1
        });
        match self.record.items().last_mut() {
            Some(Item::Comment(comment)) if continues => comment.extend(["\n", text]),
            _ => self.record.push(Item::Comment(text.into())),
        }
    }
}
