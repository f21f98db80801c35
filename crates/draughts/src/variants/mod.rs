//! Every variant, and any of your own, behind one set of types.
//!
//! The types at the crate's root hold five variants in one machine word, and are the fastest. Those
//! here have the same names and work the same way, on any [`Board`]. `From` and `TryFrom` convert.
//!
//! ```
//! use draughts::{prelude::*, variants::{Game, Position, Variant}};
//!
//! for &variant in Variant::ALL {
//!     assert!(Position::initial(variant).has_moves());
//! }
//!
//! let mut game = Game::new(Position::read_position("frisian".parse()?, "W:W38:B28,K33")?);
//! let refusal = game.play_text("38x18").unwrap_err();
//! assert_eq!(refusal.code(), "more-valuable-capture");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! A variant is a [`Row`] of data, so a new one needs no new code.

mod board;
mod clock;
mod diagnosis;
mod draw;
mod entry;
mod explain;
mod form;
mod history;
pub(crate) mod learning;
mod movement;
mod moves;
pub(crate) mod notation;
mod packing;
mod position;
mod priority;
mod refusal;
mod route;
mod row;
mod setup;
mod square;
mod storage;
mod symmetry;
mod table;
mod tabletop;
mod walk;

pub use board::Board;
pub use boardgeom::Set128;
pub use draw::Draw;
pub use entry::MoveEntry;
pub use movement::{Kings, Lifting, Movement};
pub use moves::{Move, MoveList};
pub use position::Position;
pub use priority::{Criterion, Priority};
pub(crate) use priority::{Haul, Rank};
pub use refusal::Refusal;
pub use row::{Goal, Row, RowError, Variant};
pub use setup::{Fault, Setup};
pub use square::{Label, Names, Square};
pub use symmetry::Symmetry;

pub use crate::{Color, Piece, Reason, Role, Style, Tally, prelude};

/// The name that every game gives to its variants' type.
pub type Rules = Variant;

/// A game of any variant, with its history, its draws and its bans.
pub type Game = game_core::Game<Position>;

/// One way to make a move.
pub type Route = crate::Route<Square>;

/// One jump of a capture, or the whole of a quiet move.
pub type Hop = crate::Hop<Square>;
