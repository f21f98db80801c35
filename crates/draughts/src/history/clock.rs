//! Between a game's draw counts and a FEN's counters.
//!
//! lidraughts has one counter, `:H`, whose meaning follows the material.

use crate::{Position, Tally, counters::Counters};

impl Position {
    /// The counts that the counters stand for.
    pub(crate) fn counted_tally(&self) -> Tally {
        let (clock, second) = (u32::from(self.counters.clock), self.counters.second_count());
        let king_moves = match self.clock_counts_men() {
            true => clock.min(self.counters.king_moves.into()),
            false => clock,
        };
        let tally = Tally { king_moves, unchanged_material: clock, ..Tally::default() };
        let running =
            self.count_endings(&Tally { lone_king: second, long_diagonal: second, ..tally }, tally);
        let outer = running.small_ending.and(second).unwrap_or(clock);
        Tally {
            small_ending: running.small_ending.and(Some(clock)),
            lone_king: running.lone_king.and(Some(outer)),
            // A king may be new to the long diagonal, so the clock says nothing of that.
            long_diagonal: running.long_diagonal.and(second.or(Some(0))),
            ..tally
        }
    }

    /// The counters that stand for `tally`, `plies` after `start`. There are none while no count
    /// has begun.
    pub(crate) fn counters_of(&self, tally: &Tally, start: &Self, plies: usize) -> Counters {
        if plies == 0 {
            return self.counters;
        }
        let mut counters = Counters::NONE;
        if self.clock_counts_men() {
            counters.set('H', tally.unchanged_material);
            counters.set('M', tally.king_moves);
        } else {
            counters.set('H', tally.small_ending.or(tally.lone_king).unwrap_or(tally.king_moves));
        }
        let second =
            |tally: &Tally| tally.long_diagonal.or(tally.small_ending.and(tally.lone_king));
        let implied = second(&Self { counters, ..*self }.counted_tally());
        if let Some(count) = second(tally).filter(|&count| Some(count) != implied) {
            counters.set('S', count);
        }
        if counters != Counters::NONE {
            let plies = plies + usize::from(start.turn != self.row().first_to_move);
            let moves = u32::try_from(plies / 2).unwrap_or(u32::MAX);
            counters.set('F', start.first_move_number().saturating_add(moves));
        }
        counters
    }

    /// Whether men may have moved while the clock ran, as it times a draw by unchanged material.
    fn clock_counts_men(&self) -> bool {
        self.sets().kings != self.sets().own | self.sets().enemy
            && self.row().draws.iter().any(|draw| draw.times_material(self))
    }
}
