//! The variants that lichess plays, and your own, in one type of position.
//!
//! ```
//! use chess::{Color, Role, prelude::*, variant::{Position, Rules}};
//!
//! let mut position = Position::initial(Rules::Crazyhouse);
//! for text in ["e4", "d5", "exd5", "Qxd5", "@e4"] {
//!     position.play_text(text)?;
//! }
//! assert_eq!(position.pocket(Color::Black, Role::Pawn), 1);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! A [`Variant`] says how a game differs from chess. Moves, notations, refusals, faults and reasons
//! are the types that chess has.

mod builtin;
#[cfg(feature = "diagram")]
mod drawing;
#[cfg(feature = "search")]
mod evaluate;
mod explain;
mod history;
mod hooks;
mod learning;
mod messages;
mod movegen;
mod notation;
mod play;
mod position;
#[cfg(feature = "record")]
mod record;
mod refusal;
mod rules;
mod setup;
mod storage;
mod symmetry;
mod tabletop;

pub use hooks::{Ending, KingSafety, Variant};
pub use messages::phrases;
pub use movegen::MoveList;
pub use position::Position;
pub use rules::Rules;
pub use setup::Setup;
pub use tabletop::Point;

/// A game of a variant, with its history.
pub type Game = game_core::Game<Position>;
