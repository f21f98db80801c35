//! Finding where another move generator first disagrees with this one.
//!
//! ```
//! use qilu::{AnyGame, diff::{self, Counts, Engine, EngineError, Query}};
//!
//! /// A generator that has never heard of castling.
//! struct Forgetful;
//!
//! impl Engine for Forgetful {
//!     fn divide(&mut self, query: Query<'_>) -> Result<Counts, EngineError> {
//!         let mut counts = query.after.divide(query.depth);
//!         counts.retain(|(text, _)| text != "e1g1");
//!         Ok(counts)
//!     }
//! }
//!
//! let game = AnyGame::from_position("chess".parse()?, "4k3/8/8/8/8/8/8/4K2R w K - 0 1")?;
//! let difference = diff::compare(&*game, &mut Forgetful, 3)?.expect("they differ");
//! assert_eq!(difference.missing[0].text, "e1g1");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod compare;
mod engine;
mod script;
mod uci;

pub use compare::{Difference, Disputed, Miscount, compare};
pub use engine::{Counts, Engine, Query};
pub use script::Script;
pub use uci::Uci;

pub use crate::process::EngineError;
