//! Choosing a move, by searches of growing depth.

use alloc::{vec, vec::Vec};

use game_core::{Game, Rng};

use crate::{
    Analysis, BuiltIn, Evaluate, Evaluator, Limits, Score,
    alpha_beta::{AlphaBeta, FORCING_PLIES, INFINITY, Stopped, value_of_end},
    limits::Watch,
    order::ordered,
    plan::Plan,
    table::Table,
};

/// An only move is searched this deep, for its score alone.
const ONLY_MOVE_DEPTH: u8 = 4;

/// A computer player. Keep it between the moves of a game, for its table of about 4 MB.
///
/// Its own move obeys the game's bans and sees the game's draws. Further on it knows only the
/// rules of the position, and repetition.
///
/// ```
/// use search::{Limits, Searcher};
///
/// // Two rooks mate in two moves, whatever Black does.
/// let mut game = chess::Game::new("7k/8/8/8/8/8/R7/1R2K3 w".parse()?);
/// let mut searcher = Searcher::new();
/// while let Some(analysis) = searcher.search(&game, Limits::depth(4)) {
///     game.play(analysis.best)?;
/// }
/// assert_eq!(game.outcome().unwrap().winner, Some(chess::Color::White));
/// assert_eq!(game.moves().len(), 3);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Searcher<P: Evaluate, E = BuiltIn> {
    table: Table<P::Move>,
    plan: Plan<P::Move>,
    rng: Rng,
    evaluator: E,
    forcing_plies: i32,
}

impl<P: Evaluate> Default for Searcher<P> {
    fn default() -> Self {
        Self::new()
    }
}

impl<P: Evaluate> Searcher<P> {
    /// A searcher with the seed 0.
    pub fn new() -> Self {
        Self::with_seed(0)
    }

    /// A searcher whose choice among equally good moves follows `seed`.
    pub fn with_seed(seed: u64) -> Self {
        let (table, rng) = (Table::new(), Rng::new(seed));
        Self { table, plan: Plan::default(), rng, evaluator: BuiltIn, forcing_plies: FORCING_PLIES }
    }
}

impl<P: Evaluate, E: Evaluator<P>> Searcher<P, E> {
    /// Judges positions with `evaluator` in place of the game's own evaluation.
    ///
    /// ```
    /// # use chess::prelude::*;
    /// # use search::{Limits, Searcher};
    /// let mobility = |position: &chess::Position| position.count_moves() as i32;
    /// let mut searcher = Searcher::new().with_evaluator(mobility);
    /// assert!(searcher.search(&chess::Game::default(), Limits::depth(2)).is_some());
    /// ```
    pub fn with_evaluator<F: Evaluator<P>>(mut self, evaluator: F) -> Searcher<P, F> {
        self.table.clear();
        let Self { table, plan, rng, forcing_plies, .. } = self;
        Searcher { table, plan, rng, evaluator, forcing_plies }
    }

    /// Follows no [forcing moves](Evaluate::forcing_moves) past the depth limit, and so plays worse.
    #[must_use]
    pub fn without_quiescence(mut self) -> Self {
        self.table.clear();
        Self { forcing_plies: 0, ..self }
    }

    /// Replaces its table by an empty one that takes at most `bytes`, and over half of them.
    #[must_use]
    pub fn with_table_size(self, bytes: usize) -> Self {
        Self { table: Table::within(bytes), ..self }
    }

    /// Starts its choices among equally good moves afresh, and keeps its table.
    pub fn reseed(&mut self, seed: u64) {
        self.rng = Rng::new(seed);
    }

    /// The best move found within `limits`. A finished game has none.
    ///
    /// ```
    /// # use search::{Limits, Score, Searcher};
    /// let game = chess::Game::new("6k1/5ppp/8/8/8/8/8/R3K3 w".parse()?);
    /// let analysis = Searcher::new().search(&game, Limits::depth(3)).unwrap();
    /// assert_eq!((analysis.best, analysis.score), ("a1a8".parse()?, Score::WinIn(1)));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn search(&mut self, game: &Game<P>, limits: Limits) -> Option<Analysis<P::Move>> {
        self.search_until(game, limits, || false)
    }

    /// The same, and stops as soon as `should_stop` says so. It is asked every few hundred nodes.
    ///
    /// ```
    /// use std::sync::atomic::{AtomicBool, Ordering};
    /// # use search::{Limits, MAX_DEPTH, Searcher};
    ///
    /// let cancelled = AtomicBool::new(true); // Another thread would set it.
    /// let (game, limits) = (chess::Game::default(), Limits::depth(MAX_DEPTH));
    /// let should_stop = || cancelled.load(Ordering::Relaxed);
    /// let analysis = Searcher::new().search_until(&game, limits, should_stop);
    /// assert!(game.check_move(analysis.unwrap().best).is_ok()); // There is still a move.
    /// ```
    pub fn search_until(
        &mut self,
        game: &Game<P>,
        limits: Limits,
        should_stop: impl FnMut() -> bool,
    ) -> Option<Analysis<P::Move>> {
        let found = self.analyse(game, &game.legal_moves(), limits, should_stop, |_| {})?;
        Some(found.map(|line| line[0]))
    }

    /// The rest of a lone player's [plan](Evaluate::plan), which is kept while the game follows it.
    /// Ask for it before a search, to which any call of stop in a solitaire is as good as another.
    pub fn plan(
        &mut self,
        game: &Game<P>,
        limits: Limits,
        mut should_stop: impl FnMut() -> bool,
    ) -> Option<Analysis<Vec<P::Move>>> {
        let (watch, seed) = (Watch::start(limits), self.rng.clone().next_u64());
        self.plan.analyse(game, seed, || watch.must_stop(0) || should_stop())
    }

    /// The best line that starts with a legal one of `candidates`: the principal variation.
    /// `report` is given that of each depth.
    ///
    /// ```
    /// # use search::{Limits, Searcher};
    /// let game = chess::Game::new("7k/8/8/8/8/8/R7/1R2K3 w".parse()?);
    /// let (moves, limits, mut depths) = (game.legal_moves(), Limits::depth(9), Vec::new());
    /// let found = Searcher::new().analyse(&game, &moves, limits, || false, |it| depths.push(it.depth));
    /// assert_eq!((found.unwrap().best.len(), depths), (3, vec![1, 2, 3])); // A mate in two.
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn analyse(
        &mut self,
        game: &Game<P>,
        candidates: &[P::Move],
        limits: Limits,
        mut should_stop: impl FnMut() -> bool,
        mut report: impl FnMut(&Analysis<Vec<P::Move>>),
    ) -> Option<Analysis<Vec<P::Move>>> {
        let watch = Watch::start(limits);
        let mut tree = AlphaBeta {
            game,
            evaluator: &mut self.evaluator,
            forcing_plies: self.forcing_plies,
            table: &mut self.table,
            should_stop: &mut |nodes| watch.must_stop(nodes) || should_stop(),
            nodes: 0,
            path: Vec::new(),
        };
        let mut moves = game.legal_moves().to_vec();
        let is_only_move = moves.len() == 1;
        moves.retain(|mv| candidates.contains(mv));
        self.rng.shuffle(&mut moves);
        let mut moves = ordered(game.position(), &moves);
        let (best, score) =
            (vec![*moves.first()?], Score::Estimate(tree.estimate(game.position())));
        let mut analysis =
            Analysis { best, score, others: Vec::new(), depth: 0, nodes: 0, is_exact: false };
        let (endings, lines) = (endings(game, &moves), limits.lines().min(moves.len()));
        for depth in 1.. {
            let mut best_from = |rank: usize| {
                let (value, index) = search_root(&mut tree, &moves[rank..], &endings, depth)?;
                moves[rank..=rank + index].rotate_right(1);
                Ok((tree.line_from(moves[rank], depth), Score::from_value(value)))
            };
            let Ok((best, score)) = best_from(0) else { break };
            let Ok(others) = (1..lines).map(best_from).collect::<Result<_, Stopped>>() else {
                break;
            };
            analysis = Analysis { best, score, others, depth, nodes: tree.nodes, is_exact: false };
            report(&analysis);
            let has_no_choice = is_only_move && depth >= ONLY_MOVE_DEPTH;
            let is_certain =
                analysis.lines().all(|(_, score)| !matches!(score, Score::Estimate(_)));
            if has_no_choice || is_certain || !watch.may_deepen(depth) {
                break;
            }
        }
        Some(Analysis { nodes: tree.nodes, ..analysis })
    }
}

/// The moves that end the game at once, by history too, with their values.
fn endings<P: Evaluate>(game: &Game<P>, moves: &[P::Move]) -> Vec<(P::Move, i32)> {
    let (mover, mut game) = (game.position().turn(), game.clone());
    let ending = |&mv: &P::Move| {
        game.play(mv).ok()?;
        let outcome = game.outcome();
        game.undo();
        Some((mv, value_of_end(outcome?, mover, 1)))
    };
    moves.iter().filter_map(ending).collect()
}

/// The best value, and the place of its move.
fn search_root<P: Evaluate>(
    tree: &mut AlphaBeta<'_, P, impl Evaluator<P>>,
    moves: &[P::Move],
    endings: &[(P::Move, i32)],
    depth: u8,
) -> Result<(i32, usize), Stopped> {
    let mut best = (-INFINITY, 0);
    for (index, &mv) in moves.iter().enumerate() {
        let value = match endings.iter().find(|ending| ending.0 == mv) {
            Some(&(_, value)) => value,
            None => {
                tree.value_of_move(tree.game.position(), mv, depth.into(), (best.0, INFINITY))?
            }
        };
        if value > best.0 {
            best = (value, index);
        }
    }
    Ok(best)
}
