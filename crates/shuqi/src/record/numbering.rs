//! Checking the moves against their numbers and their players' names, to find a lost move.

use alloc::{borrow::ToOwned, string::String};

use game_core::{Message, text::excerpt};
use record::{Place, RecordBuilder};

use crate::messages;

/// The numbers and names of one line of play so far.
#[derive(Default)]
pub(super) struct Numbering {
    pub last: Option<usize>,
    is_variation: bool,
    /// The moves under the last number, and the last of them.
    moves: usize,
    text: String,
    /// Whether each earlier number had two moves. The first may have had one.
    is_paired: bool,
    rows: usize,
    /// How many faults the record had at the last number.
    faults: usize,
    /// After an odd number, the next one that would show it to be a slip of the pen, and the count of
    /// the faults before it.
    slip: Option<(usize, usize)>,
    /// The names before the last two moves.
    speakers: [Option<String>; 2],
}

impl Numbering {
    pub fn of_variation() -> Self {
        Self { is_variation: true, ..Self::default() }
    }

    /// Takes a move. `may_start_late` says that a first number above 1 is in order.
    pub fn take(
        &mut self,
        number: Option<usize>,
        text: &str,
        may_start_late: bool,
        place: Place,
        builder: &mut RecordBuilder,
    ) {
        if let Some(number) = number {
            let may_be_any =
                self.last.is_none() && (may_start_late || self.moves > 0 || number == 0);
            if !may_be_any {
                self.check(number, text, place, builder);
            }
            let is_start = self.rows == 1 || self.rows == 2 && !self.is_paired;
            self.is_paired = self.moves == 2 && (self.is_paired || is_start);
            (self.last, self.moves, self.rows) = (Some(number), 0, self.rows + 1);
            self.faults = builder.record().faults.len();
        }
        self.moves += 1;
        text.clone_into(&mut self.text);
    }

    /// Takes the name that stands before a move, if one does.
    pub fn take_speaker(&mut self, name: Option<&str>, place: Place, builder: &mut RecordBuilder) {
        if let ([Some(other), Some(last)], Some(name)) = (&self.speakers, name)
            && last == name
            && other != name
        {
            let cause = messages::moves_twice(excerpt(name));
            self.add_fault(place, "missing-move", cause, true, builder);
        }
        self.speakers = [self.speakers[1].take(), name.map(String::from)];
    }

    /// Notes a fault, which in the main line may be a [gap](record::Fault::is_gap).
    pub fn add_fault(
        &self,
        place: Place,
        kind: &'static str,
        cause: Message,
        is_gap: bool,
        builder: &mut RecordBuilder,
    ) {
        let before = builder.record().faults.len();
        builder.add_fault(place, kind, cause);
        if let Some(fault) = builder.record().faults.get_mut(before) {
            fault.is_gap = is_gap && !self.is_variation;
        }
    }

    fn check(&mut self, number: usize, text: &str, place: Place, builder: &mut RecordBuilder) {
        let (last, slip) = (self.last.unwrap_or(0), self.slip.take());
        if number == last + 1 {
            // No number is missing, so what could not be read was a remark.
            self.close_gaps(self.faults, "unread-move", builder);
            if self.is_paired && self.moves == 1 {
                self.add_fault(place, "missing-move", messages::short_row(number), true, builder);
            }
            return;
        }
        let mended = slip.filter(|&(awaited, _)| awaited == number);
        match mended {
            Some((_, faults)) => self.close_gaps(faults, "misnumbered", builder),
            None => self.slip = Some((last + 2, builder.record().faults.len())),
        }
        // A number that comes twice loses nothing, unless its move does too.
        let is_gap = mended.is_none() && (number != last || text == self.text);
        let cause = self
            .last
            .map_or_else(|| messages::starts_late(number), |it| messages::misnumbered(number, it));
        self.add_fault(place, "misnumbered", cause, is_gap, builder);
    }

    fn close_gaps(&self, first: usize, kind: &str, builder: &mut RecordBuilder) {
        let faults = builder.record().faults.iter_mut().skip(first);
        faults.filter(|it| it.kind == kind && !self.is_variation).for_each(|it| it.is_gap = false);
    }
}
