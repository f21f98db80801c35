//! The rules that depend on earlier moves: draws, and the ban on a king's run.

mod clock;
mod draw;
mod limits;

use alloc::vec::Vec;
use core::hint::select_unpredictable;

use boardgeom::Set128;
use game_core::{Color, Game, History, Past, Position as _};

pub use self::draw::Draw;
use self::limits::Limits;
use crate::{Move, Position, Reason, Refusal, Square};
use crate::{counters::KingRun, geometry::Bits, movegen::Pieces, position::Extension};

/// The counts that the draw rules keep, in plies. [`Game::tally`](game_core::Game::tally) gives them.
///
/// A count that is `None` is not running, because the ending that it times is not on the board.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Tally {
    /// Since a man moved or a piece was taken.
    pub king_moves: u32,
    /// Since a piece was taken or crowned.
    pub unchanged_material: u32,
    /// For [`Reason::LoneKing`].
    pub lone_king: Option<u32>,
    /// Since a draw's condition on the long diagonal was met.
    pub long_diagonal: Option<u32>,
    /// For [`Reason::SmallEnding`].
    pub small_ending: Option<u32>,
    /// By side.
    pub(crate) king_runs: [KingRun; 2],
}

impl Position {
    /// Starts, advances or stops the count of each ending.
    #[inline(always)]
    pub(crate) fn count_endings(&self, old: &Tally, new: Tally) -> Tally {
        // Each such ending has a king on either side, and one or two pieces on one.
        let Pieces { own, enemy, kings } = self.sets();
        let is_few = |side: Set128| !(side - Bits::first(side)).has_many();
        let is_ending =
            own.intersects(kings) & enemy.intersects(kings) && (is_few(own) | is_few(enemy));
        let [lone_king, long_diagonal, small_ending] = match is_ending {
            true => self.ending_counts(old, new.unchanged_material),
            false => [None; 3],
        };
        Tally { lone_king, long_diagonal, small_ending, ..new }
    }

    #[inline(never)]
    fn ending_counts(&self, old: &Tally, unchanged_material: u32) -> [Option<u32>; 3] {
        let mut new = Tally { unchanged_material, ..Tally::default() };
        if self.side_facing_lone_king().is_some() || self.is_two_each() {
            self.row().draws.iter().for_each(|draw| draw.count(self, old, &mut new));
        }
        [new.lone_king, new.long_diagonal, new.small_ending]
    }

    /// The draws that hold now, among those that wait for a claim or those that do not.
    fn draws(
        &self,
        tally: &Tally,
        repetitions: usize,
        are_claimed: bool,
    ) -> impl Iterator<Item = Reason> {
        let row = self.row();
        let rules = if row.draws_are_claimed == are_claimed { row.draws } else { &[] };
        rules.iter().filter_map(move |draw| draw.judge(self, tally, repetitions))
    }

    /// The first of those. A game asks at every ply, and mostly no rule need be read.
    #[inline(always)]
    fn first_draw(&self, tally: &Tally, repetitions: usize, is_claimed: bool) -> Option<Reason> {
        #[inline(never)]
        fn judge(
            now: &Position,
            tally: &Tally,
            repetitions: usize,
            is_claimed: bool,
        ) -> Option<Reason> {
            now.draws(tally, repetitions, is_claimed).next()
        }

        let limits = Limits::CLASSIC.get(self.form as usize);
        let is_too_soon = limits.is_some_and(|limits| !limits.are_reached(tally, repetitions));
        if is_too_soon { None } else { judge(self, tally, repetitions, is_claimed) }
    }
}

impl History for Position {
    type Tally = Tally;

    const ALL_MOVES_BANNED: Option<Reason> = Some(Reason::Blocked);

    #[inline]
    fn has_bans(&self) -> bool {
        self.row().longest_king_run.is_some()
    }

    fn first_tally(&self) -> Tally {
        Tally { king_runs: self.king_runs(), ..self.counted_tally() }
    }

    fn with_bans(&self, tally: &Tally) -> Self {
        self.with_king_runs(tally.king_runs)
    }

    fn restart_of(game: &Game<Self>) -> Self {
        let (now, tally) = (game.position(), game.tally());
        let counters = now.counters_of(tally, game.start(), game.moves().len());
        Self { counters, ..now.with_bans(tally) }
    }

    #[inline]
    fn repeats(&self, other: &Self) -> bool {
        self.stands_as(other)
    }

    #[inline]
    fn next_tally(&self, tally: &Tally, mv: Move, after: &Self) -> Tally {
        let count = |plies: u32, goes_on: bool| {
            select_unpredictable(goes_on & !mv.is_capture(), plies.saturating_add(1), 0)
        };
        let (from, to, _) = mv.step();
        let (is_king, mut new) = (self.sets().kings.contains(from), *tally);
        let crowns = !is_king & after.sets().kings.contains(to);
        new.king_moves = count(tally.king_moves, is_king);
        new.unchanged_material = count(tally.unchanged_material, !crowns);
        if self.row().longest_king_run.is_some() {
            let run = count(self.run_before(tally, mv), is_king);
            let moves = run.try_into().unwrap_or(u8::MAX);
            new.king_runs[self.turn as usize] = KingRun { king: to, moves };
        }
        after.count_endings(tally, new)
    }

    #[inline]
    fn automatic_draw_in(game: &impl Past<Self>) -> Option<Reason> {
        game.position().first_draw(game.tally(), game.repetitions(), false)
    }

    fn claimable_draws_in(game: &impl Past<Self>) -> Vec<Reason> {
        game.position().draws(game.tally(), game.repetitions(), true).collect()
    }

    #[inline]
    fn new_claim_in(game: &impl Past<Self>) -> Option<Reason> {
        game.position().first_draw(game.tally(), game.repetitions(), true)
    }

    /// WCDF: it is enough to show that the next move would repeat a position a third time.
    fn foreseen_draws_in(game: &impl Past<Self>) -> Vec<Reason> {
        let (position, row) = (game.position(), game.position().row());
        let would_repeat = |&mv: &Move| game.occurrences(&position.after_unchecked(mv)) >= 2;
        let applies = row.draws_are_claimed && row.draws.contains(&Draw::Threefold);
        let holds = applies && position.legal_moves().iter().any(would_repeat);
        holds.then_some(Reason::Repetition).into_iter().collect()
    }

    #[inline]
    fn ban_in(game: &impl Past<Self>, mv: Move) -> Option<Refusal> {
        game.position().ban(game.tally(), mv)
    }
}

impl Position {
    #[inline]
    pub(crate) fn ban(&self, tally: &Tally, mv: Move) -> Option<Refusal> {
        let moves = u32::from(self.row().longest_king_run?);
        let is_banned = self.run_before(tally, mv) >= moves
            && self.is_king(mv.from())
            && !mv.is_capture()
            && self.men(self.turn).any();
        is_banned.then(|| Refusal::KingRun { square: self.label(mv.from()), moves })
    }

    /// The quiet moves that the moving piece has just made as a king, one after another.
    fn run_before(&self, tally: &Tally, mv: Move) -> u32 {
        let KingRun { king, moves } = tally.king_runs[self.turn as usize];
        if king == mv.from().index() { moves.into() } else { 0 }
    }

    /// This position with those of the runs that can lead to a ban.
    pub(crate) fn with_king_runs(&self, runs: [KingRun; 2]) -> Self {
        let king_runs = [Color::White, Color::Black].map(|side| {
            let KingRun { king, moves } = runs[side as usize];
            let moves = moves.min(self.row().longest_king_run.unwrap_or(0));
            let binds =
                moves > 0 && self.kings(side).iter().any(|bit| bit == king) && self.men(side).any();
            if binds { KingRun { king, moves } } else { KingRun::default() }
        });
        Self { extension: self.extension.map(|it| Extension { king_runs, ..it }), ..*self }
    }

    /// The square of a side's king that is on a run, and its moves so far. Only the start of a game
    /// has one: see [`History::with_bans`].
    pub fn king_run(&self, side: Color) -> Option<(Square, u32)> {
        let KingRun { king, moves } = self.king_runs()[side as usize];
        let square = self.geometry().squares(self.kings(side)).find(|it| it.index() == king);
        square.filter(|_| moves > 0).map(|square| (square, moves.into()))
    }
}
