//! A score sheet, in which a move's column says whose it is.

use alloc::{string::String, vec::Vec};

use super::entries::{Entry, folded};
use super::{MISSING_MOVE, remarks};
use crate::{Side, spoken::starts_with_side};

/// So many more spaces than in a full row stand for an empty cell.
const EMPTY_CELL_SPACES: usize = 4;

/// What the columns of a record have shown so far.
#[derive(Default)]
pub(super) struct Sheet {
    /// The side of the left column, if a row of headings names it.
    left: Option<Side>,
    /// Whether the right column's side starts, although the first row is full.
    is_reversed: bool,
    has_rows: bool,
    has_numbers: bool,
    /// Whether a row with two moves was seen.
    is_paired: bool,
    /// The last row's number, and whether it filled the earlier and the later cell.
    last: Option<(usize, [bool; 2])>,
    /// Whether the first row had only its later cell filled, and that is still to be acted on.
    starts_late: bool,
    /// Whether words or a position on top say who starts.
    is_start_stated: bool,
    /// The spaces before the first move of the last full row.
    indent: Option<usize>,
    /// Whether a dash or dots stood before the last row's first move.
    had_dash: bool,
    /// If only the second row can show the column of the first move: the spaces before that move,
    /// and whether its words leave its side open.
    undecided: Option<(usize, bool)>,
}

impl Sheet {
    /// The sheet under these lines on top of a record.
    pub fn under<'a>(lines: impl Iterator<Item = &'a str> + Clone, is_set_up: bool) -> Self {
        let left = lines.clone().find_map(remarks::left_column);
        let first = lines.filter_map(remarks::first_mover).last();
        Self {
            left,
            is_reversed: left.is_some() && first.is_some() && first != left,
            is_start_stated: is_set_up || first.is_some(),
            ..Self::default()
        }
    }

    /// Whether a line is a numbered row with no move, as a printed form leaves at its end.
    pub fn is_blank_row(&self, line: &str) -> bool {
        let is_blank = |it: char| it.is_ascii_digit() || " ,;|.、".contains(it);
        let is_next = |(last, _): (usize, _)| line.trim().parse() == Ok(last + 1);
        (self.left.is_some() || self.is_paired)
            && (line.contains(['\t', ',', ';', '|']) || self.last.is_some_and(is_next))
            && folded(line).chars().all(is_blank)
    }

    /// Puts the moves of a row in the order of play, with a mark for each that an empty cell leaves
    /// out. Gives the side that starts, once an empty first cell has shown it.
    pub fn arrange(&mut self, line: &str, entries: &mut Vec<Entry>) -> Option<Side> {
        let moves: Vec<_> = (0..entries.len()).filter(|&at| entries[at].is_move).collect();
        let first = entries[*moves.first()?];
        let is_first = !core::mem::replace(&mut self.has_rows, true);
        let before: String = line.chars().take(first.column - 1).collect();
        let (indent, is_late) = (indent_of(&before), self.follows_empty_cell(&before));
        let mut cells = match moves[1..] {
            [second] if entries[second].number.is_none() => Some([true; 2]),
            [] if is_late => Some([false, true]),
            [] => column_of(line, &before, &first, self.is_paired).map(|right| [!right, right]),
            _ => None,
        };
        if let Some((above, is_open)) = self.undecided.take() {
            let is_full = cells == Some([true; 2]);
            if above >= indent + EMPTY_CELL_SPACES && (is_full || self.left.is_some()) {
                (self.last, self.starts_late, self.is_reversed) =
                    (Some((1, [false, true])), true, false);
                cells = cells.or(Some([true, false]));
            } else if is_full && is_open && !self.is_start_stated {
                self.last = Some((1, [true, false]));
            }
        }
        if cells == Some([true; 2]) {
            self.indent = Some(indent);
        }
        // Under its headings, a sheet may do without numbers.
        self.has_numbers |= first.number.is_some();
        let counted = self
            .left
            .filter(|_| !self.has_numbers)
            .map(|_| self.last.map_or(1, |(last, _)| last + 1));
        if is_first && cells.is_none() && moves.len() == 1 && first.number.or(counted) == Some(1) {
            let text = folded(first.text);
            let shows_side =
                starts_with_side(&text) || text.starts_with(|it: char| it.is_ascii_alphabetic());
            self.undecided = Some((indent, !shows_side));
        }
        let Some((number, mut cells)) = first.number.or(counted).zip(cells) else {
            self.last = None;
            return None;
        };
        if is_first && number == 1 {
            self.is_reversed &= cells == [true; 2];
            self.starts_late = !cells[0];
        }
        if self.is_reversed {
            cells.reverse();
            if let [earlier, later] = moves[..] {
                entries.swap(earlier, later);
                (entries[earlier].number, entries[later].number) = (first.number, None);
            }
        }
        self.is_paired |= cells == [true; 2];
        let last = self.last.replace((number, cells));
        if self.left.is_none() && !self.is_paired {
            return None;
        }
        if let Some((_, above)) = last.filter(|&(last, _)| last + 1 == number) {
            let missing = |number| Entry { number, text: MISSING_MOVE, ..first };
            match (above[1], cells[0]) {
                (true, true) => {}
                // Each move has a row of its own.
                (false, false) if !self.is_paired => {}
                (has_later, has_earlier) => {
                    if !has_earlier {
                        entries[moves[0]].number = None;
                        entries.insert(0, missing(first.number));
                    }
                    if !has_later {
                        entries.insert(0, missing(None));
                    }
                }
            }
        }
        core::mem::take(&mut self.starts_late).then(|| !self.left.unwrap_or(Side::Red))
    }

    /// Whether what stands before a row's first move is a dash, dots or spaces in place of a cell.
    fn follows_empty_cell(&mut self, before: &str) -> bool {
        let words = folded(before);
        let words = words.trim_end();
        let has_dash = words.ends_with(['-', '—', '–', '─', '…', '/', '_', '无', '空'])
            || words.ends_with("..");
        // In row after row, a dash only parts the number from the move.
        let is_habit = core::mem::replace(&mut self.had_dash, has_dash) && has_dash;
        self.starts_late &= !is_habit;
        has_dash && !is_habit
            || self.indent.is_some_and(|full| indent_of(before) >= full + EMPTY_CELL_SPACES)
    }
}

/// The width of the spaces at the end of a text.
fn indent_of(text: &str) -> usize {
    let spaces = text.chars().rev().take_while(|it| [' ', '\u{a0}', '\u{3000}'].contains(it));
    spaces.map(|it| if it == '\u{3000}' { 2 } else { 1 }).sum()
}

/// Whether a row's only move is in the right column, if the row is cut into cells.
fn column_of(line: &str, before: &str, entry: &Entry, is_paired: bool) -> Option<bool> {
    let walls = |text: &str| text.matches(['\t', ',', ';', '|']).count();
    if entry.number.is_none() {
        let is_right =
            walls(before.trim_start_matches([' ', '|'])) > 0 || before.matches('|').count() > 1;
        return (is_right || is_paired || line.contains('\t')).then_some(is_right);
    }
    let walls = walls(before.trim_start_matches(['\t', ' ', '|']));
    (walls > 0).then_some(walls > 1)
}
