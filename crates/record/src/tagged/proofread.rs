//! The quick way to see that a written game [reads back](crate::ensure_reads_back).

use super::{
    GameText, Reader, Syntax, glyphs,
    token::{Kind, Token},
};
use crate::{Item, Line, Record, Tag};

/// Whether a reader has this record and no other, as far as that shows without building one.
pub fn is_plainly_alone(record: &Record, mut reader: Reader<&[u8]>) -> bool {
    matches!(reader.next_game(), Ok(Some(game)) if game.spells(record))
        && matches!(reader.next_game(), Ok(None))
}

impl GameText<'_> {
    /// Whether the text has no oddity, and has the tags, moves and glyphs of `record` letter for
    /// letter.
    fn spells(&self, record: &Record) -> bool {
        let Some((header, movetext)) = self.tokens.split_at_checked(2 * record.tags.len()) else {
            return false;
        };
        let is_tag = |([name, value], tag): (&[Token; 2], &Tag)| {
            name.kind == Kind::TagName
                && self.read_tag(name, value) == Some((tag.name().into(), tag.value().into()))
        };
        let mut words = movetext;
        header.as_chunks().0.iter().zip(&record.tags).all(is_tag)
            && self.spells_line(&record.line, &mut words)
            && next_word(&mut words).is_some_and(|word| word.kind == Kind::Result)
            && next_word(&mut words).is_none()
    }

    fn spells_line(&self, line: &Line, words: &mut &[Token]) -> bool {
        let bytes = &self.buffer.as_bytes()[self.start..];
        for item in line.items.iter().filter(|item| !matches!(item, Item::Comment(_))) {
            let Some(word) = next_word(words) else { return false };
            let is_same = match (item, word.kind) {
                (Item::Move(mv), Kind::Move | Kind::SideMove) => {
                    let text = &bytes[word.range()];
                    text == mv.as_str().as_bytes()
                        && (self.syntax == Syntax::Pgn || !text.contains(&b' '))
                }
                (&Item::Glyph(glyph), Kind::Glyph) => {
                    glyphs::number(self.text_of(word)) == Some(glyph)
                }
                (Item::Variation(variation), Kind::Open) => {
                    self.spells_line(variation, words)
                        && next_word(words).is_some_and(|word| word.kind == Kind::Close)
                }
                _ => false,
            };
            if !is_same {
                return false;
            }
        }
        true
    }
}

#[inline(always)]
fn next_word<'a>(tokens: &mut &'a [Token]) -> Option<&'a Token> {
    core::iter::from_fn(|| tokens.split_off_first())
        .find(|it| !matches!(it.kind, Kind::Number | Kind::Comment))
}
