#![doc = include_str!("../README.md")]
#![no_std]
#![forbid(unsafe_code)]

extern crate alloc;
#[cfg(feature = "std")]
extern crate std;

mod board;
mod explain;
mod history;
mod movegen;
mod moves;
mod notation;
mod piece;
mod position;
mod refusal;
mod rules;
mod score;
mod setup;
mod storage;
mod symmetry;

pub use board::{Direction, Point};
pub use game_core::prelude;
pub use moves::{Move, MoveList};
pub use notation::Style;
pub use piece::{Digit, Piece, Side};
pub use position::Position;
pub use refusal::Refusal;
pub use rules::Rules;
pub use score::{Outcome, Reason};
pub use setup::{Fault, Setup};
pub use symmetry::Symmetry;

/// A game with its history.
pub type Game = game_core::Game<Position>;
