#![doc = include_str!("../README.md")]
// The code that `ts_rs` derives needs the prelude of `std`.
#![cfg_attr(not(feature = "typescript"), no_std)]

extern crate alloc;

mod cell;
mod clock;
mod coded;
#[cfg(feature = "conformance")]
pub mod conformance;
pub mod cpu;
mod effects;
mod error;
mod explain;
mod game;
mod hash;
mod history;
mod learning;
mod list_writer;
mod messages;
mod names;
mod notation;
mod outcome;
mod past;
mod perft;
mod position;
mod rng;
#[cfg(feature = "serde")]
#[doc(hidden)]
pub mod serialization;
mod side;
mod std_traits;
mod storage;
mod symmetry;
mod tabletop;
pub mod text;

pub use cell::Cell;
pub use clock::{Clock, Stage, TimeControl, TimedMove};
pub use coded::{Coded, message_of};
pub use effects::{Effects, Moved, Placed};
pub use error::{Fault, MoveError, PositionError, SyntaxError};
pub use explain::{Explain, Remark};
pub use game::{DrawPolicy, Ending, Entry, Game, GameError, GameOptions, GameOutcome, Settings};
pub use hash::hash_words;
pub use history::History;
pub use learning::{LearningError, Observable, Planes};
pub use list_writer::ListWriter;
pub use message::{self, Argument, Language, Message, Phrase};
pub use messages::phrases;
pub use names::Named;
pub use notation::{Notation, PlainStyle};
pub use outcome::Outcome;
pub use past::{Past, Wrapped, Wrapper};
pub use perft::perft;
pub use position::{Move, Position};
pub use rng::Rng;
pub use side::{Color, Side};
pub use storage::{ByteReader, Compact};
pub use symmetry::Symmetric;
pub use tabletop::{MoveEffects, PlacedPiece, Tabletop};

/// The traits, without their names, so that their methods can be called beside a game's own
/// `Position` and `Move`.
pub mod prelude {
    pub use crate::{
        Coded as _, Compact as _, Explain as _, Fault as _, History as _, Move as _, Named as _,
        Notation as _, Position as _, Side as _, Symmetric as _, Tabletop as _,
    };
}
