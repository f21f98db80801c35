//! Any game, chosen at run time.

// A build without any game leaves the generic halves unused.
#![allow(dead_code)]

mod any_game;
#[cfg(feature = "record")]
mod any_tree;
#[cfg(feature = "search")]
mod computer;
pub(crate) mod family;
pub(crate) mod hosted;
mod kind;
#[cfg(feature = "learning")]
pub mod learning;
mod list;
#[cfg(feature = "record")]
pub mod records;
#[cfg(feature = "serde")]
mod serialization;
#[cfg(all(feature = "search", feature = "table"))]
mod solved;

#[cfg(feature = "record")]
pub use any_tree::AnyTree;
#[cfg(feature = "search")]
pub use computer::Computer;
pub use family::OtherKind;
pub use hosted::OtherGame;
#[cfg(all(feature = "diagram", feature = "record", feature = "search"))]
pub use hosted::Playable;
pub(crate) use list::{export, games};
