#![doc = include_str!("../README.md")]
#![no_std]
#![forbid(unsafe_code)]

extern crate alloc;

#[cfg(feature = "conformance")]
pub mod conformance;
mod error;
mod explain;
mod game;
mod hash;
mod history;
mod names;
mod notation;
mod outcome;
mod perft;
mod position;
mod rng;
#[cfg(feature = "serde")]
#[doc(hidden)]
pub mod serialization;
mod side;
mod storage;
mod symmetry;
pub mod text;

pub use error::{Fault, MoveError, PositionError, SyntaxError};
pub use explain::{Explain, Remark};
pub use game::{DrawPolicy, Ending, Game, GameError, GameOutcome, Settings};
pub use hash::hash_words;
pub use history::History;
pub use names::{Coded, Named};
pub use notation::{Notation, PlainStyle};
pub use outcome::Outcome;
pub use perft::{divide, perft};
pub use position::{Move, Position};
pub use rng::Rng;
pub use side::{Color, Side};
pub use storage::{ByteReader, Compact};
pub use symmetry::Symmetric;

/// The traits, without their names, so that their methods can be called beside a game's own
/// `Position` and `Move`.
pub mod prelude {
    pub use crate::{
        Coded as _, Compact as _, Explain as _, Fault as _, History as _, Move as _, Named as _,
        Notation as _, Position as _, Side as _, Symmetric as _,
    };
}
