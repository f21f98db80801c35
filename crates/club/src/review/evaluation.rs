//! What one position is worth, on a scale that is the same in every game.

use std::cell::Cell;

use qilu::{
    AnyGame, AnyTree, Computer, DrawPolicy, Settings,
    record::{Eval, NodeId},
    search::{Analysis, Limits, Score},
};

use crate::Error;

pub const WON: i32 = 1000;

/// What a move costs in a solitaire. The computer's own lines differ by a move, so one is no mistake.
const SOLITAIRE_MOVE: i32 = 80;
/// A call of stop below the best score counts as so many wasted moves.
const EARLY_STOP: i32 = 20;
const SHOWN_PLIES: usize = 4;

/// What a judge says of a position.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Opinion {
    /// The best line, in any notation. It is kept as far as it is legal.
    pub line: Vec<String>,
    /// Its value to the side to move. An engine may give none for an only move, or one from its book.
    pub score: Option<Score>,
}

/// An opinion, and how it is to be weighed.
#[derive(Default)]
pub struct Judged {
    opinion: Opinion,
    is_exact: bool,
    /// The estimate that mistakes are measured by, if not the score.
    weighed: Option<Score>,
}

/// An engine sees further than a short search, so a smaller lead of its own decides a game.
impl From<Opinion> for Judged {
    fn from(opinion: Opinion) -> Self {
        let weighed = match opinion.score {
            Some(Score::Estimate(lead)) => Some(Score::Estimate(lead.saturating_mul(5) / 3)),
            _ => None,
        };
        Self { opinion, is_exact: false, weighed }
    }
}

impl Judged {
    pub fn by(computer: &mut Computer, game: &AnyGame, limits: Limits) -> Result<Self, Error> {
        // A depth that is not finished tells nothing, so one that is out of reach is given up.
        let (is_out_of_reach, mut scores, mut counts) = (Cell::new(false), Vec::new(), Vec::new());
        let note = |depth: &Analysis<_>| {
            scores.push(depth.score);
            counts.push(depth.nodes);
            is_out_of_reach.set(next_count(&counts) > limits.max_nodes());
        };
        let found = computer.analyse(game, &[], limits, || is_out_of_reach.get(), note)?;
        let Some(Analysis { best, score, is_exact, .. }) = found else {
            return Ok(Self::default());
        };
        // Whoever moves last in a search looks better, so two depths are averaged.
        let weighed = match scores[..] {
            [.., Score::Estimate(odd), Score::Estimate(even)] => {
                Some(Score::Estimate(odd.midpoint(even)))
            }
            _ => None,
        };
        Ok(Self { opinion: Opinion { line: best, score: Some(score) }, is_exact, weighed })
    }
}

#[derive(Clone, Debug)]
pub struct Evaluation {
    /// For the first side. With an opponent, it lies between `-WON` and `WON`. There is none
    /// if the judge gave no score.
    pub value: Option<i32>,
    pub side: &'static str,
    /// 1 if the first side is to move, or else -1.
    pub sign: i32,
    /// The best line, unless the game is over.
    pub line: Vec<String>,
    /// Its first move, as a record would have it.
    pub best: String,
    pub eval: Option<Eval>,
    pub is_exact: bool,
    /// Whether the game has gone past its end here, so that the value is one in theory.
    ignores_draws: bool,
    /// Whether the players went on from here although a draw could be claimed.
    passes_claim: bool,
}

impl Evaluation {
    pub fn of(tree: &AnyTree, node: NodeId, game: &AnyGame, judged: Judged) -> Result<Self, Error> {
        let Judged { opinion: Opinion { line, score }, is_exact, weighed } = judged;
        let sign_of = |side| if side == game.sides()[0] { 1 } else { -1 };
        let (side, outcome) = (game.turn(), game.outcome());
        let (sign, is_exact) = (sign_of(side), is_exact || outcome.is_some());
        let is_claimed = tree.ending(node).is_some_and(|end| game.claims().contains(&end.reason));
        let value = match outcome {
            _ if is_claimed && tree.next(node).is_none() => Some(0),
            _ if game.is_played_alone() => {
                Some(-SOLITAIRE_MOVE * (tree.ply(node) as i32 + moves_to_go(game, score)))
            }
            Some(outcome) => Some(outcome.winner.map_or(0, |it| WON * sign_of(it))),
            None if is_exact => score.map(|score| sign * WON * scaled(game, score).signum()),
            None => weighed.or(score).map(|score| sign * scaled(game, score)),
        };
        let has_units = !is_exact && game.scores().is_none();
        let eval = score.filter(|_| has_units).map(|score| game.eval_of(score));
        let mut ahead = game.restarted(Settings::default().with_draws(DrawPolicy::None));
        let line: Vec<_> =
            line.iter().take(SHOWN_PLIES).map_while(|text| ahead.play(text).ok()).collect();
        let best =
            line.first().map(|best| game.write_move(best, game.record_notation())).transpose()?;
        let best = best.unwrap_or_default();
        let ignores_draws = game.settings().draws() == DrawPolicy::None;
        let passes_claim = tree.next(node).is_some() && !game.claims().is_empty();
        Ok(Self { value, side, sign, line, best, eval, is_exact, ignores_draws, passes_claim })
    }

    /// Whether the move to `next` explains any change of value. A table counts on draws that the
    /// players may not have taken.
    pub fn is_comparable_with(&self, next: &Self) -> bool {
        let took_no_draw = self.ignores_draws != next.ignores_draws || next.passes_claim;
        !(self.is_exact && next.is_exact && took_no_draw)
    }
}

/// The positions searched by the end of the next depth, guessed from those of the depths so far.
fn next_count(counts: &[u64]) -> u64 {
    // Odd and even depths grow at rates of their own.
    let [.., first, second, last] = *counts else { return 0 };
    last.saturating_mul(second) / first.max(1)
}

/// A lead counts for less the larger it is, since the game is decided either way.
fn scaled(game: &AnyGame, score: Score) -> i32 {
    // This lead comes out at about 700.
    let decisive = i64::from(game.kind().decisive_lead());
    match score {
        Score::WinIn(_) => WON,
        Score::LossIn(_) => -WON,
        Score::Estimate(lead) => {
            let lead = i64::from(lead);
            (i64::from(WON) * lead / (lead * lead + decisive * decisive).isqrt()) as i32
        }
    }
}

fn moves_to_go(game: &AnyGame, score: Option<Score>) -> i32 {
    let is_best = game.scores().map(|[own, _]| own) == game.highest_score();
    match score {
        Some(Score::WinIn(moves)) => moves as i32,
        None if is_best => 0,
        _ => EARLY_STOP,
    }
}
