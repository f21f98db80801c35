//! A computer player for a game chosen at run time.

use alloc::{boxed::Box, string::String, vec::Vec};
use core::any::Any;

use game_core::Game;
use search::{Analysis, Limits, Searcher};

use crate::{AnyGame, Error, GameKind, Request, playable::Playable};

/// A [`Searcher`] for any game, with its moves as text. Keep it between moves: it remembers what it has seen.
/// In a solitaire it follows a [plan](Searcher::plan) for the best score.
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
    #[cfg(feature = "table")]
    table: Option<chaigou_table::Table>,
}

impl Computer {
    /// `seed` chooses among equally good moves.
    pub fn new(seed: u64) -> Self {
        Self {
            seed,
            has_quiescence: true,
            table_size: None,
            memory: None,
            #[cfg(feature = "table")]
            table: None,
        }
    }

    /// Plays the Chaigou positions that `table` [covers](chaigou_table::Table::covers) perfectly.
    /// A win whose end is not in sight is estimated at nearly 8,000.
    #[cfg(feature = "table")]
    #[must_use]
    pub fn with_table(self, table: chaigou_table::Table) -> Self {
        Self { table: Some(table), ..self }
    }

    /// Whether its table holds the game's position, so that it knows who wins.
    pub fn is_exact(&self, game: &AnyGame) -> bool {
        #[cfg(feature = "table")]
        if let Some((table, game)) = self.table.as_ref().zip(game.typed::<chaigou::Position>()) {
            return table.covers(game.position());
        }
        let _ = game;
        false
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
        }
        .start(game)
    }

    fn searcher<P: Playable>(&mut self, kind: GameKind) -> Box<Searcher<P>> {
        let kept = self.memory.take().filter(|(known, _)| *known == kind);
        kept.and_then(|(_, searcher)| searcher.downcast().ok()).unwrap_or_else(|| {
            let searcher =
                self.table_size.into_iter().fold(Searcher::new(), Searcher::with_table_size);
            Box::new(if self.has_quiescence { searcher } else { searcher.without_quiescence() })
        })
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
}

impl Job<'_> {
    fn start(self, game: &AnyGame) -> Found {
        #[cfg(feature = "table")]
        if let Some(table) = &self.computer.table
            && let Some(solved) = crate::solved::Solved::look_up(table, game, self.candidates)?
        {
            let Self { computer, limits, should_stop, report, .. } = self;
            let (candidates, report) = (&solved.moves, &mut |it: &_| report(&solved.correct(it)));
            let limits = if candidates.len() == 1 { Limits::depth(1) } else { limits };
            let job = Job { computer, candidates, limits, should_stop, report };
            return Ok(game.run(job)?.map(|found| solved.correct(&found)));
        }
        game.run(self)
    }

    pub fn run<P: Playable>(self, game: &Game<P>) -> Found {
        let candidates = match self.candidates {
            [] => game.legal_moves().to_vec(),
            texts => texts.iter().map(|text| game.read_move(text)).collect::<Result<_, _>>()?,
        };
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
        searcher.reseed(self.computer.seed);
        let planned = searcher.plan(game, self.limits, &mut *self.should_stop);
        let planned = planned.filter(|it| candidates.contains(&it.best[0])).inspect(&mut report);
        let found = planned
            .or_else(|| searcher.analyse(game, &candidates, self.limits, self.should_stop, report));
        self.computer.memory = Some((kind, searcher));
        Ok(found.map(|found| found.map(written)))
    }
}
