//! Checking and converting the records of a game that is chosen, or recognised, at run time.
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

mod recognise;
mod settings;

use std::{
    boxed::Box,
    io::{self, Read},
    string::String,
    vec::Vec,
};

use game_core::{Named, SyntaxError};
use record::{Fault, Format, Record};
pub use settings::Settings;

use super::{AnyGame, GameKind};
use crate::{Error, Verdict};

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
    /// The faults of the original that [`Settings::repair`] mended.
    pub repairs: Vec<Fault>,
}

/// Why a file is not read at all.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum OpenError {
    /// Its first bytes cannot be read, or are not text.
    #[error(transparent)]
    Io(#[from] io::Error),
    /// The position that the caller gave is refused.
    #[error(transparent)]
    Position(#[from] Error),
    /// The game has no such notation.
    #[error(transparent)]
    Notation(SyntaxError),
    /// No game was named, and the start of the file shows none.
    #[error("no moves of any game were found at its start")]
    Unrecognised,
}

/// Something for each game of a file. An error of the source ends it.
pub type Games<'a, T> = Box<dyn Iterator<Item = io::Result<T>> + 'a>;

/// Replays the games of a file, one at a time.
pub fn check<'a>(
    reader: impl Read + 'a,
    settings: &Settings,
) -> Result<Games<'a, Report>, OpenError> {
    let (kind, reader) = recognise::open(reader, settings)?;
    Ok(check_as(kind, Box::new(reader), settings)?)
}

/// Rewrites the games of a file with their moves in `notation`, or in the usual one for records.
/// A game with a fault gives that instead.
pub fn convert<'a>(
    reader: impl Read + 'a,
    settings: &Settings,
    notation: Option<&str>,
) -> Result<Games<'a, Result<Converted, Fault>>, OpenError> {
    let (kind, reader) = recognise::open(reader, settings)?;
    let source = settings.source(Box::new(reader) as Box<dyn Read>);
    for_its_game!(GameKind, kind, |rules, P| {
        let options = settings.options::<P>(rules)?;
        let style = notation
            .map_or(Ok(P::record_style()), Named::from_name)
            .map_err(OpenError::Notation)?;
        let rewrite = move |record: Record| {
            let text = P::write(&P::convert(&record, &options, style)?, &options)?;
            let repairs = options.repair.then(|| P::check(&record, &options).faults);
            Ok(Converted { text, repairs: repairs.unwrap_or_default() })
        };
        Ok(Box::new(P::records(source).map(move |record| record.map(&rewrite))))
    })
}

fn check_as<'a>(
    kind: GameKind,
    reader: Box<dyn Read + 'a>,
    settings: &Settings,
) -> Result<Games<'a, Report>, Error> {
    for_its_game!(GameKind, kind, |rules, P| {
        let options = settings.options::<P>(rules)?;
        let report = move |record: Record| {
            let report = P::check(&record, &options);
            Report {
                index: record.index,
                outcome: report.outcome().map(Verdict::from),
                game: report.game.map(AnyGame::from),
                plies: report.plies,
                faults: report.faults,
                notices: report.notices,
            }
        };
        Ok(Box::new(P::records(settings.source(reader)).map(move |record| record.map(&report))))
    })
}
