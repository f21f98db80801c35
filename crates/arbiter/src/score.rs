//! Results, and the strength that they show.

/// The share of a normal distribution within this many deviations is 95%.
const DEVIATIONS: f64 = 1.959_964;

/// One engine's results.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct MatchScore {
    /// Games won.
    pub wins: u64,
    /// Games drawn.
    pub draws: u64,
    /// Games lost.
    pub losses: u64,
    /// How many pairs of games, one opening with both colours, gave it 0, ½, 1, 1½ and 2 points.
    pub pairs: [u64; 5],
    /// How many of each repeat an earlier pair move for move. They show nothing new, so Elo and the
    /// SPRT leave them out.
    pub repeats: [u64; 5],
}

/// A difference of ratings on the logistic scale, with its 95% interval. A score of all or nothing
/// makes it infinite.
#[derive(Clone, Copy, Debug, PartialEq, serde::Serialize)]
#[non_exhaustive]
pub struct Elo {
    /// The estimate.
    pub value: f64,
    /// The interval's lower end.
    pub low: f64,
    /// Its upper end.
    pub high: f64,
}

impl MatchScore {
    /// The games played.
    pub fn games(&self) -> u64 {
        self.wins + self.draws + self.losses
    }

    /// A point for each win, and half for each draw.
    pub fn points(&self) -> f64 {
        self.wins as f64 + self.draws as f64 / 2.0
    }

    /// The lead in strength, once a pair is complete. It goes by pairs, because the two games of a
    /// lopsided opening are not independent.
    ///
    /// ```
    /// let mut score = arbiter::MatchScore::default();
    /// score.pairs = [5, 20, 40, 25, 10];
    /// let elo = score.elo().unwrap();
    /// assert_eq!([elo.low, elo.value, elo.high].map(f64::round), [-10.0, 26.0, 63.0]);
    /// ```
    pub fn elo(&self) -> Option<Elo> {
        let count = self.scores().map(|(count, _)| count).sum::<f64>();
        if count == 0.0 {
            return None;
        }
        let mean = self.scores().map(|(count, score)| count * score).sum::<f64>() / count;
        // An imagined pair of each extreme keeps a short or uniform match from looking certain.
        let squares = self.scores().chain([(1.0, 0.0), (1.0, 1.0)]);
        let squares = squares.map(|(count, score)| count * (score - mean).powi(2)).sum::<f64>();
        // The first term of Student's correction, as the variance is an estimate too.
        let deviations = DEVIATIONS * (1.0 + (DEVIATIONS.powi(2) + 1.0) / (4.0 * count));
        let margin = deviations * (squares / (count + 2.0) / count).sqrt();
        Some(Elo { value: elo_of(mean), low: elo_of(mean - margin), high: elo_of(mean + margin) })
    }

    /// Each kind of pair's count without the repeats, with its score from 0 to 1.
    pub(crate) fn scores(&self) -> impl Iterator<Item = (f64, f64)> {
        let counts =
            self.pairs.into_iter().zip(self.repeats).map(|(all, again)| all.saturating_sub(again));
        counts.map(|count| count as f64).zip([0.0, 0.25, 0.5, 0.75, 1.0])
    }
}

fn elo_of(score: f64) -> f64 {
    let score = score.clamp(0.0, 1.0);
    400.0 * (score / (1.0 - score)).log10()
}

pub(crate) fn score_of(elo: f64) -> f64 {
    1.0 / (1.0 + 10_f64.powf(-elo / 400.0))
}
