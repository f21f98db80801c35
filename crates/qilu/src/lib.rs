#![doc = include_str!("../README.md")]
#![no_std]
#![forbid(unsafe_code)]

extern crate alloc;
#[cfg(feature = "std")]
extern crate std;

mod by_name;
mod dyn_game;
mod error;
mod games;
mod messages;
#[cfg(feature = "parallel")]
pub mod parallel;

pub use boardgeom;
pub use by_name::*;
#[cfg(feature = "table")]
pub use chaigou_table;
#[cfg(feature = "diagram")]
pub use diagram;
pub use dyn_game::{DynGame, Request, Verdict};
pub use error::Error;
#[cfg(feature = "solver")]
pub use expr_solver;
pub use game_core::{
    self, DrawPolicy, Effects, Entry, Game, Language, Message, Notation, Outcome, Placed, Position,
    Remark, Settings, divide, perft, prelude,
};
pub use games::*;
pub use messages::phrases;
#[cfg(feature = "record")]
pub use record;
#[cfg(feature = "search")]
pub use search;
