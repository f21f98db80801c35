#![doc = include_str!("../README.md")]
#![no_std]

extern crate alloc;
#[cfg(feature = "std")]
extern crate std;

pub mod attacks;
mod board;
mod castling;
mod chesslike;
mod coords;
#[cfg(feature = "diagram")]
mod drawing;
#[cfg(any(feature = "search", feature = "variants"))]
mod evaluate;
mod exchange;
mod explain;
mod history;
mod keys;
mod learning;
mod legality;
mod messages;
mod movegen;
mod moves;
mod notation;
mod piece;
mod play;
pub mod polyglot;
mod position;
#[cfg(feature = "record")]
mod record;
mod refusal;
pub mod regions;
mod rules;
mod selection;
mod setup;
mod square;
mod storage;
mod symmetry;
mod tabletop;
mod touch;
#[cfg(feature = "variants")]
pub mod variant;
mod winnable;

pub use board::Board;
pub use castling::Wing;
pub use coords::{File, Rank};
pub use game_core::{Color, perft, prelude};
pub use messages::phrases;
pub use moves::{Move, MoveList};
pub use notation::{Epd, FenDialect, Operation, Style};
pub use piece::{Piece, Promotion, Role};
pub use position::Position;
pub use refusal::Refusal;
pub use rules::{Reason, Rules};
pub use selection::Selection;
pub use setup::{Fault, Setup};
pub use square::Square;
pub use symmetry::Symmetry;
pub use winnable::{Budget, Winnability};

/// A set of squares: bit 0 is a1, bit 7 is h1 and bit 63 is h8. See [`Square::all_in`].
pub type Bitboard = boardgeom::Set64;

/// A game of chess, with its history.
pub type Game = game_core::Game<Position>;

/// Why a position is refused.
pub type PositionError = game_core::PositionError<Fault>;

/// Why the text of a move is refused.
pub type MoveError = game_core::MoveError<Refusal>;
