//! A computer player for a game chosen at run time.

use alloc::{boxed::Box, string::String, vec::Vec};
use core::any::Any;

use game_core::Game;
use search::{Analysis, Limits, Searcher};

#[cfg(not(feature = "std"))]
use search::BuiltIn as Informed;

use crate::{AnyGame, Error, GameKind, Request, game::read_candidates, playable::Playable};
#[cfg(feature = "std")]
use crate::{
    Table,
    solved::{Informed, Known},
};

/// A [`Searcher`] for any game, with its moves as text. Keep it between moves: it remembers what it has seen.
/// In a solitaire it follows a [plan](Searcher::plan) for the best score.
///
/// With the feature `std` it knows the [small endings](Table::small). It solves them when it first
/// comes near them, in up to half of a search's time.
///
/// ```
/// use qilu::{AnyGame, Computer, search::Limits};
///
/// let mut game = AnyGame::from_position("chess".parse()?, "7k/8/8/8/8/8/R7/1R2K3 w")?;
/// let mut computer = Computer::new(0);
/// while let Some(found) = computer.analyse(&game, &[], Limits::depth(4), || false, |_| {})? {
///     game.play(&found.best[0])?;
/// }
/// assert_eq!(game.outcome().unwrap().reason, "checkmate");
/// # Ok::<(), qilu::Error>(())
/// ```
#[derive(Debug)]
pub struct Computer {
    seed: u64,
    has_quiescence: bool,
    table_size: Option<usize>,
    /// The searcher of the rules last played.
    memory: Option<(GameKind, Box<dyn Any + Send + Sync>)>,
    #[cfg(feature = "std")]
    table: Option<Table>,
}

impl Computer {
    /// `seed` chooses among equally good moves.
    pub fn new(seed: u64) -> Self {
        Self {
            seed,
            has_quiescence: true,
            table_size: None,
            memory: None,
            #[cfg(feature = "std")]
            table: None,
        }
    }

    /// Plays the positions that `table` [covers](Table::covers) perfectly, and steers by it before
    /// them. A win whose end is not in sight is estimated at nearly 8,000.
    #[cfg(feature = "std")]
    pub fn set_table(&mut self, table: Table) {
        self.table = Some(table);
    }

    /// Turns [quiescence](Searcher::without_quiescence) on or off.
    pub fn set_quiescence(&mut self, is_on: bool) {
        self.has_quiescence = is_on;
        self.forget();
    }

    /// Sets the [bytes of its transposition table](Searcher::with_table_size).
    pub fn set_table_size(&mut self, bytes: usize) {
        self.table_size = Some(bytes);
        self.forget();
    }

    /// Makes its table for `kind` now, so that the first search does not pay for that.
    pub fn prepare(&mut self, kind: GameKind) {
        // The search of a finished game does nothing else.
        let mut game = AnyGame::new(kind);
        let _ = game.request(Request::Adjudicate(None));
        let _ = self.analyse(&game, &[], Limits::depth(1), || false, |_| {});
    }

    /// Forgets all that it has seen, as for a new game.
    pub fn forget(&mut self) {
        self.memory = None;
    }

    /// The [best line](Searcher::analyse) that starts with one of `candidates`, or with any move if
    /// there are none. A finished game has none. An illegal candidate and a damaged table are errors.
    pub fn analyse(
        &mut self,
        game: &AnyGame,
        candidates: &[String],
        limits: Limits,
        mut should_stop: impl FnMut() -> bool,
        mut report: impl FnMut(&Analysis<Vec<String>>),
    ) -> Result<Option<Analysis<Vec<String>>>, Error> {
        Job {
            computer: self,
            candidates,
            limits,
            should_stop: &mut should_stop,
            report: &mut report,
            evaluator: None,
        }
        .start(game)
    }

    fn searcher<P: Playable>(&mut self, kind: GameKind) -> Searcher<P, Informed> {
        let kept = self.memory.take().filter(|(known, _)| *known == kind);
        kept.and_then(|(_, searcher)| searcher.downcast().ok()).map_or_else(
            || {
                let searcher =
                    self.table_size.into_iter().fold(Searcher::new(), Searcher::with_table_size);
                let searcher = searcher.with_evaluator(Informed::default());
                if self.has_quiescence { searcher } else { searcher.without_quiescence() }
            },
            |searcher| *searcher,
        )
    }
}

pub(crate) type Found = Result<Option<Analysis<Vec<String>>>, Error>;

/// One search, before the type of its game is known.
pub(crate) struct Job<'a> {
    computer: &'a mut Computer,
    candidates: &'a [String],
    limits: Limits,
    should_stop: &'a mut dyn FnMut() -> bool,
    report: &'a mut dyn FnMut(&Analysis<Vec<String>>),
    /// One that serves this search alone.
    evaluator: Option<Informed>,
}

impl Job<'_> {
    #[cfg(not(feature = "std"))]
    fn start(self, game: &AnyGame) -> Found {
        game.run(self)
    }

    #[cfg(feature = "std")]
    fn start(self, game: &AnyGame) -> Found {
        let Self { computer, candidates, limits, should_stop, report, .. } = self;
        let known = Known::find(computer.table.clone(), game, candidates, limits, should_stop)?;
        if known.moves().is_some() && limits.lines() > 1 {
            let job = Job { computer, candidates, limits, should_stop, report, evaluator: None };
            return job.line_by_line(game);
        }
        let found = game.run(Job {
            computer,
            candidates: known.moves().unwrap_or(candidates),
            limits: known.limits(),
            should_stop: &mut || !known.was_stopped && should_stop(),
            report: &mut |found| report(&known.correct(found)),
            evaluator: known.evaluator(),
        })?;
        known.check().map(|()| found.map(|found| known.correct(&found)))
    }

    /// Several lines in a solved ending, where a table keeps each search to the best of its moves.
    #[cfg(feature = "std")]
    fn line_by_line(self, game: &AnyGame) -> Found {
        let Self { computer, candidates, limits, should_stop, report, .. } = self;
        let plain = |text: &String| game.write_move(text, "plain");
        let mut left = match candidates {
            [] => game.legal_moves(),
            _ => candidates.iter().map(plain).collect::<Result<_, _>>()?,
        };
        let first = computer.analyse(game, &left, limits.with_lines(1), should_stop, |_| {})?;
        let Some(mut found) = first else { return Ok(None) };
        left.retain(|text| *text != found.best[0]);
        while found.lines().count() < limits.lines()
            && !left.is_empty()
            && let Some(next) = computer.analyse(game, &left, Limits::depth(1), || false, |_| {})?
        {
            left.retain(|text| *text != next.best[0]);
            found.is_exact &= next.is_exact;
            found.others.push((next.best, next.score));
        }
        report(&found);
        Ok(Some(found))
    }

    pub fn run<P: Playable>(self, game: &Game<P>) -> Found {
        let candidates = read_candidates(game, self.candidates)?;
        let written = |line: Vec<P::Move>| {
            let mut position = game.position().clone();
            let write = |mv| {
                let text = position.write_move(mv);
                position.play_unchecked(mv);
                text
            };
            line.into_iter().map(write).collect()
        };
        let mut report = |found: &Analysis<_>| (self.report)(&found.clone().map(written));
        let kind = GameKind::erase::<P>(game.position().rules());
        let mut searcher = self.computer.searcher::<P>(kind);
        let is_lent = self.evaluator.is_some();
        searcher = self.evaluator.into_iter().fold(searcher, Searcher::with_evaluator);
        searcher.reseed(self.computer.seed);
        let planned = searcher.plan(game, self.limits, &mut *self.should_stop);
        let planned = planned.filter(|it| candidates.contains(&it.best[0])).inspect(&mut report);
        let found = planned
            .or_else(|| searcher.analyse(game, &candidates, self.limits, self.should_stop, report));
        if is_lent {
            searcher = searcher.with_evaluator(Informed::default());
        }
        self.computer.memory = Some((kind, Box::new(searcher)));
        Ok(found.map(|found| found.map(written)))
    }
}
