#![doc = include_str!("../README.md")]
// The code that `ts_rs` derives needs the prelude of `std`.
#![cfg_attr(not(feature = "typescript"), no_std)]
#![forbid(unsafe_code)]

extern crate alloc;
#[cfg(feature = "std")]
extern crate std;

mod alpha_beta;
mod evaluate;
mod limits;
mod messages;
mod options;
mod order;
mod plan;
mod random;
mod score;
mod searcher;
mod table;

pub use evaluate::{BuiltIn, Evaluate, Evaluator};
pub use limits::{Limits, MAX_DEPTH};
pub use messages::phrases;
pub use options::SearchLimits;
pub use random::random_move;
pub use score::{Analysis, Score};
pub use searcher::Searcher;
