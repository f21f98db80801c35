//! Finding the records and the moves in a text, with no look at the board.

use alloc::{collections::VecDeque, string::String, vec::Vec};
use core::mem;
use std::io;

use game_core::text::{excerpt, is_invisible};
use record::ordinal::marker;
use record::{Decoding, Flaw, Item, MAX_GAME_BYTES, Place, Record, RecordBuilder, Tag, Text};

use super::entries::{self, Entry, folded};
use super::{TITLE_TAG, remarks};
use crate::say;

/// How far the reader looks for the next game, from the start of one that is too long.
const MAX_SKIPPED_BYTES: usize = 2 * MAX_GAME_BYTES;

pub(super) struct Reader<L> {
    lines: Option<L>,
    line_number: usize,
    finished: VecDeque<io::Result<Record>>,
    count: usize,
    open: Open,
    /// The lines since the last move. What follows them shows which game they belong to.
    loose: Vec<Loose>,
}

/// A line that holds no move.
struct Loose {
    text: Text,
    /// Whether `#` makes it a comment, so that it is no title.
    is_comment: bool,
}

/// The record that is being read.
#[derive(Default)]
struct Open {
    builder: Option<RecordBuilder>,
    has_moves: bool,
    has_ended: bool,
    bytes: usize,
    /// The last move's number.
    number: Option<usize>,
    /// That of each line around the present one.
    outer_numbers: Vec<Option<usize>>,
    /// The last move, which the next line may continue, and the labels of such lines.
    last: Option<(String, Place, Vec<String>)>,
}

impl<L: Iterator<Item = io::Result<(String, Decoding)>>> Reader<L> {
    pub(super) fn new(lines: L) -> Self {
        let (finished, open, loose) = (VecDeque::new(), Open::default(), Vec::new());
        Self { lines: Some(lines), line_number: 0, finished, count: 0, open, loose }
    }

    fn read_line(&mut self, line: &str, decoding: Decoding) {
        self.line_number += 1;
        let place = Place { line: self.line_number, column: 1 };
        let text = line.trim_matches(|it: char| it.is_whitespace() || is_invisible(it));
        if let Some(tag) = Tag::from_line(text, place) {
            self.add_tag(tag, place, None);
        } else if let Some(tag) = Tag::from_odd_line(text, place) {
            self.add_tag(tag, place, Some(text));
        } else if let Some(comment) = text.strip_prefix('#') {
            self.set_aside(comment.strip_prefix(' ').unwrap_or(comment), place, true);
        } else if let Some(result) = remarks::result(text) {
            self.builder(place);
            self.end_with(result, place);
        } else if let Some(glyph) = text.strip_prefix('$').and_then(|number| number.parse().ok()) {
            self.builder(place).push(Item::Glyph(glyph));
        } else if text == "(" {
            self.builder(place).open_variation(place);
            self.open.outer_numbers.push(self.open.number.take());
        } else if text == ")" {
            self.builder(place).close_variation(place);
            self.open.number = self.open.outer_numbers.pop().unwrap_or(self.open.number);
        } else if matches!(text.as_bytes(), [b'[', b'A'..=b'Z' | b'a'..=b'z', ..]) {
            self.builder(place).add_flaw(place, Flaw::BadTag, text);
        } else {
            self.read_entries(line, text);
        }
        if decoding.needs_notice(line) {
            self.builder(place).check_decoding(line, decoding, |_| place);
        }
        self.count_bytes(line.len() + 1, place);
    }

    fn read_entries(&mut self, line: &str, trimmed: &str) {
        let entries = entries::of_line(line, self.open.number);
        let number = self.line_number;
        let place = |entry: &Entry| Place { line: number, column: entry.column };
        let (mut asides, has_move) = (Vec::new(), entries.iter().any(|entry| entry.is_move));
        for entry in &entries {
            if entry.is_move {
                self.add_move(entry, place(entry), mem::take(&mut asides));
            } else if self.continue_move(entry.text) {
            } else if has_move {
                asides.push(Text::new(entry.text, place(entry)));
            } else {
                self.set_aside(trimmed, place(entry), false);
            }
        }
    }

    fn continue_move(&mut self, line: &str) -> bool {
        let last = self.open.last.as_mut().filter(|_| self.loose.is_empty());
        let Some((text, _, labels)) = last else { return false };
        let Some((joined, label)) = remarks::joined(text, line) else { return false };
        // Text past the limit of a move is refused anyway.
        if text.len() <= game_core::text::MAX_LENGTH {
            *text = joined;
        }
        labels.extend((!label.is_empty()).then(|| label.into()));
        true
    }

    fn set_aside(&mut self, text: &str, place: Place, is_comment: bool) {
        if self.open.bytes <= MAX_GAME_BYTES {
            self.loose.push(Loose { text: Text::new(text, place), is_comment });
        }
    }

    fn add_tag(&mut self, tag: Tag, place: Place, odd: Option<&str>) {
        let first = self.open.builder.as_mut().and_then(|it| it.record().tags.first());
        let is_repeated = first.is_some_and(|first| first.name() == tag.name());
        if self.open.has_moves || self.open.has_ended || is_repeated {
            self.start_next_game();
        }
        self.builder(place).add_tag(tag, odd);
    }

    /// `asides` stand before the move on its own line, as a player's name does.
    fn add_move(&mut self, entry: &Entry, place: Place, asides: Vec<Text>) {
        let Open { number: last, has_moves, .. } = self.open;
        let titles = self.loose.iter().filter(|it| !it.is_comment).map(|it| &it.text);
        let is_titled = titles.chain(&asides).any(|it| remarks::names_game(it.as_str()));
        let restarts = entry.number == Some(1) && last.is_some() || is_titled && last.is_none();
        self.close_move();
        if self.open.has_ended || has_moves && restarts && self.open.outer_numbers.is_empty() {
            self.start_next_game();
        }
        // What looked like a title was the move before, garbled.
        let is_before = |loose: &mut Loose| {
            let number = marker(&folded(loose.text.as_str())).map(|it| it.number + 1);
            !loose.is_comment && number.is_some() && number == entry.number
        };
        if let Some(Loose { text, .. }) = self.loose.pop_if(is_before) {
            self.builder(text.place()).push(Item::Move(text));
            (self.open.has_moves, self.open.number) = (true, entry.number.map(|it| it - 1));
        }
        let builder = self.builder(place);
        asides.iter().for_each(|aside| builder.push(Item::Comment(aside.as_str().into())));
        self.check_number(entry.number, place);
        self.open.last = Some((entry.text.into(), place, Vec::new()));
        (self.open.has_moves, self.open.number) = (true, entry.number.or(self.open.number));
    }

    fn check_number(&mut self, number: Option<usize>, place: Place) {
        let Open { number: last, has_moves, .. } = self.open;
        let builder = self.builder(place);
        let is_set_up = builder.record().tag("FEN").is_some_and(|start| start != "solo");
        match (last, number) {
            (Some(last), Some(next)) if next != last + 1 => {
                builder.add_fault(place, "misnumbered", say::misnumbered(next, last));
            }
            (None, Some(first @ 2..)) if !has_moves && !is_set_up => {
                builder.add_fault(place, "misnumbered", say::starts_late(first));
            }
            _ => {}
        }
    }

    fn close_move(&mut self) {
        let Some(((text, place, labels), builder)) =
            self.open.last.take().zip(self.open.builder.as_mut())
        else {
            return;
        };
        let (text, remark) = remarks::split_off(&text);
        builder.push(Item::Move(Text::new(text, place)));
        labels.into_iter().for_each(|label| builder.push(Item::Comment(label)));
        match remarks::result(remark) {
            Some(result) => self.end_with(result, place),
            None if remark.is_empty() => {}
            None => builder.push(Item::Comment(remark.into())),
        }
    }

    fn end_with(&mut self, result: &str, place: Place) {
        let Some(builder) = &mut self.open.builder else { return };
        // A second result is no new game, and may contradict the first.
        match builder.record().result {
            Some(_) => builder.push(Item::Comment(result.into())),
            None => builder.record().result = Some(Text::new(result, place)),
        }
        self.open.has_ended = true;
    }

    /// The open record, with all that was read before `place` in it. It is opened if need be.
    fn builder(&mut self, place: Place) -> &mut RecordBuilder {
        self.close_move();
        let start = self.loose.first().map_or(place, |first| first.text.place());
        let builder =
            self.open.builder.get_or_insert_with(|| RecordBuilder::new(self.count, start));
        for Loose { text, is_comment } in self.loose.drain(..) {
            if !is_comment && remarks::looks_like_move(text.as_str()) {
                builder.add_fault(
                    text.place(),
                    "unread-move",
                    say::unread_move(excerpt(text.as_str())),
                );
            } else if !is_comment && remarks::is_arithmetic(text.as_str()) {
                let cause = say::unread_equation(excerpt(text.as_str()));
                builder.add_notice(text.place(), "unread-equation", cause);
            }
            let record = builder.record();
            if is_comment || self.open.has_moves || record.find_tag(TITLE_TAG).is_some() {
                builder.push(Item::Comment(text.as_str().into()));
            } else {
                record.tags.extend(Tag::new(TITLE_TAG, text));
            }
        }
        builder
    }

    fn count_bytes(&mut self, more: usize, place: Place) {
        let had_room = self.open.bytes <= MAX_GAME_BYTES;
        self.open.bytes = self.open.bytes.saturating_add(more);
        if had_room && self.open.bytes > MAX_GAME_BYTES {
            self.builder(place).add_flaw(place, Flaw::TooLong, "");
        }
    }

    /// The loose lines after a result head the next game. Without a result, only the last title does.
    fn start_next_game(&mut self) {
        let title = self.loose.iter().rposition(|loose| !loose.is_comment);
        let first = if self.open.has_ended { 0 } else { title.unwrap_or(self.loose.len()) };
        let heading = self.loose.split_off(first);
        self.finish();
        self.loose = heading;
    }

    fn finish(&mut self) {
        let Some(place) = self.open.builder.as_mut().map(|it| it.record().place) else { return };
        self.builder(place);
        self.finished.extend(mem::take(&mut self.open).builder.map(|it| Ok(it.finish())));
        self.count += 1;
    }

    fn give_up(&mut self) {
        self.finish();
        self.lines = None;
        self.finished.push_back(Err(record::no_next_game(MAX_SKIPPED_BYTES)));
    }

    fn finish_text(&mut self) {
        if let Some(place) = self.loose.first().map(|first| first.text.place())
            && self.open.builder.is_none()
        {
            self.builder(place).add_fault(place, "no-game", say::no_game());
        }
        self.finish();
    }
}

impl<L: Iterator<Item = io::Result<(String, Decoding)>>> Iterator for Reader<L> {
    type Item = io::Result<Record>;

    fn next(&mut self) -> Option<Self::Item> {
        while self.finished.is_empty() {
            match self.lines.as_mut()?.next() {
                Some(Ok(_)) if self.open.bytes > MAX_SKIPPED_BYTES => self.give_up(),
                Some(Ok((line, decoding))) => self.read_line(&line, decoding),
                Some(Err(error)) => {
                    self.lines = None;
                    return Some(Err(error));
                }
                None => {
                    self.lines = None;
                    self.finish_text();
                }
            }
        }
        self.finished.pop_front()
    }
}

/// Whether a line on top of a record reads back as its title.
pub(super) fn is_title(line: &str) -> bool {
    let is_prose = matches!(entries::of_line(line, None)[..], [Entry { is_move: false, .. }]);
    is_prose
        && line.starts_with(char::is_alphanumeric)
        && line.trim() == line
        && remarks::result(line).is_none()
        && !remarks::looks_like_move(line)
        && marker(&folded(line)).is_none()
}
