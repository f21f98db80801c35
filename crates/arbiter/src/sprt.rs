//! The sequential probability ratio test, generalised to pairs of games.

use crate::{Error, MatchScore, messages, score::score_of};

const MAX_ELO: f64 = 1000.0;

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
            return Ok(Self { elos: [elo0, elo1], alpha, beta });
        }
        Err(Error::Setup(messages::bad_sprt()))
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
        let [under_h0, under_h1] = self.elos.map(|elo| misfit(score, score_of(elo)));
        under_h0 - under_h1
    }

    /// The hypothesis that the results accept, if they suffice.
    pub fn decide(&self, score: &MatchScore) -> Option<Hypothesis> {
        let (llr, [lower, upper]) = (self.llr(score), self.bounds());
        (llr <= lower).then_some(Hypothesis::H0).or((llr >= upper).then_some(Hypothesis::H1))
    }
}

/// The log-likelihood that is lost by demanding a distribution of pairs with this mean.
///
/// The likeliest one divides each observed share by `1 + tilt × (score − mean)`, with the tilt that
/// makes the loss greatest. That loss is concave in the tilt, so bisection on its slope finds it.
fn misfit(score: &MatchScore, mean: f64) -> f64 {
    let seen = || score.scores().filter(|&(count, _)| count > 0.0).map(|(n, it)| (n, it - mean));
    let (mut low, mut high) = (-1.0 / (1.0 - mean), 1.0 / mean);
    for _ in 0..40 {
        let tilt = f64::midpoint(low, high);
        let slope: f64 = seen().map(|(count, gap)| count * gap / (1.0 + tilt * gap)).sum();
        *if slope > 0.0 { &mut low } else { &mut high } = tilt;
    }
    seen().map(|(count, gap)| count * (f64::midpoint(low, high) * gap).ln_1p()).sum()
}
