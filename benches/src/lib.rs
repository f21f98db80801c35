//! What the benchmarks share: positions, tree walks, and the contests with the peers.

#[cfg(feature = "peers")]
pub mod contests;
pub mod positions;
pub mod walks;
