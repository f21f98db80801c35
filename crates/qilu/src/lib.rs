#![doc = include_str!("../README.md")]
// The code that `ts_rs` derives needs the prelude of `std`.
#![cfg_attr(not(feature = "typescript"), no_std)]
#![forbid(unsafe_code)]
// A build without any game leaves the generic code unused.
#![cfg_attr(
    not(any(feature = "chaigou", feature = "chess", feature = "draughts", feature = "shuqi")),
    allow(unused)
)]

extern crate alloc;
#[cfg(feature = "std")]
extern crate std;

#[cfg(feature = "chess")]
mod chess_board;
#[cfg(feature = "search")]
mod computer;
mod erase;
mod error;
mod game;
mod kind;
#[cfg(feature = "learning")]
pub mod learning;
mod messages;
#[cfg(feature = "parallel")]
pub mod parallel;
mod playable;
#[cfg(feature = "record")]
pub mod records;
#[cfg(feature = "serde")]
mod serialization;
mod setup;
#[cfg(all(feature = "search", feature = "std"))]
mod solved;
#[cfg(feature = "std")]
mod table;
#[cfg(feature = "record")]
mod tree;
mod verdict;

pub use boardgeom;
#[cfg(feature = "chaigou")]
pub use chaigou;
#[cfg(feature = "chess")]
pub use chess;
#[cfg(feature = "chess")]
pub use chess_board::ChessBoard;
#[cfg(feature = "search")]
pub use computer::Computer;
#[cfg(feature = "diagram")]
pub use diagram;
#[cfg(feature = "draughts")]
pub use draughts;
pub use error::Error;
#[cfg(feature = "solver")]
pub use expr_solver;
#[cfg(feature = "chess")]
pub use game::BookMove;
pub use game::{AnyGame, Destinations, MoveDetails, Request};
pub use game_core::{
    self, Clock, DrawPolicy, Effects, Entry, Game, GameOptions, Language, Message, Notation,
    Outcome, Placed, Position, Remark, Settings, TimeControl, cpu, perft, prelude,
};
#[cfg(all(feature = "draughts", feature = "std"))]
pub use kind::DraughtsVariant;
pub use kind::{OtherKind, list::*};
pub use messages::phrases;
#[cfg(all(feature = "diagram", feature = "record", feature = "search"))]
pub use playable::Playable;
#[cfg(feature = "record")]
pub use record;
#[cfg(feature = "search")]
pub use search;
pub use setup::{AnySetup, SetupFault};
#[cfg(feature = "shuqi")]
pub use shuqi;
#[cfg(feature = "table")]
pub use syzygy;
#[cfg(feature = "std")]
pub use table::{FileTotals, Table};
#[cfg(feature = "std")]
pub use tablebase;
#[cfg(feature = "record")]
pub use tree::AnyTree;
pub use verdict::Verdict;
