#![doc = include_str!("../README.md")]
#![no_std]
#![forbid(unsafe_code)]

extern crate alloc;
#[cfg(feature = "record")]
extern crate std;

mod ballot;
mod counters;
#[cfg(feature = "diagram")]
mod drawing;
mod entry;
#[cfg(feature = "search")]
mod evaluate;
mod explain;
mod geometry;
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
mod route;
mod rules;
mod setup;
mod square;
mod storage;
mod symmetry;
mod tabletop;
pub mod variants;
mod widening;

pub use ballot::{BallotError, Ballots, Opening};
pub use boardgeom::Set64;
pub use entry::MoveEntry;
pub use game_core::{Color, prelude};
pub use history::{Reason, Tally};
pub use messages::phrases;
pub use moves::{Move, MoveList};
pub use notation::Style;
pub use position::{Piece, Position, Role};
pub use refusal::Refusal;
pub use route::{Hop, Route};
pub use rules::Rules;
pub use setup::{Fault, Setup};
pub use square::{BoardSize, Label, Square};
pub use symmetry::Symmetry;

/// A game of draughts, with its history and its draws.
pub type Game = game_core::Game<Position>;
