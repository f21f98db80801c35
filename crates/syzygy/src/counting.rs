//! Counts and numbers sets of squares.

/// How many squares of a set come before `square`.
pub fn number_in(set: u64, square: u8) -> u64 {
    (set & ((1 << square) - 1)).count_ones().into()
}

/// The index of a set of numbers among the sets of its size.
pub fn combination(numbers: impl Iterator<Item = u64>) -> u64 {
    let set = chess::Bitboard::from_iter(numbers.map(|number| number as u8));
    set.iter().zip(1..).map(|(number, nth)| binomial(number.into(), nth)).sum()
}

pub fn binomial(n: u64, k: usize) -> u64 {
    (0..k as u64).fold(1, |ways, taken| ways * n.saturating_sub(taken) / (taken + 1))
}
