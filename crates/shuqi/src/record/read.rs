//! Finding the records and the moves in a text, with no look at the board.

use alloc::{collections::VecDeque, format, string::String, vec::Vec};
use core::mem;
use std::io;

use game_core::text::{fold_char, is_invisible};
use record::{Item, MAX_GAME_BYTES, Place, Record, Tag, Text};

use super::TITLE_TAG;
use super::numbering::marker;
use crate::spoken::{continues_move, is_separator, starts_move, starts_with_side};

pub(super) const RESULTS: [&str; 4] = ["1-0", "0-1", "1/2-1/2", "*"];

/// How far the reader looks for the next game, from the start of one that is too long.
const MAX_SKIPPED_BYTES: usize = 2 * MAX_GAME_BYTES;

pub(super) struct Reader<L> {
    lines: Option<L>,
    line_number: usize,
    finished: VecDeque<io::Result<Record>>,
    count: usize,
    open: Open,
    /// The last line that held no move, since the last that held one.
    prose: Option<Text>,
}

/// The record that is being read.
#[derive(Default)]
struct Open {
    record: Record,
    plies: usize,
    bytes: usize,
    number: Option<usize>,
    /// The last move, which the next line may continue.
    last: Option<(String, Place)>,
}

impl<L: Iterator<Item = io::Result<String>>> Reader<L> {
    pub(super) fn new(lines: L) -> Self {
        let (finished, open) = (VecDeque::new(), Open::default());
        Self { lines: Some(lines), line_number: 0, finished, count: 0, open, prose: None }
    }

    fn read_line(&mut self, line: &str) {
        self.line_number += 1;
        let place = Place { line: self.line_number, column: 1 };
        let trimmed = line.trim_matches(|it: char| it.is_whitespace() || is_invisible(it));
        if let Some(tag) = Tag::from_line(trimmed, place) {
            let is_repeated =
                self.open.record.tags.first().is_some_and(|it| it.name() == tag.name());
            if self.open.plies > 0 || is_repeated {
                self.finish();
            }
            if self.admit(line.len(), place) {
                self.open.record.tags.push(tag);
            }
        } else if let Some(comment) = trimmed.strip_prefix('#') {
            self.add_comment(comment.strip_prefix(' ').unwrap_or(comment), place);
        } else if RESULTS.contains(&trimmed) {
            self.admit(0, place);
            self.open.record.result = Some(Text::new(trimmed, place));
            self.finish();
        } else {
            for entry in entries(line, self.line_number, self.open.number) {
                self.read_entry(entry);
            }
        }
    }

    fn read_entry(&mut self, Entry { number, text, place, is_move }: Entry) {
        if !is_move {
            let is_continued = self.prose.is_none() && continues_move(&folded(text));
            if is_continued && self.open.last.is_some() {
                if self.admit(text.len(), place) {
                    self.open.last.iter_mut().for_each(|(last, _)| last.extend([" ", text]));
                }
            } else {
                self.prose = Some(Text::new(text, place));
            }
            return;
        }
        let follows = self.open.number.zip(number).map(|(last, next)| next == last + 1);
        let restarts = number == Some(1) && self.open.number.is_some();
        if self.open.plies > 0 && (restarts || self.prose.is_some() && follows != Some(true)) {
            self.finish();
        }
        if let Some(prose) = self.prose.take_if(|_| self.open.plies > 0) {
            self.add_comment(prose.as_str(), prose.place());
        }
        // What looked like a title was the first move, garbled.
        let is_before = |prose: &mut Text| {
            marker(&folded(prose.as_str())).is_some_and(|it| Some(it.number + 1) == number)
        };
        if let Some(garbled) = self.prose.take_if(is_before) {
            self.add_move(garbled.as_str(), garbled.place());
        }
        self.add_move(text, place);
        if let Some((last, next)) =
            self.open.number.zip(number).filter(|&(last, next)| next != last + 1)
            && self.open.bytes <= MAX_GAME_BYTES
        {
            let message = format!("move {next} follows move {last}");
            let fault = self.open.record.fault(place, "misnumbered", message);
            self.open.record.faults.push(fault.at_ply(self.open.plies));
        }
        self.open.number = number.or(self.open.number);
    }

    fn add_move(&mut self, text: &str, place: Place) {
        self.close_move();
        if self.admit(text.len(), place) {
            self.open.last = Some((text.into(), place));
        }
        self.open.plies += 1;
    }

    fn add_comment(&mut self, comment: &str, place: Place) {
        self.close_move();
        if self.admit(comment.len(), place) {
            self.open.record.line.items.push(Item::Comment(comment.into()));
        }
    }

    fn close_move(&mut self) {
        let last = self.open.last.take();
        self.open
            .record
            .line
            .items
            .extend(last.map(|(text, place)| Item::Move(Text::new(text, place))));
    }

    /// Opens the record if need be, and says whether it has room for so many more bytes.
    fn admit(&mut self, more: usize, place: Place) -> bool {
        let Open { record, plies, bytes, .. } = &mut self.open;
        if *bytes == 0 {
            record.index = self.count;
            record.place = self.prose.as_ref().map_or(place, Text::place);
        }
        if let Some(title) = self.prose.take_if(|_| *plies == 0)
            && record.find_tag(TITLE_TAG).is_none()
        {
            record.tags.extend(Tag::new(TITLE_TAG, title));
        }
        let had_room = *bytes <= MAX_GAME_BYTES;
        *bytes = bytes.saturating_add(more + 1);
        if had_room && *bytes > MAX_GAME_BYTES {
            let message = format!("the game is over the limit of {MAX_GAME_BYTES} bytes");
            record.faults.push(record.fault(place, "too-long", message).at_ply(*plies + 1));
        }
        *bytes <= MAX_GAME_BYTES
    }

    fn finish(&mut self) {
        self.close_move();
        let open = mem::take(&mut self.open);
        if open.bytes > 0 {
            self.finished.push_back(Ok(open.record));
            self.count += 1;
        }
    }

    fn give_up(&mut self) {
        self.finish();
        self.lines = None;
        let message = format!("no game starts within the limit of {MAX_SKIPPED_BYTES} bytes");
        self.finished.push_back(Err(io::Error::new(io::ErrorKind::InvalidData, message)));
    }

    fn finish_text(&mut self) {
        if let Some(prose) = self.prose.take() {
            let record = &mut self.open.record;
            if self.count == 0 && self.open.bytes == 0 {
                let message = "no Shuqi move was found, such as 第一步：①右斜进移 or d4-e8";
                record.faults.push(record.fault(prose.place(), "no-game", message));
                self.open.bytes = 1;
            } else if self.open.plies > 0 {
                self.add_comment(prose.as_str(), prose.place());
            }
        }
        self.finish();
    }
}

impl<L: Iterator<Item = io::Result<String>>> Iterator for Reader<L> {
    type Item = io::Result<Record>;

    fn next(&mut self) -> Option<Self::Item> {
        while self.finished.is_empty() {
            match self.lines.as_mut()?.next() {
                Some(Ok(_)) if self.open.bytes > MAX_SKIPPED_BYTES => self.give_up(),
                Some(Ok(line)) => self.read_line(&line),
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
    let is_prose =
        matches!(entries(line, 1, None)[..], [Entry { is_move: false, text, .. }] if text == line);
    is_prose && line.starts_with(char::is_alphanumeric) && !RESULTS.contains(&line)
}

/// One character for each of the line's, so that columns stay as they are.
fn folded(line: &str) -> String {
    let is_blank = |it| is_invisible(it) || "\"“”".contains(it);
    line.chars().map(|it| if is_blank(it) { ' ' } else { fold_char(it) }).collect()
}

/// A move, or other text, on a line.
#[derive(Clone, Copy)]
struct Entry<'a> {
    number: Option<usize>,
    text: &'a str,
    place: Place,
    is_move: bool,
}

/// Cuts a line wherever a move starts. `last_number` is that of the move before.
fn entries(line: &str, line_number: usize, mut last_number: Option<usize>) -> Vec<Entry<'_>> {
    let text = folded(line);
    let mut entries: Vec<Entry> = Vec::new();
    // The present entry's start and end in the line, and the end of its number in the folded text.
    let (mut start, mut end, mut numbered_until) = (None, 0, 0);
    let (mut previous, mut last_word) = (' ', ' ');
    let characters = line.char_indices().zip(text.char_indices()).zip(1..);
    for (((at, original), (folded_at, character)), column) in characters {
        let is_parted = is_separator(mem::replace(&mut previous, character));
        if folded_at < numbered_until || is_separator(character) {
            continue;
        }
        let (rest, place) = (&text[folded_at..], Place { line: line_number, column });
        let is_awaited = start.is_none() && !entries.is_empty();
        let may_number = !is_awaited && (character == '第' || is_parted || last_word == ')');
        let found = marker(rest).filter(|_| may_number).filter(|found| {
            let follows = last_number.is_some_and(|last| found.number == last + 1);
            match entries.last() {
                _ if found.is_certain => true,
                None => starts_move(found.rest) || follows && !continues_move(rest),
                Some(entry) => starts_move(found.rest) && (follows || !entry.is_move),
            }
        });
        let in_move = entries.last().is_some_and(|entry| entry.is_move);
        let ends_move =
            is_parted && ("移邻)步位".contains(last_word) || character.is_ascii_alphabetic());
        let is_call = character == '叫'
            || rest.starts_with("stop") && text[..folded_at].trim_end().ends_with(':');
        let starts = entries.is_empty()
            || !is_awaited
                && in_move
                && (starts_with_side(rest) || ends_move && !is_call)
                && starts_move(rest);
        if found.is_some() || starts {
            let number = found.as_ref().map(|found| found.number);
            let is_move = number.is_some() || starts_move(rest);
            entries.push(Entry { number, text: "", place, is_move });
            (start, last_number) = (None, number.or(last_number));
        }
        if let Some(found) = found {
            numbered_until = text.len() - found.rest.len();
            continue;
        }
        let Some(entry) = entries.last_mut() else { continue };
        if start.is_none() {
            entry.place = place;
        }
        end = end.max(at + original.len_utf8());
        entry.text = &line[*start.get_or_insert(at)..end];
        last_word = character;
    }
    entries
}
