//! The solver's tests.

mod equations;
mod memory;
mod reference;
#[path = "../../../../tests/seeded.rs"]
mod seeded;
mod solutions;
mod values;

/// The rows of a tab-separated file below its header.
fn rows(text: &str) -> impl Iterator<Item = Vec<&str>> {
    text.lines().skip(1).map(|line| line.split('\t').collect())
}

fn numbers(text: &str) -> Vec<u64> {
    text.split(' ').map(|number| number.parse().unwrap()).collect()
}
