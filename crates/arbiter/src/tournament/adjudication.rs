//! Ending a game before the rules do.

use qilu::{AnyGame, Request, Table, prelude::*, search::Score};

use super::Ruling;
use crate::{Error, messages};

/// When the referee ends a game. By default, only after 1,000 plies.
///
/// ```
/// let mut adjudication = arbiter::Adjudication::default();
/// adjudication.win = Some(arbiter::Streak { score: 600, moves: 3 });
/// ```
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Adjudication {
    /// Ends a game so many plies after its opening: by the time call in Shuqi, else as a draw.
    pub max_plies: usize,
    /// Gives a win to a side that both engines have seen ahead by at least the score.
    pub win: Option<Streak>,
    /// Draws a game that both engines have seen within the score, once it has so many plies.
    pub draw: Option<(Streak, usize)>,
    /// Decides a game as soon as the table has an exact value for it.
    pub table: Option<Table>,
}

/// A score on which both engines must agree for some time.
#[derive(Clone, Copy, Debug)]
pub struct Streak {
    /// In hundredths of a pawn or a man.
    pub score: u32,
    /// The moves in a row of each engine.
    pub moves: usize,
}

impl Streak {
    /// The scores of the last moves of both engines, if they gave them all.
    fn last(self, scores: &[Option<i64>]) -> Option<Vec<i64>> {
        let plies = self.moves.max(1).saturating_mul(2);
        scores[scores.len().checked_sub(plies)?..].iter().copied().collect()
    }
}

impl Default for Adjudication {
    fn default() -> Self {
        Self { max_plies: 1000, win: None, draw: None, table: None }
    }
}

impl Adjudication {
    /// Ends `game` if it is time, and says why. `scores` are the first side's, one for each move of
    /// the engines.
    pub(super) fn apply(
        &self,
        game: &mut AnyGame,
        scores: &[Option<i64>],
    ) -> Result<Option<Ruling>, Error> {
        let (request, code, message) = if let Some(winner) = self.by_table(game)? {
            (Request::Adjudicate(winner), "by-table", messages::by_table())
        } else if let Some(winner) = self.by_score(game, scores) {
            (Request::Adjudicate(winner), "by-score", messages::by_score())
        } else if scores.len() >= self.max_plies {
            let keeps_score = game.scores().is_some();
            let request = if keeps_score { Request::CallTime } else { Request::Adjudicate(None) };
            (request, "by-length", messages::by_length(game.plies()))
        } else {
            return Ok(None);
        };
        game.request(request)?;
        Ok(Some(Ruling { code, culprit: None, message }))
    }

    fn by_score(&self, game: &AnyGame, scores: &[Option<i64>]) -> Option<Option<&'static str>> {
        let holds = |streak: Streak, test: &dyn Fn(i64, i64) -> bool| {
            streak
                .last(scores)
                .is_some_and(|last| last.iter().all(|&it| test(it, streak.score.into())))
        };
        let wins = |sign: i64| {
            self.win.is_some_and(|win| holds(win, &|it, least| sign * it >= least.max(1)))
        };
        let is_level =
            |(draw, plies)| game.plies() >= plies && holds(draw, &|it, most| it.abs() <= most);
        let winner = game.sides().into_iter().zip([1, -1]).find(|&(_, sign)| wins(sign));
        winner.map(|(side, _)| Some(side)).or(self.draw.is_some_and(is_level).then_some(None))
    }

    fn by_table(&self, game: &AnyGame) -> Result<Option<Option<&'static str>>, Error> {
        let Some(table) = self.table.as_ref().filter(|table| table.covers(game)) else {
            return Ok(None);
        };
        let probe = table.probe(game).map_err(|error| Error::File(error.to_message()))?;
        Ok(probe.is_exact.then(|| Table::winner(game, probe.value)))
    }

    /// What sets these rules apart from others.
    pub(super) fn checksum(&self) -> String {
        let streak = |it: Option<Streak>| it.map_or([0, 0], |it| [it.score as usize, it.moves]);
        let ([win, win_moves], [draw, draw_moves]) =
            (streak(self.win), streak(self.draw.map(|it| it.0)));
        let from = self.draw.map_or(0, |it| it.1);
        let size = self.table.as_ref().map_or(0, Table::size);
        format!("{} {win} {win_moves} {draw} {draw_moves} {from} {size}", self.max_plies)
    }
}

/// A score on one scale, where an end in sight is beyond every estimate.
pub fn value_of(score: Score) -> i64 {
    match score {
        Score::WinIn(_) => 1 << 40,
        Score::LossIn(_) => -(1 << 40),
        Score::Estimate(value) => value.into(),
    }
}
