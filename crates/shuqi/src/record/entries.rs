//! Cutting a line into its moves and the words around them.

use alloc::{string::String, vec::Vec};
use core::mem;

use game_core::text::{fold_char, is_invisible};
use record::ordinal::{Marker, marker};

use crate::spoken::{
    continues_move, digit, is_separator, starts_move, starts_whole_move, starts_with_side,
};

/// The most characters in a name between a move's number and the move.
const MOST_NAME_CHARACTERS: usize = 8;

/// A move, or other text, on a line.
#[derive(Clone, Copy)]
pub(super) struct Entry<'a> {
    pub number: Option<usize>,
    pub text: &'a str,
    pub column: usize,
    pub is_move: bool,
}

/// One character for each of the line's, so that columns stay as they are.
pub(super) fn folded(line: &str) -> String {
    let is_blank = |it| is_invisible(it) || "\"“”".contains(it);
    line.chars().map(|it| if is_blank(it) { ' ' } else { fold_char(it) }).collect()
}

/// The entries of a line of a record. `last_number` is that of the move before.
pub(super) fn of_line(line: &str, last_number: Option<usize>) -> Vec<Entry<'_>> {
    Cutter { entries: Vec::new(), last_number, is_list: false, has_move_text: false }.cut(line)
}

/// The same for a pasted list, where a space before a move is enough to part it from the last.
pub(super) fn of_list(line: &str) -> Vec<Entry<'_>> {
    Cutter { entries: Vec::new(), last_number: None, is_list: true, has_move_text: false }.cut(line)
}

struct Cutter<'a> {
    entries: Vec<Entry<'a>>,
    last_number: Option<usize>,
    is_list: bool,
    /// Whether the last entry's text starts as a move does.
    has_move_text: bool,
}

/// What stands before a character.
#[derive(Clone, Copy)]
struct Before<'a> {
    /// The folded line so far.
    text: &'a str,
    /// The last character that is no separator.
    word: char,
    is_parted: bool,
    has_tab: bool,
}

impl Before<'_> {
    /// Whether a 红 or a 绿 here would end a name, as in 小红.
    fn is_in_name(self) -> bool {
        !self.is_parted && self.word.is_alphabetic() && !"移停位步".contains(self.word)
    }
}

impl<'a> Cutter<'a> {
    fn cut(mut self, line: &'a str) -> Vec<Entry<'a>> {
        let text = folded(line);
        // The present entry's start in the line, and the end of its number in the folded text.
        let (mut start, mut numbered_until) = (None, 0);
        let (mut previous, mut word, mut has_tab) = (' ', ' ', false);
        let characters = line.char_indices().zip(text.char_indices()).zip(1..);
        for (((at, original), (folded_at, character)), column) in characters {
            let is_parted = is_separator(mem::replace(&mut previous, character));
            has_tab |= original == '\t';
            let is_mark = character == '!' && start.is_some() && !self.is_list;
            if folded_at < numbered_until || is_separator(character) && !is_mark {
                continue;
            }
            let (passed, rest) = text.split_at(folded_at);
            let before = Before { text: passed, word, is_parted, has_tab: mem::take(&mut has_tab) };
            let is_awaited = start.is_none() && !self.entries.is_empty();
            if !is_awaited && let Some(found) = self.number_at(rest, before) {
                self.last_number = Some(found.number);
                self.entries.push(Entry {
                    number: self.last_number,
                    text: "",
                    column,
                    is_move: true,
                });
                (start, numbered_until) = (None, text.len() - found.rest.len());
                continue;
            }
            if !is_awaited && self.open_entry(rest, before, column) {
                start = None;
            }
            let Some(entry) = self.entries.last_mut() else { continue };
            if start.is_none() {
                (entry.column, self.has_move_text) = (column, starts_move(rest));
            }
            entry.text = &line[*start.get_or_insert(at)..at + original.len_utf8()];
            word = character;
        }
        self.entries
    }

    fn number_at<'t>(&self, rest: &'t str, before: Before) -> Option<Marker<'t>> {
        let may_number = rest.starts_with('第') || before.is_parted || before.word == ')';
        may_number.then(|| marker(rest))?.filter(|found| {
            let follows = self.last_number.is_some_and(|last| found.number == last + 1);
            match self.entries.last() {
                _ if found.is_certain => true,
                None => leads_to_move(found.rest) || follows && !continues_move(rest),
                Some(entry) => starts_move(found.rest) && (follows || !entry.is_move),
            }
        })
    }

    /// Opens an entry if one starts here, and says whether one does.
    fn open_entry(&mut self, rest: &str, before: Before, column: usize) -> bool {
        let (number, is_move) = match self.entries.last_mut() {
            None => (None, starts_move(rest)),
            Some(_) if self.has_move_text => {
                let may_end = starts_with_side(rest) && !before.is_in_name()
                    || before.is_parted && (self.is_list || ends_move(rest, before));
                if !may_end || is_call(rest, before) || !starts_move(rest) {
                    return false;
                }
                (None, true)
            }
            // What came before was a name or a remark, and hands its number on.
            Some(last) => {
                let is_in_word = !before.is_parted
                    && (before.word.is_ascii_alphabetic()
                        || starts_with_side(rest) && before.is_in_name());
                if is_in_word || !starts_whole_move(rest) {
                    return false;
                }
                last.is_move = false;
                (last.number.take(), true)
            }
        };
        self.entries.push(Entry { number, text: "", column, is_move });
        true
    }
}

/// Whether a move starts here, perhaps after a player's name.
fn leads_to_move(text: &str) -> bool {
    let name =
        text.char_indices().take(MOST_NAME_CHARACTERS).take_while(|it| digit(it.1).is_none());
    starts_move(text) || name.map(|(at, it)| &text[at + it.len_utf8()..]).any(starts_whole_move)
}

/// Whether the move so far is whole, so that a digit after a gap is the next move's piece and not
/// one more that is jumped.
fn ends_move(rest: &str, before: Before) -> bool {
    let mut last = before.text.trim_end_matches(is_separator).chars().rev();
    let is_digit = |character: Option<char>| character.and_then(digit).is_some();
    let (first, second) = (last.next(), last.next());
    "移邻)步位!".contains(before.word)
        || before.has_tab
        || rest.starts_with(|first: char| first.is_ascii_alphabetic())
        || before.text.trim_end().ends_with(':') && !"红绿方棋".contains(before.word)
        || is_digit(first) && (is_digit(second) || second.is_some_and(|it| "邻=".contains(it)))
}

/// Whether this is a call of stop that belongs to the move before it.
fn is_call(rest: &str, before: Before) -> bool {
    rest.starts_with('叫') || rest.starts_with("stop") && before.text.trim_end().ends_with(':')
}
