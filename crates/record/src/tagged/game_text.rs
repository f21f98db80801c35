//! One game, still in the reader's buffer.

use std::{borrow::Cow, cell::Cell};

use game_core::text::excerpt;

use super::{
    Syntax,
    scan::{Flaw, Kind, Token},
    tag_line, words,
};
use crate::{Item, Line, MAX_GAME_BYTES, MAX_NESTING, Place, Record, Tag, Text};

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
        let mut builder = Builder {
            game: self,
            record: Record { index: self.index, ..Record::default() },
            cursor: start,
            open: Vec::new(),
            too_deep: 0,
            plies: 0,
        };
        let blank = self.buffer[self.start..].len() - self.buffer[self.start..].trim_start().len();
        builder.record.place = { start }.advance(self.buffer, self.start + blank);
        for (index, token) in self.tokens.iter().enumerate() {
            builder.add(token, index.checked_sub(1).map(|before| &self.tokens[before]));
        }
        while !builder.open.is_empty() {
            builder.close_variation();
        }
        builder.record
    }

    fn text_of(&self, token: &Token) -> &'a str {
        &self.buffer[self.start..][token.range()]
    }
}

struct Builder<'a> {
    game: &'a GameText<'a>,
    record: Record,
    cursor: Cursor,
    /// The variations that are open, the outermost first.
    open: Vec<Line>,
    /// How many levels past the nesting limit the tokens are. Those are dropped.
    too_deep: usize,
    plies: usize,
}

impl Builder<'_> {
    fn add(&mut self, token: &Token, previous: Option<&Token>) {
        let text = self.game.text_of(token);
        match token.kind {
            Kind::Open if self.open.len() == MAX_NESTING => self.too_deep += 1,
            Kind::Close if self.too_deep > 0 => self.too_deep -= 1,
            Kind::Flaw(flaw) => self.add_fault(flaw, token),
            _ if self.too_deep > 0 => {}
            Kind::Open => self.open.push(Line::default()),
            Kind::Close => self.close_variation(),
            Kind::TagName => {}
            Kind::TagValue => {
                let name = previous.map_or("", |name| self.game.text_of(name));
                let value = Text::new(tag_line::unescape(text), self.place_of(token));
                self.record.tags.extend(Tag::new(&words::fold(name), value));
            }
            Kind::Move | Kind::SideMove => {
                self.plies += usize::from(token.kind == Kind::Move);
                let text = Text::new(text.replace(' ', ""), self.place_of(token));
                self.items().push(Item::Move(text));
            }
            Kind::SetUp => {
                let text = Text::new(text, self.place_of(token));
                self.items().push(Item::SetUp(text));
            }
            Kind::Glyph => {
                let glyph = words::glyph(&words::fold(text));
                self.items().push(glyph.map_or_else(|| Item::Comment(text.into()), Item::Glyph));
            }
            Kind::Comment => {
                let comment = text.trim().replace("\r\n", "\n").replace('\r', "\n");
                if !comment.is_empty() {
                    self.items().push(Item::Comment(comment));
                }
            }
            Kind::LineComment => self.add_line_comment(token, previous),
            Kind::Result => {
                let result = words::result(&words::fold(text), self.game.syntax).unwrap_or(text);
                self.record.result = Some(Text::new(result, self.place_of(token)));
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
        match self.items().last_mut() {
            Some(Item::Comment(comment)) if continues => comment.extend(["\n", text]),
            _ => self.items().push(Item::Comment(text.into())),
        }
    }

    fn add_fault(&mut self, flaw: Flaw, token: &Token) {
        let text = excerpt(self.game.text_of(token));
        let (kind, message) = match flaw {
            Flaw::BadTag => ("bad-tag", format!("`{text}` is not of the form [Name \"value\"]")),
            Flaw::UnclosedComment => ("unclosed-comment", "this comment is never closed".into()),
            Flaw::UnclosedVariation => {
                ("unclosed-variation", "this variation is never closed".into())
            }
            Flaw::UnopenedVariation => ("unopened-variation", "this `)` closes nothing".into()),
            Flaw::TooDeep => {
                ("too-deep", format!("variations nest deeper than the limit of {MAX_NESTING}"))
            }
            Flaw::TooLong => {
                ("too-long", format!("the game is over the limit of {MAX_GAME_BYTES} bytes"))
            }
            Flaw::NoGame => ("no-game", format!("expected tags or moves, found `{text}`")),
        };
        // These two are found at the end of the game, but point back into it.
        if matches!(flaw, Flaw::UnclosedVariation | Flaw::NoGame) {
            self.cursor = self.game.cursor.get();
        }
        let place = self.place_of(token);
        self.record.faults.push(self.record.fault(place, kind, message).at_ply(self.plies + 1));
    }

    fn close_variation(&mut self) {
        if let Some(variation) = self.open.pop() {
            self.items().push(Item::Variation(variation));
        }
    }

    fn items(&mut self) -> &mut Vec<Item> {
        &mut self.open.last_mut().unwrap_or(&mut self.record.line).items
    }

    fn place_of(&mut self, token: &Token) -> Place {
        self.cursor.advance(self.game.buffer, self.game.start + token.range().start)
    }
}
