#![doc = include_str!("../README.md")]
#![no_std]
#![forbid(unsafe_code)]

extern crate alloc;
#[cfg(any(feature = "record", feature = "tablebase"))]
extern crate std;

mod board;
#[cfg(feature = "diagram")]
mod drawing;
#[cfg(feature = "search")]
mod evaluate;
mod explain;
mod history;
mod learning;
mod messages;
mod movegen;
mod moves;
mod notation;
mod position;
#[cfg(feature = "record")]
mod record;
mod refusal;
mod rules;
mod setup;
mod storage;
mod symmetry;
#[cfg(feature = "tablebase")]
mod tablebase;
mod tabletop;
mod terms;

pub use board::{BoardSize, Point};
pub use boardgeom::Set64;
pub use game_core::prelude;
pub use history::{Reason, Tally};
pub use messages::phrases;
pub use moves::{Move, MoveList};
pub use notation::Style;
pub use position::Position;
pub use refusal::Refusal;
pub use rules::{Role, Rules, Side};
pub use setup::{Fault, Setup};
pub use symmetry::Symmetry;
#[cfg(feature = "tablebase")]
pub use tablebase::Material;

/// A game of Chaigou, with its history, its bans and its draw.
///
/// ```
/// use chaigou::{Game, Side};
///
/// // Each side may take back one move without consent.
/// let mut game = Game::default();
/// game.play_text("b1-a1")?;
/// game.take_back(Side::Jackals)?;
/// game.play_text("c1xc3")?;
/// assert!(game.take_back(Side::Jackals).is_err());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub type Game = game_core::Game<Position>;
