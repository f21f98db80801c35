//! A move that was left out, where only the board shows it.

use alloc::vec::Vec;

use game_core::Position as _;
use record::{Fault, Record, ScoreSheet, Text};

use super::MISSING_MOVE;
use crate::{Position, messages};

/// How many moves before a refused one the gap may be, and how many from it on are tried.
const BEHIND: usize = 6;
const AHEAD: usize = 10;

/// The gap before a refused move, if one more move explains the record better than one wrong move.
/// Of several places that do so equally well it takes the first, so that nobody is blamed in doubt.
pub(super) fn find(start: Position, record: &Record) -> Option<Fault> {
    if start.is_solitaire() || record.faults.iter().any(|fault| fault.is_gap) {
        return None;
    }
    let texts: Vec<_> = record.line.moves().collect();
    let (mut position, mut refused, mut recent) = (start, 0, Vec::from([start]));
    while let Ok(reading) = position.hear_text(texts.get(refused)?.as_str()) {
        position.play_unchecked(reading.mv);
        refused += 1;
        recent.push(position);
        recent.drain(..recent.len().saturating_sub(BEHIND + 1));
    }
    let (text, end) = (texts[refused].as_str(), texts.len().min(refused + AHEAD));
    if text == MISSING_MOVE
        || super::Handwritten.mover_of(&position, text) != position.turn
        || refused + 1 == end
    {
        return None;
    }
    // How far the texts from `next` on go after the best move in a position.
    let reach = |before: &Position, next: usize| {
        let rest = texts[next..end].iter().copied().map(Text::as_str);
        let after = |mv| next + before.after_unchecked(mv).reach(rest.clone());
        before.legal_moves().into_iter().map(after).max().unwrap_or(0)
    };
    let places = || (0..=refused).rev().zip(recent.iter().rev());
    let (inserted, at) =
        places().map(|(at, before)| (reach(before, at), at)).max_by_key(|&(reach, _)| reach)?;
    let beats = |other: usize| inserted > other + usize::from(inserted < end);
    let is_gap = beats(refused + 1) && places().all(|(at, before)| beats(reach(before, at + 1)));
    is_gap.then(|| {
        let mut gap = record.finding(texts[at].place(), "missing-move", messages::move_left_out());
        gap.is_gap = true;
        gap.at_ply(at + 1)
    })
}
