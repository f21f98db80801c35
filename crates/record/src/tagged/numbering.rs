//! Checking move numbers against the count of the moves, which reveals a missing move.

use crate::{Place, RecordBuilder, messages};

/// The numbers of one line so far.
#[derive(Default)]
pub struct Numbering {
    /// The last number, and the moves since it first stood.
    last: Option<(usize, usize)>,
    /// How many moves each number stands for: two, or one in a record that numbers every ply.
    stride: Option<usize>,
    /// Whether the last number is the line's first, which may stand for its second move alone.
    is_first: bool,
    has_moved: bool,
    /// In a variation, the number of the move that it replaces.
    replaced: Option<usize>,
    /// Where the numbers ran ahead of the moves, and by how much they still are.
    gap: Option<Gap>,
}

struct Gap {
    place: Place,
    ply: usize,
    number: usize,
    last: usize,
    size: usize,
}

impl Numbering {
    /// The numbering of a variation on this line's last move.
    pub fn variation(&self) -> Self {
        let stride = self.stride.unwrap_or(2);
        let replaced = self.last.filter(|&(_, moves)| moves > 0);
        Self {
            replaced: replaced.map(|(last, moves)| last.saturating_add((moves - 1) / stride)),
            ..Self::default()
        }
    }

    #[inline]
    pub fn count_move(&mut self) {
        self.has_moved = true;
        self.last = self.last.map(|(number, moves)| (number, moves + 1));
    }

    /// Takes a number if it is simply the next, as nearly all are.
    #[inline(always)]
    pub fn take_next(&mut self, number: usize) -> bool {
        let is_next = self.last == Some((number.wrapping_sub(1), 2)) && number > 0;
        let is_taken = is_next && self.stride == Some(2) && !self.is_first;
        if is_taken {
            self.last = Some((number, 0));
        }
        is_taken
    }

    /// Takes any number. `is_whole_game` says that the line starts from the usual position.
    pub fn take(
        &mut self,
        number: usize,
        place: Place,
        is_whole_game: bool,
        record: &mut RecordBuilder,
    ) {
        let ply = record.plies() + 1;
        let Some((last, moves)) = self.last else {
            (self.last, self.is_first) = (Some((number, 0)), true);
            match self.replaced.filter(|&replaced| replaced != number) {
                _ if self.has_moved => {}
                Some(expected) => {
                    record.add_notice(place, "odd-number", messages::odd_number(number, expected))
                }
                None if is_whole_game && number > 1 => {
                    self.gap = Some(Gap { place, ply, number, last: 0, size: number - 1 });
                }
                None => {}
            }
            return;
        };
        if number == last && moves < 2 {
            return;
        }
        if !self.is_first && moves == 1 && number == last.saturating_add(1) {
            self.stride.get_or_insert(1);
        }
        let is_short_start = self.is_first && moves % 2 == 1;
        let stride = if is_short_start { 2 } else { *self.stride.get_or_insert(2) };
        let expected = last.saturating_add((moves + usize::from(is_short_start)) / stride);
        let left_over = if is_short_start || number != expected { 0 } else { moves % stride };
        (self.last, self.is_first) = (Some((number, left_over)), false);
        match &mut self.gap {
            _ if number == expected => {}
            None if number > expected => {
                self.gap = Some(Gap { place, ply, number, last, size: number - expected });
            }
            Some(gap) if number > expected => gap.size = gap.size.saturating_add(number - expected),
            Some(gap) if expected - number < gap.size => gap.size -= expected - number,
            // The numbers are back in step, so one of them was a slip of the pen.
            Some(gap) => {
                let cause = messages::odd_number(gap.number, gap.last + 1);
                record.add_notice(gap.place, "odd-number", cause);
                self.gap = None;
            }
            None => record.add_notice(place, "odd-number", messages::odd_number(number, expected)),
        }
    }

    /// Ends the line. Numbers that stay ahead in the main line mean that moves are lost.
    pub fn finish(&mut self, is_main: bool, record: &mut RecordBuilder) {
        let Some(Gap { place, ply, number, last, .. }) = std::mem::take(self).gap else { return };
        if !is_main {
            return record.add_notice(place, "odd-number", messages::odd_number(number, last + 1));
        }
        let cause = if last == 0 {
            messages::starts_late(number)
        } else {
            messages::missing_moves(number, last)
        };
        let fault = record.record().finding(place, "misnumbered", cause).at_ply(ply).gap();
        crate::builder::add_capped(&mut record.record().faults, || fault);
    }
}
