//! The settings of every crate's property tests.

use proptest::test_runner::{Config, RngSeed};

/// The same cases in every run: all of them where `QILU_ALL_CASES` is set, as in CI, and otherwise
/// the first fifth.
pub fn config(seed: u64, cases: u32) -> Config {
    let cases =
        if std::env::var_os("QILU_ALL_CASES").is_some() { cases } else { cases.div_ceil(5) };
    Config { cases, rng_seed: RngSeed::Fixed(seed), failure_persistence: None, ..Config::default() }
}
