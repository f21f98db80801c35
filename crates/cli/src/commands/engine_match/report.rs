//! A match's results, as they come and at the end.

use std::{fmt::Display, io::Write};

use arbiter::{Elo, EloScale, Event, Finished, Hypothesis, MatchScore, Standings, Tournament};
use qilu::{Message, game_core::Argument};
use serde_json::{Value, json};

use super::{Console, Result};
use crate::{failure::warn, language::tell, messages, progress::Progress};

/// Text gives the score again after this many games.
const GAMES_BETWEEN_SCORES: u64 = 20;

pub struct Report<'a> {
    tournament: &'a Tournament,
    is_json: bool,
    progress: Progress,
    out: &'a mut Console,
}

impl<'a> Report<'a> {
    pub fn new(tournament: &'a Tournament, is_json: bool, out: &'a mut Console) -> Self {
        Self { tournament, is_json, progress: Progress::new(""), out }
    }

    pub fn tell(&mut self, event: Event<'_>, standings: &Standings) -> Result {
        match event {
            Event::Notice(notice) => warn(notice),
            Event::Game(game) if self.is_json => self.print(self.game_json(game, standings))?,
            Event::Game(game) => {
                self.print(tell(&self.game_line(game, standings)))?;
                let is_last = standings.games() == self.tournament.total_games()
                    || standings.accepted().is_some();
                if standings.games().is_multiple_of(GAMES_BETWEEN_SCORES) && !is_last {
                    self.scores(standings).iter().try_for_each(|line| self.print(tell(line)))?;
                }
            }
            _ => {}
        }
        self.show_progress(standings);
        Ok(())
    }

    pub fn finish(mut self, standings: &Standings) -> Result {
        if self.is_json {
            return self.print(self.result_json(standings));
        }
        let mut lines = self.scores(standings);
        if self.tournament.entrants.len() == 2 {
            lines.push(messages::match_pairs(Argument::list(standings.score(0).pairs)));
        }
        for (index, entrant) in self.tournament.entrants.iter().enumerate() {
            if let forfeits @ 1.. = standings.forfeits(index) {
                lines.push(messages::match_forfeits(forfeits).at(&entrant.name));
            }
        }
        if let Some(sprt) = self.tournament.sprt {
            let [elo0, elo1] = sprt.elos().map(Argument::shown);
            let accepted = match self.is_normalised() {
                true => messages::match_accepted_normalised,
                false => messages::match_accepted,
            };
            lines.push(match standings.accepted() {
                Some(Hypothesis::H0) => accepted("H0", elo0, elo1),
                Some(Hypothesis::H1) => accepted("H1", elo1, elo0),
                None => messages::match_undecided(),
            });
        }
        lines.iter().try_for_each(|line| self.print(tell(line)))
    }

    fn print(&mut self, line: impl Display) -> Result {
        self.progress.suspend(|| {
            self.out.print(line)?;
            Ok(self.out.flush()?)
        })
    }

    /// A test is as far along as its games or its ratio, whichever is nearer to the end.
    fn show_progress(&self, standings: &Standings) {
        let by_ratio = self.tournament.sprt.map_or(0.0, |sprt| {
            let llr = sprt.llr(&standings.score(0));
            sprt.bounds().map(|bound| llr / bound).into_iter().fold(0.0, f64::max)
        });
        let share = by_ratio.max(standings.games() as f64 / self.tournament.total_games() as f64);
        self.progress.set((share.min(1.0) * 1000.0) as u64, 1000);
        self.progress.set_label(tell(&self.score_line(&standings.score(0))));
    }

    fn scores(&self, standings: &Standings) -> Vec<Message> {
        let entrants = self.tournament.entrants.iter().enumerate();
        let mut rows: Vec<_> =
            entrants.map(|(index, it)| (&it.name, standings.score(index))).collect();
        if rows.len() == 2 {
            rows.pop();
        }
        let share = |score: &MatchScore| score.points() / score.games().max(1) as f64;
        rows.sort_by(|a, b| share(&b.1).total_cmp(&share(&a.1)));
        rows.iter().map(|(name, score)| self.score_line(score).at(*name)).collect()
    }

    fn score_line(&self, score: &MatchScore) -> Message {
        let points = Argument::shown(score.points());
        let results =
            messages::match_score(score.wins, score.draws, score.losses, points, score.games());
        let shown = |elo: Elo| {
            [elo.value, elo.low, elo.high].map(|it| format!("{it:+.1}").replace("inf", "∞"))
        };
        let elo =
            score.elo().map(shown).map(|[value, low, high]| messages::match_elo(value, low, high));
        let normalised = score.normalised_elo().filter(|_| self.is_normalised()).map(shown);
        let normalised =
            normalised.map(|[value, low, high]| messages::match_nelo(value, low, high));
        let llr = self.tournament.sprt.map(|sprt| {
            let [lower, upper] = sprt.bounds().map(|bound| format!("{bound:.2}"));
            messages::match_llr(format!("{:.2}", sprt.llr(score)), lower, upper)
        });
        messages::match_parts(Argument::list(
            [Some(results), elo, normalised, llr].into_iter().flatten(),
        ))
    }

    fn is_normalised(&self) -> bool {
        self.tournament.sprt.is_some_and(|sprt| sprt.scale() == EloScale::Normalised)
    }

    fn names(&self, game: &Finished) -> [&str; 2] {
        game.engines.map(|index| &*self.tournament.entrants[index].name)
    }

    fn game_line(&self, game: &Finished, standings: &Standings) -> Message {
        let ([first, second], outcome) =
            (self.names(game), game.tree.kind().describe(game.verdict));
        let cause = game.ruling.clone().map_or("".into(), |ruling| Argument::from(ruling.message));
        messages::match_game(standings.games(), first, second, outcome, cause)
    }

    fn game_json(&self, game: &Finished, standings: &Standings) -> Value {
        json!({
            "game": standings.games(),
            "round": game.tree.tag("Round"),
            "engines": self.names(game),
            "plies": game.tree.ply(game.tree.end()),
            "outcome": game.verdict,
            "ruling": game.ruling.as_ref().map(|ruling| json!({
                "kind": ruling.code,
                "engine": ruling.culprit.map(|index| &self.tournament.entrants[index].name),
                "message": tell(&ruling.message),
                "cause": ruling.message,
            })),
        })
    }

    fn result_json(&self, standings: &Standings) -> Value {
        let of = |index: usize| {
            let score = standings.score(index);
            json!({
                "name": self.tournament.entrants[index].name,
                "wins": score.wins,
                "draws": score.draws,
                "losses": score.losses,
                "forfeits": standings.forfeits(index),
                "pairs": score.pairs,
                "repeats": score.repeats,
                "elo": score.elo(),
                "nelo": score.normalised_elo(),
            })
        };
        let mut result = of(0);
        result["sprt"] = json!(self.tournament.sprt.map(|sprt| json!({
            "llr": sprt.llr(&standings.score(0)),
            "bounds": sprt.bounds(),
            "accepted": standings.accepted(),
        })));
        result["engines"] = (0..self.tournament.entrants.len()).map(of).collect();
        result
    }
}
