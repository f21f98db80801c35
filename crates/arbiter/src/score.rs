//! Results, and the strength that they show.

use std::f64::consts::{LN_10, SQRT_2};

/// The share of a normal distribution within this many deviations is 95%.
const DEVIATIONS: f64 = 1.959_964;

/// The normalised Elo of a mean that is one standard deviation of a pair's score above a half. The
/// scale is a single game's, whose deviation is taken to be √2 times that.
pub(crate) const NORMALISED_PER_DEVIATION: f64 = 800.0 / LN_10 / SQRT_2;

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

/// A difference of ratings, with its 95% interval. On the logistic scale, a score of all or nothing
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
        let count = Some(self.counted_pairs()).filter(|&count| count > 0.0)?;
        let (mean, _) = mean_and_deviation(self.scores());
        // An imagined pair of each extreme keeps a short or uniform match from looking certain.
        let squares = self.scores().into_iter().chain([(1.0, 0.0), (1.0, 1.0)]);
        let squares = squares.map(|(count, score)| count * (score - mean).powi(2)).sum::<f64>();
        // The first term of Student's correction, as the variance is an estimate too.
        let deviations = DEVIATIONS * (1.0 + (DEVIATIONS.powi(2) + 1.0) / (4.0 * count));
        let margin = deviations * (squares / (count + 2.0) / count).sqrt();
        Some(Elo { value: elo_of(mean), low: elo_of(mean - margin), high: elo_of(mean + margin) })
    }

    /// The lead in normalised Elo, once two pairs differ: the mean score less a half, over a game's
    /// standard deviation, times 800 / ln 10.
    ///
    /// ```
    /// let mut score = arbiter::MatchScore::default();
    /// score.pairs = [5, 20, 40, 25, 10];
    /// assert_eq!(score.normalised_elo().unwrap().value.round(), 36.0);
    /// ```
    #[doc(alias = "nelo")]
    pub fn normalised_elo(&self) -> Option<Elo> {
        let (mean, deviation) = mean_and_deviation(self.scores());
        let value = NORMALISED_PER_DEVIATION * (mean - 0.5) / deviation;
        let margin = NORMALISED_PER_DEVIATION * DEVIATIONS / self.counted_pairs().sqrt();
        (deviation > 0.0).then_some(Elo { value, low: value - margin, high: value + margin })
    }

    fn counted_pairs(&self) -> f64 {
        self.scores().iter().map(|(count, _)| count).sum()
    }

    /// Each kind of pair's count without the repeats, with its score from 0 to 1.
    pub(crate) fn scores(&self) -> [(f64, f64); 5] {
        let count = |kind: usize| self.pairs[kind].saturating_sub(self.repeats[kind]);
        std::array::from_fn(|kind| (count(kind) as f64, kind as f64 / 4.0))
    }
}

/// Of scores, each after its weight.
pub(crate) fn mean_and_deviation(scores: [(f64, f64); 5]) -> (f64, f64) {
    let average = |of: &dyn Fn(f64) -> f64| {
        scores.iter().map(|&(weight, score)| weight * of(score)).sum::<f64>()
            / scores.iter().map(|(weight, _)| weight).sum::<f64>()
    };
    let mean = average(&|score| score);
    (mean, average(&|score| (score - mean).powi(2)).sqrt())
}

fn elo_of(score: f64) -> f64 {
    let score = score.clamp(0.0, 1.0);
    400.0 * (score / (1.0 - score)).log10()
}

pub(crate) fn score_of(elo: f64) -> f64 {
    1.0 / (1.0 + 10_f64.powf(-elo / 400.0))
}
