//! The sequential probability ratio test, generalised to pairs of games.

use std::mem;

use crate::{
    Error, MatchScore, messages,
    score::{NORMALISED_PER_DEVIATION, mean_and_deviation, score_of},
};

const MAX_ELO: f64 = 1000.0;
/// Further out, the search for the likeliest distribution may settle on a less likely one.
const MAX_NORMALISED_ELO: f64 = 50.0;

qilu::game_core::names! {
    /// What the bounds of a test measure.
    #[derive(Clone, Copy, Debug, PartialEq, Eq)]
    #[non_exhaustive]
    pub enum EloScale, "scale" {
        /// The expected score, as ratings do.
        Logistic => "logistic",
        /// The lead in score over its [spread](MatchScore::normalised_elo). A test then takes about as
        /// many games, whatever the openings and the rate of draws.
        Normalised => "normalised",
    }
}

/// A test that stops a match as soon as it can tell two differences of strength apart.
///
/// ```
/// use arbiter::{Hypothesis, Sprt, MatchScore};
///
/// let (sprt, mut score) = (Sprt::new(0.0, 10.0, 0.05, 0.05)?, MatchScore::default());
/// score.pairs = [5, 20, 40, 25, 10];
/// assert_eq!(sprt.decide(&score), None);
/// score.pairs = [50, 200, 400, 250, 100];
/// assert_eq!(sprt.decide(&score), Some(Hypothesis::H1));
/// # Ok::<(), arbiter::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Sprt {
    elos: [f64; 2],
    scale: EloScale,
    alpha: f64,
    beta: f64,
}

/// What a test accepts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
pub enum Hypothesis {
    /// The first engine's lead is `elo0`, and not `elo1`.
    H0,
    /// It is `elo1`, and not `elo0`.
    H1,
}

impl Sprt {
    /// A lead of `elo0` passes for `elo1` at the rate `alpha`, and the reverse happens at the rate
    /// `beta`. Elo is on the logistic scale.
    pub fn new(elo0: f64, elo1: f64, alpha: f64, beta: f64) -> Result<Self, Error> {
        let is_rate = |rate| 0.0 < rate && rate < 0.5;
        if -MAX_ELO <= elo0 && elo0 < elo1 && elo1 <= MAX_ELO && is_rate(alpha) && is_rate(beta) {
            return Ok(Self { elos: [elo0, elo1], scale: EloScale::Logistic, alpha, beta });
        }
        Err(Error::Setup(messages::bad_sprt()))
    }

    /// The same test with its bounds on `scale`.
    pub fn on_scale(self, scale: EloScale) -> Result<Self, Error> {
        if scale == EloScale::Normalised && self.elos.iter().any(|it| it.abs() > MAX_NORMALISED_ELO)
        {
            return Err(Error::Setup(messages::bad_normalised_sprt()));
        }
        Ok(Self { scale, ..self })
    }

    /// The scale of its bounds.
    pub fn scale(&self) -> EloScale {
        self.scale
    }

    /// `elo0` and `elo1`.
    pub fn elos(&self) -> [f64; 2] {
        self.elos
    }

    /// The [ratios](Self::llr) at which H0 and H1 are accepted.
    pub fn bounds(&self) -> [f64; 2] {
        [self.beta / (1.0 - self.alpha), (1.0 - self.beta) / self.alpha].map(f64::ln)
    }

    /// The logarithm of how much likelier the pairs are under H1 than under H0.
    pub fn llr(&self, score: &MatchScore) -> f64 {
        let [under_h0, under_h1] = self.elos.map(|elo| match self.scale {
            EloScale::Logistic => misfit_of_mean(score, score_of(elo)),
            EloScale::Normalised => misfit_of_lead(score, elo / NORMALISED_PER_DEVIATION),
        });
        under_h0 - under_h1
    }

    /// The hypothesis that the results accept, if they suffice.
    pub fn decide(&self, score: &MatchScore) -> Option<Hypothesis> {
        let (llr, [lower, upper]) = (self.llr(score), self.bounds());
        (llr <= lower).then_some(Hypothesis::H0).or((llr >= upper).then_some(Hypothesis::H1))
    }
}

/// The log-likelihood that is lost by demanding a distribution of pairs with this mean.
fn misfit_of_mean(score: &MatchScore, mean: f64) -> f64 {
    let gaps = score.scores().map(|(count, score)| (count, score - mean));
    loss(gaps, tilt(gaps))
}

/// The same for a mean that is `lead` standard deviations above a half.
///
/// That demand is not linear. So it is made linear at one distribution, which gives the next, as in
/// Michel Van den Bergh's "Comments on normalized Elo".
fn misfit_of_lead(score: &MatchScore, lead: f64) -> f64 {
    // A kind of pair that has not been seen must be able to take a share.
    let seen = score.scores().map(|(count, score)| (count.max(1e-3), score));
    let (mut fitted, mut misfit) = (seen.map(|(_, score)| (1.0, score)), f64::INFINITY);
    for _ in 0..100 {
        let (mean, deviation) = mean_and_deviation(fitted);
        let spread = |score: f64| f64::midpoint(deviation, (score - mean).powi(2) / deviation);
        let gaps = seen.map(|(count, score)| (count, score - 0.5 - lead * spread(score)));
        let tilt = tilt(gaps);
        for ((share, _), (count, gap)) in fitted.iter_mut().zip(gaps) {
            *share = count / (1.0 + tilt * gap);
        }
        if (mem::replace(&mut misfit, loss(gaps, tilt)) - misfit).abs() < 1e-6 {
            break;
        }
    }
    misfit
}

/// Counts of pairs, each with a gap whose mean is to be zero.
type Gaps = [(f64, f64); 5];

/// The likeliest distribution with a mean gap of zero divides each observed share by `1 + tilt × gap`,
/// with the tilt that makes the [`loss`] greatest. That is concave, so bisection on its slope finds it.
fn tilt(gaps: Gaps) -> f64 {
    let [mut low, mut high] =
        [f64::max, f64::min].map(|pick| -1.0 / gaps.iter().map(|it| it.1).fold(0.0, pick));
    for _ in 0..48 {
        let tilt = f64::midpoint(low, high);
        let slope: f64 = gaps.iter().map(|(count, gap)| count * gap / (1.0 + tilt * gap)).sum();
        *if slope > 0.0 { &mut low } else { &mut high } = tilt;
    }
    f64::midpoint(low, high)
}

fn loss(gaps: Gaps, tilt: f64) -> f64 {
    gaps.iter().map(|(count, gap)| count * (tilt * gap).ln_1p()).sum()
}
