//! The parts of a game's text.

use std::ops::Range;

use crate::Flaw;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    TagName,
    TagValue,
    /// A value without escapes, on one line, after a name of ASCII letters.
    PlainValue,
    /// A move number, with its punctuation.
    Number,
    /// A move of the main line.
    Move,
    /// A move inside a variation.
    SideMove,
    Glyph,
    /// A `*` after a move, which says that it was the only one.
    OnlyMove,
    Comment,
    /// A comment to the end of its line. Those on adjacent lines make one comment.
    LineComment,
    Open,
    Close,
    SetUp,
    Result,
    Flaw(Flaw),
    Oddity(Oddity),
}

/// What is read all the same, with a notice.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Oddity {
    /// The whole text of the tag that follows.
    Tag,
    NestedComment,
    /// A comment holds a `{` that nothing closes, so its own `}` may have been forgotten.
    OpenBrace,
    EscapeLine,
    MovesInTitle,
    /// The game is taken to end here, without a result.
    NumbersStartAgain,
    TagsStartAgain,
}

#[derive(Clone, Copy, Debug)]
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
