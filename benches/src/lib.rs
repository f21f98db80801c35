//! What the benchmarks share: positions, tree walks, and the comparisons with the peers.

#[cfg(feature = "peers")]
pub mod comparisons;
pub mod positions;
pub mod walks;
