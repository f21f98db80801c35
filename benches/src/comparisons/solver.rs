use std::hint::black_box;

use inrust::calc24::{Calc24Algo, Rational, calc24_algo};
use qilu::expr_solver::{Level, Solver};

use super::{Comparison, entrant};

pub fn comparisons() -> Vec<Comparison> {
    let mut hands = Vec::new();
    for a in 1..=13 {
        for b in a..=13 {
            hands.extend((b..=13).flat_map(|c| (c..=13).map(move |d| vec![a, b, c, d])));
        }
    }
    vec![
        // One such hand is too quick to time. Each gets a new solver.
        comparison("every solution for 24 from 1…6", vec![(1..=6).collect(); 20], usize::MAX),
        comparison("every solution for 24 from 1…7", vec![(1..=7).collect()], usize::MAX),
        comparison("every solution of all 1,820 hands", hands.clone(), usize::MAX),
        comparison("one solution of all 1,820 hands", hands, 1),
    ]
}

/// Both sides build each solution as a tree. They differ on which solutions are the same, so the
/// work is counted in the hands that were solved.
fn comparison(work: &str, hands: Vec<Vec<u64>>, wanted: usize) -> Comparison {
    let ours = move |hand: &&Vec<u64>| {
        let mut solver = Solver::new(hand, Level::Rational).unwrap();
        if wanted == 1 {
            return black_box(solver.solution(24).unwrap()).is_some();
        }
        let mut is_solved = false;
        for solution in solver.solutions(24) {
            black_box(solution.unwrap());
            is_solved = true;
        }
        is_solved
    };
    let theirs = |algorithm: Calc24Algo| {
        let solves = move |hand: &&Vec<u64>| {
            let numbers: Vec<Rational> =
                hand.iter().map(|&number| (number as i32).into()).collect();
            let mut found = 0;
            calc24_algo(&24.into(), &numbers, algorithm, |solution| {
                black_box(solution);
                found += 1;
                (found < wanted).then_some(())
            });
            found > 0
        };
        entrant("inrust", &hands, move |hands| hands.iter().filter(solves).count() as u64)
    };
    // Its other two algorithms take at least twice as long over seven numbers.
    let algorithms =
        [Calc24Algo::DynProg, Calc24Algo::SplitSet, Calc24Algo::Inplace, Calc24Algo::Construct];
    let tried = if hands[0].len() < 7 { 4 } else { 2 };
    let ours = entrant("qilu", &hands, move |hands| hands.iter().filter(ours).count() as u64);
    Comparison::new(work, "hands", ours, algorithms.into_iter().take(tried).map(theirs).collect())
}
