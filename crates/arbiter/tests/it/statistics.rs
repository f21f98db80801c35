//! The stated error rates, by simulation.

use arbiter::{EloScale, Hypothesis, MatchScore, Sprt};
use qilu::game_core::Rng;

/// Games that are drawn at some rate, from openings that give one colour `bias` more of a point.
#[derive(Clone, Copy, Debug)]
struct Model {
    draws: f64,
    bias: f64,
}

const MODELS: [Model; 3] = [
    Model { draws: 0.0, bias: 0.0 },
    Model { draws: 0.4, bias: 0.22 },
    Model { draws: 0.85, bias: 0.0 },
];

impl Model {
    fn add_pair(self, score: &mut MatchScore, elo: f64, rng: &mut Rng) {
        let mean = 1.0 / (1.0 + 10_f64.powf(-elo / 400.0));
        let mut halves = |mean: f64| {
            let (wins, chance) = (mean - self.draws / 2.0, rng.next_u64() as f64 / u64::MAX as f64);
            assert!(wins >= 0.0 && wins + self.draws <= 1.0);
            usize::from(chance < wins) + usize::from(chance < wins + self.draws)
        };
        score.pairs[halves(mean + self.bias) + halves(mean - self.bias)] += 1;
    }
}

/// Three standard errors of a rate that is measured in so many trials.
fn noise(rate: f64, trials: usize) -> f64 {
    3.0 * (rate * (1.0 - rate) / trials as f64).sqrt()
}

fn error_rates_hold(elo1: f64, trials: usize) {
    let (alpha, beta, mut rng) = (0.05, 0.1, Rng::new(1));
    let sprt = Sprt::new(0.0, elo1, alpha, beta).unwrap();
    for model in MODELS {
        for (elo, wrong, stated) in [(0.0, Hypothesis::H1, alpha), (elo1, Hypothesis::H0, beta)] {
            let errs = |_: &usize| {
                let mut score = MatchScore::default();
                loop {
                    model.add_pair(&mut score, elo, &mut rng);
                    if let Some(accepted) = sprt.decide(&score) {
                        break accepted == wrong;
                    }
                }
            };
            let rate = (0..trials).filter(errs).count() as f64 / trials as f64;
            println!("{model:?}, {elo} of 0 to {elo1}: {rate} for {stated}");
            assert!(rate <= stated + noise(stated, trials), "{model:?} at {elo}: {rate}");
            // Only a test that wastes games errs much less. A drawish one does, for fear of an upset.
            assert!(rate >= stated / 2.0 || model.draws > 0.5, "{model:?} at {elo}: {rate}");
        }
    }
}

#[test]
#[ignore = "slow"]
fn the_error_rates_hold() {
    error_rates_hold(40.0, 1000);
}

#[test]
#[ignore = "slow"]
fn the_error_rates_hold_for_narrow_bounds() {
    error_rates_hold(10.0, 2000);
}

#[test]
fn the_interval_holds_the_truth_95_times_in_100() {
    let (trials, mut rng) = (4000, Rng::new(2));
    for (model, pairs) in MODELS.into_iter().flat_map(|model| [(model, 10), (model, 1000)]) {
        let covers = |_: &usize| {
            let mut score = MatchScore::default();
            (0..pairs).for_each(|_| model.add_pair(&mut score, 30.0, &mut rng));
            score.elo().is_some_and(|elo| (elo.low..=elo.high).contains(&30.0))
        };
        let rate = (0..trials).filter(covers).count() as f64 / trials as f64;
        println!("{model:?}, {pairs} pairs: {rate}");
        assert!(rate >= 0.95 - noise(0.95, trials), "{model:?}, {pairs}: {rate}");
        assert!(pairs < 1000 || rate < 0.97, "{model:?}: {rate}");
    }
}

/// With only whole pairs won or lost, the test is Wald's own for a coin.
#[test]
fn the_ratio_of_a_coin_is_exact() {
    let mut score = MatchScore::default();
    score.pairs = [40, 0, 0, 0, 60];
    let three_to_one = 400.0 * 3_f64.log10();
    let llr = Sprt::new(0.0, three_to_one, 0.05, 0.05).unwrap().llr(&score);
    assert!((llr - (60.0 * 1.5_f64.ln() + 40.0 * 0.5_f64.ln())).abs() < 1e-6, "{llr}");
}

#[test]
fn a_test_that_cannot_work_is_refused() {
    for [elo0, elo1, alpha] in
        [[5.0, 0.0, 0.05], [0.0, f64::NAN, 0.05], [0.0, 5.0, 0.0], [0.0, 1e9, 0.05]]
    {
        assert!(Sprt::new(elo0, elo1, alpha, 0.05).is_err());
    }
}

fn normalised(elo0: f64, elo1: f64) -> Sprt {
    Sprt::new(elo0, elo1, 0.05, 0.05).unwrap().on_scale(EloScale::Normalised).unwrap()
}

fn of_pairs(pairs: [u64; 5]) -> MatchScore {
    let mut score = MatchScore::default();
    score.pairs = pairs;
    score
}

/// The figures are those that fastchess tests itself against.
#[test]
fn normalised_elo_agrees_with_fastchess() {
    for (pairs, elo0, elo1, expected) in [
        ([365, 16_618, 36_229, 16_974, 390], 0.0, 2.0, 2.25),
        ([127, 4883, 10_712, 5150, 104], -1.75, 0.25, 3.01),
    ] {
        let llr = normalised(elo0, elo1).llr(&of_pairs(pairs));
        assert!((llr - expected).abs() < 0.01, "{pairs:?}: {llr}");
    }
    for (pairs, value, margin) in
        [([34, 54, 63, 64, 75], 57.94, 28.28), ([332, 433, 498, 333, 334], -9.17, 10.96)]
    {
        let elo = of_pairs(pairs).normalised_elo().unwrap();
        assert!(
            (elo.value - value).abs() < 0.01 && (elo.high - value - margin).abs() < 0.02,
            "{elo:?}"
        );
    }
    assert_eq!(of_pairs([0, 0, 9, 0, 0]).normalised_elo(), None);
}

/// With only whole pairs won or lost, a lead of t deviations is a coin of ½ + t / 2√(1 + t²).
#[test]
fn the_normalised_ratio_of_a_coin_is_exact() {
    for (elo, lost, won) in
        [(20_f64, 400, 600), (50.0, 10, 990), (-50.0, 990, 10), (40.0, 0, 500), (5.0, 0, 5550)]
    {
        let lead = elo * 10_f64.ln() / 800.0 * 2_f64.sqrt();
        let edge = lead / lead.hypot(1.0);
        let exact = won as f64 * edge.ln_1p() + lost as f64 * (-edge).ln_1p();
        let sprt = normalised(elo.min(0.0), elo.max(0.0));
        let llr = sprt.llr(&of_pairs([lost, 0, 0, 0, won])) * elo.signum();
        assert!((llr - exact).abs() < 0.02, "{elo}: {llr} for {exact}");
    }
}

#[test]
fn a_normalised_ratio_is_finite_and_fair_to_both_sides() {
    let mut rng = Rng::new(3);
    for _ in 0..300 {
        let mut pairs = [0; 5].map(|_| [0, 0, 1, 7, 5000][rng.below(5)]);
        let elo = [2.0, 10.0, 50.0][rng.below(3)];
        let llr = normalised(0.0, elo).llr(&of_pairs(pairs));
        pairs.reverse();
        let mirrored = normalised(-elo, 0.0).llr(&of_pairs(pairs));
        assert!((llr + mirrored).abs() < 1e-3, "{pairs:?} at {elo}: {llr}, {mirrored}");
    }
    assert!(Sprt::new(0.0, 51.0, 0.05, 0.05).unwrap().on_scale(EloScale::Normalised).is_err());
}

#[test]
#[ignore = "slow"]
fn the_error_rates_hold_in_normalised_elo() {
    let (trials, mut rng) = (300, Rng::new(4));
    for model in MODELS {
        let mut long = MatchScore::default();
        (0..500_000).for_each(|_| model.add_pair(&mut long, 18.0, &mut rng));
        let sprt = normalised(0.0, long.normalised_elo().unwrap().value);
        for (elo, wrong) in [(0.0, Hypothesis::H1), (18.0, Hypothesis::H0)] {
            let errs = |_: &usize| {
                let mut score = MatchScore::default();
                let decide = || {
                    (0..4).for_each(|_| model.add_pair(&mut score, elo, &mut rng));
                    sprt.decide(&score)
                };
                std::iter::repeat_with(decide).flatten().next() == Some(wrong)
            };
            let rate = (0..trials).filter(errs).count() as f64 / trials as f64;
            println!("{model:?}, {elo}: {rate}");
            assert!(rate > 0.0 && rate <= 0.05 + noise(0.05, trials), "{model:?} at {elo}: {rate}");
        }
    }
}
