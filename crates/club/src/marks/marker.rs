//! How strictly records are marked.

use qilu::{
    Request,
    record::Format,
    records::{AnyRecord, Report},
    shuqi::{Position, Side},
};

use super::{Marking, end_with};

/// Checks records, and marks those of Shuqi. The default only sorts the faults that any check finds.
///
/// ```
/// use qilu::{records, shuqi::referee::Offence};
///
/// let text = "红方：甲 绿方：乙\n1、0右斜进跨871\n2、9左斜进跨54（5+4=8）";
/// let record = records::read(text.as_bytes(), &Default::default())?.next().unwrap()?;
/// let marking = club::Marker::default().with_competition(true).mark(&record).1.unwrap();
/// let [red, green] = marking.marks() else { panic!("two played") };
/// assert_eq!((red.pupil.as_deref(), &red.offences[..]), (Some("甲"), &[Offence::Unspoken][..]));
/// assert_eq!(green.offences, [Offence::WrongSum]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Marker {
    competition: bool,
    time_call: bool,
}

impl Marker {
    /// Sets whether a move without its route or its equations is a fault, and whether three penalty
    /// points lose the game.
    #[must_use]
    pub fn with_competition(self, competition: bool) -> Self {
        Self { competition, ..self }
    }

    /// Sets whether a game ends at the time call, if its record is whole and states no other end.
    #[must_use]
    pub fn with_time_call(self, time_call: bool) -> Self {
        Self { time_call, ..self }
    }

    /// The report by these rules, and in Shuqi the marking.
    /// One that names no Green player [may be a solitaire](AnyRecord::with_unstated_start).
    pub fn mark(self, record: &AnyRecord) -> (Report, Option<Marking>) {
        let may_be_alone = Position::player(record.record(), Side::Green).is_none();
        let alone = may_be_alone.then(|| record.with_unstated_start()).flatten();
        let record = alone.as_ref().unwrap_or(record);
        let ((tree, mut report), record) = (record.salvage(), record.record());
        // A result that could not be read may not be the one that the scores give.
        let is_open =
            report.result.is_none() && report.notices.iter().all(|it| it.kind != "odd-result");
        if let Some(game) =
            report.game.as_mut().filter(|_| self.time_call && report.is_whole && is_open)
            && game.request(Request::CallTime).is_ok()
        {
            let outcome = game.outcome();
            end_with(&mut report, outcome);
        }
        let has_game = report.faults.iter().all(|fault| fault.kind != "no-game");
        let tree = tree.as_ref().and_then(|tree| tree.typed()).filter(|_| has_game);
        let marking = tree.map(|tree| match self.competition {
            true => Marking::in_competition(record, tree, &mut report),
            false => Marking::of(record, tree, &report).0,
        });
        (report, marking)
    }
}
