//! The fewest one-word changes that let a record replay.
//!
//! A misprint may leave a legal move, or several ways to make one, so that only later moves show
//! what was meant. The search therefore carries many readings of the record forward together, and
//! drops those that fall too far behind the best.

use alloc::{vec, vec::Vec};
use core::cmp::Reverse;

use game_core::{Coded, Position as _, Remark};
use record::Played;

use super::check::played;
use crate::spoken::{Utterance, fit};
use crate::{Move, Position, Reading, Route, Side, messages};

/// A reading is dropped when it has this many more changes than the best.
const SLACK: u32 = 2;

/// The most changes in one move.
const CHANGES_IN_A_MOVE: u32 = 2;

/// The most readings that are carried past a move.
const WIDTH: usize = 1024;

/// Only this many moves are searched, so that no record takes long.
const MOST_MOVES: usize = 1000;

/// The search stops after trying this many legs, for moves so vague that thousands of routes fit.
const MOST_WORK: usize = 2_000_000;

/// What one move's text is taken to mean.
struct Mending {
    mv: Move,
    route: Option<Route>,
}

struct Attempt {
    position: Position,
    changes: u32,
    /// Its place among the attempts before its last move, and that move.
    origin: (usize, Move),
}

/// How to take the moves of a line that does not replay as it stands, as far as any reading goes.
pub(super) fn repair_line(start: Position, texts: &[&str]) -> Vec<Played<Move>> {
    if start.reach(texts.iter().copied()) == texts.len() {
        return Vec::new();
    }
    let mut position = start;
    let take = |(mending, text): (Mending, &&str)| {
        let before = position;
        position.play_unchecked(mending.mv);
        mended(&before, &before.utterance(text).ok()?, mending)
    };
    let mut work = 0;
    let mendings = mendings(start, texts, &mut work);
    let mut line: Vec<_> = mendings.into_iter().zip(texts).map_while(take).collect();
    let reached = line.len();
    let is_cut_short = reached < texts.len() && (reached == MOST_MOVES || work > MOST_WORK);
    if let Some(last) = line.last_mut().filter(|_| is_cut_short) {
        last.notices.push(Remark::new("repair-limit", messages::repair_limit(reached)));
    }
    line
}

fn mended(position: &Position, utterance: &Utterance, mending: Mending) -> Option<Played<Move>> {
    let (kind, cause) = match position.hear(utterance) {
        Ok(reading) if reading.mv == mending.mv => return Some(played(&reading, None)),
        Ok(_) => ("misprint", messages::misprint()),
        Err(error) => (error.code(), error.to_message()),
    };
    let (reading, changes) = match (utterance, mending.route) {
        (Utterance::Spoken(speech), Some(route)) => {
            let changes = fit::changes(speech, &route);
            (position.follow(speech, route).ok()?, changes)
        }
        _ => (Reading::plain(mending.mv), Vec::new()),
    };
    let repair = match changes.is_empty() {
        true => messages::read_as(reading.mv),
        false => messages::changes(game_core::Argument::list(changes), reading.mv),
    };
    Some(played(&reading, Some(Remark::new(kind, messages::repaired(cause, repair)))))
}

/// A meaning for each move, as far as any reading goes. Of equally small repairs, it takes the one
/// that scores most.
fn mendings(start: Position, texts: &[&str], work: &mut usize) -> Vec<Mending> {
    let mut attempts = vec![Attempt { position: start, changes: 0, origin: (0, Move::Pass) }];
    let mut origins: Vec<Vec<_>> = Vec::new();
    for text in texts.iter().take(MOST_MOVES) {
        // A move that is right at a higher level is no misprint.
        let best = &attempts[0].position;
        let said = best.utterance(text).ok().filter(|said| best.hear(said).is_err());
        if said.is_some_and(|said| {
            matches!(said, Utterance::Spoken(_)) && best.level_needed(&said).is_some()
        }) {
            break;
        }
        attempts = extend(&attempts, text, work);
        if attempts.is_empty() {
            break;
        }
        origins.push(attempts.iter().map(|attempt| attempt.origin).collect());
    }
    let (mut moves, mut place) = (Vec::new(), 0);
    for layer in origins.iter().rev() {
        moves.push(layer[place].1);
        place = layer[place].0;
    }
    let mut position = start;
    let nearest = |(&mv, text): (&Move, &&str)| {
        let meanings =
            meanings(&position, &position.utterance(text).ok()?, CHANGES_IN_A_MOVE, &mut 0);
        position.play_unchecked(mv);
        let fits = meanings.into_iter().filter(|(mending, _)| mending.mv == mv);
        fits.min_by_key(|&(_, changes)| changes).map(|(mending, _)| mending)
    };
    moves.iter().rev().zip(texts).map_while(nearest).collect()
}

/// The attempts after one more move, the best first.
fn extend(attempts: &[Attempt], text: &str, work: &mut usize) -> Vec<Attempt> {
    let mut next = Vec::new();
    let mut limit = u32::MAX;
    // A point's name depends on who says it, so each side's reading is kept.
    let mut utterances = [None, None];
    for (parent, Attempt { position, changes, .. }) in attempts.iter().enumerate() {
        if *work > MOST_WORK {
            break;
        }
        let utterance =
            utterances[position.turn as usize].get_or_insert_with(|| position.utterance(text));
        let (Ok(utterance), Some(allowance)) = (utterance, limit.checked_sub(*changes)) else {
            continue;
        };
        for (mending, more) in meanings(position, utterance, allowance.min(CHANGES_IN_A_MOVE), work)
        {
            let position = position.after_unchecked(mending.mv);
            limit = limit.min(changes + more + SLACK);
            next.push(Attempt { position, changes: changes + more, origin: (parent, mending.mv) });
        }
    }
    next.retain(|attempt| attempt.changes <= limit);
    next.sort_by_cached_key(|Attempt { position, changes, .. }| {
        (*changes, Reverse(position.score(Side::Red) + position.score(Side::Green)))
    });
    let mut seen = std::collections::HashSet::new();
    next.retain(|attempt| seen.len() < WIDTH && seen.insert(attempt.position));
    next
}

/// The legal moves that the text could mean, each with the words that must change.
fn meanings(
    position: &Position,
    utterance: &Utterance,
    allowance: u32,
    work: &mut usize,
) -> Vec<(Mending, u32)> {
    match utterance {
        Utterance::Spoken(speech) => {
            let legal = |(route, changes)| {
                let mv = position.check_route(speech, &route).ok()?;
                Some((Mending { mv, route: Some(route) }, changes))
            };
            fit::nearly(position, speech, allowance, work).into_iter().filter_map(legal).collect()
        }
        // Changing both ends would make any move of any other.
        &Utterance::Plain(said) => {
            let near = |mv: Move| {
                let changes = match said.ends().zip(mv.ends()) {
                    Some(((a, b), (c, d))) => u32::from(a != c) + u32::from(b != d),
                    None => (mv == said).then_some(0)?,
                };
                let fits = changes <= allowance.min(1) && mv.calls_stop() == said.calls_stop();
                fits.then_some((Mending { mv, route: None }, changes))
            };
            let moves = position.legal_moves();
            *work += moves.len() / 8;
            moves.into_iter().filter_map(near).collect()
        }
    }
}
