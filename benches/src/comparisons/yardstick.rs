//! Shuqi and Chaigou have no peer. A chess perft shows how fast the machine is.

use qilu::{chaigou, prelude::*, shuqi};

use super::{
    Comparison,
    chess::{cozy_perft, entrant},
};
use crate::{positions::shuqi_races, walks::list_all};

/// Passes over Shuqi's positions in one run, so that it is long enough to time.
const PASSES: usize = 200;

pub fn comparisons() -> Vec<Comparison> {
    let comparison = |work, unit, ours| Comparison {
        work,
        unit,
        ours,
        peers: vec![entrant("cozy-chess", &cozy_chess::Board::default(), |root| {
            cozy_perft(root, 6)
        })],
        is_yardstick: true,
    };
    let start = chaigou::Position::initial(chaigou::Rules::default());
    let perft = entrant("qilu", &start, |root| qilu::perft(root, 9));
    let mut comparisons = vec![comparison("Chaigou perft: start, depth 9".into(), "nodes", perft)];
    for &rules in shuqi::Rules::ALL {
        let listing = entrant("qilu", &shuqi_races(rules), |races| {
            (0..PASSES).map(|_| list_all(races)).sum()
        });
        comparisons.push(comparison(
            format!("Shuqi moves listed: {}", rules.level().name()),
            "moves",
            listing,
        ));
    }
    comparisons
}
