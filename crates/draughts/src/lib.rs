#![doc = include_str!("../README.md")]
#![no_std]
#![forbid(unsafe_code)]

extern crate alloc;
#[cfg(feature = "std")]
extern crate std;

mod ballot;
mod board;
mod counters;
mod direction;
mod dispatch;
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
mod piece;
mod play;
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
#[cfg(feature = "tablebase")]
mod tablebase;
mod tabletop;

pub use ballot::{BallotError, Ballots, Opening};
pub use board::Board;
pub use boardgeom::Set128;
pub use direction::Direction;
pub use entry::MoveEntry;
pub use game_core::{Color, prelude};
pub use history::{Draw, Tally};
pub use messages::phrases;
pub use moves::{Move, MoveList};
pub use notation::Style;
pub use piece::{Piece, Role};
pub use position::Position;
pub use refusal::Refusal;
pub use route::{Hop, Route};
pub use rules::{
    Criterion, CustomRules, Goal, Kings, Lifting, Movement, Priority, Reason, Row, RowError, Rules,
};
pub use setup::{Fault, Setup};
pub use square::{Label, Names, Square};
pub use symmetry::Symmetry;
#[cfg(feature = "tablebase")]
pub use tablebase::Material;

/// A game of draughts, with its history and its draws.
pub type Game = game_core::Game<Position>;
