//! A Shuqi record, marked as a referee would.

mod marker;
mod pupils;
mod table;

use qilu::{
    Verdict,
    game_core::{Ending, Outcome},
    prelude::*,
    record::{Fault, MAX_FAULTS, Record, Text},
    records::Report,
    shuqi::{
        self, Position, Refusal, Side,
        referee::{OFFENCES_TO_LOSE, Offence},
    },
};

pub use self::marker::Marker;
use crate::say;

/// Faults of whoever wrote the record down, which cost no points.
const SLIPS: [&str; 9] = [
    "misnumbered",
    "wrong-character",
    "misprint",
    "bad-tag",
    "unread-move",
    "syntax",
    "too-long",
    "repair-limit",
    "no-game",
];

/// What one player of a record did.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Marks {
    /// The name that the record gives.
    pub pupil: Option<String>,
    /// The moves that could be played.
    pub moves: usize,
    /// At most one for each move. Each costs half a penalty point.
    pub offences: Vec<Offence>,
    /// The faults that cost nothing: slips of the pen, and not yielding, of which a record cannot
    /// show a reminder.
    pub slips: usize,
    /// The score where the replay ends.
    pub score: u32,
}

impl Marks {
    /// Half a point for each offence.
    pub fn penalty_points(&self) -> f32 {
        self.offences.len() as f32 / 2.0
    }
}

/// A Shuqi record's main line, marked by a [`Marker`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Marking {
    marks: Vec<Marks>,
    outcome: Option<Verdict>,
    /// The move at which the replay ends early.
    stuck_at: Option<usize>,
}

impl Marking {
    /// Sorts the faults of a check, which must not be brief. Other games have no marking.
    fn of(record: &Record, report: &Report) -> Option<Self> {
        Some(Self::with_loser(record, report)?.0)
    }

    /// Also holds the report to the rules of a competition: a move without its route or its
    /// equations is a fault, and three penalty points lose the game.
    fn in_competition(record: &Record, report: &mut Report) -> Option<Self> {
        let game = report.game.as_ref()?.typed::<Position>()?;
        let played = game.positions().zip(game.moves()).zip(record.line.moves());
        for (ply, ((position, &mv), text)) in (1..).zip(played) {
            let is_faulty =
                report.faults.iter().any(|it| is_about(it, ply, text) && offence_of(it).is_some());
            if let Some(lack) = unspoken(position, mv, text)
                .filter(|_| !is_faulty && report.faults.len() < MAX_FAULTS)
            {
                report
                    .faults
                    .push(record.finding(text.place(), lack.code(), lack.to_message()).at_ply(ply));
            }
        }
        report.faults.sort_by_key(|fault| fault.place);
        let (mut marking, loser) = Self::with_loser(record, report)?;
        if let Some((side, fault)) = loser.filter(|_| marking.marks.len() == 2) {
            let notice =
                record.finding(fault.place, "lost-on-penalties", say::lost_on_penalties(side));
            report.notices.push(notice.at_ply(fault.ply));
            report.outcome =
                Some(Outcome::win(!side, Ending::<shuqi::Reason>::Adjudication).into());
            marking.outcome = report.outcome;
        }
        Some(marking)
    }

    /// Red's marks, and Green's unless Red played alone.
    pub fn marks(&self) -> &[Marks] {
        &self.marks
    }

    /// With the side that first reaches three penalty points, and the fault that brings them.
    fn with_loser(record: &Record, report: &Report) -> Option<(Self, Option<(Side, Fault)>)> {
        let game = report.game.as_ref()?.typed::<Position>()?;
        let (end, texts) = (game.position(), record.line.moves().collect::<Vec<_>>());
        let turns: Vec<_> =
            game.positions().map(|it| it.stopped_by().map_or(it.turn(), |side| !side)).collect();
        let sides = if end.is_solitaire() { &Side::ALL[..1] } else { Side::ALL };
        let blank = |&side: &Side| Marks {
            pupil: pupils::name(record, side, end.is_solitaire()),
            moves: turns.iter().take(game.moves().len()).filter(|&&turn| turn == side).count(),
            score: end.score(side),
            ..Marks::default()
        };
        let mut marks: Vec<_> = sides.iter().map(blank).collect();
        let (mut penalised, mut loser) = (0, None);
        for fault in &report.faults {
            let index = fault.ply.saturating_sub(1);
            let side =
                turns.get(index).filter(|it| sides.contains(it)).copied().unwrap_or(Side::Red);
            let (own, text) = (&mut marks[side.index()], texts.get(index));
            match offence_of(fault) {
                None => own.slips += 1,
                Some(offence)
                    if penalised != fault.ply
                        && text.is_some_and(|it| is_about(fault, fault.ply, it)) =>
                {
                    penalised = fault.ply;
                    own.offences.push(offence);
                    if own.offences.len() == OFFENCES_TO_LOSE as usize {
                        loser.get_or_insert((side, fault.clone()));
                    }
                }
                // It is a second fault of one move, or is in a variation.
                Some(_) => {}
            }
        }
        let stuck_at = (report.plies < texts.len()).then_some(report.plies + 1);
        Some((Self { marks, outcome: report.outcome, stuck_at }, loser))
    }
}

fn is_about(fault: &Fault, ply: usize, text: &Text) -> bool {
    fault.ply == ply && fault.place.line == text.place().line
}

fn offence_of(fault: &Fault) -> Option<Offence> {
    Some(Offence::of_refusal(fault.kind))
        .filter(|&it| it != Offence::NotYielding && !SLIPS.contains(&fault.kind))
}

fn unspoken(position: &Position, mv: shuqi::Move, text: &Text) -> Option<Refusal> {
    let reading = position.spoken_as(mv, text.as_str());
    reading.or_else(|| position.read_spoken(text.as_str()).ok())?.check_complete().err()
}
