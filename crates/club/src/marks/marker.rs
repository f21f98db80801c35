//! How strictly records are marked.

use qilu::{
    Request,
    game_core::text::excerpt,
    record::Record,
    records::{AnyRecord, Report},
    shuqi::{Position, Side},
};

use super::{Marking, end_with};
use crate::messages;

/// Checks records, and marks those of Shuqi. The default only sorts the faults that any check finds.
///
/// ```
/// use qilu::{records, shuqi::referee::Offence};
///
/// let text = "红方：甲 绿方：乙\n1、0右斜进跨871\n2、9左斜进跨54（5+4=8）";
/// let record = records::read(text.as_bytes(), &Default::default())?.next().unwrap()?;
/// let marking = club::Marker { competition: true, time_call: false }.mark(&record).1.unwrap();
/// let [red, green] = marking.marks() else { panic!("two played") };
/// assert_eq!((red.pupil.as_deref(), &red.offences[..]), (Some("甲"), &[Offence::Unspoken][..]));
/// assert_eq!(green.offences, [Offence::WrongSum]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Marker {
    /// Whether a move without its route or its equations is a fault, and three penalty points lose
    /// the game.
    pub competition: bool,
    /// Whether a game ends at the time call, if its record is whole and states no other end.
    pub time_call: bool,
}

impl Marker {
    /// The report by these rules, and in Shuqi the marking.
    /// One that names no Green player [may be a solitaire](AnyRecord::with_unstated_start).
    pub fn mark(self, record: &AnyRecord) -> (Report, Option<Marking>) {
        let may_be_alone = record.record().player::<Position>(Side::Green).is_none();
        let alone = may_be_alone.then(|| record.with_unstated_start()).flatten();
        let record = alone.as_ref().unwrap_or(record);
        let ((tree, mut report), record) = (record.salvage(), record.record());
        // A result that could not be read may not be the one that the scores give.
        let is_open =
            report.result.is_none() && report.notices.iter().all(|it| it.kind != "odd-result");
        let keeps_scores = report.game.as_ref().is_some_and(|game| game.scores().is_some());
        if let Some(last) = record.line.moves().last()
            && self.time_call
            && report.is_whole
            && is_open
            && keeps_scores
        {
            if let Some(words) = words_on_a_player(record) {
                let cause = messages::unread_end(excerpt(words));
                let notice = record.finding(last.place(), "odd-result", cause);
                report.notices.push(notice.at_ply(report.plies + 1));
            } else if let Some(game) = &mut report.game
                && game.request(Request::CallTime).is_ok()
            {
                let outcome = game.outcome();
                end_with(&mut report, outcome);
            }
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

/// A remark after the last move that names a side or a player, and is no score or signature.
fn words_on_a_player(record: &Record) -> Option<&str> {
    let players = [Side::Red, Side::Green].map(|side| record.player::<Position>(side));
    record.last_comments().filter(|it| !it.starts_with("[%")).find(|remark| {
        let lower = remark.to_lowercase();
        let mut words = lower.split(|it: char| !it.is_ascii_alphabetic());
        let is_named = remark.starts_with(['红', '绿', '紅', '綠'])
            || ["红方", "绿方", "红棋", "绿棋", "双方"].iter().any(|it| remark.contains(it))
            || words.any(|it| ["red", "green", "both"].contains(&it))
            || players.iter().flatten().any(|name| remark.contains(name));
        let is_score = remark.contains(char::is_numeric)
            && lower
                .replace("red", "")
                .replace("green", "")
                .chars()
                .all(|it| !it.is_alphabetic() || "红绿方棋得比分".contains(it));
        is_named && !is_score && !remark.contains("签名") && !remark.contains("签字")
    })
}
