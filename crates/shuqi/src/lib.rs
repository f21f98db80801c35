#![doc = include_str!("../README.md")]
#![no_std]
#![forbid(unsafe_code)]

extern crate alloc;
#[cfg(feature = "std")]
extern crate std;

mod board;
#[cfg(feature = "diagram")]
mod drawing;
#[cfg(feature = "search")]
mod evaluate;
mod explain;
mod history;
mod learning;
mod legality;
mod lessons;
mod messages;
mod movegen;
mod moves;
mod notation;
mod piece;
mod position;
#[cfg(feature = "record")]
mod record;
#[cfg(feature = "referee")]
pub mod referee;
mod refusal;
mod route;
mod rules;
mod score;
mod setup;
#[cfg(feature = "solitaire")]
mod solitaire;
mod spoken;
mod storage;
mod symmetry;
mod tabletop;
mod ways;

pub use board::{Direction, Point};
/// The solver whose types appear in proofs and refusals.
pub use expr_solver;
pub use game_core::prelude;
pub use lessons::{Lesson, Phase};
pub use messages::phrases;
pub use moves::{Move, MoveList};
pub use notation::Style;
pub use piece::{Digit, Piece, Side};
pub use position::Position;
pub use refusal::Refusal;
pub use route::{Kind, Leg, Proof, Route, Tactic};
pub use rules::Rules;
pub use score::{Outcome, Reason};
pub use setup::{Fault, Setup};
#[cfg(feature = "solitaire")]
pub use solitaire::Solitaire;
pub use spoken::{MAX_SPOKEN_LEGS, Reading};
pub use symmetry::Symmetry;
pub use ways::{Way, Working};

/// A game with its history.
pub type Game = game_core::Game<Position>;
