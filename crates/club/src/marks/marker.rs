//! How strictly records are marked.

use qilu::{
    Request,
    records::{AnyRecord, Report},
    shuqi::Side,
};

use super::{Marking, pupils};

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

    /// Sets whether a game that is not over ends at the time call, though its record does not say so.
    #[must_use]
    pub fn with_time_call(self, time_call: bool) -> Self {
        Self { time_call, ..self }
    }

    /// The report by these rules, and in Shuqi the marking. The record must not be read as `brief`.
    /// One that names no Green player [may be a solitaire](AnyRecord::with_unstated_start).
    pub fn mark(self, record: &AnyRecord) -> (Report, Option<Marking>) {
        let may_be_alone = pupils::name(record.record(), Side::Green, false).is_none();
        let alone = may_be_alone.then(|| record.with_unstated_start()).flatten();
        let record = alone.as_ref().unwrap_or(record);
        let (mut report, record) = (record.check(), record.record());
        let is_whole = report.plies == record.line.moves().count();
        if let Some(game) = report.game.as_mut().filter(|_| self.time_call && is_whole)
            && game.request(Request::CallTime).is_ok()
        {
            report.outcome = game.outcome();
        }
        let marking = match self.competition {
            _ if report.faults.iter().any(|fault| fault.kind == "no-game") => None,
            true => Marking::in_competition(record, &mut report),
            false => Marking::of(record, &report),
        };
        (report, marking)
    }
}
