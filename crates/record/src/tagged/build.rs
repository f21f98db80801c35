//! Making a record of a game's tokens.

use game_core::text::excerpt;

use super::{
    GameText, Syntax,
    cursor::Stepper,
    glyphs,
    numbering::Numbering,
    token::{Kind, Oddity, Token},
    words,
};
use crate::{BareGame, Flaw, Item, Place, Record, RecordBuilder, Tag, Text, messages, ordinal};

pub fn record(game: &GameText<'_>) -> Record {
    built(game, true).finish()
}

pub fn bare<'a>(game: &'a GameText<'a>) -> Option<BareGame<'a>> {
    use Kind::*;
    let is_bare = |kind| matches!(kind, Move | Number | TagName | PlainValue | Result);
    if game.syntax != Syntax::Pgn
        || !game.tokens.iter().fold(true, |all, it| all & is_bare(it.kind))
    {
        return None;
    }
    let builder = built(game, false);
    let (plies, frame) = (builder.record.plies(), builder.finish());
    (plies > 0 && !frame.tags.is_empty()).then_some(BareGame { frame, text: game, plies })
}

fn built<'a>(game: &'a GameText<'a>, keeps_moves: bool) -> Builder<'a> {
    let start = game.cursor_at_start();
    let blank = game.buffer[game.start..].len() - game.buffer[game.start..].trim_start().len();
    let place = { start }.advance(game.buffer, game.start + blank);
    let mut builder = Builder {
        game,
        record: RecordBuilder::new(game.index, place),
        cursor: Stepper::new(game.buffer, start),
        numbering: Numbering::default(),
        outer: Vec::new(),
        odd_tag: None,
        is_set_up: false,
        keeps_moves,
    };
    if !game.buffer[game.start..game.end].is_ascii() {
        let end = game.tokens.iter().map(|token| token.range().end).max().unwrap_or(0);
        let place_of = |offset| { start }.advance(game.buffer, game.start + offset);
        builder.record.check_decoding(&game.buffer[game.start..][..end], game.decoding, place_of);
    }
    builder.reserve();
    let mut index = 0;
    while let Some(token) = game.tokens.get(index) {
        match token.kind {
            Kind::Move if let taken @ 1.. = builder.add_run(&game.tokens[index..]) => {
                index += taken - 1
            }
            Kind::Move | Kind::SideMove => builder.add_move(token),
            Kind::Number => builder.add_number(token),
            Kind::TagName => {}
            Kind::TagValue | Kind::PlainValue => builder.add_tag(&game.tokens[index - 1], token),
            _ => builder.add(token, index.checked_sub(1).map(|before| &game.tokens[before])),
        }
        index += 1;
    }
    builder
}

struct Builder<'a> {
    game: &'a GameText<'a>,
    record: RecordBuilder,
    cursor: Stepper<'a>,
    numbering: Numbering,
    /// That of each line around the present one.
    outer: Vec<Numbering>,
    /// The text of the tag that is next, if its form is odd.
    odd_tag: Option<&'a str>,
    is_set_up: bool,
    /// If not, the main line's moves are only counted.
    keeps_moves: bool,
}

impl<'a> Builder<'a> {
    fn finish(self) -> Record {
        let Self { mut record, numbering, outer, .. } = self;
        outer.into_iter().next().unwrap_or(numbering).finish(true, &mut record);
        record.finish()
    }

    fn reserve(&mut self) {
        // The tokens of a long game may be mostly in variations, or refused.
        const MOST: usize = 1024;
        let tokens = self.game.tokens;
        let tags = tokens.iter().take_while(|it| it.kind != Kind::Number).count() / 2;
        self.record.record().tags.reserve(tags.min(MOST));
        if self.keeps_moves {
            self.record.items().reserve((tokens.len() - 2 * tags).min(MOST));
        }
    }

    #[inline(always)]
    fn place_of(&mut self, token: &Token) -> Place {
        self.cursor.advance(self.game.start + token.range().start)
    }

    /// Adds the bulk of PGN in a tight loop: moves of the main line, and the numbers that are due.
    /// Says how many tokens that took.
    #[inline(never)]
    fn add_run(&mut self, tokens: &[Token]) -> usize {
        let is_pgn = self.game.syntax == Syntax::Pgn;
        let Some(line) = self.record.open_main_line().filter(|_| is_pgn) else { return 0 };
        let start = self.game.start;
        let (text, mut cursor) = (&self.game.buffer[start..], self.cursor);
        let (mut taken, mut moves) = (0, 0);
        for token in tokens {
            if token.kind == Kind::Move {
                self.numbering.count_move();
                moves += 1;
                if self.keeps_moves {
                    line.push_move(
                        &text[token.range()],
                        cursor.advance(start + token.range().start),
                    );
                }
            } else if token.kind != Kind::Number
                || !short_number(&text.as_bytes()[token.range()])
                    .is_some_and(|it| self.numbering.take_next(it))
            {
                break;
            }
            taken += 1;
        }
        self.record.count_plies(moves);
        self.cursor = cursor;
        taken
    }

    fn add_move(&mut self, token: &Token) {
        let (text, place) = (self.game.text_of(token), self.place_of(token));
        self.numbering.count_move();
        // Only in PGN can a move hold no space.
        self.record.push(Item::Move(match self.game.syntax != Syntax::Pgn && text.contains(' ') {
            true => Text::new(text.replace(' ', ""), place),
            false => Text::new(text, place),
        }));
    }

    fn add_tag(&mut self, name: &Token, value: &Token) {
        let place = self.place_of(value);
        self.is_set_up |= self.game.text_of(name).eq_ignore_ascii_case("FEN");
        if let Some((name, value)) = self.game.read_tag(name, value) {
            let tag = Tag::plain(&name, Text::new(&value, place));
            self.record.add_tag(tag, self.odd_tag.take());
        }
    }

    fn add(&mut self, token: &Token, previous: Option<&Token>) {
        let text = self.game.text_of(token);
        // This is found at the end of the game, but points back to its start.
        if token.kind == Kind::Flaw(Flaw::NoGame) {
            self.cursor = Stepper::new(self.game.buffer, self.game.cursor.get());
        }
        let place = self.place_of(token);
        match token.kind {
            // These have quicker ways of their own.
            Kind::Move | Kind::SideMove | Kind::Number => {}
            Kind::TagName | Kind::TagValue | Kind::PlainValue => {}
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
            Kind::Flaw(Flaw::TooDeep | Flaw::UnclosedVariation) => {}
            Kind::Flaw(flaw) => self.record.add_flaw(place, flaw, text),
            Kind::SetUp => {
                self.numbering.finish(self.outer.is_empty(), &mut self.record);
                self.is_set_up = true;
                self.record.push(Item::SetUp(Text::new(text, place)));
            }
            Kind::Glyph => {
                let glyph = glyphs::number(text);
                self.record.push(glyph.map_or_else(|| Item::Comment(text.into()), Item::Glyph));
            }
            Kind::Comment => {
                let comment = words::show_braces(words::with_line_feeds(text.trim()));
                if !comment.is_empty() {
                    self.record.push(Item::Comment(comment.into()));
                }
            }
            Kind::LineComment => self.add_line_comment(token, previous),
            Kind::Result => {
                let result = words::result(&words::fold(text), self.game.syntax).unwrap_or(text);
                self.record.record().result = Some(Text::new(result, place));
            }
        }
    }

    #[inline(always)]
    fn add_number(&mut self, token: &Token) {
        let (text, place) = (self.game.text_of(token), self.place_of(token));
        let number = short_number(text.as_bytes()).or_else(|| any_number(text));
        let is_whole_game = !self.is_set_up && self.outer.is_empty();
        self.numbering.take(number.unwrap_or(usize::MAX), place, is_whole_game, &mut self.record);
    }

    fn add_oddity(&mut self, oddity: Oddity, text: &'a str, place: Place) {
        let (kind, cause) = match oddity {
            Oddity::Tag => return self.odd_tag = Some(text),
            Oddity::NestedComment => ("nested-comment", messages::nested_comment()),
            Oddity::OpenBrace => ("open-brace", messages::open_brace()),
            Oddity::EscapeLine => ("escape-line", messages::escape_line(excerpt(text))),
            Oddity::MovesInTitle => ("moves-in-title", messages::moves_in_title(excerpt(text))),
            Oddity::NumbersStartAgain => ("game-split", messages::numbers_start_again()),
            Oddity::TagsStartAgain => ("game-split", messages::tags_start_again()),
        };
        self.record.add_notice(place, kind, cause);
    }

    fn add_line_comment(&mut self, token: &Token, previous: Option<&Token>) {
        let text = self.game.text_of(token);
        let text = &*words::show_braces(text.strip_prefix(' ').unwrap_or(text).into());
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

#[inline(always)]
fn short_number(text: &[u8]) -> Option<usize> {
    let digit = |byte: u8| usize::from(byte - b'0');
    match *text {
        [ones @ b'0'..=b'9', b'.'] => Some(digit(ones)),
        [tens @ b'0'..=b'9', ones @ b'0'..=b'9', b'.'] => Some(10 * digit(tens) + digit(ones)),
        _ => None,
    }
}

fn any_number(text: &str) -> Option<usize> {
    text.trim_end_matches(['.', ')', ' ', '\n']).parse().ok().or_else(|| {
        let folded = words::fold(text).replace(['。', '…'], ".");
        let digits = folded.trim_end_matches(|it: char| !it.is_ascii_digit());
        digits.parse().ok().or(ordinal::marker(&folded).map(|marker| marker.number))
    })
}
