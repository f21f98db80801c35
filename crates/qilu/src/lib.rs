#![doc = include_str!("../README.md")]
#![no_std]
#![forbid(unsafe_code)]

extern crate alloc;
#[cfg(feature = "std")]
extern crate std;

#[cfg(any(feature = "chaigou", feature = "chess", feature = "draughts", feature = "shuqi"))]
mod built_in;
#[cfg(feature = "diff")]
pub mod diff;
mod dyn_game;
mod error;
#[cfg(feature = "parallel")]
pub mod parallel;

pub use boardgeom;
#[cfg(any(feature = "chaigou", feature = "chess", feature = "draughts", feature = "shuqi"))]
pub use built_in::*;
#[cfg(feature = "chaigou")]
pub use chaigou;
#[cfg(feature = "table")]
pub use chaigou_table;
#[cfg(feature = "chess")]
pub use chess;
#[cfg(feature = "diagram")]
pub use diagram;
#[cfg(feature = "draughts")]
pub use draughts;
pub use dyn_game::{DynGame, Request, Verdict};
pub use error::Error;
#[cfg(feature = "solver")]
pub use expr_solver;
pub use game_core::{
    self, DrawPolicy, Game, Notation, Outcome, Position, Remark, Settings, divide, perft, prelude,
};
#[cfg(feature = "record")]
pub use record;
#[cfg(feature = "search")]
pub use search;
#[cfg(feature = "shuqi")]
pub use shuqi;
