//! Reading, checking and converting the records of a game that is chosen, or recognised, at run time.
//!
//! ```
//! use qilu::records::Settings;
//!
//! let file = "1. 32-28 19-23 2. 31-27 *";
//! let report = qilu::records::check(file.as_bytes(), &Settings::default())?.next().unwrap()?;
//!
//! assert_eq!(report.game.unwrap().name(), "international");
//! assert_eq!((report.plies, report.faults[0].place.column), (2, 19));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod any_record;
mod data;
mod format;
mod index;
#[cfg(feature = "parallel")]
pub mod parallel;
mod paste;
mod reading;
mod recognise;
mod settings;

use std::{
    boxed::Box,
    io::{self, Read},
    string::String,
    vec::Vec,
};

pub use any_record::AnyRecord;
#[cfg(feature = "parallel")]
pub(crate) use any_record::Context;
pub use data::{ReadOptions, Summary};
pub(crate) use format::FormatFacts;
use game_core::{Coded, Message, SyntaxError};
pub use index::{Indexed, index, read_from};
pub use paste::{Candidate, MAX_PASTED_GAMES, identify};
use record::{Fault, Source};
pub use settings::Settings;

use crate::{AnyGame, Error, GameKind, Verdict, messages};

/// What a check of one game found. See [`record::Report`].
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Report {
    /// The game's index in its file, from 0.
    pub index: usize,
    /// The main line as far as it is legal. `None` if the start could not be read.
    pub game: Option<AnyGame>,
    /// The main line's legal plies.
    pub plies: usize,
    /// The outcome after them by the official rules.
    pub outcome: Option<Verdict>,
    /// The plies before the first [gap](Fault::is_gap), which are the game as it was played.
    pub sound_plies: usize,
    /// Whether the sound plies are all of the game.
    pub is_whole: bool,
    /// Who played each move, [as far as that is known](record::Report::movers).
    pub movers: Vec<&'static str>,
    /// How the game ended: on the board, or else as the record states.
    pub result: Option<record::GameResult>,
    /// What breaks a rule or cannot be read.
    pub faults: Vec<Fault>,
    /// What is odd but happens in real games.
    pub notices: Vec<Fault>,
}

/// One game, rewritten.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Converted {
    /// The record.
    pub text: String,
    /// Its [format](AnyRecord::format). Texts of one format make a file.
    pub format: &'static str,
    /// The faults of the original that [`Settings::repair`] mended.
    pub repairs: Vec<Fault>,
    /// What was odd about the original.
    pub notices: Vec<Fault>,
}

/// Why a file is not read at all.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum OpenError {
    /// `unreadable`: its first bytes cannot be read, or are not text.
    #[error(transparent)]
    Io(#[from] io::Error),
    /// The position that the caller gave is refused.
    #[error(transparent)]
    Position(#[from] Error),
    /// The game has no such notation.
    #[error(transparent)]
    Notation(SyntaxError),
    /// `no-game`: no game was named, and the start of the file shows none.
    #[error("{}", messages::unrecognised())]
    Unrecognised,
}

impl Coded for OpenError {
    fn code(&self) -> &'static str {
        match self {
            Self::Io(_) => "unreadable",
            Self::Position(error) => error.code(),
            Self::Notation(error) => error.code(),
            Self::Unrecognised => "no-game",
        }
    }

    fn to_message(&self) -> Message {
        match self {
            Self::Io(error) => error.into(),
            Self::Position(error) => error.to_message(),
            Self::Notation(error) => error.to_message(),
            Self::Unrecognised => messages::unrecognised(),
        }
    }
}

/// Something for each game of a file. An error of the source ends it.
pub type Games<'a, T> = Box<dyn Iterator<Item = io::Result<T>> + 'a>;

/// The languages whose letters for the pieces some game reads and writes, by tags such as `de`.
pub fn letters() -> impl Iterator<Item = &'static str> {
    GameKind::families().flat_map(|kind| kind.format().letters).copied()
}

/// The games of a file, one at a time. Their moves are not looked at until they are asked for.
///
/// ```
/// let file = "1. e4 *\n\n[White \"Ann\"]\n1. d4 {Solid.} d5 *";
/// let second = qilu::records::read(file.as_bytes(), &Default::default())?.nth(1).unwrap()?;
/// assert_eq!(second.record().tag("White"), Some("Ann"));
///
/// let tree = second.to_tree()?;
/// assert_eq!(tree[tree.at_ply(1).unwrap()].comment(), "Solid.");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn read<'a>(
    reader: impl Read + 'a,
    settings: &Settings,
) -> Result<Games<'a, AnyRecord>, OpenError> {
    let (kind, reader) = recognise::open(reader, settings)?;
    Ok(read_as(kind, Box::new(reader), settings)?)
}

/// Replays the games of a file, one at a time.
pub fn check<'a>(
    reader: impl Read + 'a,
    settings: &Settings,
) -> Result<Games<'a, Report>, OpenError> {
    Ok(Box::new(read(reader, settings)?.map(|record| Ok(record?.check()))))
}

/// Rewrites the games of a file with their moves in `notation`, or in the usual one for records.
/// A game with a fault gives that instead.
pub fn convert<'a>(
    reader: impl Read + 'a,
    settings: &Settings,
    notation: Option<&str>,
) -> Result<Games<'a, Result<Converted, Fault>>, OpenError> {
    let (kind, reader) = recognise::open(reader, settings)?;
    let records = read_as(kind, Box::new(reader), settings)?;
    let style = (kind.format().style)(notation).map_err(OpenError::Notation)?;
    Ok(Box::new(records.map(move |record| Ok(record?.convert(style)))))
}

fn read_as<'a>(
    kind: GameKind,
    reader: Box<dyn Read + 'a>,
    settings: &Settings,
) -> Result<Games<'a, AnyRecord>, Error> {
    let context = any_record::Context::new(kind, settings.clone())?;
    let records = (kind.format().records)(Source::with_encoding(reader, settings.encoding));
    Ok(Box::new(records.map(move |it| Ok(AnyRecord { record: it?, context: context.clone() }))))
}
