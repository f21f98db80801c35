//! Hashing a position straight from its bitboards.

use crate::rng::scramble;

const KEYS: [u64; 18] = {
    let mut keys = [0; 18];
    let mut index = 0;
    while index < keys.len() {
        keys[index] = scramble((index as u64 + 1).wrapping_mul(0x9e37_79b9_7f4a_7c15));
        index += 1;
    }
    keys
};

/// Both halves of the full product, so that every input bit reaches every output bit.
#[inline(always)]
const fn fold(left: u64, right: u64) -> u64 {
    let product = left as u128 * right as u128;
    product as u64 ^ (product >> 64) as u64
}

/// Mixes up to 16 words into a hash, with one multiplication for each pair and one more.
///
/// That is about as cheap as updating a Zobrist key, and costs nothing where no hash is asked
/// for. The result never changes between releases.
#[inline(always)]
pub const fn hash_words<const N: usize>(words: [u64; N]) -> u64 {
    const { assert!(N <= 16) };
    let mut sum = 0u64;
    let mut index = 0;
    while index < N {
        let partner = if index + 1 < N { words[index + 1] } else { 0 };
        sum = sum.wrapping_add(fold(words[index] ^ KEYS[index], partner ^ KEYS[index + 1]));
        index += 2;
    }
    fold(sum ^ KEYS[16], KEYS[17] | 1)
}
