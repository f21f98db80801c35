//! A class's markings as one table.

use qilu::{
    Message,
    prelude::*,
    shuqi::{Side, referee::Offence},
};

use super::Marking;
use crate::{Finish, Sheet, messages, sheet::Cell};

/// Those that a record can show.
const OFFENCES: [Offence; 4] =
    [Offence::WrongSum, Offence::MisusedRule, Offence::Unspoken, Offence::OutsidePlay];

impl Marking {
    /// A row for each player of each record. They come by file, under a name that also stands for
    /// a pupil whom a record does not name. What has no marking gets a row that says so.
    pub fn sheet(files: &[(String, Vec<Option<Self>>)]) -> Sheet {
        let mut headings =
            vec![messages::pupil(), messages::record(), messages::side(), messages::moves()];
        headings.extend([
            messages::wrong_sums(),
            messages::misused_rules(),
            messages::unspoken(),
            messages::after_the_end(),
        ]);
        headings.extend([
            messages::slips(),
            messages::penalty(),
            messages::score(),
            messages::result(),
        ]);
        let mut rows = Vec::new();
        for (source, marking) in files.iter().flat_map(labelled) {
            match marking {
                Some(marking) => rows.extend(marking.rows(&source)),
                None => {
                    let mut row = vec![Cell::text(&source); 2];
                    row.resize(headings.len() - 1, Cell::text(""));
                    rows.push([row, vec![Cell::Words(messages::unmarked())]].concat());
                }
            }
        }
        Sheet { headings, rows }
    }

    fn rows(&self, source: &str) -> impl Iterator<Item = Vec<Cell>> {
        self.marks.iter().zip(Side::ALL).map(move |(marks, &side)| {
            let count = |kind| Cell::count(marks.offences.iter().filter(|&&it| it == kind).count());
            let mut row =
                vec![Cell::text(marks.pupil.as_deref().unwrap_or(source)), Cell::text(source)];
            row.extend([Cell::Words(side.to_message()), Cell::count(marks.moves)]);
            row.extend(OFFENCES.map(count));
            row.extend([Cell::count(marks.slips), Cell::Number(marks.penalty_points().into())]);
            row.extend([Cell::Number(marks.score.into()), Cell::Words(self.result_for(side))]);
            row
        })
    }

    fn result_for(&self, side: Side) -> Message {
        match (self.result.map(|result| result.winner), &self.stop) {
            (None, Some(stop)) => stop.clone(),
            _ if self.marks.len() == 1 => messages::alone(),
            (None, None) => messages::unfinished(),
            (Some(None), _) => Finish::Draw.to_message(),
            (Some(Some(winner)), _) if winner == side.name() => Finish::Win.to_message(),
            _ if self.is_lost_on_penalties => messages::loss_on_penalties(),
            _ => Finish::Loss.to_message(),
        }
    }
}

/// The markings of a file under its name, and numbered if there are several.
fn labelled((name, markings): &(String, Vec<Option<Marking>>)) -> Vec<(String, Option<&Marking>)> {
    match &markings[..] {
        [] => vec![(name.clone(), None)],
        [only] => vec![(name.clone(), only.as_ref())],
        _ => (1..)
            .zip(markings)
            .map(|(number, it)| (format!("{name} ({number})"), it.as_ref()))
            .collect(),
    }
}
