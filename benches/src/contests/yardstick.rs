//! Shuqi and Chaigou have no peer. A chess perft shows how fast the machine is.

use qilu::{chaigou, prelude::*, shuqi};

use super::{
    Contest,
    chess::{cozy_perft, entrant},
};
use crate::{positions::shuqi_races, walks::list_all};

/// Passes over Shuqi's positions in one run, so that it is long enough to time.
const PASSES: usize = 200;

pub fn contests() -> Vec<Contest> {
    let contest = |work, unit, ours, target| Contest {
        work,
        unit,
        ours,
        peers: vec![entrant("cozy-chess", &cozy_chess::Board::default(), |root| {
            cozy_perft(root, 6)
        })],
        target,
        is_yardstick: true,
    };
    let start = chaigou::Position::initial(chaigou::Rules::default());
    let perft = entrant("qilu", &start, |root| qilu::perft(root, 9));
    let mut contests = vec![contest("Chaigou perft: start, depth 9".into(), "nodes", perft, 3.0)];
    for &rules in shuqi::Rules::ALL {
        let listing = entrant("qilu", &shuqi_races(rules), |races| {
            (0..PASSES).map(|_| list_all(races)).sum()
        });
        contests.push(contest(
            format!("Shuqi moves listed: {}", rules.level().name()),
            "moves",
            listing,
            1.0 / 8.0,
        ));
    }
    contests
}
