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

impl<'a> GameText<'a> {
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
        let mut words =
            movetext.iter().filter(|it| !matches!(it.kind, Kind::Number | Kind::Comment));
        header.as_chunks().0.iter().zip(&record.tags).all(is_tag)
            && self.spells_line(&record.line, &mut words)
            && words.map(|token| token.kind).eq([Kind::Result])
    }

    fn spells_line(&self, line: &Line, words: &mut impl Iterator<Item = &'a Token>) -> bool {
        line.items.iter().filter(|item| !matches!(item, Item::Comment(_))).all(|item| {
            let Some(word) = words.next() else { return false };
            let text = self.text_of(word);
            match (item, word.kind) {
                (Item::Move(mv), Kind::Move | Kind::SideMove) => {
                    text == mv.as_str() && (self.syntax == Syntax::Pgn || !text.contains(' '))
                }
                (&Item::Glyph(glyph), Kind::Glyph) => glyphs::number(text) == Some(glyph),
                (Item::Variation(variation), Kind::Open) => {
                    self.spells_line(variation, words)
                        && words.next().is_some_and(|word| word.kind == Kind::Close)
                }
                _ => false,
            }
        })
    }
}
