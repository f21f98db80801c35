//! A game as it was written.

use compact_str::CompactString;
use game_core::{Coded, Message, Named, Side, text};

use crate::{Fault, Format, Place, messages};

/// One game of a file, as it was written. Its moves have not been checked: [`Tree`](crate::Tree)
/// is the same game with its positions.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Record {
    /// The game's index in its file, from 0.
    pub index: usize,
    /// Where the game starts.
    pub place: Place,
    /// The tags, in order.
    pub tags: Vec<Tag>,
    /// The main line.
    pub line: Line,
    /// The result that ends the moves, such as `1-0`.
    pub result: Option<Text>,
    /// What the reader could not make sense of.
    pub faults: Vec<Fault>,
    /// What it found odd, and read all the same.
    pub notices: Vec<Fault>,
    /// The start of an earlier game of the file, where a format looks to one for what a game
    /// leaves unsaid.
    pub sibling: Option<std::sync::Arc<Record>>,
    /// Whether a long line of a comment is written whole, so that it reads back as it was typed.
    pub(crate) keeps_lines: bool,
    /// Whether it reads back, unless it is written too long. Such a record is never handed to a caller.
    pub(crate) reads_back: bool,
}

/// Records are equal when their tags, lines and results are, wherever they stand.
impl PartialEq for Record {
    fn eq(&self, other: &Self) -> bool {
        (&self.tags, &self.line, &self.result) == (&other.tags, &other.line, &other.result)
    }
}

impl Eq for Record {}

impl Record {
    /// The tag that holds a set-up position.
    pub const POSITION_TAG: &str = "FEN";

    /// The tag that names the rules, in every format but PDN.
    pub const RULES_TAG: &str = "Variant";

    /// The seven tags that every record should have, each with its value for "unknown".
    pub(crate) const ROSTER: [(&str, &str); 7] = [
        ("Event", "?"),
        ("Site", "?"),
        ("Date", "????.??.??"),
        ("Round", "?"),
        ("White", "?"),
        ("Black", "?"),
        ("Result", "*"),
    ];

    /// The value of the first tag called `name`, in any letter case.
    pub fn tag(&self, name: &str) -> Option<&str> {
        self.find_tag(name).map(Tag::value)
    }

    /// The first tag called `name`, in any letter case.
    pub fn find_tag(&self, name: &str) -> Option<&Tag> {
        self.tags.iter().find(|tag| tag.name.eq_ignore_ascii_case(name))
    }

    /// The same, unless its value is empty or `?`.
    pub fn stated_tag(&self, name: &str) -> Option<&Tag> {
        self.find_tag(name).filter(|tag| !["", "?"].contains(&tag.value().trim()))
    }

    /// The result as it is written, unless it says nothing. Where the Result tag and the end of the
    /// moves differ, the tag counts, as in other programs.
    pub fn stated_result(&self) -> Option<&str> {
        crate::result::stated(self).last().map(|(text, _)| text)
    }

    /// The comments after the main line's last move, the last one first.
    pub fn last_comments(&self) -> impl Iterator<Item = &str> {
        let after = self.line.items.iter().rev().take_while(|item| !matches!(item, Item::Move(_)));
        after.filter_map(|item| match item {
            Item::Comment(text) => Some(text.as_str()),
            _ => None,
        })
    }

    /// The name of the player of a side in a game of `P`.
    pub fn player<P: Format>(&self, side: P::Side) -> Option<String> {
        match P::SCORE_SHEET {
            Some(sheet) => sheet.player(self, side),
            None => Some(self.stated_tag(["White", "Black"][side.index()])?.value().trim().into()),
        }
    }

    /// The rules that the tag called `name` holds by their own name, if it is stated.
    pub fn named_rules<R: Named>(&self, name: &str) -> Result<Option<R>, Fault> {
        let Some(tag) = self.stated_tag(name) else { return Ok(None) };
        R::from_name(tag.value())
            .map(Some)
            .map_err(|error| self.finding(tag.place(), "unsupported-variant", error.to_message()))
    }

    /// Replaces the tag of that name, or adds it.
    pub fn set_tag(&mut self, tag: Tag) {
        match self.tags.iter_mut().find(|old| old.name.eq_ignore_ascii_case(&tag.name)) {
            Some(old) => *old = tag,
            None => self.tags.push(tag),
        }
    }

    /// Removes every tag of that name.
    pub fn remove_tag(&mut self, name: &str) {
        self.tags.retain(|tag| !tag.name.eq_ignore_ascii_case(name));
    }

    pub(crate) fn too_deep(&self) -> Fault {
        crate::Flaw::TooDeep.in_record(self, self.place, "")
    }

    /// A fault or a notice at `place` in this game, with a message.
    pub fn finding(&self, place: Place, kind: &'static str, cause: Message) -> Fault {
        Fault::new(self.index, place, kind, cause)
    }
}

/// A run of moves, with what is written between them.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Line {
    /// The moves and their annotations, in the order written.
    pub items: Vec<Item>,
}

impl Line {
    /// Builds a move where it will lie. Copying one that was just built stalls the processor.
    #[inline(always)]
    pub(crate) fn push_move(&mut self, text: &str, place: Place) {
        self.items.extend(std::iter::once_with(|| Item::Move(Text::new(text, place))));
    }

    /// Changes the text of each move, those of the variations too.
    pub fn respell(&mut self, change: &impl Fn(&str) -> String) {
        for item in &mut self.items {
            match item {
                Item::Move(text) => text.text = change(&text.text).into(),
                Item::Variation(variation) => variation.respell(change),
                _ => {}
            }
        }
    }

    /// The moves of the line and of its variations, in the order written.
    pub fn all_moves(&self) -> impl Iterator<Item = &Text> {
        let (mut items, mut outer) = (self.items.iter(), Vec::new());
        std::iter::from_fn(move || {
            loop {
                match items.next() {
                    Some(Item::Move(text)) => return Some(text),
                    Some(Item::Variation(variation)) => {
                        outer.push(std::mem::replace(&mut items, variation.items.iter()));
                    }
                    Some(_) => {}
                    None => items = outer.pop()?,
                }
            }
        })
    }

    /// The line's own moves, without those of its variations.
    pub fn moves(&self) -> impl Iterator<Item = &Text> {
        self.items.iter().filter_map(|item| match item {
            Item::Move(text) => Some(text),
            _ => None,
        })
    }
}

/// One part of a [`Line`].
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Item {
    /// A move, or whatever stood where one should.
    Move(Text),
    /// A numeric annotation glyph: 1 for `!`, 2 for `?`, and so on.
    Glyph(u16),
    /// A comment.
    Comment(String),
    /// Another way to go on from the position before the last move.
    Variation(Line),
    /// A position that replaces the present one, as PDN allows in mid-game.
    SetUp(Text),
}

/// Text with its place in the file. The place plays no part in equality.
#[derive(Clone, Debug, Default)]
pub struct Text {
    /// A move is short enough to need no allocation.
    text: CompactString,
    place: Place,
}

impl Text {
    /// Text that stands at `place`.
    #[inline]
    pub fn new(text: impl AsRef<str>, place: Place) -> Self {
        Self { text: text.as_ref().into(), place }
    }

    /// The text.
    #[inline]
    pub fn as_str(&self) -> &str {
        &self.text
    }

    /// Where it starts.
    #[inline]
    pub fn place(&self) -> Place {
        self.place
    }
}

impl<T: Into<String>> From<T> for Text {
    fn from(text: T) -> Self {
        Self { text: text.into().into(), place: Place::default() }
    }
}

impl PartialEq for Text {
    fn eq(&self, other: &Self) -> bool {
        self.text == other.text
    }
}

impl Eq for Text {}

/// A name and a value, such as `[White "Morphy"]`. Every tag can be written and read back.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Tag {
    name: CompactString,
    value: Text,
}

impl Tag {
    /// A tag. The value may hold anything but a line break.
    pub fn new(name: &str, value: impl Into<Text>) -> Result<Self, TagError> {
        let value = value.into();
        if !Self::is_name(name) {
            return Err(TagError::Name(text::excerpt(name)));
        }
        if value.text.contains(['\n', '\r']) {
            return Err(TagError::LineBreak(text::excerpt(name)));
        }
        Ok(Self { name: name.into(), value })
    }

    /// A tag whose name and value the scanner has found sound.
    #[inline]
    pub(crate) fn plain(name: &str, value: Text) -> Self {
        Self { name: name.into(), value }
    }

    /// The name.
    #[inline]
    pub fn name(&self) -> &str {
        &self.name
    }

    /// The value, without escapes.
    #[inline]
    pub fn value(&self) -> &str {
        &self.value.text
    }

    /// Where the value starts.
    pub fn place(&self) -> Place {
        self.value.place
    }

    pub(crate) fn is_name(name: &str) -> bool {
        name.starts_with(char::is_alphabetic) && name.chars().all(Self::is_name_character)
    }

    pub(crate) fn is_name_character(character: char) -> bool {
        character.is_alphanumeric() || "_+#=:-".contains(character)
    }
}

/// Why a [`Tag`] cannot be made.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.to_message())]
#[non_exhaustive]
pub enum TagError {
    /// The name is not a letter followed by letters, digits and `_+#=:-`.
    Name(String),
    /// The value of the tag with this name holds a line break, for which PGN has no escape.
    LineBreak(String),
}

impl Coded for TagError {
    fn code(&self) -> &'static str {
        "bad-tag"
    }

    fn to_message(&self) -> Message {
        match self {
            Self::Name(name) => messages::tag_name(name),
            Self::LineBreak(name) => messages::tag_line_break(name),
        }
    }
}
