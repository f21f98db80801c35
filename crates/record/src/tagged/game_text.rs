//! One game, still in the reader's buffer.

use std::{borrow::Cow, cell::Cell};

use game_core::text::excerpt;

use super::{
    Syntax,
    numbering::Numbering,
    tag_line,
    token::{Kind, Oddity, Token},
    words,
};
use crate::{Flaw, Item, Place, Record, RecordBuilder, Tag, Text, ordinal, say};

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
    /// and no position is set up in mid-game. Move numbers are checked only by `to_record`.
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
        let mut builder = Builder {
            game: self,
            record: RecordBuilder::new(self.index, place),
            cursor: start,
            numbering: Numbering::default(),
            outer: Vec::new(),
            odd_tag: None,
            is_set_up: false,
        };
        let end = self.tokens.iter().map(|token| token.range().end).max().unwrap_or(0);
        let place_of = |offset| { start }.advance(self.buffer, self.start + offset);
        builder.record.check_decoding(&self.buffer[self.start..][..end], place_of);
        for (index, token) in self.tokens.iter().enumerate() {
            builder.add(token, index.checked_sub(1).map(|before| &self.tokens[before]));
        }
        builder.finish()
    }

    fn text_of(&self, token: &Token) -> &'a str {
        &self.buffer[self.start..][token.range()]
    }
}

struct Builder<'a> {
    game: &'a GameText<'a>,
    record: RecordBuilder,
    cursor: Cursor,
    numbering: Numbering,
    /// That of each line around the present one.
    outer: Vec<Numbering>,
    /// The text of the tag that is next, if its form is odd.
    odd_tag: Option<&'a str>,
    is_set_up: bool,
}

impl<'a> Builder<'a> {
    fn finish(mut self) -> Record {
        let mut main = self.outer.into_iter().next().unwrap_or(self.numbering);
        main.finish(true, &mut self.record);
        let odd_tags =
            self.game.tokens.iter().filter(|it| it.kind == Kind::Oddity(Oddity::Tag)).count();
        let (plies, record) = (self.record.plies(), self.record.record());
        // Brackets round a word are found in many files that are no records.
        if plies == 0 && record.result.is_none() && odd_tags > 0 && odd_tags == record.tags.len() {
            let (place, name) = (record.place, format!("[{}", record.tags[0].name()));
            self.record.add_flaw(place, Flaw::NoGame, &name);
        }
        self.record.finish()
    }

    fn add(&mut self, token: &Token, previous: Option<&Token>) {
        let text = self.game.text_of(token);
        // This is found at the end of the game, but points back to its start.
        if token.kind == Kind::Flaw(Flaw::NoGame) {
            self.cursor = self.game.cursor.get();
        }
        let place = self.cursor.advance(self.game.buffer, self.game.start + token.range().start);
        match token.kind {
            Kind::Number => self.add_number(text, place),
            Kind::Open => {
                self.record.open_variation(place);
                if self.outer.len() <= crate::MAX_NESTING {
                    let inner = self.numbering.variation();
                    self.outer.push(std::mem::replace(&mut self.numbering, inner));
                }
            }
            Kind::Close => {
                self.record.close_variation(place);
                if let Some(outer) = self.outer.pop() {
                    std::mem::replace(&mut self.numbering, outer).finish(false, &mut self.record);
                }
            }
            Kind::Oddity(oddity) => self.add_oddity(oddity, text, place),
            Kind::OnlyMove => self.record.push(Item::Glyph(7)),
            // The record finds these again from the brackets.
            Kind::Flaw(Flaw::TooDeep | Flaw::UnclosedVariation) | Kind::TagName => {}
            Kind::Flaw(flaw) => self.record.add_flaw(place, flaw, text),
            Kind::TagValue => {
                let name = previous.map_or("", |name| self.game.text_of(name));
                let mut value = tag_line::unescape(text);
                if self.odd_tag.is_some() {
                    value = value
                        .split(['\n', '\r'])
                        .filter(|it| !it.is_empty())
                        .collect::<Vec<_>>()
                        .join(" ")
                        .into();
                }
                self.is_set_up |= name.eq_ignore_ascii_case("FEN");
                if let Ok(tag) = Tag::new(&words::fold(name), Text::new(value, place)) {
                    self.record.add_tag(tag, self.odd_tag.take());
                }
            }
            Kind::Move | Kind::SideMove => {
                self.numbering.count_move();
                self.record.push(Item::Move(Text::new(text.replace(' ', ""), place)));
            }
            Kind::SetUp => {
                self.numbering.finish(self.outer.is_empty(), &mut self.record);
                self.is_set_up = true;
                self.record.push(Item::SetUp(Text::new(text, place)));
            }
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

    fn add_number(&mut self, text: &str, place: Place) {
        let number = text.trim_end_matches(['.', ')', ' ', '\n']).parse().ok().or_else(|| {
            let folded = words::fold(text).replace(['。', '…'], ".");
            let digits = folded.trim_end_matches(|it: char| !it.is_ascii_digit());
            digits.parse().ok().or(ordinal::marker(&folded).map(|marker| marker.number))
        });
        let is_whole_game = !self.is_set_up && self.outer.is_empty();
        self.numbering.take(number.unwrap_or(usize::MAX), place, is_whole_game, &mut self.record);
    }

    fn add_oddity(&mut self, oddity: Oddity, text: &'a str, place: Place) {
        let (kind, cause) = match oddity {
            Oddity::Tag => return self.odd_tag = Some(text),
            Oddity::NestedComment => ("nested-comment", say::nested_comment()),
            Oddity::OpenBrace => ("open-brace", say::open_brace()),
            Oddity::EscapeLine => ("escape-line", say::escape_line(excerpt(text))),
            Oddity::MovesInTitle => ("moves-in-title", say::moves_in_title(excerpt(text))),
        };
        self.record.add_notice(place, kind, cause);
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
