//! Finding where another move generator first disagrees with this one.
//!
//! ```
//! use arbiter::{Error, diff::{self, Counts, Engine, Query}};
//! use qilu::AnyGame;
//!
//! /// A generator that has never heard of castling.
//! struct Forgetful;
//!
//! impl Engine for Forgetful {
//!     fn divide(&mut self, query: Query<'_>) -> Result<Counts, Error> {
//!         let mut counts = query.after.divide(query.depth, || false);
//!         counts.retain(|(text, _)| text != "e1g1");
//!         Ok(counts)
//!     }
//! }
//!
//! let game = AnyGame::from_position("chess".parse()?, "4k3/8/8/8/8/8/8/4K2R w K - 0 1")?;
//! let difference = diff::compare(&game, &mut Forgetful, 3)?.expect("they differ");
//! assert_eq!(difference.missing[0].text, "e1g1");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod compare;
mod engine;
mod script;
pub mod suite;

pub use compare::{Difference, Disputed, Miscount, compare};
pub(crate) use engine::move_and_count;
pub use engine::{Counts, Engine, Query};
pub use script::Script;
