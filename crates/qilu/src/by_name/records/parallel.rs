//! [`check`](super::check) and [`convert`](super::convert) on several threads.
//!
//! The games come in the order of the file, and only a few are read ahead, so memory does not grow
//! with the file. No game that has been read waits for more input.
//!
//! `threads` is the number of threads that do the work: 0 is one for each core, and 1 is the
//! caller's alone. With more, a further thread reads. Once the games are dropped, it ends as soon
//! as the read that it is in returns.
//!
//! ```
//! use qilu::records::{Settings, parallel};
//!
//! let file = "1. e4 e5 *\n\n1. d4 *";
//! let reports = parallel::check(file.as_bytes(), &Settings::default(), 0)?;
//! assert!(reports.map(|report| report.unwrap().plies).eq([2, 1]));
//! # Ok::<(), qilu::records::OpenError>(())
//! ```

use std::{io::Read, num::NonZero, string::String, thread};

use record::Fault;

use super::{AnyRecord, Converted, Games, OpenError, Report, Settings, pipeline};

/// Replays the games of a file.
pub fn check(
    reader: impl Read + Send + 'static,
    settings: &Settings,
    threads: usize,
) -> Result<Games<'static, Report>, OpenError> {
    let (threads, settings) = (count(threads), settings.clone());
    if threads == 1 {
        return super::check(reader, &settings);
    }
    pipeline::start(reader, threads, move |reader| {
        Ok((super::read(reader, &settings)?, AnyRecord::check))
    })
}

/// Rewrites the games of a file with their moves in `notation`, or in the usual one for records.
/// A game with a fault gives that instead.
pub fn convert(
    reader: impl Read + Send + 'static,
    settings: &Settings,
    notation: Option<&str>,
    threads: usize,
) -> Result<Games<'static, Result<Converted, Fault>>, OpenError> {
    let (threads, settings) = (count(threads), settings.clone());
    if threads == 1 {
        return super::convert(reader, &settings, notation);
    }
    let notation = notation.map(String::from);
    pipeline::start(reader, threads, move |reader| {
        let (records, style) = super::read_for(notation.as_deref(), reader, &settings)?;
        Ok((records, move |record: &AnyRecord| record.convert(style)))
    })
}

fn count(threads: usize) -> usize {
    NonZero::new(threads).or_else(|| thread::available_parallelism().ok()).map_or(1, NonZero::get)
}
