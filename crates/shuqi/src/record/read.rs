//! Finding the records and the moves in a text, with no look at the board.

use alloc::{collections::VecDeque, string::String, vec::Vec};
use core::mem;
use std::io;

use game_core::text::{excerpt, is_invisible};
use record::{Decoding, Flaw, Item, MAX_GAME_BYTES, Place, Record, RecordBuilder, Tag, Text};
use record::{closing, ordinal::marker};

use super::entries::{self, Entry, folded};
use super::{TITLE_TAG, numbering::Numbering, players, remarks, sheet::Sheet, time_call};
use crate::{Side, messages, spoken::starts_move};

/// How far the reader looks for the next game, from the start of one that is too long.
const MAX_SKIPPED_BYTES: usize = 2 * MAX_GAME_BYTES;

/// The most lines in a game that has no moves.
const MAX_UNPLAYED_LINES: usize = 16;

pub(super) fn records(
    mut lines: impl Iterator<Item = io::Result<(String, Decoding)>>,
) -> impl Iterator<Item = io::Result<Record>> {
    let mut reader = Reader::default();
    core::iter::from_fn(move || {
        while reader.finished.is_empty() && !reader.is_done {
            reader.take(lines.next());
        }
        reader.finished.pop_front()
    })
}

#[derive(Default)]
struct Reader {
    is_done: bool,
    line_number: usize,
    finished: VecDeque<io::Result<Record>>,
    count: usize,
    open: Open,
    /// The lines since the last move. What follows them shows which game they belong to.
    loose: Vec<Loose>,
    /// Whether the line before the present one was empty.
    follows_blank: bool,
}

/// A line that holds no move.
struct Loose {
    text: Text,
    /// Whether `#` makes it a comment, so that it is no title.
    is_comment: bool,
    follows_blank: bool,
    /// How it was decoded, if its game is to have a notice of that.
    decoding: Option<Decoding>,
}

impl Loose {
    /// Whether only the top of a game has such a line.
    fn opens_game(&self) -> bool {
        let text = self.text.as_str();
        !self.is_comment
            && (players::is_named_in(text) || remarks::names_game(text))
            && !self.closes_game()
    }

    fn closes_game(&self) -> bool {
        time_call::calls_time(self.text.as_str()) || closing::is_closing(self.text.as_str())
    }
}

/// The record that is being read.
#[derive(Default)]
struct Open {
    builder: Option<RecordBuilder>,
    has_moves: bool,
    has_ended: bool,
    has_title: bool,
    bytes: usize,
    numbering: Numbering,
    /// That of each line around the present one.
    outer_numbers: Vec<Numbering>,
    sheet: Sheet,
    /// The last move, which the next line may continue, and the labels of such lines.
    last: Option<(String, Place, Vec<String>)>,
}

impl Reader {
    /// Takes the next line. Anything else is the last that is read.
    fn take(&mut self, line: Option<io::Result<(String, Decoding)>>) {
        match line {
            Some(Ok(_)) if self.open.bytes > MAX_SKIPPED_BYTES => {
                self.finish();
                self.finished.push_back(Err(record::no_next_game(MAX_SKIPPED_BYTES)));
            }
            Some(Ok((line, decoding))) => return self.read_line(&line, decoding),
            Some(Err(error)) => self.finished.push_back(Err(error)),
            None => self.finish_text(),
        }
        self.is_done = true;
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
            self.add_result(result, place);
        } else if let Some(glyph) = text.strip_prefix('$').and_then(|number| number.parse().ok()) {
            self.builder(place).push(Item::Glyph(glyph));
        } else if text == "(" {
            self.builder(place).open_variation(place);
            let outer = mem::replace(&mut self.open.numbering, Numbering::of_variation());
            self.open.outer_numbers.push(outer);
        } else if text == ")" {
            self.builder(place).close_variation(place);
            if let Some(outer) = self.open.outer_numbers.pop() {
                self.open.numbering = outer;
            }
        } else if matches!(text.as_bytes(), [b'[', b'A'..=b'Z' | b'a'..=b'z', ..]) {
            self.builder(place).add_flaw(place, Flaw::BadTag, text);
        } else if !self.open.sheet.is_blank_row(line) {
            self.read_entries(line, text);
        }
        self.follows_blank = text.is_empty();
        if decoding.needs_notice(line) {
            match self.loose.last_mut().filter(|it| it.text.place().line == place.line) {
                Some(loose) => loose.decoding = Some(decoding),
                None => self.builder(place).check_decoding(line, decoding, |_| place),
            }
        }
        self.count_bytes(line.len() + 1, place);
    }

    fn read_entries(&mut self, line: &str, trimmed: &str) {
        let mut entries = entries::of_line(line, self.open.numbering.last);
        let number = self.line_number;
        let place = |entry: &Entry| Place { line: number, column: entry.column };
        // `第二十步：绿方认输` is no move.
        for entry in entries.iter_mut().filter(|entry| entry.number.is_some()) {
            let is_end = remarks::result(entry.text).is_some()
                || closing::is_giving_up(entry.text)
                || time_call::calls_time(entry.text);
            entry.is_move &=
                !is_end || remarks::looks_like_move(entry.text) || starts_move(&folded(entry.text));
        }
        if matches!(&entries[..], [first, _, ..] if !first.is_move && self.continue_move(first.text))
        {
            entries.remove(0);
        }
        let Some(first) = entries.iter().position(|entry| entry.is_move) else {
            for entry in &entries {
                let text = if entry.number.is_some() { entry.text } else { trimmed };
                if let Some(result) = remarks::result(text) {
                    self.add_result(result, place(entry));
                } else if !self.continue_move(entry.text) {
                    self.set_aside(text, place(entry), false);
                }
            }
            return;
        };
        self.find_game(&entries[first], place(&entries[first]), &entries[..first]);
        if self.open.outer_numbers.is_empty()
            && let Some(side) = self.open.sheet.arrange(line, &mut entries)
            && let Some(builder) = &mut self.open.builder
        {
            let items = &mut builder.record().line.items;
            let heading = items.iter().take_while(|item| matches!(item, Item::Comment(_))).count();
            items.insert(heading, Item::Comment(remarks::starts(side).into()));
        }
        let (mut asides, mut has_moved) = (Vec::new(), false);
        for entry in entries {
            if entry.is_move {
                if mem::replace(&mut has_moved, true) {
                    self.find_game(&entry, place(&entry), &asides);
                }
                let speaker =
                    asides.last().filter(|name| is_before_colon(line, name)).map(|it| it.text);
                self.add_move(&entry, place(&entry), &mem::take(&mut asides), speaker);
            } else if !self.continue_move(entry.text) {
                asides.push(entry);
            }
        }
        asides.iter().for_each(|last| self.set_aside(last.text, place(last), false));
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
        if !is_comment && players::is_named_in(text) {
            self.finish_unplayed_game(Some(text), place);
        }
        if self.open.bytes <= MAX_GAME_BYTES {
            let (text, follows_blank) = (Text::new(text, place), self.follows_blank);
            self.loose.push(Loose { text, is_comment, follows_blank, decoding: None });
        }
    }

    fn add_result(&mut self, result: &str, place: Place) {
        self.start_unplayed_game(place);
        self.builder(place);
        self.end_with(result, place);
    }

    /// Before the end of a game: if a new heading stands above it, that game had no moves.
    fn start_unplayed_game(&mut self, place: Place) {
        let is_played = self.open.has_moves || self.open.has_ended;
        let Some(top) = self.loose.iter().find(|it| is_played && it.opens_game()) else { return };
        let top = top.text.place();
        if self.open.has_ended || self.player(Side::Red).is_some() {
            self.split(place);
        } else {
            // The names may be the open game's, signed at its foot.
            self.builder(place).add_notice(top, "game-joined", messages::names_at_foot());
        }
    }

    fn player(&mut self, side: Side) -> Option<String> {
        players::of_side(self.open.builder.as_mut()?.record(), side)
    }

    /// Ends a game that has a heading and no moves, before the line that names the `next` players or
    /// at the end of the text.
    fn finish_unplayed_game(&mut self, next: Option<&str>, place: Place) {
        let playing = next.is_none().then(|| self.player(Side::Red)).flatten();
        let recent = &self.loose[self.loose.len().saturating_sub(MAX_UNPLAYED_LINES)..];
        let Some(top) = recent.iter().position(Loose::opens_game) else { return };
        let lines = || recent[top..].iter().filter(|it| !it.is_comment).map(|it| it.text.as_str());
        let named = |side| lines().find_map(|line| players::in_line(line, side));
        let is_other = |name: Option<String>, side| name.is_some() && name != named(side);
        let is_apart = match next {
            Some(line) => [Side::Red, Side::Green]
                .into_iter()
                .any(|it| is_other(players::in_line(line, it), it)),
            None => recent[top].follows_blank && is_other(playing, Side::Red),
        };
        let is_paired = named(Side::Red).is_some() && named(Side::Green).is_some();
        if recent[top..].iter().any(|it| closing::is_giving_up(it.text.as_str()))
            || is_paired && (is_apart || next.is_none() && lines().any(closing::is_closing))
        {
            self.start_unplayed_game(place);
            self.builder(place);
            self.open.has_ended = true;
        }
    }

    /// Starts the next game, with a notice unless the last one has ended.
    fn split(&mut self, place: Place) {
        let mut above = self.loose.iter().take_while(|it| !it.opens_game());
        let is_over = self.open.has_ended || above.any(Loose::closes_game);
        self.start_next_game();
        if !is_over {
            let builder = self.builder(place);
            let start = builder.record().place;
            builder.add_notice(start, "game-split", messages::new_game());
        }
    }

    fn add_tag(&mut self, tag: Tag, place: Place, odd: Option<&str>) {
        self.close_move();
        let Open { has_moves, has_ended, .. } = self.open;
        let record = self.open.builder.as_mut().map(|it| &*it.record());
        let is_first =
            record.and_then(|it| it.tags.first()).is_some_and(|it| it.name() == tag.name());
        let is_of_end = ["Result", "Termination", "Ending"]
            .iter()
            .any(|it| it.eq_ignore_ascii_case(tag.name()));
        if has_moves
            && is_of_end
            && record.is_some_and(|it| it.find_tag(tag.name()).is_none())
            && self.loose.iter().all(|it| !it.opens_game())
            && !(has_ended && self.follows_blank)
        {
            self.builder(place).add_notice(place, "odd-tag", messages::late_tag(tag.name()));
        } else if has_moves || has_ended {
            self.start_next_game();
        } else if is_first && self.follows_blank {
            self.start_next_game();
            self.builder(place).add_notice(place, "game-split", messages::new_game());
        }
        self.builder(place).add_tag(tag, odd);
    }

    /// Opens the game that a move belongs to. `asides` stand before the move on its own line.
    fn find_game(&mut self, entry: &Entry, place: Place, asides: &[Entry]) {
        self.close_move();
        let Open { has_moves, has_ended, .. } = self.open;
        let gave_up = self.loose.iter().any(|it| closing::is_giving_up(it.text.as_str()));
        let is_headed = self.loose.iter().any(Loose::opens_game)
            || asides.iter().any(|it| remarks::names_game(it.text));
        let restarts = match entry.number {
            Some(number) => number == 1 && self.open.numbering.last != Some(0) || number == 0,
            None => is_headed || gave_up,
        };
        let is_main = has_moves && self.open.outer_numbers.is_empty();
        let is_apart = |it: &&Loose| it.follows_blank && !it.is_comment;
        if has_ended && !has_moves && !is_headed && !self.loose.iter().any(|it| is_apart(&it)) {
            self.open.has_ended = false;
            self.builder(place).add_notice(place, "game-joined", messages::result_on_top());
        } else if has_ended || is_main && restarts {
            self.split(place);
        } else if let Some(title) =
            self.loose.iter().find(is_apart).filter(|_| is_main && entry.number.is_none())
        {
            let (start, cause) =
                (title.text.place(), messages::same_game(excerpt(title.text.as_str())));
            self.builder(place).add_notice(start, "game-joined", cause);
        }
        // What looked like a title was the move before, garbled.
        let is_before = |loose: &mut Loose| {
            let number = marker(&folded(loose.text.as_str())).map(|it| it.number + 1);
            !loose.is_comment && number.is_some() && number == entry.number
        };
        if let Some(Loose { text, .. }) = self.loose.pop_if(is_before) {
            self.builder(text.place()).push(Item::Move(text));
            (self.open.has_moves, self.open.numbering.last) = (true, entry.number.map(|it| it - 1));
        }
        let has_moves = self.open.has_moves;
        let record = self.builder(place).record();
        if !has_moves {
            self.open.sheet = Sheet::under(remarks::heading(record), is_set_up(record));
        }
    }

    fn add_move(&mut self, entry: &Entry, place: Place, asides: &[Entry], speaker: Option<&str>) {
        self.builder(place);
        let Open { builder: Some(builder), numbering, has_moves, .. } = &mut self.open else {
            return;
        };
        asides.iter().for_each(|aside| builder.push(Item::Comment(aside.text.into())));
        let may_start_late = *has_moves || is_set_up(builder.record());
        numbering.take(entry.number, entry.text, may_start_late, place, builder);
        numbering.take_speaker(speaker, place, builder);
        (self.open.last, self.open.has_moves) =
            (Some((entry.text.into(), place, Vec::new())), true);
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
        for Loose { text, is_comment, decoding, .. } in self.loose.drain(..) {
            decoding
                .into_iter()
                .for_each(|it| builder.check_decoding(text.as_str(), it, |_| text.place()));
            if !is_comment && remarks::looks_like_move(text.as_str()) {
                let cause = messages::unread_move(excerpt(text.as_str()));
                self.open.numbering.add_fault(text.place(), "unread-move", cause, true, builder);
            } else if !is_comment && remarks::is_arithmetic(text.as_str()) {
                let cause = messages::unread_equation(excerpt(text.as_str()));
                builder.add_notice(text.place(), "unread-equation", cause);
            }
            let record = builder.record();
            if is_comment
                || self.open.has_moves
                || mem::replace(&mut self.open.has_title, true)
                || record.find_tag(TITLE_TAG).is_some()
            {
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

    /// Shares the loose lines out. The words that end a game stay with it. After a result the others
    /// head the next game, and else those from a heading or an empty line on, or the last title.
    fn start_next_game(&mut self) {
        let heading = self.loose.iter().position(Loose::opens_game);
        let above = &self.loose[..heading.unwrap_or(self.loose.len())];
        let is_kept = |it: &Loose| it.closes_game() && !(self.open.has_ended && it.follows_blank);
        let free = above.iter().rposition(is_kept).map_or(0, |last| last + 1);
        let opens = |it: &Loose| {
            let text = it.text.as_str();
            it.follows_blank || remarks::first_mover(text).or(remarks::left_column(text)).is_some()
        };
        let marked = above[free..].iter().position(|it| !it.is_comment && opens(it));
        let title =
            above[free..].iter().rposition(|it| !it.is_comment).filter(|_| heading.is_none());
        let first = match self.open.has_ended {
            true => free,
            false => marked.or(title).map_or(above.len(), |at| free + at),
        };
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

    fn finish_text(&mut self) {
        self.finish_unplayed_game(None, Place { line: self.line_number, column: 1 });
        if let Some(place) = self.loose.first().map(|first| first.text.place())
            && self.open.builder.is_none()
        {
            self.builder(place).add_fault(place, "no-game", messages::no_game());
        }
        self.finish();
    }
}

fn is_set_up(record: &Record) -> bool {
    record.tag("FEN").is_some_and(|start| start != "solo")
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

/// Whether some words end in a colon, as a player's name before a move does.
fn is_before_colon(line: &str, words: &Entry) -> bool {
    let end = words.text.as_ptr().addr() + words.text.len() - line.as_ptr().addr();
    line[end..].trim_start().starts_with([':', '：'])
}
