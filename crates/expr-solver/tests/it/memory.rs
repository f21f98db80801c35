//! No search outgrows its budget's memory.

use expr_solver::{Budget, Error, Level, Solver, common_values};

const PRIMES: [u64; 10] = [101, 211, 307, 401, 503, 601, 701, 809, 907, 1009];

fn solver(count: usize, bytes: usize) -> Solver {
    let solver = Solver::new(&PRIMES[..count], Level::Standard).unwrap();
    solver.with_budget(Budget::UNLIMITED.with_memory(bytes))
}

#[test]
fn each_search_names_the_limit() {
    let (bytes, target) = (1 << 20, 987_654_321_987_654_321_u64);
    let spent = Error::MemorySpent { bytes };
    assert_eq!(solver(10, bytes).values(), Err(spent));
    assert_eq!(solver(10, bytes).reaches(target), Err(spent));
    assert_eq!(solver(10, bytes).count(target), Err(spent));
    let budget = Budget::UNLIMITED.with_memory(bytes);
    assert_eq!(common_values(&[PRIMES], Level::Standard, budget), Err(spent));
    assert_eq!(spent.to_string(), "the search needs more than the limit of 1 MiB of memory");
}

#[test]
fn a_list_that_cannot_fit_is_refused_before_the_memory_is_filled() {
    // Filling 64 MiB takes more than 20 million steps.
    let (bytes, solver) = (64 << 20, solver(10, 0));
    let mut solver = solver.with_budget(Budget::steps(12_000_000).with_memory(bytes));
    assert_eq!(solver.values(), Err(Error::MemorySpent { bytes }));
}

#[test]
fn a_refusal_leaves_room_for_the_next_question() {
    let mut solver = solver(10, 1 << 20);
    assert!(solver.values().is_err());
    assert_eq!(solver.reaches(PRIMES.iter().sum::<u64>()), Ok(true));
}

#[test]
fn tight_memory_never_changes_an_answer() {
    let whole = solver(5, usize::MAX).values();
    let answers: Vec<_> = (1..40).map(|size| solver(5, size << 14).values()).collect();
    assert!(answers[0].is_err() && answers.contains(&whole));
    assert!(answers.iter().all(|it| *it == whole || matches!(it, Err(Error::MemorySpent { .. }))));
}
