//! The rules that depend on earlier moves: draws, and the ban on a king's run.

use alloc::vec::Vec;

use game_core::{History, Past, Position as _};

use super::{Draw, Move, Position, Refusal};
use crate::{Reason, Tally};

impl Position {
    /// Starts, advances or stops the count of each ending.
    fn count_endings(&self, old: &Tally, new: Tally) -> Tally {
        let mut new = Tally { lone_king: None, long_diagonal: None, small_ending: None, ..new };
        // Each such ending has a king on either side, and few pieces on one.
        if self.pieces.kings.has_many()
            && (self.side_facing_lone_king().is_some() || self.is_two_each())
        {
            self.row().draws.iter().for_each(|draw| draw.count(self, old, &mut new));
        }
        new
    }
}

/// The draws whose conditions hold now, among those that wait for a claim or those that do not.
fn draws(game: &impl Past<Position>, are_claimed: bool) -> impl Iterator<Item = Reason> {
    let (position, tally, repetitions) = (game.position(), game.tally(), game.repetitions());
    let rules =
        if position.row().draws_are_claimed == are_claimed { position.row().draws } else { &[] };
    rules.iter().filter_map(move |draw| draw.judge(position, tally, repetitions))
}

impl History for Position {
    type Tally = Tally;

    const ALL_MOVES_BANNED: Option<Reason> = Some(Reason::Blocked);

    fn first_tally(&self) -> Tally {
        let clock = u32::from(self.counters.clock);
        let tally = Tally { king_moves: clock, unchanged_material: clock, ..Tally::default() };
        let tally = self.count_endings(&tally, tally);
        // The material has stood for as long as the clock has run. A king may be new to the long
        // diagonal.
        let [lone_king, small_ending] =
            [tally.lone_king, tally.small_ending].map(|count| count.and(Some(clock)));
        Tally { lone_king, small_ending, ..tally }
    }

    fn repeats(&self, other: &Self) -> bool {
        *self == Self { counters: self.counters, ..*other }
    }

    fn next_tally(&self, tally: &Tally, mv: Move, after: &Self) -> Tally {
        let count = |plies: u32, goes_on: bool| {
            if goes_on && !mv.is_capture() { plies.saturating_add(1) } else { 0 }
        };
        let (is_king, mut new) = (self.is_king(mv.from()), *tally);
        new.king_moves = count(tally.king_moves, is_king);
        new.unchanged_material = count(tally.unchanged_material, !self.crowns(mv));
        if self.row().longest_king_run.is_some() {
            let run = count(self.run_before(tally, mv), is_king);
            new.king_runs[self.turn as usize] = (mv.to().index(), run);
        }
        after.count_endings(tally, new)
    }

    fn automatic_draw_in(game: &impl Past<Self>) -> Option<Reason> {
        draws(game, false).next()
    }

    fn claimable_draws_in(game: &impl Past<Self>) -> Vec<Reason> {
        draws(game, true).collect()
    }

    /// WCDF: it is enough to show that the next move would repeat a position a third time.
    fn foreseen_draws_in(game: &impl Past<Self>) -> Vec<Reason> {
        let (position, row) = (game.position(), game.position().row());
        let would_repeat = |&mv: &Move| {
            let mut next = *position;
            next.play_unchecked(mv);
            game.occurrences(&next) >= 2
        };
        let applies = row.draws_are_claimed && row.draws.contains(&Draw::Threefold);
        let holds = applies && position.legal_moves().iter().any(would_repeat);
        holds.then_some(Reason::Repetition).into_iter().collect()
    }

    fn ban_in(game: &impl Past<Self>, mv: Move) -> Option<Refusal> {
        let position = game.position();
        let moves = u32::from(position.row().longest_king_run?);
        let is_banned = position.run_before(game.tally(), mv) >= moves
            && position.is_king(mv.from())
            && !mv.is_capture()
            && position.men(position.turn).any();
        is_banned.then(|| Refusal::KingRun { square: position.variant.label(mv.from()), moves })
    }
}

impl Position {
    /// The quiet moves that the moving piece has just made as a king, one after another.
    fn run_before(&self, tally: &Tally, mv: Move) -> u32 {
        let (king, moves) = tally.king_runs[self.turn as usize];
        if king == mv.from().index() { moves } else { 0 }
    }
}
