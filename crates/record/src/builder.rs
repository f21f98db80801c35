//! Putting a record together, for any reader.

use std::io;

use game_core::{Message, text::excerpt};

use crate::{
    Decoding, Fault, Item, Line, MAX_FAULTS, MAX_GAME_BYTES, MAX_NESTING, Place, Record, Tag,
    messages,
};

/// What any reader can find wrong with the form of a record.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Flaw {
    /// `bad-tag`
    BadTag,
    /// `unclosed-comment`
    UnclosedComment,
    /// `unclosed-variation`
    UnclosedVariation,
    /// `unopened-variation`
    UnopenedVariation,
    /// `too-deep`
    TooDeep,
    /// `too-long`
    TooLong,
    /// `no-game`
    NoGame,
}

impl Flaw {
    /// The fault, at a place of a record where `text` stands.
    pub fn in_record(self, record: &Record, place: Place, text: &str) -> Fault {
        let (kind, cause) = match self {
            Self::BadTag => ("bad-tag", messages::bad_tag(excerpt(text))),
            Self::UnclosedComment => ("unclosed-comment", messages::unclosed_comment()),
            Self::UnclosedVariation => ("unclosed-variation", messages::unclosed_variation()),
            Self::UnopenedVariation => ("unopened-variation", messages::unopened_variation()),
            Self::TooDeep => ("too-deep", messages::too_deep(MAX_NESTING)),
            Self::TooLong => ("too-long", messages::too_long(MAX_GAME_BYTES)),
            Self::NoGame => ("no-game", messages::no_game(excerpt(text))),
        };
        let fault = record.finding(place, kind, cause);
        match self {
            Self::UnclosedComment | Self::UnclosedVariation | Self::TooLong => fault.gap(),
            _ => fault,
        }
    }
}

/// The error of a reader that has looked `limit` bytes ahead for the next game, in vain.
pub fn no_next_game(limit: usize) -> io::Error {
    crate::source::invalid(messages::no_next_game(limit))
}

/// Adds a fault or a notice to those of a game. Past [`MAX_FAULTS`], one more says so.
pub(crate) fn add_capped(findings: &mut Vec<Fault>, finding: impl FnOnce() -> Fault) {
    match findings.len() {
        ..MAX_FAULTS => findings.push(finding()),
        MAX_FAULTS => {
            let Fault { game, place, ply, .. } = finding();
            let last = Fault::new(game, place, "too-many", messages::too_many(MAX_FAULTS));
            findings.push(last.at_ply(ply));
        }
        _ => {}
    }
}

/// A record that is being read, for a format with a reader of its own. It keeps to the limits on
/// nesting and on faults, and takes nothing more once the record is [too long](Flaw::TooLong).
///
/// ```
/// use record::{Item, Place, RecordBuilder};
///
/// let mut builder = RecordBuilder::new(0, Place::default());
/// builder.push(Item::Move("c3".into()));
/// builder.open_variation(Place { line: 2, column: 1 });
/// assert_eq!(builder.finish().faults[0].kind, "unclosed-variation");
/// ```
#[derive(Debug, Default)]
pub struct RecordBuilder {
    record: Record,
    /// The variations that are open, the outermost first.
    open: Vec<Line>,
    outermost_open: Place,
    /// How many levels past the nesting limit the text is. What stands there is dropped.
    too_deep: usize,
    plies: usize,
    /// Whether no tag so far looks like those of a record, once there is one.
    has_only_odd_tags: Option<bool>,
    is_full: bool,
    /// A bit for each tag's name. A name whose bit is not set has not come yet.
    tag_names: u64,
}

impl RecordBuilder {
    /// An empty record with this index in its file, which starts at `place`.
    pub fn new(index: usize, place: Place) -> Self {
        Self { record: Record { index, place, ..Record::default() }, ..Self::default() }
    }

    /// The record so far, for its tags and its result.
    pub fn record(&mut self) -> &mut Record {
        &mut self.record
    }

    /// Adds to the innermost line that is open.
    #[inline]
    pub fn push(&mut self, item: Item) {
        if self.too_deep == 0 && !self.is_full {
            self.plies += usize::from(self.open.is_empty() && matches!(item, Item::Move(_)));
            self.items().push(item);
        }
    }

    /// Opens a variation.
    pub fn open_variation(&mut self, place: Place) {
        match (self.open.len(), self.too_deep) {
            (0, _) => self.outermost_open = place,
            (MAX_NESTING, 0) => self.add_flaw(place, Flaw::TooDeep, ""),
            _ => {}
        }
        match self.open.len() {
            MAX_NESTING => self.too_deep += 1,
            _ => self.open.push(Line::default()),
        }
    }

    /// Closes the innermost variation.
    pub fn close_variation(&mut self, place: Place) {
        if self.too_deep > 0 {
            self.too_deep -= 1;
        } else if let Some(variation) = self.open.pop() {
            self.push(Item::Variation(variation));
        } else {
            self.add_flaw(place, Flaw::UnopenedVariation, "");
        }
    }

    /// Notes a flaw at `place`, where `text` stands.
    pub fn add_flaw(&mut self, place: Place, flaw: Flaw, text: &str) {
        let (mut faults, ply) = (std::mem::take(&mut self.record.faults), self.plies + 1);
        if !self.is_full {
            add_capped(&mut faults, || flaw.in_record(&self.record, place, text).at_ply(ply));
        }
        self.record.faults = faults;
        self.is_full |= flaw == Flaw::TooLong;
    }

    /// Notes a fault before the next ply.
    pub fn add_fault(&mut self, place: Place, kind: &'static str, cause: Message) {
        let fault = self.record.finding(place, kind, cause).at_ply(self.plies + 1);
        if !self.is_full {
            add_capped(&mut self.record.faults, || fault);
        }
    }

    /// Notes something odd before the next ply.
    pub fn add_notice(&mut self, place: Place, kind: &'static str, cause: Message) {
        let notice = self.record.finding(place, kind, cause).at_ply(self.plies + 1);
        add_capped(&mut self.record.notices, || notice);
    }

    /// Notes a guess of the encoding that `text` is the first to rest on, and the first character
    /// that stands for bytes that did not fit. `place` gives that of an offset in `text`.
    pub fn check_decoding(&mut self, text: &str, how: Decoding, place: impl Fn(usize) -> Place) {
        if let Some(cause) = how.guess() {
            let first = text.find(|it: char| !it.is_ascii()).unwrap_or(0);
            self.add_notice(place(first), "encoding-guessed", cause);
        }
        if let Some((offset, cause)) = how.misfit(text) {
            self.add_notice(place(offset), "undecodable", cause);
        }
    }

    /// Adds a tag. `odd` is its text, if that is not in the usual form.
    #[inline]
    pub fn add_tag(&mut self, tag: Tag, odd: Option<&str>) {
        if let Some(text) = odd {
            self.add_notice(tag.place(), "odd-tag", messages::odd_tag(excerpt(text)));
        }
        *self.has_only_odd_tags.get_or_insert(true) &=
            odd.is_some() || tag.name().starts_with(char::is_lowercase);
        let name = tag.name().as_bytes();
        let letter = |byte: Option<&u8>| byte.map_or(0, |byte| usize::from(byte % 32));
        let name_bit = 1 << ((name.len() + letter(name.first()) + 5 * letter(name.last())) % 64);
        // No game has this many, and looking further would take ever longer.
        let mut earlier = self.record.tags.iter().take(64);
        if self.tag_names & name_bit != 0
            && earlier
                .any(|it| it.name().eq_ignore_ascii_case(tag.name()) && it.value() != tag.value())
        {
            self.add_notice(tag.place(), "odd-tag", messages::tag_twice(excerpt(tag.name())));
        }
        self.tag_names |= name_bit;
        if !self.is_full {
            self.record.tags.push(tag);
        }
    }

    /// The record. A variation that is still open is a fault, and so is a record that has nothing
    /// but words in brackets, as files of settings have.
    pub fn finish(mut self) -> Record {
        if self.plies == 0
            && self.record.result.is_none()
            && self.has_only_odd_tags == Some(true)
            && let Some(first) = self.record.tags.first()
        {
            self.add_flaw(self.record.place, Flaw::NoGame, &format!("[{}", first.name()));
        }
        if !self.open.is_empty() {
            self.add_flaw(self.outermost_open, Flaw::UnclosedVariation, "");
        }
        self.too_deep = 0;
        while !self.open.is_empty() {
            self.close_variation(self.outermost_open);
        }
        self.record
    }

    /// The main line, if it is where the next move goes. [`count_plies`](Self::count_plies) follows.
    pub(crate) fn open_main_line(&mut self) -> Option<&mut Line> {
        (self.open.is_empty() && !self.is_full).then_some(&mut self.record.line)
    }

    pub(crate) fn count_plies(&mut self, added: usize) {
        self.plies += added;
    }

    pub(crate) fn plies(&self) -> usize {
        self.plies
    }

    #[inline]
    pub(crate) fn items(&mut self) -> &mut Vec<Item> {
        &mut self.open.last_mut().unwrap_or(&mut self.record.line).items
    }
}
